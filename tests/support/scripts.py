"""Runs a script of presses against the whole firmware, on the quick board."""

from pegpad.app import App
from pegpad.session import Session
from support.quick_board import QuickBoard


class ScriptFailed(BaseException):
    """Not an `Exception`, which the crash screen would catch."""


def run(board, script, may_crash=False):
    """Power on and follow the script, a string or a generator, to its end."""
    finished = []

    def guarded():
        try:
            yield from script
        except Exception as error:
            raise ScriptFailed(board.text()) from error
        finished.append(True)

    board.app = App(board)
    try:
        board.drive(App.run, guarded())
    except ScriptFailed as failure:
        raise AssertionError(f"on the screen: {failure}") from failure.__cause__
    crash = board.storage.read("crash.log", 1000)
    assert may_crash or crash is None, crash.decode()
    assert finished, "the firmware ended before the script did"


def board_with(spec, moves="", players=b"", panel="240x240"):
    """A board that opens this game at power-on. Unless `players` says so, all are people."""
    board = QuickBoard(panel)
    session = Session(spec, players, seed=1)
    for move in moves.split():
        session.play(session.game.parse(move))
    saves = board.app.saves
    saves.save(session)
    saves.put("open", saves.get("latest"))
    saves.flush()
    return board


def stored(board):
    """What the storage holds of the game last played."""
    saves = board.app.saves
    return saves.archive.summary(saves.get("latest"))


def moves_stored(board):
    saved = stored(board)
    game = Session(saved.spec).game
    return " ".join(game.format([move]) for move in saved.moves)
