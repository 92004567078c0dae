"""The stops. Each sets out from the title, and needs nothing that another one leaves behind."""

import re
from collections.abc import Callable
from functools import partial

from pegpad.games import short_title
from pegpad_games.registry import family_of, new_game
from pegpad_games.search import LEVELS
from pegpad_tools.dev.tour.games import OFFERED, beyond_the_computer, numbers, worst_spec
from pegpad_tools.dev.tour.guide import VERDICTS, Guide

Stop = Callable[[Guide], None]

_MOST_STEPS = 50
_REVIEWED = ("turned at move", "no turning point")


def all_stops() -> dict[str, Stop]:
    stops: dict[str, Stop] = {
        "settings": settings,
        "results": results,
        "shelf": shelf,
        "coin-toss": coin_toss,
        "puzzles": puzzles,
        "blunders": blunders,
        "hexapawn/matchbox": matchbox,
        "chinese-checkers/table": table,
    }
    families = set()
    for name in OFFERED:
        family = family_of(name)
        stops[f"{name}/long"] = partial(long_game, name=name)
        # The title and the lessons have one row for a family, named after its first game.
        if family not in families:
            families.add(family)
            stops[f"{name}/usual"] = partial(usual_game, name=name)
            stops[f"{name}/lesson"] = partial(lesson, name=name)
            if numbers(name, largest=True) != numbers(name, largest=False):
                stops[f"{name}/largest"] = partial(largest_game, name=name)
            if beyond_the_computer(name):
                stops[f"{name}/people"] = partial(between_people, name=name)
    return stops


def settings(guide: Guide) -> None:
    guide.pick("settings")
    guide.go_to("light")
    guide.press("LR")
    guide.pick("self-test")
    guide.expect("b twice")
    guide.press("BB")
    guide.expect("check colours")


def results(guide: Guide) -> None:
    guide.pick("results")
    for _ in OFFERED:
        guide.expect(f"level {LEVELS}")
        guide.press("R")


def shelf(guide: Guide) -> None:
    """The oldest finished game is reviewed, and then deleted."""
    guide.pick("saved games")
    guide.press("RRLB")
    for way in ("review", "delete"):
        guide.pick("saved games")
        guide.press("UA")
        guide.pick(way, is_patient=False)
        if way == "review":
            guide.expect("review")
            guide.go_home()
    guide.expect("delete it?")
    guide.pick("delete")
    guide.expect("saved games")


def coin_toss(guide: Guide) -> None:
    name = OFFERED[0]
    _pick_game(guide, name)
    _set(guide, "coin toss", "on")
    guide.pick("start")
    guide.expect("you start", "computer starts")
    _pause(guide)
    guide.pick("new game")
    _set(guide, "coin toss", "off")


def matchbox(guide: Guide) -> None:
    """The machine is played by hints until it loses a bead, and is then reset."""
    _pick_game(guide, "octopawn")
    _set(guide, "board", "3x3")
    _set(guide, "seat 2", "matchbox")
    guide.pick("start")
    for _ in range(_MOST_STEPS):
        _pause(guide)
        _play_the_hint(guide)
        if guide.page.says("you win"):
            break
        if guide.page.says("matchbox wins"):
            guide.pick("play again")
    # The bead's fall may still be on show, and a press ends it.
    guide.press_until("R", "play again", "review")
    guide.pick("new game")
    guide.go_to("reset matchbox")
    guide.expect("1 bead out")
    guide.press("A")
    guide.pick("reset")
    guide.expect("beads out")
    _set(guide, "seat 2", "2")
    _set(guide, "board", "4x4")


def table(guide: Guide) -> None:
    """Six sides play for all places. A second person takes a seat, and then leaves it."""
    _pick_game(guide, "chinese-checkers")
    _set(guide, "players", "6")
    _set(guide, "places", "all")
    guide.pick("start")
    _pause(guide)
    guide.pick("players")
    guide.press("D")
    _set(guide, guide.page.chosen.split()[0], "person")
    guide.press("AAA")
    guide.expect("blue to move", "p2")
    before = _pause(guide)
    guide.pick("leave")
    guide.expect("leaves?")
    guide.pick("hand over", is_patient=False)
    _expect_answer(guide, before)
    guide.pick("new game")
    _set(guide, "places", "first")


