"""The rules page of Chinese Checkers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad.theme import Theme


def paragraphs(
    theme: "Theme", name: str, players: int, marbles: int, block: str, finish: str = "first"
) -> "Iterator[str]":
    yield "Race your %d marbles to the opposite point of the star, your target." % marbles
    yield (
        "@staggered 9x3 2d2 1b2 >b2a1 >b2f2 of2\n"
        "A marble steps to the next hole, or hops over any one marble to the empty hole behind."
    )
    yield (
        "@staggered 11x3 2c3 1f2 2i1 1a3 >a3e3 >e3g1 >g1k1\n"
        "Hop on as often as you like, in any direction. Nothing is captured."
    )
    yield "A marble in its target must stay there. Pass only if you cannot move."
    if block == "swap":
        yield (
            "Win with all your marbles in the target. You may land on another side's marble"
            " there, and the two change places."
        )
    else:
        yield "Win when your target is full, if at least one marble in it is yours."
        yield "A hole that other sides' marbles have walled in counts as full."
    if finish == "all" and players > 2:
        yield "When a side is home, the others play on for their places, until one is left."
        yield "After 200 moves each the game stops. If nobody is home, it is a draw."
    else:
        yield "After 200 moves each it is a draw."
    yield "A picks a marble and A again moves it. B puts it back."
