"""Variants of Chinese Checkers, played to its end by buttons on MicroPython, then reviewed."""

from itertools import cycle

import pytest

from pegpad_boards.storage.files import FileStorage
from pegpad_tools.saved_games import latest_record, start_game
from pegpad_tools.simulator import Simulator
from support.portable import game_after

# Each number of players on each star, and with each rule for blockers.
VARIANTS = [
    f"chinese-checkers players={players} marbles={marbles} block={block}"
    for players, blocks in zip((2, 3, 4, 6), cycle((("fill", "swap"), ("swap", "fill"))))
    for marbles, block in zip((10, 6), blocks)
]
# The small panels take the least time to simulate.
BOARDS = ["thumby", "pico-lcd-1.3"] + ["thumby", "pico-oled"] * 3


@pytest.mark.parametrize(("spec", "board"), list(zip(VARIANTS, BOARDS)))
@pytest.mark.long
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
