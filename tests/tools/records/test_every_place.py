"""Records of a game in which sides that are home are passed over."""

import pytest

from pegpad_tools import records
from pegpad_tools.cli import main
from pegpad_tools.records import move_list, native
from support.races import FIRST_HOME, FOR_ALL_PLACES, RACE


@pytest.mark.parametrize(
    ("moves", "is_stopped", "said"),
    [
        (len(RACE), False, "Side 1 won. Places: 1, 3, 2."),
        (FIRST_HOME + 2, False, "Side 2 to move. Home: 1."),
        (len(RACE) - 1, True, "Stopped by agreement. Places: 1, 3, 2."),
    ],
)
def test_a_record_is_written_and_shown_with_its_places(tmp_path, capsys, moves, is_stopped, said):
    record = records.Record(FOR_ALL_PLACES, RACE[:moves], agreed_draw=is_stopped)
    records.save(record, path := tmp_path / "race.pegpad")
    assert ("ending: stopped" in path.read_text()) == is_stopped
    assert native.read(path.read_text().splitlines()) == record
    assert not main(["show", str(path)])
    assert capsys.readouterr().out.splitlines()[-1] == said


def test_a_list_may_be_numbered_by_rounds_and_the_right_side_resigns():
    rounds = [RACE[at : at + 3] for at in range(0, FIRST_HOME + 2, 3)]
    rounds += [RACE[FIRST_HOME + 2 : FIRST_HOME + 4], ["resign"]]
    lines = [f"{number}. {' '.join(moves)}" for number, moves in enumerate(rounds, 1)]
    record = move_list.read(lines, FOR_ALL_PLACES)
    assert (record.moves, record.resigned) == (RACE[: FIRST_HOME + 4], 2)
