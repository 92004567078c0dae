"""The chip is stopped between moves, while it thinks and while it writes, and the game goes on."""

import itertools

import pytest

from pegpad_tools.emulator import Emulator, PowerCut, install_build
from support.emulated import START_KEYS, every_image, play_a_turn, saved_game

pytestmark = pytest.mark.timeout(1800)


@pytest.fixture
def chip(image):
    """In a game of Twixt, two turns in, with the person to move."""
    with Emulator(image) as chip:
        install_build(chip, start=True)
        chip.wait_for_start()
        chip.press(START_KEYS["twixt"])
        play_a_turn(chip)
        yield chip


def switch_on_and_continue(chip):
    chip.power_cycle()
    chip.wait_for_start()
    chip.press("A")


@every_image
def test_one_press_continues_after_a_cut_between_moves(chip):
    before = saved_game(chip)
    switch_on_and_continue(chip)
    after = play_a_turn(chip)
    assert after.moves[:-2] == before.moves
    assert (after.spec, after.players, after.seed) == (before.spec, before.players, before.seed)


@every_image
def test_a_cut_while_the_computer_thinks_keeps_the_persons_move(chip):
    turns = len(saved_game(chip).moves)
    chip.tap("A")
    chip.run_until(lambda: len(saved_game(chip).moves) > turns, 5000, "save the move")
    kept = saved_game(chip).moves
    assert len(kept) == turns + 1
    switch_on_and_continue(chip)
    assert saved_game(chip).moves[:-1] == kept


@every_image
def test_a_cut_in_any_erase_or_page_costs_at_most_that_turn(chip):
    flash = chip.read_flash()
    earlier = saved_game(chip).moves
    kept_lengths = []
    for write in itertools.count(1):
        chip.write_flash(flash)
        switch_on_and_continue(chip)
        chip.cut_power_in_write(write)
        try:
            chip.press("A")
        except PowerCut:
            kept = saved_game(chip).moves
        else:
            break
        assert kept[: len(earlier)] == earlier
        kept_lengths.append(len(kept) - len(earlier))
        switch_on_and_continue(chip)
        # A save that was found damaged says so first.
        chip.press("AA")
        moves = saved_game(chip).moves
        assert moves[: len(kept)] == kept and len(moves) > len(kept)
    # The person's move is safe before the computer's is written.
    assert kept_lengths == sorted(kept_lengths) and kept_lengths[-1] >= 1
