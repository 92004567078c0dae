"""The shipped puzzles: proved again by brute force on the rules, and no different from the tool's.

Brute force takes too long on the deeper puzzles, so it checks a sample of the shallow ones, and the
last steps of the deep ones. The prover's own picture of each game is checked against the rules.
"""

import json
import shutil
from itertools import chain, islice
from pathlib import Path
from random import Random

import pytest

from pegpad.puzzles import BOOKS, NO_REPLY, SOLVED, WRONG, Puzzle, contents, path_of, themes
from pegpad.screens.puzzles.books import theme_name, words_of
from pegpad_games.registry import family_of
from pegpad_games.twixt.rules import Twixt
from pegpad_tools.cli import main
from pegpad_tools.games import tools_of
from pegpad_tools.games.pawns import puzzles as pawns
from pegpad_tools.games.star import puzzles as star
from pegpad_tools.games.twixt import puzzles as twixt
from pegpad_tools.games.twixt.deep import DeepProver
from pegpad_tools.games.twixt.position import position_after
from pegpad_tools.match.player import legal_turns
from pegpad_tools.puzzles import books
from pegpad_tools.puzzles.finder import batches_of, find_in_game
from pegpad_tools.puzzles.proof import Prover, UnsettledError
from support.portable import game_after, legal

FIRST_DEEP = 37
needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="the deep prover needs a C compiler")


def puzzles_of(book):
    return [Puzzle(book, number) for number in range(len(contents(book)))]


class BruteForce:
    """Every move against every defence. It only remembers which defence to try first."""

    def __init__(self, game):
        self.game, self.side, self.saving = game, game.side(), {}

    def solutions(self, within):
        return (move for move in legal(self.game) if within and self.wins_with(move, within))

    def wins_with(self, move, within):
        game = self.game
        game.make(move)
        if game.result() or within == 1:
            wins = game.result() == self.side
        else:
            defences = sorted(legal(game), key=lambda move: move != self.saving.get(within))
            self.saving[within] = next((d for d in defences if self.escapes(d, within - 1)), None)
            wins = self.saving[within] is None
        game.unmake()
        return wins

    def escapes(self, defence, within):
        self.game.make(defence)
        escapes = next(self.solutions(within), None) is None
        self.game.unmake()
        return escapes


def steps(puzzle, game, step, within):
    """Play out every stored line, leaving the game at each step; all must win on the last move."""
    yield step, within
    assert puzzle.answers(step)
    for answer in puzzle.answers(step):
        side = game.side()
        reply, following = puzzle.outcome(step, answer)
        game.play([answer])
        if within == 1:
            assert (game.result(), following) == (side, SOLVED)
        else:
            game.play([reply])
            yield from steps(puzzle, game, following, within - 1)
            game.undo()
        game.undo()


def check_by_brute_force(puzzle, deepest):
    game = puzzle.new_game()
    brute = BruteForce(game)
    for step, within in steps(puzzle, game, puzzle.first_step, puzzle.win_in):
        if within > deepest:
            continue
        assert sorted(brute.solutions(within)) == sorted(puzzle.answers(step))
        # At the first step, N is the least; at the others, the defence was the longest.
        assert not list(brute.solutions(within - 1))
        for move in legal(game):
            reply, following = puzzle.outcome(step, move)
            if following == WRONG and reply != NO_REPLY:
                game.make(move)
                assert brute.escapes(reply, within - 1)
                game.unmake()


@pytest.mark.parametrize(
    ("book", "deepest", "stride"),
    [("octopawn", 5, 1), ("pawns8", 3, 5), ("twixt", 2, 6), ("chinese-checkers", 2, 11)],
)
def test_brute_force_finds_the_same_answers(book, deepest, stride, monkeypatch):
    # A dead position is no win either way, and looking for one is most of the work.
    monkeypatch.setattr(Twixt, "dead", lambda game: False)
    # On the larger boards of the deep Twixt puzzles, even the last steps take too long.
    for puzzle in puzzles_of(book)[:FIRST_DEEP:stride]:
        check_by_brute_force(puzzle, deepest)


