"""Seats, level and options for a new game. Start is the first row, so the usual is one press."""

from pegpad.choices import USUAL_LEVEL, Choices, next_of, step_option
from pegpad.games import RIVALS, games_of
from pegpad.loader import load
from pegpad.route import TITLE, Route
from pegpad.widgets.menu import choose
from pegpad.widgets.names import describe
from pegpad.widgets.preview import Preview

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.app import App
    from pegpad.games.contract import RivalSetUp, SetUp

_LEVELS = (
    "Someone holding the handheld",
    "Computer: for a first game",
    "Computer: easy",
    "Computer: a fair fight",
    "Computer: hard",
    "Computer: its best",
)


def run(app: "App", family: str) -> Route:
    saves = app.saves
    choices = Choices(saves, family)
    saved = saves.archive.game_of(family)
    is_new = not (saves.get("setup-" + family) or saves.get("lessons-" + family))
    note = "New to it? See Lessons" if is_new else "Play, or change the rows below"
    first_rows = [("Start", "", "Your old game goes to Saved games" if saved else note)]
    if saved:
        first_rows.append(("Continue", "", describe(saves.archive.summary(saved))))
    setup: Any = load("games.%s.setup" % family)
    preview = Preview(app, choices)
    index, first, is_whole = 0, 0, True
    while True:
        app.hurry()
        reset = _reset_row(app, setup, choices)
        fields: list[Any] = [None] * len(first_rows) + _fields(setup, choices)
        fields += ["reset"] * len(reset)
        rows: list[Any] = first_rows + _rows(app, setup, choices, preview) + reset
        preview.draw(_seats(setup, choices), is_whole or bool(reset))
        menu = preview.menu(rows, index)
        menu.first = first
        menu.draw()
        while True:
            key = menu.wait()
            index, first = menu.index, menu.first
            field = fields[index]
            is_whole = field in ("game", "reset")
            if key == "B" or (key == "A" and field is None):
                choices.remember(saves)
                if key == "B":
                    return TITLE
                return Route("resume", saved) if index else Route("start", family)
            if field == "reset":
                if key == "A":
                    if choose(app, "Reset %s?" % choices.rival(), ("Keep", "Reset")) == 1:
                        setup.reset_rival(saves)
                        saves.flush()
                    break
            elif key in "ALR" and field is not None:
                app.hurry()
                _change(setup, choices, field, -1 if key == "L" else 1)
                changed = first_rows + _rows(app, setup, choices, preview) + reset
                rows[index] = changed[index]
                # The title or the other rows may have changed too.
                if is_whole or rows != changed or bool(reset) != bool(choices.rival()):
                    break
                preview.draw(_seats(setup, choices))
                menu.redraw_choice()


def _seats(setup: "SetUp", choices: Choices) -> list[tuple[int, str]]:
    """Each seat's level, and who sits there."""
    levels = choices.players()
    if _no_opponent(setup, choices):
        levels = bytes(len(levels))
    person = "You" if list(levels).count(0) == 1 else "Person"
    seats = [(level, "Level %d" % level if level else person) for level in levels]
    if choices.rival():
        seats[1] = (0, choices.rival())
    return seats


def _reset_row(app: "App", setup: "RivalSetUp", choices: Choices) -> "list[tuple[str, str, str]]":
    """With the game's own opponent, the one row that makes it forget."""
    if not choices.rival():
        return []
    progress = setup.rival_progress(app.saves)
    app.notify()
    return [("Reset " + choices.rival(), "", progress + "\nA: start it afresh")]


def _fields(setup: "SetUp", choices: Choices) -> "list[Any]":
    """Option names, and the numbers of the seats that are in the game."""
    seats = len(choices.players())
    return [field for field in setup.ROWS if isinstance(field, str) or field < seats]


def _rows(app: "App", setup: "SetUp", choices: Choices, preview: Preview) -> "list[Any]":
    return [
        _row(app, setup, choices, field)
        + (() if isinstance(field, str) else (preview.side_of(field),))
        for field in _fields(setup, choices)
    ]


def _row(app: "App", setup: "Any", choices: Choices, field: "Any") -> "tuple[str, str, str]":
    if field == "toss" and _no_toss(setup, choices):
        return "Coin toss", "Off", _no_toss(setup, choices)
    if choices.rival() and field == 1:
        label, text, note = "Seat 2", choices.rival(), setup.RIVAL_NOTE
    elif field == "toss":
        label, text = "Coin toss", "On" if choices.tosses else "Off"
        note = "Chance decides who moves first" if choices.tosses else "Seat 1 moves first"
    elif isinstance(field, str):
        value = choices.name if field == "game" else choices.options.get(field)
        linked = hasattr(setup, "change") and setup.describe_linked(
            app.theme, choices.options, field
        )
        label, text, note = linked or setup.describe(field, value)
    else:
        level = choices.levels[field]
        label, note = "Seat %d" % (field + 1), _LEVELS[level]
        if _no_opponent(setup, choices):
            return label, "Person", _no_opponent(setup, choices)
        text = "Level %d" % level if level else "Person"
    return label, "<%s>" % text, note


def _no_opponent(setup: "SetUp", choices: Choices) -> str:
    return setup.no_opponent(choices.options) if hasattr(setup, "no_opponent") else ""


def _no_toss(setup: "SetUp", choices: Choices) -> str:
    if choices.rival():
        return choices.rival() + " always moves second"
    return setup.no_toss(choices.options) if hasattr(setup, "no_toss") else ""


def _change(setup: "SetUp", choices: Choices, field: "Any", step: int) -> None:
    if field == "toss":
        if not _no_toss(setup, choices):
            choices.tosses = not choices.tosses
    elif field == "game":
        choices.name = next_of(games_of(choices.family), choices.name, step)
    elif field == 1 and choices.name in RIVALS:
        # It comes after the levels. In the family's other games, the usual level stands in.
        place = ((len(_LEVELS) if choices.wants_rival else choices.levels[1]) + step) % (
            len(_LEVELS) + 1
        )
        choices.wants_rival = place == len(_LEVELS)
        choices.levels[1] = USUAL_LEVEL if choices.wants_rival else place
    elif isinstance(field, int):
        if not _no_opponent(setup, choices):
            choices.levels[field] = (choices.levels[field] + step) % len(_LEVELS)
    elif hasattr(setup, "change"):
        setup.change(choices.options, field, step)
        choices.tosses = choices.tosses and not _no_toss(setup, choices)
    else:
        step_option(choices.name, choices.options, field, step)
