"""The 8x8 book, as the opponent plays it."""

import sys

import pytest

from pegpad_games.search import choose
from pegpad_games.twixt.opponent.beginning import opening
from pegpad_games.twixt.opponent.book import LINES
from pegpad_games.twixt.opponent.memory import BOOK_PLIES
from support.portable import game_after
from support.twixt_standard_proof import reference_of, winning_chain

BOOK = dict(line.split(": ") for line in LINES.decode().strip().split("\n"))
MIRRORS = [
    str.maketrans("abcdefgh12345678", columns + rows)
    for columns in ("abcdefgh", "hgfedcba")
    for rows in ("12345678", "87654321")
]


def advice(spec, turns, dice=0):
    game = game_after("twixt " + spec, turns)
    hole = opening(game, dice, True)
    return hole and game.format([hole])


def test_every_choice_of_every_line_is_played_in_every_mirror_image():
    assert len(BOOK) > 50
    for turns, choices in BOOK.items():
        assert len(turns.split()) < BOOK_PLIES
        for mirror in MIRRORS:
            played = {advice("size=8", turns.translate(mirror), dice) for dice in range(6)}
            assert played == set(choices.translate(mirror).split())


@pytest.mark.parametrize("rules", ["simple", "pp", "standard"])
def test_its_moves_are_legal_and_neither_miss_nor_allow_a_win_in_one(rules):
    for turns, choices in BOOK.items():
        game = game_after("twixt size=8 rules=" + rules, turns)
        assert not winning_chain(reference_of(game), 2)
        for choice in choices.split():
            game.play(game.parse(choice))
            assert not winning_chain(reference_of(game), 1)
            game.undo()


def test_level_5_follows_it_and_varies_with_the_seed():
    search = (game := game_after("twixt size=8", "d4")).new_search()
    played = {game.format(choose(search, 5, seed)) for seed in range(12)}
    assert played == set(BOOK["d4"].split()) and len(played) > 1


def test_the_lower_levels_and_other_sizes_search_for_themselves():
    for size, level in (8, 4), (9, 5):
        game = game_after(f"twixt size={size}", "c4")
        search = game.new_search()
        # A book move would be there before any search.
        search.start(level, 0)
        assert game.format(search.best()) not in BOOK["c4"].split()


@pytest.mark.parametrize(
    ("spec", "turns", "expected"),
    [
        ("size=8 swap=on", "d4", "swap"),
        ("size=8 swap=on", "d4 swap c3", 0),
        ("size=8 rules=twopeg", "d4", 0),
        ("size=8 rules=standard", "d4!", 0),
        ("size=8", "d4 a2 g8", 0),
        ("size=8", "d4 e5", 0),
    ],
)
def test_it_has_no_say_elsewhere(spec, turns, expected):
    assert advice(spec, turns) == expected


def test_it_leaves_the_heap_after_use(monkeypatch):
    name = "pegpad_games.twixt.opponent.book"
    monkeypatch.delitem(sys.modules, name)
    game_after("twixt size=8", "d4").new_search().start(5, 0)
    assert name not in sys.modules