@pytest.mark.parametrize("book", BOOKS)
def test_every_stored_move_is_legal_and_every_line_wins_in_time(book):
    for puzzle in puzzles_of(book):
        game = puzzle.new_game()
        for step, _ in steps(puzzle, game, puzzle.first_step, puzzle.win_in):
            for move in legal(game):
                reply, following = puzzle.outcome(step, move)
                if following == WRONG and reply != NO_REPLY:
                    game.make(move)
                    if not game.result():
                        game.check(reply)
                    game.unmake()


@pytest.mark.parametrize("book", BOOKS)
def test_the_files_are_not_stale(book):
    """Finds a batch's first puzzle again. To mend: `pegpad puzzles --find`."""
    batches = [batch for batch in batches_of(book) for _ in range(batch.size)]
    assert contents(book) == [(batch.grade, batch.win_in) for batch in batches]
    stored = Path(path_of(book)).read_bytes()
    for batch in batches_of(book):
        # The other Twixt batches take too long.
        if book == "twixt" and not (batch.is_hidden or batch.spec.endswith("6")):
            continue
        puzzle = Puzzle(book, batches.index(batch))
        found = find_in_game(batch, 0, puzzle.game_number)
        # After the index of a file with one puzzle.
        assert found and books.encode([found])[8:] in stored


@needs_cc
def test_deep_puzzles_are_proved_again():
    stored = Path(path_of("twixt")).read_bytes()
    deep = [batch for batch in batches_of("twixt") if batch.given]
    for batch, puzzle in zip(deep, puzzles_of("twixt")[FIRST_DEEP:], strict=True):
        game = puzzle.new_game()
        assert [game.format([move]) for move in game.history] == batch.given()[0]
    for batch in deep[:2]:
        assert books.encode([find_in_game(batch, 0, 0)])[8:] in stored


def test_the_plain_prover_agrees_with_the_ends_of_the_deep_puzzles():
    for puzzle in puzzles_of("twixt")[FIRST_DEEP::4]:
        game = puzzle.new_game()
        for step, within in islice(steps(puzzle, game, puzzle.first_step, puzzle.win_in), 8):
            if within <= 2:
                turns = [game.format([move]) for move in game.history[: game.ply]]
                position = position_after(game.size, turns)
                wins = sorted(map(position.name, Prover().solutions(position, within)))
                assert wins == sorted(game.format([move]) for move in puzzle.answers(step))


@needs_cc
def test_the_deep_prover_agrees_with_the_plain_one():
    random, plain, deep = Random(2), Prover(), DeepProver()
    answers = []
    for _ in range(12):
        for _, position in twixt.candidates("twixt size=6", 3, random):
            for within in (1, 2, 3):
                answers.append(deep.solutions(position, within))
                assert answers[-1] == plain.solutions(position, within)
                assert answers[-1] or not deep.surely_wins(position, within)
    assert answers.count([]) > 10 and sum(map(len, answers)) > 20


@needs_cc
def test_the_deep_prover_gives_up_rather_than_guess():
    with pytest.raises(UnsettledError):
        DeepProver(patience=50).wins(position_after(12, ["f6", "f8"]), 7)


@pytest.mark.parametrize("book", BOOKS)
def test_every_puzzle_has_a_theme_that_is_true_of_all_its_lines(book):
    facts = tools_of(family_of(book)).puzzles.themes
    assert sorted(facts) == sorted(words_of(book).THEMES)
    assert max(map(len, facts)) <= 15 and len(set(themes(book))) >= 3

    def lines(puzzle, step):
        for answer in puzzle.answers(step):
            reply, following = puzzle.outcome(step, answer)
            rests = [[]] if following == SOLVED else lines(puzzle, following)
            yield from ([answer, reply, *rest] if rest else [answer] for rest in rests)

    for puzzle in puzzles_of(book):
        game, is_true = puzzle.new_game(), facts[theme_name(book, puzzle.theme)]
        turns = [game.format([move]) for move in game.history]
        for line in islice(lines(puzzle, puzzle.first_step), 6):
            assert is_true(puzzle.spec, turns, [game.format([move]) for move in line])


STAR = "chinese-checkers marbles=6"


