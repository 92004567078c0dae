"""What the site's tests share."""

import json

from pegpad_tools import saved_games
from pegpad_tools.dev.bench.positions import move_keys

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def facts_of(tab):
    return json.loads(tab.page.text_content("#facts"))


def begin(tab, spec="twixt size=12", level=1):
    """The page starts on a new game."""
    with tab.new_storage() as storage:
        saved_games.start_game(storage, spec, level, seed=7)


def stored_game(tab):
    with tab.storage() as storage:
        return saved_games.latest_record(storage)


def play_a_turn(tab, press=None):
    """Makes the move that the cursor starts on, and waits until the answer is stored."""
    before = stored_game(tab)
    (press or tab.press)(move_keys(before.spec))

    def answered():
        # For a moment, a game that is being put on the shelf is not the latest.
        after = stored_game(tab) or before
        return (len(after.moves) == len(before.moves) + 2 or after.replay().result()) and after

    after = tab.wait_for(answered, "the answer to be stored")
    assert after.moves[: len(before.moves)] == before.moves
    return after


def play_to_the_end(tab, press=None):
    record = play_a_turn(tab, press)
    while not record.replay().result():
        record = play_a_turn(tab, press)
    return record


def continue_game(tab):
    """From the title, which offers that first."""
    tab.wait_for(lambda: tab.read().chosen.startswith("continue"), "the title")
    tab.press("A")


def button(tab, name):
    return tab.page.get_by_role("button", name=name, exact=True)
