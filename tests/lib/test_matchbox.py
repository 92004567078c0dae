"""The matchbox machine, judged by a solver that shares no code with it."""

import random

import pytest

from pegpad_games.pawns.matchbox import BOXES, Machine
from pegpad_games.registry import new_game
from support import pawn_solver as solver

LOSING_BEADS = 16


def position_of(game):
    return "".join(".12"[side] for side in game.board), str(game.side())


def game_after(moves):
    game = new_game("hexapawn")
    for move in moves:
        game.play(game.parse(move))
    return game


def every_line(line=(), position=solver.start(3)):  # noqa: B008
    yield line
    for move, after in solver.moves(position).items():
        yield from every_line((*line, move), after)


GAMES = [game_after(line) for line in every_line()]
TO_DRAW = list({bytes(g.board): g for g in GAMES if g.side() == 2 and not g.result()}.values())


def wins(position, move):
    return solver.plies_left(solver.moves(position)[move]) % 2 == 0


def beads(machine, game):
    box = machine.box(game)
    return [game.format([box.moves[bead]]) for bead in box.beads]


def winning_beads(machine):
    return [[m for m in beads(machine, game) if wins(position_of(game), m)] for game in TO_DRAW]


def can_be_beaten(machine, game):
    if game.result():
        return game.result() == 1
    moves = beads(machine, game) if game.side() == 2 else solver.moves(position_of(game))
    for move in moves:
        game.play(game.parse(move))
        is_beaten = can_be_beaten(machine, game)
        game.undo()
        if is_beaten:
            return True
    return not moves


def at_random(dice, position):
    return dice.choice(list(solver.moves(position)))


def perfect(dice, position):
    good = [move for move in solver.moves(position) if wins(position, move)]
    return dice.choice(good) if good else at_random(dice, position)


def one_sided(dice, position):
    """Seldom leaves its favourite move."""
    return min(solver.moves(position)) if dice.random() < 0.6 else at_random(dice, position)


def kind(dice, position):
    """Mostly lets it off."""
    bad = [move for move in solver.moves(position) if not wins(position, move)]
    return dice.choice(bad) if bad and dice.random() < 0.6 else at_random(dice, position)


def resigner(dice, position):
    return "resign" if dice.random() < 0.3 else perfect(dice, position)


def undoer(dice, position):
    return "undo" if dice.random() < 0.3 else perfect(dice, position)


def play(machine, teacher, dice):
    """True if the machine lost. It is told of every position, ended or not."""
    game, learnt = new_game("hexapawn"), 0
    while not game.result():
        if game.side() == 2:
            box, bead = machine.draw(game, dice.randrange(1 << 30))
            if bead < 0:
                break
            game.play([box.moves[bead]])
        elif (move := teacher(dice, position_of(game))) == "resign":
            break
        elif move == "undo":
            for _ in range(min(game.ply, 2)):
                game.undo()
        else:
            game.play(game.parse(move))
        learnt += machine.learn(game)
    has_lost = game.result() == 1 or (game.side() == 2 and not game.result())
    assert learnt == has_lost
    return has_lost


def test_at_first_it_has_a_bead_for_every_move():
    machine = Machine()
    for game in TO_DRAW:
        board = position_of(game)[0]
        is_symmetric = board == board[2::-1] + board[5:2:-1] + board[:5:-1]
        held = set(beads(machine, game))
        images = {move.translate(str.maketrans("ac", "ca")) for move in held if is_symmetric}
        assert held | images == set(solver.moves(position_of(game)))
        box = machine.box(game)
        assert int(machine.memory()[box.number - 1], 16) == 2 ** len(box.moves) - 1
    assert {machine.box(game).number for game in TO_DRAW} == set(range(1, BOXES + 1))


def test_each_bead_is_as_likely_whatever_was_drawn_before():
    machine, first, second = Machine(), game_after(["a1a2"]), game_after(["a1a2", "b3b2", "c1b2"])
    draws = [(machine.draw(first, seed)[1], machine.draw(second, seed)[1]) for seed in range(144)]
    assert len(set(draws)) == 3 * len(beads(machine, second))
    assert len({draws.count(pair) for pair in draws}) == 1


@pytest.mark.parametrize("teacher", [perfect, at_random, one_sided, kind, resigner, undoer])
@pytest.mark.parametrize("seed", range(3))
def test_it_becomes_unbeatable_and_keeps_every_winning_bead(teacher, seed):
    dice, machine, losses = random.Random(seed), Machine(), 0
    for _ in range(5000):
        if play(machine, teacher, dice):
            losses += 1
            machine = Machine(machine.memory())
            assert machine.is_unbeatable() != can_be_beaten(machine, new_game("hexapawn"))
            if machine.is_unbeatable():
                break
    assert not can_be_beaten(machine, new_game("hexapawn"))
    assert machine.beads_gone() == losses <= LOSING_BEADS
    assert winning_beads(machine) == winning_beads(Machine())


def test_all_that_any_teacher_could_show_it_takes_just_the_losing_beads():
    """Beads only go, so whatever a teacher achieves is a part of this."""
    machine = Machine()
    while sum(machine.learn(game) for game in GAMES):
        pass
    assert [beads(machine, game) for game in TO_DRAW] == winning_beads(Machine())
    assert (machine.beads_gone(), machine.is_unbeatable()) == (LOSING_BEADS, True)


def test_a_stored_memory_keeps_its_meaning():
    machine = Machine("637f1337f3731373331")
    assert beads(machine, game_after(["a1a2"])) == ["b3b2", "c3c2"]
    assert beads(machine, game_after(["c1c2"])) == ["b3b2", "a3a2"]
    assert beads(machine, game_after(["b1b2"])) == ["a3a2", "a3b2"]


FULL = Machine().memory()


@pytest.mark.parametrize(
    "memory", [FULL[1:], FULL + "1", "x" + FULL[1:], "f" + FULL[1:], "0" + FULL[1:], "é" * BOXES]
)
def test_a_memory_that_it_cannot_have_is_refused(memory):
    with pytest.raises(ValueError, match="damaged"):
        Machine(memory)
