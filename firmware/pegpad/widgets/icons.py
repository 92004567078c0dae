"""The icon that goes with a label."""

from pegpad.loader import load
from pegpad.theme import ACCENT, HINT, SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.theme import Theme

_COLOURS = (SIDE + 2, HINT, ACCENT, SIDE + 4, SIDE + 1)


class Icons:
    def __init__(self, theme: "Theme", is_large: bool) -> None:
        self._canvas = theme.canvas
        self._sheet = load("fonts.icons_large" if is_large else "fonts.icons_small")
        self.size: int = self._sheet.SIZE

    def draw(self, label: str, x: int, y: int, colour: int = -1) -> None:
        """In its own colour, unless one is given."""
        labels, size = self._sheet.LABELS, self.size
        at = labels.find("|%s|" % label)
        if at < 0:
            at = labels.find("|%s|" % label.split(" ")[0])
        index, length = labels[: max(at, 0)].count(","), (size + 7) // 8 * size
        mask = self._canvas.mask(
            self._sheet.MASKS[index * length : (index + 1) * length], size, size
        )
        self._canvas.stamp(mask, x, y, _COLOURS[index % len(_COLOURS)] if colour < 0 else colour)
