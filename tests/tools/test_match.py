"""`pegpad match`: its bookkeeping, its baselines, and engines that misbehave."""

import json
import shlex
import sys
from random import Random

import pytest

from pegpad_games.registry import new_game
from pegpad_games.search import choose
from pegpad_tools import records
from pegpad_tools.cli import main
from pegpad_tools.games import tools_of
from pegpad_tools.games.pawns.alphabeta import PAWN, RANK, AlphaBetaPlayer
from pegpad_tools.games.star.greedy import GreedyPlayer
from pegpad_tools.match import openings, referee
from pegpad_tools.match.entrants import Entrant
from pegpad_tools.match.player import legal_turns
from pegpad_tools.match.referee import Match
from pegpad_tools.match.report import interval
from support.portable import game_after

# Our engine, but for what it does when asked to move for side 2.
FAULTY = """
import sys, time
from pegpad_games.engine import Engine
engine = Engine()
for line in sys.stdin:
    if line.strip() == "genmove" and engine.reply("status") == "= turn 2":
        {fault}
    print(engine.reply(line) + "\\n", flush=True)
"""


def outside(fault):
    program = f"import sys; sys.path[:0] = {sys.path!r}" + FAULTY.format(fault=fault)
    return "cmd:" + shlex.join([sys.executable, "-c", program])


def played(capsys, *words):
    assert main(["match", "--json", "--jobs=1", *words]) == 0
    output = capsys.readouterr()
    return json.loads(output.out), output.err


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(1, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_both_colours_play_each_opening_and_lost_games_are_saved(capsys, tmp_path):
    found, _ = played(capsys, "octopawn", "1", "5", "--games=12", f"--save={tmp_path}")
    games = found["played"]
    assert [game["side"] for game in games] == [1, 2] * 6
    firsts = [tuple(game["moves"][:2]) for game in games]
    assert firsts[::2] == firsts[1::2] and len(set(firsts)) > 2
    won = [game_after("octopawn", " ".join(g["moves"])).result() == g["side"] for g in games]
    assert found["won"] == sum(won) < found["lost"]
    assert found["score"] == pytest.approx(sum(won) / 12)
    saved = sorted(records.load(path).moves for path in tmp_path.iterdir())
    assert saved == sorted(game["moves"] for game in games if not game["points"])


def test_the_games_depend_on_the_seed_alone(capsys):
    def games(*options):
        return played(capsys, "pawns8", "1", "random", "--games=4", *options)[0]["played"]

    assert games() == games("--jobs=2") == games("--runtime=cpython") != games("--seed=1")


def test_one_plays_against_five_from_every_seat(capsys):
    found, _ = played(capsys, "chinese-checkers players=6 marbles=6", "greedy", "greedy:steps",
                      "--games=6")  # fmt: skip
    assert [game["side"] for game in found["played"]] == [1, 2, 3, 4, 5, 6]
    assert found["won"] + found["drawn"] + found["lost"] == 6


def test_mcts_follows_the_game_and_beats_random(capsys):
    pytest.importorskip("pyspiel")
    found, _ = played(capsys, "twixt size=6", "mcts:300", "random", "--games=10", "--opening=0")
    assert found["unfinished"] == 0 and found["score"] >= 0.8


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("time.sleep(60)", "no answer in 2 seconds"),
        ("sys.exit()", "has ended"),
        ("print('= a1a4\\n', flush=True); continue", "played 'a1a4'"),
        ("print('? tired\\n', flush=True); continue", "refused 'genmove': tired"),
    ],
)
def test_a_game_that_an_engine_spoils_is_named_and_not_scored(capsys, fault, said):
    found, errors = played(capsys, "octopawn", "5", outside(fault), "--games=2", "--timeout=2")
    assert (found["games"], found["unfinished"]) == (1, 1)
    assert errors.startswith("game 1 is left out") and said in errors


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("chess 1 2", "unknown game"),
        ("octopawn 6 2", "unknown player '6'"),
        ("octopawn 1 mcts:0", "unknown player"),
        ("octopawn 1 greedy", "only chinese-checkers"),
        ("twixt 1 alphabeta", "only octopawn"),
        ("'twixt swap=on' 1 mcts", "swap=off"),
        ("'twixt rows=8' 1 mcts", "square boards"),
        ("'twixt size=25' random 1", "the computer plays up to 24 by 24"),
        ("octopawn 1 cmd:/no/such/engine", "not a program"),
        ('octopawn 1 "cmd:\'"', "cannot read"),
        ("octopawn 1 2 --games 0", "1 or more"),
    ],
)
def test_a_mistake_gets_one_line(capsys, words, said):
    assert main(["match", *shlex.split(words)]) == 2
    errors = capsys.readouterr().err
    assert said in errors and errors.count("\n") == 1


