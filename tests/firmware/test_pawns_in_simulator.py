"""The pawn games, played to their ends on MicroPython and through a real driver."""

import pytest

from pegpad_boards.storage.files import FileStorage
from pegpad_tools import saved_games
from pegpad_tools.simulator import Simulator


@pytest.mark.parametrize(
    ("spec", "board"),
    [
        ("octopawn", "pico-lcd-1.3"),
        ("hexapawn", "picopad"),
        ("pawns8", "thumby"),
    ],
)
def test_a_game_is_played_to_its_result_and_shelved(tmp_path, spec, board):
    saved_games.start_game(FileStorage(str(tmp_path)), spec, level=2, seed=1)
    with Simulator(board, data=tmp_path) as handheld:
        for _ in range(300):
            if {"Play again", "Next level"} & set(handheld.texts()):
                break
            handheld.press("A")
        assert handheld.crash() == ""
        assert {"Play again", "Next level"} & set(handheld.texts())
    assert list(saved_games.stored_records(FileStorage(str(tmp_path)))) == ["done-1"]
