"""The set-up rows of Twixt."""

from pegpad.choices import next_of, step_option, values_of
from pegpad_games.twixt.layout import MOST_LINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.theme import Theme

ROWS = ("size", 0, 1, "rows", "toss", "rules", "swap", "players", 2, 3)

_BEYOND = "Computers play up to 24 by 24"
_RULES = {
    "simple": ("Simple", "Pegs link up, and no links cross"),
    "pp": ("Paper", "As online: own links may cross"),
    "standard": ("Boxed", "You may move own links and pegs"),
    "twopeg": ("Two pegs", "Two pegs a turn if neither links"),
}
_SWAP = {
    "off": ("Off", "The first peg cannot be taken"),
    "on": ("On", "Side 2 may take the first peg"),
}


def describe(option: str, value: "str | int | None") -> "tuple[str, str, str]":
    text = str(value)
    if option == "rules":
        return ("Rules",) + _RULES[text]
    if option == "swap":
        return ("Pie rule",) + _SWAP[text]
    if option == "players":
        return (
            "Players",
            text,
            "One player on each side" if value == 2 else "Seats 1 and 3 against 2 and 4",
        )
    return "Size", text, _BEYOND if int(text) > MOST_LINES else "Holes a side: 12 is quick, 24 full"


def describe_linked(
    theme: "Theme", options: "dict[str, Any]", option: str
) -> "tuple[str, str, str] | None":
    """The options `size` and `rows`, as a square board and the head start that one side has."""
    full, lead = _shape(options)
    if option != "rows":
        return describe(option, full) if option == "size" else None
    if not lead:
        return "Handicap", "None", "Give one side a shorter way across"
    name, holes = theme.side_name(1 if lead > 0 else 2), abs(lead)
    note = "%s's way is %d hole%s shorter" % (name, holes, "s" * (holes > 1))
    return "Handicap", "%s +%d" % (name, holes), note


def change(options: "dict[str, Any]", option: str, step: int) -> None:
    """A handicap stays the same at another size, and takes turns with the pie rule."""
    (full, lead), sizes = _shape(options), values_of("twixt", "size")
    if option == "size":
        full = next_of(sizes, full, step)
    elif option != "rows":
        step_option("twixt", options, option, step)
    most = full - sizes[0]
    lead = min(max(lead, -most), most) * (option != "swap")
    if option == "rows":
        lead = next_of(range(-most, most + 1), lead, -step)
    options["size"], options["rows"] = full + min(lead, 0), full - max(lead, 0)
    if lead:
        options["swap"] = "off"
    else:
        del options["rows"]


def no_toss(options: "dict[str, Any]") -> str:
    return "A handicap stays with its seat" if "rows" in options else ""


def _shape(options: "dict[str, Any]") -> tuple[int, int]:
    """The longer side, and by how many holes side 1's way is shorter than side 2's."""
    columns, rows = options["size"], options.get("rows", options["size"])
    return max(columns, rows), columns - rows


def no_opponent(options: "dict[str, Any]") -> str:
    return _BEYOND if _shape(options)[0] > MOST_LINES else ""
