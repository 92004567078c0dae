"""What is printed on a board: letters above it, numbers to its left, and the guide lines.

A guide line leaves an inner corner at a link's slope, so a ladder along it ends in that corner.
"""

from pegpad.theme import BOARD, BOARD_LIGHT, DIM
from pegpad_games.twixt.layout import MARGIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.twixt.picture import Picture
    from pegpad.games.twixt.placing import TwixtView


class Markings:
    """`pitch` is what is left for the board, once they have taken `left` and `top` pixels."""

    def __init__(self, view: "TwixtView", pitch: int) -> None:
        self._view = view
        game, theme = view.game, view.theme
        self.pitch, self.left, self.top = pitch, 0, 0
        self._font = font = theme.small
        # In colour the letters may reach into the board's rim, which is half a hole wide.
        left, top = theme.width("48", font) + 2, font.height + 1 if theme.mono else 5
        fitted = min((view.width - left) // game.size, (view.height - top) // game.rows, pitch)
        # Small holes need their pixels more than their names.
        if not view.scrolls and (fitted == pitch or fitted >= 7):
            self.pitch, self.left, self.top = fitted, left, top

    def paint(self, picture: "Picture", x: int, y: int, width: int, height: int) -> None:
        """On the bare board, within a rectangle."""
        view, pitch, theme, font = self._view, picture.pitch, picture.theme, self._font
        game, rim = view.game, pitch >> 1
        # The middle of a1.
        left, top = picture.x + MARGIN * pitch, picture.y + MARGIN * pitch
        if not theme.mono:
            self._paint_guides(picture, left + pitch - x, top + pitch - y, x, y, width, height)
        if not self.top or picture is not view.picture:
            return
        west, north = left - rim - self.left, max(top - rim - self.top - 2, view.y)
        fill, ground = picture.canvas.fill_rect, theme.ground(BOARD)
        if y < top:
            fill(west, north, self.left + game.size * pitch, top - rim - north, ground)
            # Where they would touch, only every second or third is named.
            step = (theme.width("aw" if game.size > 26 else "w", font) + pitch) // pitch
            for column in _named(x - left, width, pitch, step, game.size):
                letter = 97 + column % 26
                at = left + column * pitch - (font.advances[letter - 32] - 1 >> 1)
                if column < 26:
                    picture.canvas.text(chr(letter), at, north + (pitch > 9), DIM, font)
                else:
                    theme.centre("a%c" % letter, left + column * pitch, north, DIM, font)
        if x < left:
            fill(west, top - rim, self.left, game.rows * pitch, ground)
            for row in _named(y - top, height, pitch, (font.height + pitch) // pitch, game.rows):
                at = top + row * pitch - (font.height - 1 >> 1)
                theme.text(str(row + 1), west + (2 if row > 8 else self.left >> 1), at, DIM, font)

    def _paint_guides(
        self, picture: "Picture", left: int, top: int, x: int, y: int, width: int, height: int
    ) -> None:
        """The first inner corner is `left` and `top` into the rectangle."""
        game, pitch = self._view.game, picture.pitch
        across, down = (game.size - 3) * pitch, (game.rows - 3) * pitch
        # Each ends where it meets one from the opposite corner, or else at the far border.
        flat = min(max((2 * across - down) // 3, 0), down)
        steep = min(max((2 * down - across) // 3, 0), across)
        for right, low in ((2 * flat, flat), (steep, 2 * steep)):
            for from_x, to_x in ((left, left + right), (left + across, left + across - right)):
                if low and max(from_x, to_x) >= 0 and min(from_x, to_x) < width:
                    for from_y, to_y in ((top, top + low), (top + down, top + down - low)):
                        if max(from_y, to_y) >= 0 and min(from_y, to_y) < height:
                            picture.canvas.line(
                                x + from_x, y + from_y, x + to_x, y + to_y, BOARD_LIGHT
                            )


def _named(start: int, length: int, pitch: int, step: int, count: int) -> range:
    """Every `step`th line of holes, of those whose names may reach into a stretch of pixels."""
    first = max(start // (pitch * step), 0) * step
    return range(first, min((start + length) // pitch + step + 1, count), step)