@pytest.mark.parametrize("players", [2, 3, 4, 6])
@pytest.mark.parametrize("marbles", [10, 6])
@pytest.mark.parametrize("in_steps", [False, True])
def test_greedy_measures_from_each_sides_far_tip(players, marbles, in_steps):
    game = new_game(f"chinese-checkers players={players} marbles={marbles}")
    greedy = GreedyPlayer(game, 0, in_steps)
    for side in range(players):
        distances = sorted(greedy._squared_distance(game.name(at)) for at in game.targets[side])
        assert distances[:6] == [0, 1, 1, 4 if in_steps else 3, 4, 4]
        game.play(game.parse(greedy.choose()))


def minimax(game, plies):
    if game.result():
        return -(10**5) - plies
    if not plies:
        return sum(
            (PAWN + RANK * (square // 8 if side == 1 else 7 - square // 8))
            * (1 if side == game.side() else -1)
            for square, side in enumerate(game.board)
            if side
        )
    return max(value_of(game, turn, plies) for turn in legal_turns(game))


def value_of(game, turn, plies):
    game.play(game.parse(turn))
    value = -minimax(game, plies - 1)
    game.undo()
    return value


def test_alphabeta_chooses_as_minimax_on_the_rules_does():
    random = Random(3)
    for seed in range(2):
        game = new_game("pawns8")
        while not game.result():
            if game.ply > 8 and game.ply % 3 == 0:
                assert value_of(game, AlphaBetaPlayer(game, seed, 3).choose(), 3) == minimax(
                    game, 3
                )
            game.play(game.parse(random.choice(legal_turns(game))))


def test_an_even_opening_is_rated_once_for_both_sides(monkeypatch, capsys):
    rated = []
    monkeypatch.setattr(referee, "even_opening", lambda *_: rated.append(1) or ["c3", "d4"])
    flags = "--games=4", "--runtime=cpython", "--even", "--jobs=1"
    found, _ = played(capsys, "twixt size=6", "1", "1", *flags)
    assert len(rated) == 2 and len(found["played"]) == 4


def test_even_openings_are_those_that_level_5_rates_as_even(monkeypatch, capsys):
    # Level 3 stands in for it, to be quick.
    monkeypatch.setattr(openings, "LEVELS", 3)

    def leads(*flags):
        found, _ = played(
            capsys, "twixt size=12", "1", "1", "--games=6", "--runtime=cpython", *flags
        )
        for game in found["played"][::2]:
            search = game_after("twixt size=12", " ".join(game["moves"][:2])).new_search()
            choose(search, 3)
            yield abs(search.score())

    assert max(leads("--even")) <= 180 < max(leads())
    assert main(["match", "chinese-checkers players=3", "1", "1", "--even"]) == 2
    assert "two sides" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("spec", "games"), [("octopawn", 60), ("pawns8", 40), ("chinese-checkers marbles=6", 16)]
)
def test_a_child_and_level_1_are_a_match_for_each_other(spec, games):
    match = Match(spec, (Entrant("child"), Entrant("1", runtime="cpython")))
    assert games / 4 <= sum(each.points for each in match.play_all(games, 1)) <= games * 3 / 4


@pytest.mark.parametrize(
    ("spec", "moves", "longest"),
    [
        ("chinese-checkers", "n1-m5 d1-e5", "p1-l4"),
        ("octopawn", "a1a2 b4b3", "a2b3"),
        ("bridg-it size=3", "a1 e1 a3 e3", "a5"),
        ("twixt size=8", "d2 a2 e4 a3", "d6 f6"),
    ],
)
def test_a_child_takes_the_longest_move_most_often_and_never_goes_back(spec, moves, longest):
    game = new_game(spec)
    for text in moves.split():
        game.play(game.parse(text))
    child, gains = Entrant("child").player(game, 0), tools_of(game.family).gains
    chosen = [child.choose() for _ in range(40)]
    assert max(chosen, key=chosen.count) in longest.split()
    assert min(gains(game, [game.parse(text)[0] for text in chosen])) > 0


def test_a_match_for_all_places_gives_the_average_place(capsys):
    spec = "chinese-checkers players=3 marbles=6 finish=all"
    flags = ["--games", "3", "--jobs", "1", "--runtime", "cpython"]
    assert not main(["match", spec, "2", "child", *flags])
    assert "place    1.00 on average" in capsys.readouterr().out
