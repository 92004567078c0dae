"""Draws a picture again from a note of its strokes, without the code that worked them out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pegpad.theme import Theme

_STROKES = ("clip", "unclip", "fill_rect", "line", "stamp", "stamp_row", "stamp_grid")


def trace(theme: "Theme", key: object, draw: "Callable[[], None]") -> None:
    """`draw` is called only for a new key, and may not write text. It takes heap for good."""
    canvas = theme.canvas
    if key not in theme.traced:
        paper: Any = _Paper(canvas)
        theme.canvas = paper
        try:
            draw()
        finally:
            theme.canvas = canvas
        theme.traced[key] = paper.strokes
    for stroke, arguments in theme.traced[key]:
        stroke(*arguments)


class _Paper:
    def __init__(self, canvas: "Any") -> None:
        self.mask = canvas.mask
        self.strokes: list[tuple[Any, Any]] = []
        for name in _STROKES:
            setattr(self, name, self._noting(getattr(canvas, name)))

    def _noting(self, stroke: "Any") -> "Any":
        return lambda *arguments: self.strokes.append((stroke, arguments))
