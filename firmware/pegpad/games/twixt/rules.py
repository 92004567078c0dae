"""The rules page of Twixt."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad.theme import Theme


def paragraphs(
    theme: "Theme", name: str, size: int, rules: str, swap: str, players: int, rows: int = 0
) -> "Iterator[str]":
    yield (
        "@bordered 9x5 1d1e3 1e3d5 2a3c2 1d1 1e3 1d5 2a3 2c2 2g3\n"
        "%s joins top and bottom, %s left and right. The first unbroken chain wins."
        % (
            theme.side_name(1),
            theme.side_name(2),
        )
    )
    if rows:
        nearer = theme.side_name(1 if rows < size else 2)
        yield "With %d columns and %d rows, %s has less far to go." % (size, rows, nearer)
    yield (
        "@bordered 9x5 1c1 1e3 1g5 xa1 xi5 xa3 xi2\n"
        "A places a peg: not in a corner, nor in the other side's border rows."
    )
    yield (
        "@holes 7x3 1b3d2 1b3 1d2 ob1 of1 of3\n"
        "Your pegs link when they are a knight's move apart: two along and one aside."
    )
    if rules == "pp":
        yield (
            "@holes 7x3 1b3d2 1b2d3 2f1g3 1b3 1d2 1b2 1d3 2f1 2g3\n"
            "Your links may cross each other, but never the other side's."
        )
    else:
        yield "@holes 7x3 2c3e2 2c3 2e2 1d1 1e3 xd2\nNo link may cross another, not even your own."
    if rules == "twopeg":
        yield (
            "You may place two pegs in a turn if neither gets a link."
            " For only one, press A on it again."
        )
    if rules == "standard":
        yield "In a turn you may also lift your pegs, and remove or add your links."
        yield (
            "Press A on a peg of yours, choose with the D-pad, and press A."
            " Then place a peg, and press A to end the turn. B takes a step back."
        )
        yield "To leave a new peg unlinked, first choose Edit links in the pause menu."
    if swap == "on":
        yield (
            "@holes 7x3 1e1 2c3 >d1c2\n"
            "Swap: instead of answering the first peg, press A on it."
            " It is mirrored and becomes yours."
        )
    if players == 4:
        yield "Seats 1 and 3 are partners, and so are 2 and 4."
    if rules == "standard":
        yield "With no hole left it is a draw. When neither side has a route, a draw is offered."
    else:
        yield "With no hole left, or no route for either side, it is a draw."
