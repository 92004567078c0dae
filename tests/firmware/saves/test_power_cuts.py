"""Cuts the power during every write and erase, on real littlefs and in `nvm`."""

from collections import Counter

import pytest

from pegpad.saves import Saves
from pegpad.saves import archive as messages
from pegpad.seating import reseat
from pegpad.session import Session
from support.littlefs_flash import Flash
from support.saved import facts, notices, play_on, played


def remembered(storage):
    """All that a player finds after switching on."""
    saves = Saves(storage)
    archive = saves.archive
    for name in archive.games():
        archive.open(name)
    games = [
        facts(saves.archive.open(name)) for name in saves.archive.games() + saves.archive.shelf()
    ]
    assert notices(saves) == []
    return games, archive.results("twixt", 2), saves.get("sound")


def an_evening(saves, size, turns_before):
    """Yields after each save: of a new game, turns, an undo, a setting and an ending."""
    session = played(f"twixt size={size}", turns_before, players=bytes([0, 2]))
    for action in [lambda: play_on(session, 1)] * 4 + [session.undo, lambda: play_on(session, 1)]:
        action()
        saves.save(session)
        yield
    saves.put("sound", "off")
    saves.flush()
    yield
    session.resign(1)
    saves.save(session)
    yield
    saves.save(Session("hexapawn"))
    yield


def cut_points(data, every_byte):
    used = len(data.rstrip(b"\xff"))
    return range(used + 1) if every_byte and used else (0, 1, len(data) // 2, len(data) - 1)


@pytest.mark.parametrize(
    ("size", "turns_before", "every_byte"),
    # Above about 110 moves a save no longer fits in littlefs's directory, and gets its own block.
    [(6, 0, True), (24, 112, False)],
)
@pytest.mark.long
def test_a_cut_on_littlefs_costs_at_most_the_change_being_written(size, turns_before, every_byte):
    flash = Flash.formatted(16)
    image = bytearray(flash.buffer)
    with flash.storage() as storage:
        ends = [len(flash.writes) for _ in an_evening(Saves(storage), size, turns_before)]

    def after_restart(image):
        with Flash(image).storage() as storage:
            return remembered(storage)

    assert flash.erased_blocks()
    states = [after_restart(image)]
    for start, end in zip([0, *ends], ends):
        outcomes = []
        for address, data in flash.writes[start:end]:
            for count in cut_points(data, every_byte):
                torn = image[:address] + data[:count] + image[address + count :]
                outcomes.append(after_restart(torn))
            image[address : address + len(data)] = data
        states.append(after_restart(image))
        assert states[-1] != states[-2]
        assert all(outcome in states[-2:] for outcome in outcomes)
    assert states[-1][1:] == ([0, 0, 1], "off")


def test_a_cut_leaves_the_old_seats_or_the_new_and_the_new_never_count():
    flash = Flash.formatted(16)
    with flash.storage() as storage:
        saves = Saves(storage)
        session = played("twixt size=6", 4, saves, bytes([0, 5]))
        turns, image, start = facts(session)[1], bytearray(flash.buffer), len(flash.writes)
        reseat(session, bytes([0, 1]))
        saves.save(session)
    found = set()
    for address, data in flash.writes[start:]:
        for count in (*cut_points(data, every_byte=False), len(data)):
            torn = image[:address] + data[:count] + image[address + count :]
            with Flash(torn).storage() as storage:
                resumed = Saves(storage).archive.resume("twixt")
            assert facts(resumed)[1] == turns
            found.add((resumed.players[1], resumed.counted))
        image[address : address + len(data)] = data
    assert found == {(5, ""), (5, "-"), (1, "-")}


def test_a_full_littlefs_keeps_the_last_save_and_says_so_once():
    with Flash.formatted(8).storage() as storage:
        saves = Saves(storage)
        session = played("twixt size=24", 130, saves)
        with pytest.raises(OSError):
            for number in range(8):
                storage.write(f"ballast{number}", bytes(3000))
        kept = facts(session)
        play_on(session, 3, saves)
        assert notices(saves) == [messages.NOT_SAVING]
        assert facts(Saves(storage).archive.resume("twixt")) == kept


def test_the_flash_lasts_ten_years():
    """docs/saves.md quotes this: long games, a turn every 5 seconds for two hours a day."""
    turns_in_ten_years = 2 * 3600 // 5 * 3653
    # Fewer blocks than any board has beside the firmware, and the finished games take 20 of them.
    flash, turns, free_blocks = Flash.formatted(100), 0, 75
    with flash.storage() as storage:
        saves = Saves(storage)
        for seed in range(10):
            session = played("twixt size=24", 300, saves, bytes([0, 2]), seed)
            session.resign(1)
            saves.save(session)
            turns += session.game.ply
    erases = Counter(flash.erased_blocks())
    each = erases.total() / free_blocks
    # The wear is level, but for the directory's blocks, which move on after 100 erases.
    assert len(erases) > free_blocks and max(erases.values()) < each + 110
    assert erases.total() / turns < 0.8
    assert each * turns_in_ten_years / turns < 100_000
