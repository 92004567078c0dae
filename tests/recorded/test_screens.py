"""Every kind of screen looks as recorded, pixel for pixel. Only keys and saves lead to them.

A scene is a script for `QuickBoard.drive` that starts at power-on and names what it sees.
"""

import hashlib

import pytest

from pegpad.saves import Saves
from pegpad.session import Session
from pegpad_games.search import choose
from support.quick_board import PANELS, SLOW_MS_PER_POLL, QuickBoard
from support.random_games import random_game, turns_of
from support.recordings import ADVICE, recorded
from support.saved import MemoryStorage

# With the number of turns that are played before it is shown.
IN_PLAY = {
    "octopawn": 2,
    "hexapawn": 0,
    "pawns8": 22,
    "twixt size=6 swap=on": 1,
    "twixt size=12": 0,
    "twixt size=12 rules=pp players=4": 24,
    "twixt size=10 rules=twopeg": 6,
    "twixt size=24 rules=standard": 100,
    "chinese-checkers": 20,
    "chinese-checkers players=3 marbles=6 block=swap": 9,
    "chinese-checkers players=6": 36,
    "bridg-it size=5": 0,
    "bridg-it size=7": 31,
}
TO_THE_END = ("octopawn", "pawns8", "twixt size=7", "chinese-checkers marbles=6", "bridg-it")
TITLES = ("OctoPawn", "Twixt", "Chinese Checkers", "Bridg-it")


class Visit(QuickBoard):
    """One scene's board, which puts what it is told to keep into `album`."""

    def __init__(self, panel, album, scene, files):
        super().__init__(panel, MemoryStorage(files))
        self.ms_per_poll = SLOW_MS_PER_POLL
        self._album, self._scene = album, scene
        self._awaited = None
        self._show, self.canvas.show = self.canvas.show, self._show_and_watch

    def keep(self, name):
        assert "failed" not in self.text(), self.text()
        self._album[f"{self._scene}: {name}"] = self.screen()

    def keep_in_passing(self, name, *words):
        """Keep the next frame that has any of these words, though it waits for no key."""
        assert not self._awaited, f"{self._awaited} never came"
        self._awaited = name, words

    def follow(self, script):
        keys = script(self)
        self.drive(lambda app: app.run(), keys)
        assert next(keys, None) is None, "the firmware stopped early"
        assert not self._awaited, f"{self._awaited} never came"

    def _show_and_watch(self):
        self._show()
        if self._awaited and any(word in self.text() for word in self._awaited[1]):
            self.keep(self._awaited[0])
            self._awaited = None


def in_play(spec, turns, computer=1):
    """A person is to move, and the computer has the other seats."""
    session = Session(spec, seed=5)
    for text in turns_of(random_game(spec, 4, turns)):
        session.play(session.game.parse(text))
    seats = range(1, session.game.seats + 1)
    session.players = bytes(computer * (seat != session.game.seat()) for seat in seats)
    assert not session.is_over()
    return session


def finished(spec):
    session = Session(spec, bytes((0, 2)), seed=5)
    search = session.game.new_search()
    while not session.is_over():
        session.play(choose(search, session.game.side(), 5))
    return session


def resigned(spec):
    session = in_play(spec, 2 if spec == "octopawn" else 6)
    session.resign(1)
    return session


def all_but_finished(spec):
    session = finished(spec)
    session.game.undo()
    session.players = bytes(2 * (seat == session.game.seat()) for seat in (1, 2))
    return session


def menus(board):
    board.keep("title")
    for label in ("Saved games", "Results", "Lessons", "Puzzles", "Settings"):
        yield from board.pick(label)
        board.keep(label)
        yield "B"
    board.keep("title, scrolled")
    yield from board.pick("Settings", "Self-test")
    board.keep("self-test")
    yield "BBB"
    for title in TITLES:
        yield from board.pick(title)
        board.keep(f"set-up of {title}")
        yield "DR"
        board.keep(f"set-up of {title}, changed")
        yield "UU"
        board.keep(f"set-up of {title}, last row")
        yield "B"
    yield from board.pick("OctoPawn", "Coin toss")
    yield from board.go_to("Start")
    # The clock tosses the coin.
    board.now = 0
    board.keep_in_passing("coin toss", "You start", "Computer starts")
    yield "A"


def playing(board):
    board.keep("title")
    yield from board.pick("Continue")
    board.keep("board")
    yield "B"
    board.keep("pause")
    yield from board.pick("Rules")
    for page in (1, 2, 3):
        board.keep(f"rules, page {page}")
        yield "R"
    yield "B"
    yield from board.pick("Resume")
    yield "RD"
    board.keep("cursor moved")
    yield "B"
    yield from board.pick("Hint")
    board.keep("hint")
    yield "B"
    yield from board.pick("Hint: the move")
    board.keep("whole hint")
    board.keep_in_passing("thinking", "thinks", "CPU")
    yield "A"
    board.keep("answered")
    yield "B"
    yield from board.pick("Undo")
    board.keep("undone")
    yield "B"
    yield from board.pick("Resign")
    board.keep("resign?")
    yield from board.pick("Resign")
    board.keep("resigned")


