"""Each variant of Chinese Checkers, played to its end by buttons on MicroPython, then reviewed."""

from itertools import product

import pytest

from pegpad_boards.storage.files import FileStorage
from pegpad_tools.saved_games import latest_record, start_game
from pegpad_tools.simulator import Simulator
from support.portable import game_after

VARIANTS = [
    f"chinese-checkers players={players} marbles={marbles} block={block}"
    for players, marbles, block in product((2, 3, 4, 6), (10, 6), ("fill", "swap"))
]
# The small panels take the least time to simulate.
BOARDS = ["thumby", "pico-oled", "thumby", "pico-lcd-1.3"] + ["thumby", "pico-oled"] * 6


@pytest.mark.parametrize(("spec", "board"), list(zip(VARIANTS, BOARDS)))
def test_a_variant_is_played_until_someone_is_home(tmp_path, spec, board):
    start_game(FileStorage(str(tmp_path)), spec, level=1, seed=2)
    with Simulator(board, data=tmp_path) as handheld:
        for _ in range(300):
            if {"Play again", "Next level"} & set(handheld.texts()):
                break
            handheld.press("A")
        handheld.press("DDA" if "Next level" in handheld.texts() else "DA")
        assert handheld.crash() == ""
        assert "Review" in handheld.texts() and "Play again" not in handheld.texts()
    record = latest_record(FileStorage(str(tmp_path)))
    game = game_after(record.spec, " ".join(record.moves))
    assert record.spec == spec and 1 <= game.result() <= game.sides
