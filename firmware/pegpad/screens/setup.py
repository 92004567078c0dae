"""Seats, level and options for a new game. Start is the first row, so the usual is one press."""

from pegpad.choices import Choices
from pegpad.widgets.menu import Menu, heading
from pegpad.widgets.names import TITLES, describe
from pegpad_games.registry import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.app import App, Route

# By option: its label, then for each value its name and a line on it.
_OPTIONS: "dict[str, tuple[str, dict[Any, tuple[str, str]]]]" = {
    "board": (
        "Board",
        {
            "octopawn": ("4x4", "OctoPawn: four pawns a side"),
            "pawns8": ("8x8", "As in chess, with en passant"),
            "hexapawn": ("3x3", "Hexapawn: three pawns a side"),
        },
    ),
    "rules": (
        "Rules",
        {
            "simple": ("Simple", "Pegs link up, and no links cross"),
            "pp": ("Paper", "As online: own links may cross"),
            "standard": ("Boxed", "You may move own links and pegs"),
            "twopeg": ("Two pegs", "Two pegs a turn if neither links"),
        },
    ),
    "swap": (
        "Pie rule",
        {
            "off": ("Off", "The first peg cannot be taken"),
            "on": ("On", "Side 2 may take the first peg"),
        },
    ),
    "marbles": (
        "Marbles",
        {10: ("10", "The full star, 121 holes"), 6: ("6", "A smaller star, a quicker game")},
    ),
    "block": (
        "Blockers",
        {
            "fill": ("Count", "Others' marbles help fill a goal"),
            "swap": ("Swap", "Push others out of your goal"),
        },
    ),
}
_LEVELS = (
    "Someone holding the handheld",
    "Computer: for a first game",
    "Computer: easy",
    "Computer: a fair fight",
    "Computer: hard",
    "Computer: its very best",
)


def run(app: "App", family: str) -> "Route":
    saves = app.saves
    choices = Choices(saves, family)
    saved = saves.archive.game_of(family)
    is_new = not (saves.get("setup-" + family) or saves.get("lessons-" + family))
    note = "New to it? Try Lessons first" if is_new else "Play, or change the rows below"
    first_rows = [("Start", "", note)]
    if saved:
        first_rows.append(("Continue", "", describe(saves.archive.summary(saved))))
    index = 0
    while True:
        fields: list[Any] = [None] * len(first_rows) + _fields(choices)
        rows = first_rows + [_row(choices, field) for field in fields[len(first_rows) :]]
        menu = Menu(app, rows, heading(app.theme, TITLES[choices.name]), index)
        menu.draw()
        while True:
            key = menu.wait()
            index = menu.index
            field = fields[index]
            if key == "B" or (key == "A" and field is None):
                choices.remember(saves)
                if key == "B":
                    return None
                return ("resume", saved) if index else ("start", family)
            if key in "ALR" and field is not None:
                _change(choices, field, -1 if key == "L" else 1)
                # These two change the title or the rows.
                if field in ("board", "players"):
                    break
                rows[index] = _row(choices, field)
                menu.redraw_choice()


def _fields(choices: Choices) -> "list[Any]":
    """Option names and seat numbers. `players` comes before the seats that it adds."""
    options = [option[0] for option in GAMES[choices.name][1]] or ["board"]
    first = "players" if choices.family == "star" else options[0]
    others = [name for name in options if name not in (first, "players")]
    seats: list[Any] = list(range(len(choices.players())))
    if choices.family == "twixt":
        return [first] + seats[:2] + ["toss"] + others + ["players"] + seats[2:]
    return [first] + seats + ["toss"] + others


def _row(choices: Choices, field: "Any") -> "tuple[str, str, str]":
    value: Any = choices.name if field == "board" else choices.options.get(field)
    if field in _OPTIONS:
        label, values = _OPTIONS[field]
        text, note = values[value]
    elif field == "size":
        label, text, note = "Size", str(value), "Holes a side: 12 is quick, 24 full"
    elif field == "players":
        label, text, note = "Players", str(value), "Each seat a person or the computer"
        if choices.family == "twixt":
            note = "One against one" if value == 2 else "Seats 1 and 3 against 2 and 4"
    elif field == "toss":
        label, text = "Coin toss", "On" if choices.tosses else "Off"
        note = "Chance decides who moves first" if choices.tosses else "Seat 1 moves first"
    else:
        level = choices.levels[field]
        label, note = "Seat %d" % (field + 1), _LEVELS[level]
        text = "Level %d" % level if level else "Person"
    return label, "<%s>" % text, note


def _change(choices: Choices, field: "Any", step: int) -> None:
    if field == "toss":
        choices.tosses = not choices.tosses
    elif field == "board":
        choices.name = _next(("hexapawn", "octopawn", "pawns8"), choices.name, step)
    elif isinstance(field, int):
        choices.levels[field] = (choices.levels[field] + step) % len(_LEVELS)
    for name, _, values in GAMES[choices.name][1]:
        if name == field:
            choices.options[name] = _next(values, choices.options[name], step)


def _next(values: "Sequence[Any]", value: "Any", step: int) -> "Any":
    return values[(list(values).index(value) + step) % len(values)]
