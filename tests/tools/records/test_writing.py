import pytest

from pegpad.saves import Saves
from pegpad_tools import saved_games
from pegpad_tools.errors import UserError
from pegpad_tools.records import BadRecord, Record, read, write
from support.random_games import EVERY_GAME
from support.saved import MemoryStorage, facts, played

# Side 1's third and fourth pegs would link across its first two.
CROSSING = ["c3", "j2", "d5", "j4", "d3", "j6", "c5"]


def through(form, record):
    text, notes = write(record, form)
    return read(text.encode()), notes


@pytest.mark.parametrize("spec", EVERY_GAME)
def test_every_game_goes_from_a_handheld_to_a_file_and_back(spec):
    session = played(spec, 30)
    session.players = bytes(seat % 6 for seat in range(session.game.seats))
    session.names = [f"Zoë #{side}: ]" for side in range(session.game.sides)]
    session.resign(session.game.sides)
    record, notes = through("pegpad", saved_games.record_of(session))
    storage = MemoryStorage()
    name = saved_games.push(storage, record)
    saves = Saves(storage)
    assert (notes, saves.archive.take_request(), saves.archive.take_request()) == ([], name, "")
    assert facts(saves.archive.open(name)) == facts(session)
    assert saved_games.stored_records(storage) == {name: record}
    assert saved_games.push(storage, record) == name


@pytest.mark.parametrize(("form", "rules"), [("pegpad", "pp"), ("tsgf", "pp"), ("t1", "simple")])
@pytest.mark.parametrize("ending", [{}, {"resigned": 2}])
def test_a_format_holds_a_game_under_its_own_rules(form, rules, ending):
    record = Record(f"twixt size=12 rules={rules} swap=on", CROSSING, ["Zoë", ""], **ending)
    assert through(form, record) == (record, [])


@pytest.mark.parametrize(("form", "rules"), [("tsgf", "simple"), ("t1", "pp"), ("t1", "standard")])
def test_other_rules_will_do_while_they_give_the_same_links(form, rules):
    record, notes = through(form, Record(f"twixt rules={rules}", CROSSING[:-1]))
    assert record.moves == CROSSING[:-1]
    assert "same links" in notes[0]


@pytest.mark.parametrize(
    ("form", "spec", "moves", "reason"),
    [
        ("tsgf", "twixt", CROSSING, "move 7 would get other links"),
        ("t1", "twixt rules=pp", CROSSING, "move 7 would get other links"),
        ("t1", "twixt rules=standard", ["c3!"], "move 1 .* not one plain peg"),
        ("tsgf", "twixt rules=twopeg", ["c3,h8"], "move 1 .* not one plain peg"),
        ("tsgf", "twixt rules=pp players=4", [], "only Twixt for two"),
        ("t1", "octopawn", [], "only Twixt for two"),
    ],
)
def test_a_game_that_cannot_be_expressed_is_refused(form, spec, moves, reason):
    with pytest.raises(BadRecord, match=f"cannot be expressed.*{reason}"):
        write(Record(spec, moves), form)


def test_t1_says_what_it_has_no_room_for():
    record = Record("twixt", ["c3"], agreed_draw=True, draw_offers=[1])
    assert [note.split()[-1] for note in write(record, "t1")[1]] == ["why", "out"]


@pytest.mark.parametrize("form", ["pegpad", "tsgf", "t1"])
@pytest.mark.parametrize(
    "name",
    ["x];b[aa", "back\\", "a # b", "two\nc5", "\x1b[2J", "(;b[cc])", "Pegpad record 9", "c5"],
)
def test_no_name_breaks_a_record(form, name):
    record, _ = through(form, Record("twixt rules=pp", ["c3", "h8"], [name, name]))
    assert record.moves == ["c3", "h8"]
    assert [len(written) for written in record.names] == [len(name)] * 2


def test_a_game_to_start_on_seats_people_on_side_1():
    storage = MemoryStorage()
    saved_games.start_game(storage, "twixt players=4", 2, 9)
    assert saved_games.latest_record(storage) == Record(
        "twixt size=12 rules=simple swap=off players=4", players=bytes([0, 2, 0, 2]), seed=9
    )
    storage.failure = 28
    with pytest.raises(UserError, match="full or read-only"):
        saved_games.start_game(storage, "octopawn", 2, 9)
