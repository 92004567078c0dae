"""The rules page of the pawn games."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad.theme import Theme


def paragraphs(theme: "Theme", name: str) -> "Iterator[str]":
    yield (
        "@squares 7x3 1b2 >b2b1 2f1 1f2\n"
        "Win by reaching the far row, or by leaving the other side without a move."
    )
    yield (
        "@squares 5x3 2d2 1c3 >c3c2 >c3d2\n"
        "A pawn steps straight ahead to an empty square, or captures diagonally ahead."
    )
    if name == "pawns8":
        yield "@squares 5x3 1c3 >c3c1\nOn its first move a pawn may step two squares."
        yield (
            "@squares 5x3 1b3 2c3 xc3 >b3c2\n"
            "En passant: a pawn that steps two may be taken as if it had stepped one,"
            " but only at once."
        )
    if name == "hexapawn":
        yield (
            "Matchbox has a box for each position, with a bead for each move, and draws one by"
            " chance. Beat it, and its last bead goes for good."
        )
    yield "A picks a pawn and A again moves it. B puts it back."