def usual_game(guide: Guide, name: str) -> None:
    """As it is offered: a move, a resignation, the whole review, an analysis, another try."""
    _new_game(guide, name, largest=False)
    guide.pick("settings")
    guide.press_until("B", "main menu", "new game")
    _resign(guide)
    guide.pick("review")
    guide.expect(*_REVIEWED)
    guide.press("AD")
    guide.press_until("A", "try again")
    guide.pick("analyse")
    _analyse(guide)
    guide.press_until("A", "try again")
    guide.pick("try again")
    _pause(guide)


def largest_game(guide: Guide, name: str) -> None:
    """The computer's first replies on the largest board, with the most seats."""
    _new_game(guide, name, largest=True)


def between_people(guide: Guide, name: str) -> None:
    """A board that is too large for the computer: two moves, no hint, no review, the replay."""
    _pick_game(guide, name)
    for option, value in beyond_the_computer(name).items():
        _set(guide, option, str(value))
    guide.pick("start")
    guide.press("AA")
    _expect_answer(guide, 1)
    guide.pick("hint")
    guide.expect("computer")
    _pause(guide)
    _read_rules(guide)
    _resign(guide)
    guide.pick("review")
    guide.expect("no review")
    guide.press("ALR")
    guide.press_until("A", "people play on")
    # Left on the shelf, it could be the game that `shelf` has to review.
    guide.go_home()
    guide.pick("saved games")
    guide.go_where(lambda row: _names(row, name) and "ended" in row, "of the game between people")
    guide.press("A")
    guide.pick("delete")
    guide.pick("delete")


def long_game(guide: Guide, name: str) -> None:
    """The pushed game: replayed, continued against level 5, given up and reviewed."""
    guide.pick("saved games")
    guide.go_where(lambda row: _names(row, name) and "from pc" in row, f"of a pushed {name}")
    guide.press("A")
    guide.pick("step through")
    guide.press("LR")
    guide.press_until("A", "play on")
    guide.expect(f"level {LEVELS}")
    guide.pick("play on")
    _pause(guide)
    guide.pick("main menu")
    guide.pick("continue")
    before = _pause(guide)
    _read_rules(guide)
    # Five whole replies in a row would take long, and claim no more memory than their beginnings.
    _play_the_hint(guide, is_patient=new_game(worst_spec(name)).seats == 2)
    guide.expect(f"level {LEVELS} thinks", "cpu")
    _expect_answer(guide, before)
    for label in ("undo", "redo"):
        guide.pick(label)
        _pause(guide)
    guide.pick("analyse")
    _analyse(guide)
    _pause(guide)
    for extra in _EXTRAS.get(name, ()):
        extra(guide)
        _pause(guide)
    _resign(guide)
    guide.pick("review", is_patient=False)
    guide.expect("review")
    guide.press("LDB", is_patient=False)


def _analyse(guide: Guide) -> None:
    """On the analysis board: a move of one's own is begun, and given up."""
    guide.expect("analysis", "up, down")
    guide.press("UABB")


def edit_links(guide: Guide) -> None:
    guide.pick("edit links")
    guide.press("A")
    guide.expect("end")


def offer_a_draw(guide: Guide) -> None:
    guide.pick("offer a draw")
    if not guide.page.says("declined"):
        guide.expect("a draw")
        guide.pick("undo")


# What a game's pause menu has beyond that of every game.
_EXTRAS = {"twixt": (edit_links, offer_a_draw)}


def lesson(guide: Guide, name: str) -> None:
    """The course's last, to its end."""
    guide.pick("lessons")
    _pick_game(guide, name)
    guide.go_to("play a game")
    guide.press("UA")
    guide.press_until("B", "go on")
    for _ in range(_MOST_STEPS):
        _take_a_step(guide)
        if guide.page.chosen:
            guide.expect("done")
            return
    raise guide.lost("the lesson's end")