@pytest.mark.parametrize(
    ("spec", "theme", "turns", "true_of", "false_of"),
    [
        ("twixt size=8", "Ladder", "d2 a5 c4 c6", "e5 e7 g6", "e5 e7 f7"),
        ("twixt size=8", "Ladder", "d2 a5 c4 c6", "e5 e7 g6", "e5 g2 g6"),
        ("twixt size=8", "Cut a set-up", "b1 c5 d4 g5", "e6", "e4"),
        ("twixt size=8", "Make a set-up", "d2 a7", "d6", "d7"),
        ("twixt size=8", "Quiet peg", "d2 a7", "d7", "e4"),
        ("twixt size=8", "Block and build", "e3 d4 f6 f5 d3 c6", "g4", "d1"),
        ("twixt size=6", "Race", "c1 a2 d3 a5", "c5 f3 e6", "b2 f3 c5 f4 e6"),
        ("octopawn", "Sacrifice", "a1a2 b4b3 d1d2 d4d3", "c1c2", "a2a3"),
        ("octopawn", "Breakthrough", "a1a2 b4b3", "a2b3 d4d3 b3b4", "a2a3 d4d3 a3b4"),
        ("octopawn", "Lone runner", "a1a2 b4b3", "a2b3 d4d3 b3b4", "d1d2 b3b2 a2a3"),
        ("hexapawn", "Blockade", "a1a2 b3b2", "c1c2", "c1b2 c3c2 b2b3"),
        (STAR, "Sidestep", "k1-j5 c1-d4", "j5-j6", "j5-i5"),
        (STAR, "Lay a rung", "", "k1-j5 c1-d4 k2-i4", "k1-j5 c1-d4 k3-j7"),
        (STAR, "Chain of hops", "k1-j5 c1-d4 l2-j7 c3-d7", "m1-i5", "k2-i4"),
        (STAR, "Last goes first", "k1-j5 c1-d4", "m1-k1", "l1-k1"),
    ],
)
def test_a_theme_tells_lines_apart(spec, theme, turns, true_of, false_of):
    is_true = tools_of(family_of(spec)).puzzles.themes[theme]
    assert is_true(spec, turns.split(), true_of.split())
    assert not is_true(spec, turns.split(), false_of.split())


def test_the_listing_is_as_the_protocol_says(capsys):
    assert main(["puzzles", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert len({(row["new"], *row["moves"]) for row in rows}) == len(rows) >= 100
    for row in rows:
        game = game_after(row["new"], " ".join(row["moves"]))
        assert (
            row["theme"]
            and row["win_in"] >= 2
            and set() < set(row["solutions"]) < set(legal_turns(game))
        )
    assert main(["puzzles", "--game", "twixt"]) == 0
    assert capsys.readouterr().out.count("\n") == len(contents("twixt"))


@pytest.mark.parametrize(
    ("family", "spec"), [(pawns, "pawns8"), (twixt, "twixt size=7"), (twixt, "twixt size=8")]
)
def test_the_prover_plays_by_the_rules(family, spec):
    random = Random(0)
    won = 0
    for _ in range(25):
        for moves, position in list(family.candidates(spec, 3, random))[:1]:
            game = game_after(spec, " ".join(moves))
            while not game.result():
                assert sorted(map(position.name, position.moves())) == legal_turns(game)
                assert position.can_finish() == any(
                    position.after(move).is_won for move in position.moves()
                )
                move = random.choice(position.attempts(3) or position.moves())
                game.play(game.parse(position.name(move)))
                position = position.after(move)
                assert position.is_won == (game.result() in (1, 2))
            won += position.is_won
    assert won > 10


def test_the_twixt_prover_leaves_out_only_hopeless_moves():
    random, prover = Random(1), Prover()
    wins = 0
    for _ in range(4):
        for _, position in twixt.candidates("twixt size=6", 3, random):
            for within in (2, 3):
                every = [m for m in position.moves() if prover.holds(position.after(m), within - 1)]
                assert sorted(prover.solutions(position, within)) == every
                wins += len(every)
    assert wins > 5


def test_the_race_has_the_moves_that_the_rules_give():
    games = (star.candidates("chinese-checkers", 4, Random(seed)) for seed in range(9))
    races = list(islice(chain.from_iterable(games), 10))
    assert races
    for moves, race in races:
        game = game_after("chinese-checkers", " ".join(moves))
        assert sorted(map(race.name, race.moves())) == legal_turns(game)
