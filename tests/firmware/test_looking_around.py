"""A replay of a board that does not fit the panel."""

import pytest

from pegpad.screens import replay
from pegpad.session import Session
from support.quick_board import QuickBoard


@pytest.mark.parametrize(
    ("panel", "spec", "turns"),
    [
        ("128x64", "twixt size=24", "l12 m14"),
        ("72x40", "twixt size=48", "l12 m14"),
        ("72x40", "twixt", "f6 g8"),
        ("72x40", "chinese-checkers players=6", "n4-m9"),
    ],
)
def test_panning_reaches_every_hole_and_changes_no_move(panel, spec, turns, monkeypatch):
    board, session, stages = QuickBoard(panel), Session(spec), []
    game = session.game
    for turn in turns.split():
        session.play(game.parse(turn))
    stage_class = replay.Stage
    monkeypatch.setattr(replay, "Stage", lambda *a: stages.append(stage_class(*a)) or stages[0])
    if game.family == "star":
        holes = set(game.holes)
    else:
        holes = {game.hole_at(x, y) for x in (0, game.size - 1) for y in (0, game.rows - 1)}

    def in_sight():
        view = stages[0].view
        places = {hole: view.spot(hole) for hole in holes}
        return {
            at for at, (x, y, _) in places.items() if 0 < x < view.width and 0 < y < view.height
        }

    def script():
        yield "A"
        yield from board.pick("Look around")
        seen = set()
        for key in "LUDRU":
            for _ in range(20):
                yield key
                seen |= in_sight()
        for key in "LLDDDDLLUUUU":
            yield key
            seen |= in_sight()
        assert seen == holes != in_sight()
        yield "A"
        assert in_sight() == holes and game.ply == len(turns.split())
        yield "BL"
        assert game.ply == len(turns.split()) - 1

    keys = script()
    board.drive(lambda app: replay.run(app, session), keys)
    assert next(keys, None) is None


def test_a_board_that_fits_has_no_such_row():
    board = QuickBoard("128x64")
    board.drive(lambda app: replay.run(app, Session("twixt")), "A")
    assert "Analyse" in board.text() and "Look" not in board.text()
