"""Bridg-it's opponent against two other ways to solve the game, which share no code with it."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from pegpad_games.bridgit import search as opponent
from pegpad_games.perft import perft
from pegpad_games.registry import new_game
from pegpad_games.search import WON, choose
from support.portable import game_after, legal

SIZES = range(3, 8)


@cache
def posts_beside(name, side, size):
    """From the wording of the rules: a post is a column and a row from 1, or a border."""
    column, row = ord(name[0]) - ord("a") + 1, int(name[1:])
    if (column % 2 == 1) == (side == 1):
        ends = (column, row - 1), (column, row + 1)
    else:
        ends = (column - 1, row), (column + 1, row)
    return tuple("near" if 0 in end else "far" if 2 * size in end else end for end in ends)


def edges(game, side, owner):
    places = [place for place in range(game.max_moves) if game.board[place] == owner]
    return [posts_beside(game.format([place]), side, game.size) for place in places]


def merged(bridges):
    """A function from a post to one that stands for all the posts joined to it."""
    leaders = {}

    def leader(post):
        while post in leaders:
            post = leaders[post]
        return post

    for one, other in bridges:
        if leader(one) != leader(other):
            leaders[leader(one)] = leader(other)
    return leader


def has_chain(game, side):
    leader = merged(edges(game, side, side))
    return leader("near") == leader("far")


class TwoForests:
    """Edmonds's matroid partition: as many edges as two forests can hold between them."""

    def __init__(self):
        self.ends, self.forest_of = [], {}

    def add(self, one, other):
        new = len(self.ends)
        self.ends.append((one, other))
        displaced_by, queue = {new: None}, [new]
        for edge in queue:
            for forest in {0, 1} - {self.forest_of.get(edge)}:
                cycle = self.path(forest, *self.ends[edge])
                if cycle is None:
                    while edge is not None:
                        forest, self.forest_of[edge] = self.forest_of.get(edge), forest
                        edge = displaced_by[edge]
                    return True
                for member in cycle:
                    if member not in displaced_by:
                        displaced_by[member] = edge
                        queue.append(member)
        return False

    def path(self, forest, start, goal):
        beside = {}
        for edge, home in self.forest_of.items():
            if home == forest:
                for one, other in self.ends[edge], self.ends[edge][::-1]:
                    beside.setdefault(one, []).append((edge, other))
        paths, queue = {start: []}, [start]
        for post in queue:
            for edge, other in beside.get(post, ()):
                if other not in paths:
                    paths[other] = [*paths[post], edge]
                    queue.append(other)
        return paths.get(goal)


def mover_wins_by_forests(game):
    """Unless the other side, on its own posts, wins moving second."""
    side = 3 - game.side()
    leader, forests = merged(edges(game, side, side)), TwoForests()
    for one, other in edges(game, side, 0):
        forests.add(leader(one), leader(other))
    return forests.add(leader("near"), leader("far"))


def mover_wins_by_trying(game, known):
    key = bytes(game.board)
    if key not in known:
        known[key] = False
        for move in [] if has_chain(game, 3 - game.side()) else legal(game):
            game.make(move)
            known[key] = not mover_wins_by_trying(game, known)
            game.unmake()
            if known[key]:
                break
    return known[key]


def check_level_5(game, search, mover_wins, seed):
    """Plays its move, and returns whether the position was won."""
    is_won = mover_wins(game)
    game.play(choose(search, 5, seed))
    assert search.score() == (WON if is_won else -WON)
    assert mover_wins(game) != is_won
    return is_won


def test_the_longer_known_counts():
    game = new_game("bridg-it size=3")
    assert [perft(game, depth) for depth in (5, 6)] == [154440, 1222560]


@pytest.mark.parametrize("size", SIZES)
def test_a_game_ends_with_the_first_chain_and_never_in_a_draw(size):
    for seed in range(10):
        game, random = new_game(f"bridg-it size={size}"), Random(seed)
        while not game.result():
            assert not has_chain(game, 1) and not has_chain(game, 2)
            game.play([random.choice(legal(game))])
        assert has_chain(game, game.result())


@pytest.mark.parametrize(("size", "first_ply", "games"), [(3, 0, 60), (4, 15, 25)])
@pytest.mark.long
def test_level_5_agrees_with_trying_every_move(size, first_ply, games):
    known, seen = {}, Counter()
    for seed in range(games):
        game, random = new_game(f"bridg-it size={size}"), Random(seed)
        search = game.new_search()
        while not game.result():
            if game.ply >= first_ply:
                is_won = check_level_5(game, search, lambda g: mover_wins_by_trying(g, known), seed)
                game.undo()
                assert mover_wins_by_forests(game) == is_won
                seen[game.side(), is_won] += 1
            game.play([random.choice(legal(game))])
    assert len(seen) == 4 and min(seen.values()) > 10


@pytest.mark.parametrize("size", SIZES[1:])
@pytest.mark.long
def test_level_5_agrees_with_two_forests(size):
    seen = Counter()
    for seed in range(5):
        game, random = new_game(f"bridg-it size={size}"), Random(seed)
        search = game.new_search()
        while not game.result():
            side = game.side()
            is_won = check_level_5(game, search, mover_wins_by_forests, seed)
            seen[side, is_won] += 1
            # A winner who slips keeps the game close, where few moves win.
            if random.random() < (0.4 if is_won else 0.1):
                game.undo()
                game.play([random.choice(legal(game))])
    assert len(seen) == 4


@pytest.mark.parametrize("size", SIZES)
def test_level_5_beats_itself_as_side_1(size):
    game = new_game(f"bridg-it size={size}")
    search = game.new_search()
    while not game.result():
        game.play(choose(search, 5, size))
    assert game.result() == 1


def test_level_5_goes_straight_home_when_nothing_is_in_its_way():
    game = game_after("bridg-it", "e1 a1 e3 a3")
    for reply in "a5", "a7":
        game.play(choose(game.new_search(), 5))
        game.play(game.parse(reply))
    game.play(choose(game.new_search(), 5))
    assert game.result() == 1


@pytest.mark.parametrize("level", range(1, 6))
def test_every_level_takes_a_win_and_all_but_the_first_stop_one(level):
    def replies(turns):
        game = game_after("bridg-it size=4", turns)
        return {game.format(choose(game.new_search(), level, seed)) for seed in range(20)}

    assert replies("c1 a1 c3 a3 c5 a5") == {"c7"}
    assert (replies("c1 a1 c3 a3 c5") == {"c7"}) == (level > 1)


def wins(spec, level, other_level, side, games):
    count = 0
    for seed in range(games):
        game = new_game(spec)
        search = game.new_search()
        while not game.result():
            game.play(choose(search, level if game.side() == side else other_level, seed))
        count += game.result() == side
    return count


@pytest.mark.parametrize("level", range(2, 6))
def test_each_level_beats_the_one_below(level):
    assert sum(wins("bridg-it", level, level - 1, side, 20) for side in (1, 2)) >= 26


def test_its_traps_win_lost_games(monkeypatch):
    with_traps = wins("bridg-it size=4", 5, 4, 2, 100)
    monkeypatch.setattr(opponent, "_TRAPS", 0)
    without = wins("bridg-it size=4", 5, 4, 2, 100)
    assert with_traps > without + 10
