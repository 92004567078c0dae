"""How long a player waits in the screens round the boards."""

from pegpad.saves import Saves
from pegpad.saves.formats import encode_game
from pegpad.saves.shelf import PUSHED
from pegpad.session import Session
from pegpad_tools.dev.bench.bench import Bench
from pegpad_tools.dev.bench.player import Player, player_on
from pegpad_tools.dev.bench.positions import position_of
from pegpad_tools.dev.bench.report import at_most
from pegpad_tools.emulator import storage_of
from pegpad_tools.handhelds import CIRCUITPYTHON, MICROPYTHON

_SAVED = ("twixt size=12", "chinese-checkers", "pawns8", "twixt size=24", "bridg-it size=7")
_MOST_SAVES = 53
# What is timed: the keys that lead there from the title, the timed keys, and those back.
_SCREENS = {
    "title: cursor press": ("", "DDDDDUUUUU", ""),
    "set-up: opening": ("D", "A", ""),
    "set-up: down the rows and over the page": ("", "DDDDDDDDD", ""),
    "set-up: a new size and its picture": ("D", "RL", ""),
    "title: coming back": ("", "B", ""),
    "Lessons: opening": ("DDD", "A", "B"),
    "Puzzles: opening": ("D", "A", ""),
    "puzzle grid: opening": ("DD", "A", ""),
    "puzzle grid: cursor press": ("", "RDL", "BB"),
    "Saved games: opening, thumbnails and all": ("D", "A", ""),
    "Saved games: next card": ("", "DU", ""),
    "Saved games: next page, thumbnails and all": ("", "RR", "B"),
    "Results: opening": ("D", "A", ""),
}


def browsing(bench: Bench) -> None:
    """The title, set-up, lists and grids, with as many as 53 saved games."""
    for runtime in (MICROPYTHON, CIRCUITPYTHON):
        image = bench.image(runtime, "times round the boards", "Round the boards on {board}")
        if not image:
            continue
        with player_on(image, bench.board) as player, bench.attempt("browsing"):
            bench.report.figure("saved games", _switch_on_with_saves(player), "games")
            for name, (there, timed, back) in _SCREENS.items():
                player.chip.press(there)
                slowest = max(map(player.press, timed))
                player.chip.press(back)
                limit = 500 if "thumbnails" in name else 30 if "cursor" in name else 100
                is_held = runtime == MICROPYTHON or limit == 500
                bench.report.figure(name, slowest, "ms", at_most(limit) if is_held else None)


def _switch_on_with_saves(player: Player) -> int:
    """Returns how many there was room for."""
    saves = []
    for spec in _SAVED:
        session = Session(spec)
        for text in position_of(spec).split()[:60]:
            session.play(session.game.parse(text))
        saves.append(encode_game(session))
    with storage_of(player.chip, write_back=True) as storage:
        for number in range(_MOST_SAVES):
            try:
                storage.write(f"{PUSHED}{number + 1}", saves[number % len(saves)])
            except OSError:
                break
        storage.flush()
        count = len(Saves(storage).archive.shelf())
    player.chip.printed.clear()
    player.press("")
    return count
