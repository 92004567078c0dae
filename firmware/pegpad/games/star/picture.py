"""What is shown on the star, and where. `colour.py` or `mono.py` paints it."""

from pegpad.games.star.geometry import BIAS, Geometry, is_hop
from pegpad.widgets.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from pegpad.games.star.colour import ColourArt
    from pegpad.games.star.mono import MonoArt
    from pegpad.theme import Theme
    from pegpad.widgets.view import Area
    from pegpad_games.star.rules import Star

    # For each hole that a move touches or hops over, its neighbours on the way.
    Route = dict[int, tuple[int, ...]]


def route_of(path: "Sequence[int]") -> "Route":
    route: Route = {}
    for index in range(1, len(path)):
        start, end = path[index - 1], path[index]
        if is_hop(start, end):
            over = start + end >> 1
            route[over] = route.get(over, ()) + (start, end)
            route[start] = route.get(start, ()) + (over,)
            route[end] = (over,)
        else:
            route[start], route[end] = (end,), (start,)
    return route


class StarPicture(View):
    """It paints the attributes that `sync` sets. Holes are the game's cells, and 0 is none."""

    game: "Star"
    art: "ColourArt | MonoArt"

    def __init__(self, theme: "Theme", game: "Star", area: "Area", viewer: int) -> None:
        super().__init__(theme, area)
        self.game = game
        self._viewer = viewer
        self.lay_out()

    def lay_out(self) -> None:
        theme = self.theme
        # At its least the star has no room for more than two shapes.
        whole = theme.mono and (self.game.sides == 2) != (theme.rescaled == self.game.spec)
        self.geometry = geometry = Geometry(self.game, self._viewer, self.width, self.height, whole)
        self.zooms = theme.mono and geometry.is_large
        self.scrolls = geometry.is_large and not whole
        # Where the places of `geometry` count from. It moves if the star does not fit.
        self.left = self.x + self.width // 2 - BIAS
        self.top = self.y + self.height // 2 - BIAS
        if theme.mono:
            from pegpad.games.star.mono import MonoArt

            self.art = MonoArt(self)
        else:
            from pegpad.games.star.colour import ColourArt

            self.art = ColourArt(self)
        # How far from a hole's middle its marks go.
        self.reach = self.art.radius + 3 - theme.mono

    def sync(self) -> None:
        self.cursor = self.picked = 0
        # The side whose marbles and target stand out, if any.
        self.mover = 0
        # Those on show, and the way from the picked marble to the one under the cursor.
        self.landings: set[int] = set()
        self.path: Sequence[int] = ()
        self.route: Route = {}
        self.set_trail(())
        self.marks: Sequence[int] = ()
        self.winners: Sequence[int] = ()
        # While a marble is in the air: its side and place, and what its two holes show.
        self.flying: tuple[int, int, int] | None = None
        self.vacated: dict[int, int] = {}

    def set_trail(self, path: "Sequence[int]") -> None:
        """The holes of the last move."""
        self.trail, self.wake = path, route_of(path)

    def place(self, cell: int) -> tuple[int, int]:
        return self.left + self.geometry.xs[cell], self.top + self.geometry.ys[cell]

    def spot(self, place: int) -> tuple[int, int, int]:
        x, y = self.place(place)
        return x, y, self.art.radius + 1

    def repaint_holes(self, cells: "Sequence[int]", lift: int = 0) -> None:
        """Repaint the one box that holds all of these, and `lift` pixels above it."""
        xs = [self.geometry.xs[cell] for cell in cells if cell]
        ys = [self.geometry.ys[cell] for cell in cells if cell]
        if xs:
            left, top = min(xs) - self.reach, min(ys) - self.reach - lift
            width, height = max(xs) + self.reach + 1 - left, max(ys) + self.reach + 1 - top
            self.repaint(self.left + left, self.top + top, width, height)

    def retouch(
        self, unringed: list[int], cells: list[int], joined: list[int], landings: "Iterable[int]"
    ) -> None:
        """Repaint holes whose ring changed, whose pit did, that joined the route, whose dot did."""
        if self.theme.mono and self.sketch:
            self.draw()
        elif self.theme.mono or self.sketch or self.scrolls:
            self.repaint_holes(unringed + cells + joined + list(landings) + [self.cursor])
        else:
            self.art.retouch(unringed, cells, joined, landings)  # type: ignore[union-attr]

    def follow(self, cell: int) -> bool:
        """Bring a hole well into a window that is smaller than the star. True if that moved it."""
        self.focus = cell
        moved = self.scrolls and self._scroll(0, 0, cell)
        self.focus_y = self.top + self.geometry.ys[cell]
        return moved

    def pan(self, right: int, down: int) -> None:
        if self.scrolls and self._scroll(right * self.width // 4, down * self.height // 3, 0):
            self.draw()

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        self.art.paint(x, y, width, height)

    def paint_badge(self, x: int, y: int) -> None:
        if self.scrolls and self.cursor:
            self.art.paint_compass(x, y)  # type: ignore[union-attr]

    def holes_in(self, x: int, y: int, width: int, height: int) -> list[int]:
        """Those whose marbles would reach into a rectangle, row by row."""
        radius = self.art.radius
        x, y = x - self.left - radius, y - self.top - radius
        return self.geometry.within(x, y, x + width + 2 * radius - 1, y + height + 2 * radius - 1)

    def _scroll(self, right: int, down: int, cell: int) -> bool:
        geometry, rank, before = self.geometry, self.game.rank, (self.left, self.top)
        long, short = 2 * rank * geometry.row_pitch, 3 * rank * geometry.pitch // 2
        x, y = geometry.xs[cell], geometry.ys[cell]
        self.left = self.x + _offset(self.left - self.x - right, self.width, long, x)
        self.top = self.y + _offset(self.top - self.y - down, self.height, short, y)
        return before != (self.left, self.top)


def _offset(offset: int, window: int, extent: int, place: int) -> int:
    """Along one axis, where biased places count from, for holes within `extent` of the centre.

    It keeps `place`, unless that is 0, away from the window's edges.
    """
    if 2 * extent + 4 <= window:
        return window // 2 - BIAS
    if place:
        margin = window // 3
        offset = max(margin - place, min(window - margin - place, offset))
    return max(window - 4 - BIAS - extent, min(3 - BIAS + extent, offset))
