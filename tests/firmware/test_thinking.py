"""What the buttons and the clock do while the computer thinks."""

import pytest

from pegpad.session import Session
from pegpad.thought import MOVE, Thought
from pegpad.widgets.stage import Stage
from support.quick_board import SLOW_MS_PER_POLL, QuickBoard
from support.scripts import board_with, run

SLICE_MS = 20


class EndlessSearch:
    def __init__(self, board, presses=()):
        self.board = board
        self.presses = dict(presses)
        self.slices = 0
        self.seen = set()

    def start(self, level, seed):
        pass

    def step(self):
        self.slices += 1
        self.board.now += SLICE_MS
        self.board.early += self.presses.get(self.slices, "")
        self.seen.add(self.board.text())
        return False

    def score(self):
        return 0

    def best(self):
        return [4]


def think(presses=()):
    board = QuickBoard()
    session = Session("octopawn")
    search = EndlessSearch(board, presses)
    session.game.new_search = lambda workspace: search
    stage = Stage(board.app, session.game)
    stage.status("Level 5 thinks", "CPU", 1)
    thought = Thought(MOVE, 5, stage.bar)
    board.app.call("think", session, thought)
    return thought.turn, search, board


def test_the_time_cap_ends_a_search_within_five_seconds():
    turn, _, board = think()
    assert turn == [4]
    assert 4000 < board.now < 4700


@pytest.mark.parametrize(("key", "turn"), [("A", [4]), ("B", None)])
def test_a_moves_now_and_b_gives_up(key, turn):
    found, search, _ = think({3: "U", 7: key})
    assert (found, search.slices) == (turn, 7)


def test_a_sign_moves_and_a_long_wait_says_how_to_end_it():
    _, search, board = think()
    assert {"Level 5 thinks .", "Level 5 thinks ...", "A: move now .."} <= search.seen
    assert board.text() == "Level 5 thinks"


@pytest.mark.parametrize("panel", ["240x240", "160x128"])
@pytest.mark.parametrize(
    ("spec", "players", "keys"),
    [
        ("octopawn", b"\0\2", ["AA", "X", "XA", "BDA"]),
        ("twixt size=12 rules=standard", b"\0\1", ["A", "RRA", "X", "XA", "BDDA", "A"]),
        ("twixt size=24", b"\1\0", ["A", "X", "B", "B"]),
        ("chinese-checkers players=3", b"\0\1\2", ["AA", "X", "XA"]),
    ],
)
def test_a_cramped_handheld_shows_the_same_without_view_and_opponent_together(
    spec, players, keys, panel, monkeypatch
):
    seen = []
    for free in (1 << 20, 50_000):
        monkeypatch.setattr("pegpad.loader.free_bytes", lambda free=free: free)
        board = board_with(spec, players=players, panel=panel)
        board.ms_per_poll = SLOW_MS_PER_POLL
        screens = []

        def script(board=board, screens=screens):
            for presses in keys:
                yield presses
                screens.append(board.screen().tobytes())

        run(board, script())
        assert board.app.is_cramped == (free < 1 << 20)
        seen.append(screens)
    assert seen[0] == seen[1] and len(set(seen[0])) > 2
