"""The rules page of Bridg-it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad.theme import Theme


def paragraphs(theme: "Theme", name: str, size: int) -> "Iterator[str]":
    yield (
        "@plain 7x5 1d1d3 1d3f3 1f3f5 2a2c2 1b1 1d1 1f1"
        " 1b3 1d3 1f3 1b5 1d5 1f5 2a2 2c2 2e2 2g2 2a4 2c4 2e4 2g4\n"
        "%s joins top and bottom, %s left and right. The first chain wins."
        % (
            theme.side_name(1) + " (thick)" * theme.mono,
            theme.side_name(2) + " (thin)" * theme.mono,
        )
    )
    yield "A builds the bridge under the cursor, between two neighbouring posts of yours."
    yield (
        "@plain 5x3 2b2d2 1c1c3 1c1 1c3 2b2 2d2 xc2\n"
        "Bridges never cross, so each of yours also shuts one way for the other side."
    )
    yield "There are no draws. With best play, the side that moves first wins."