def ending(board):
    yield from board.go_to("Continue")
    board.keep_in_passing("verdict", " win", "WIN")
    yield "A"
    board.keep("what next")
    yield "B"
    board.keep("last position")
    yield "B"
    yield from board.pick("Step through")
    board.keep("replay")
    yield "LL"
    board.keep("replay, stepped back")
    yield "A"
    board.keep("play on?")
    yield "BB"
    board.keep("shelf")
    yield "B"
    yield from board.pick("Results")
    board.keep("results")


def reviewing(board):
    yield from board.pick("Saved games")
    yield "A"
    yield from board.go_to("Review")
    board.keep_in_passing("judging", "see now")
    yield "A"
    board.keep("review")
    yield "A"
    board.keep("the turning point")
    yield "L"
    board.keep("a move earlier")
    yield "D"
    board.keep("the next fault")
    while "Try again" not in board.text():
        yield "A"
    board.keep("what to do with it")
    yield "A"
    board.keep("analysis")


def shelf(board):
    yield from board.pick("Saved games")
    board.keep("list")
    yield "A"
    board.keep("a game in progress")
    yield "BUA"
    board.keep("a finished game")
    yield from board.pick("Delete")
    board.keep("delete it?")
    yield "BB"
    yield from board.pick("Twixt")
    board.keep("set-up")


def offering_a_draw(board):
    yield from board.pick("Continue")
    yield "B"
    yield from board.pick("Offer a draw")
    board.keep("answer")


def editing_links(board):
    yield from board.pick("Continue")
    yield "B"
    yield from board.pick("Edit links")
    board.keep("editor")
    yield "A"
    board.keep("peg placed")


def half_a_turn(board):
    yield from board.pick("Continue")
    yield "A"
    board.keep("after A")


def refused(board):
    yield from board.pick("Continue")
    yield "DDDDDRRRRRRA"
    board.keep("refusal")


def being_told(board):
    board.keep("notice")
    yield "B"


def learning(board):
    yield from board.pick("Lessons")
    for title in TITLES:
        yield from board.pick(title)
        board.keep(f"{title}, course")
        yield "A"
        for step in range(1, 6):
            board.keep(f"{title}, press {step}")
            yield "A"
        yield from open_menu(board, "Go on")
        board.keep(f"{title}, pause")
        yield from board.pick("Leave")
        yield "B"


def puzzling(board):
    yield from board.pick("Puzzles")
    for title in ("OctoPawn", "Twixt", "Chinese Checkers", "Pawns 8x8"):
        yield from board.pick(title)
        board.keep(f"{title}, list")
        yield "A"
        board.keep(f"{title}, puzzle")
        yield from open_menu(board, "Go on")
        board.keep(f"{title}, pause")
        yield from board.pick("Hint")
        yield "B"
        yield from board.pick("Hint: the move")
        board.keep(f"{title}, hint")
        yield "A"
        board.keep(f"{title}, played")
        yield from open_menu(board, "Go on", "Easy")
        if "Go on" in board.text():
            yield from board.pick("Puzzle list")
        yield "B"


def open_menu(board, *words):
    """B may first have a message to dismiss, or a piece to put down."""
    for _ in range(4):
        yield "B"
        if any(word in board.text() for word in words):
            return
    raise LookupError(f"no {words} in {board.text()!r}")


def scenes():
    """Each is a name, a script, and the games that it finds in the saves."""
    yield "menus", menus
    yield "lessons", learning
    yield "puzzles", puzzling
    for spec, turns in IN_PLAY.items():
        yield spec, playing, in_play(spec, turns)
    for spec in TO_THE_END:
        yield f"end of {spec}", ending, all_but_finished(spec)
        yield f"review of {spec}", reviewing, resigned(spec)
    yield "shelf", shelf, finished("octopawn"), resigned("twixt"), in_play("twixt", 8)
    yield "draw accepted", offering_a_draw, in_play("twixt", 2)
    yield "draw declined", offering_a_draw, in_play("twixt", 1)
    yield "draw between people", offering_a_draw, in_play("twixt", 2, computer=0)
    yield "boxed rules", editing_links, in_play("twixt rules=standard", 30)
    yield "two pegs", half_a_turn, in_play("twixt rules=twopeg", 0)
    yield "pawn picked", half_a_turn, in_play("pawns8", 4)
    yield "marble picked", half_a_turn, in_play("chinese-checkers", 20)
    yield "rival's border", refused, in_play("twixt", 0)


def files_of(sessions):
    saves = Saves(MemoryStorage())
    for session in sessions:
        saves.save(session)
    saves.flush()
    return saves.storage.files


@pytest.fixture(scope="module")
def prepared():
    sound = [(name, script, files_of(sessions)) for name, script, *sessions in scenes()]
    return [*sound, ("damaged settings", being_told, {"settings": b"noise"})]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.long
def test_every_screen_is_as_recorded(panel, prepared, tmp_path):
    album = {}
    for name, script, files in prepared:
        Visit(panel, album, name, files).follow(script)
    lines = [f"{digest(picture)} {name}" for name, picture in album.items()]
    expected = recorded(f"screens-{panel}", lines)
    changed = [name for name, line in zip(album, lines) if line not in expected]
    for name in changed:
        album[name].save(tmp_path / ("".join(c if c.isalnum() else "-" for c in name) + ".png"))
    assert not changed, f"The new pictures are in {tmp_path}. {ADVICE}"
    assert lines == expected, ADVICE


def digest(picture):
    return hashlib.sha256(picture.tobytes()).hexdigest()[:8]
