"""The set-up rows of Twixt."""

from pegpad.choices import step_option, values_of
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
    """The option `rows`, as the head start that it gives."""
    if option != "rows":
        return None
    lead = options["size"] - options.get("rows", options["size"])
    if not lead:
        return "Handicap", "None", "Give one side a shorter way across"
    name, holes = theme.side_name(1 if lead > 0 else 2), abs(lead)
    note = "%s's way is %d hole%s shorter" % (name, holes, "s" * (holes > 1))
    return "Handicap", "%s +%d" % (name, holes), no_opponent(options) or note


def change(options: "dict[str, Any]", option: str, step: int) -> None:
    """A handicap stays the same at another size, and takes turns with the pie rule."""
    size = options["size"]
    if option == "rows":
        options["rows"] = options.get("rows", size)
    step_option("twixt", options, option, step)
    if option == "size" and "rows" in options:
        rows = options["rows"] + options["size"] - size
        allowed = values_of("twixt", "rows")
        options["rows"] = min(max(rows, allowed[0]), allowed[-1])
    if options.get("rows") == options["size"] or (option == "swap" and "rows" in options):
        del options["rows"]
    if "rows" in options:
        options["swap"] = "off"


def no_opponent(options: "dict[str, Any]") -> str:
    is_large = max(options["size"], options.get("rows", 0)) > MOST_LINES
    return _BEYOND if is_large else ""