def puzzles(guide: Guide) -> None:
    """The last puzzle of every game that has some, solved by its hints."""
    guide.pick("puzzles")
    while guide.page.chosen != "your blunders":
        guide.press("ALA")
        guide.press_until("B", "go on")
        _read_rules(guide)
        _solve(guide)
        guide.press_until("B", "puzzles")
        guide.press("D")


def blunders(guide: Guide) -> None:
    """One from the long Twixt game, and any that reviews have added. Hints solve them."""
    guide.pick("puzzles")
    guide.pick("your blunders")
    while not guide.page.says("all put right"):
        guide.expect("you played")
        # Where one press is a whole move, this is a try for the judge.
        guide.press("A")
        if guide.page.says("try again"):
            guide.press("A")
        if not guide.page.says("a: next"):
            _take_a_step(guide)
        guide.expect("a: next")
        guide.press("A")


def _solve(guide: Guide) -> None:
    for _ in range(_MOST_STEPS):
        _take_a_step(guide)
        if guide.page.says("solved"):
            return
    raise guide.lost("'solved'")


def _take_a_step(guide: Guide) -> None:
    """In a lesson or a puzzle, or its menu: play the hint, or read on if there is no task."""
    if not guide.page.chosen and "X" in guide.hands.letters:
        guide.press("XXA")
        return
    if not guide.page.chosen:
        guide.press_until("B", "go on")
    if guide.page.says("hint"):
        _play_the_hint(guide)
    else:
        guide.pick("go on")
        guide.press("A")
        # Where the text lay over the board, that only took it away.
        if not guide.page.chosen:
            guide.press("A")


def _new_game(guide: Guide, name: str, largest: bool) -> None:
    """From the title to the pause menu, once the computer has answered."""
    _pick_game(guide, name)
    for option, value in numbers(name, largest).items():
        _set(guide, option, str(value))
    guide.pick("start")
    # Where one press is a whole move, these are two.
    guide.press("AA")
    _expect_answer(guide, 1)


def _pick_game(guide: Guide, name: str) -> None:
    guide.go_where(lambda row: _names(row, name), f"'{name}'")
    guide.press("A")


def _names(row: str, name: str) -> bool:
    """Whether the row begins with the game's name, or with its short title."""
    starts = [re.sub(r"\W", "", text) for text in (name, short_title(name).lower())]
    return re.sub(r"\W", "", row).startswith(tuple(starts))


def _set(guide: Guide, label: str, value: str) -> None:
    guide.go_to(label)
    for _ in range(_MOST_STEPS):
        shown = guide.page.chosen.split()[-1]
        if shown == value:
            return
        is_lower = (shown + value).isdigit() and int(value) < int(shown)
        guide.press("L" if is_lower else "R")
    raise guide.lost(f"'{label} {value}'")


def _pause(guide: Guide) -> int:
    """Open the pause menu, and give the number of the move that is to be made."""
    guide.press_until("B", "resume")
    number = re.search(r"move (\d+)", guide.page.text)
    if not number:
        raise guide.lost("the move's number")
    return int(number[1])


def _expect_answer(guide: Guide, before: int) -> None:
    if _pause(guide) < before + 2:
        raise guide.lost(f"move {before + 2} or later")


def _read_rules(guide: Guide) -> None:
    guide.pick("rules")
    guide.expect("rules")
    guide.press("RRB")


def _play_the_hint(guide: Guide, is_patient: bool = True) -> None:
    guide.pick("hint")
    guide.press_until("B", "the move")
    guide.pick("hint: the move")
    guide.press("A", is_patient)


def _resign(guide: Guide) -> None:
    """From the pause menu to the screen after the game."""
    guide.pick("resign")
    guide.expect("resign?")
    guide.pick("resign")
    guide.expect(*VERDICTS)
    # The board alone, and back.
    guide.press("BB")
