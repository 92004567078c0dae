"""What holds for every game and option."""

import gc

from pegpad_games.game import DRAW, MORE, PLAYING, IllegalMove
from pegpad_games.registry import GAMES, new_game, parse_spec
from pegpad_games.search import WON, WORKSPACE_BYTES, choose
from support.portable import Dice, legal, refusal
from support.random_games import (
    EVERY_BOARD,
    EVERY_GAME,
    random_game,
    random_turn,
    snapshot,
    turns_of,
)

TURNS = 40


def test_the_list_of_games_has_every_option():
    listed = [parse_spec(spec) for spec in EVERY_BOARD]
    for name, (_, options) in GAMES.items():
        mine = [values for other, values in listed if other == name]
        assert mine, name
        for key, _, choices in options:
            for choice in (choices[0], choices[-1]) if isinstance(choices, range) else choices:
                assert any(values.get(key) == choice for values in mine), (name, key, choice)


def digest(game):
    """Part by part, as the text of a whole large board would not fit the heap."""
    boards, *others, moves = snapshot(game)
    return [hash(board) for board in boards], others, hash(tuple(moves))


def test_undo_restores_everything():
    for spec in EVERY_BOARD:
        game = before = None
        gc.collect()
        game, dice = new_game(spec), Dice(1)
        seen = []
        while game.result() == PLAYING and game.ply < TURNS:
            seen.append(digest(game))
            before = snapshot(game)
            turn = random_turn(game, dice)
            game.play(turn)
            assert game.undo() == turn
            assert snapshot(game) == before, spec
            game.play(turn)
        while seen:
            game.undo()
            assert digest(game) == seen.pop(), spec
        assert snapshot(game) == snapshot(new_game(spec))
        assert refusal(game.undo) == "nothing to undo"


def test_there_are_moves_until_the_end_and_none_after():
    for spec in EVERY_BOARD:
        game, dice = new_game(spec), Dice(2)
        while game.result() == PLAYING:
            moves = legal(game)
            assert moves and len(set(moves)) == len(moves) <= game.max_moves, spec
            assert game.seat() == game.ply % game.seats + 1
            game.play([dice.pick(moves)])
            assert game.ply <= 1200
        assert game.result() == DRAW or 1 <= game.result() <= game.sides
        assert legal(game) == []
        for move in moves:
            assert refusal(game.play, [move]) == "the game is over"


def test_notation_gives_the_same_game_back():
    for spec in EVERY_BOARD:
        game, copy = random_game(spec, 3, TURNS), new_game(spec)
        for text in turns_of(game):
            copy.play(copy.parse(text))
        assert snapshot(copy) == snapshot(game), spec
        for move in legal(game):
            assert game.parse(game.format([move])) == [move]


def test_random_turns_have_several_steps_where_the_rules_do():
    for spec in EVERY_BOARD:
        game = random_game(spec, 3, TURNS)
        several = any(move >= MORE for move in game.history[: game.moves_made])
        assert several == ("standard" in spec or "twopeg" in spec), spec


def test_any_other_number_is_refused_with_a_reason_and_changes_nothing():
    for spec in EVERY_BOARD:
        game, dice = random_game(spec, 4, 2), Dice(4)
        before, moves = snapshot(game), legal(game)
        near = [dice.pick(moves) ^ 1 << dice.below(16) for _ in range(100)]
        for move in [-1, 0xFFFF, 0x10000] + near + [dice.below(0x10000) for _ in range(100)]:
            try:
                game.play([move])
            except IllegalMove as error:
                assert move not in moves and 0 < len(str(error)) <= 36
            else:
                assert move in moves or game.format([move]).endswith("!"), (spec, move)
                game.undo()
        assert snapshot(game) == before, spec


def test_any_other_text_is_refused():
    texts = (
        "",
        " ",
        "a",
        "1",
        "a0",
        "a-1",
        "z9",
        "a99",
        "-",
        ",",
        "a1,",
        "!",
        "+",
        "--",
        "\u00e91",
    )
    for spec in EVERY_GAME:
        game = new_game(spec)
        for text in texts:
            assert refusal(lambda game, text: game.play(game.parse(text)), game, text)


def test_the_opponent_answers_legally_at_any_moment_and_leaves_the_game_alone():
    for spec in EVERY_GAME:
        game = search = None
        gc.collect()
        game = random_game(spec, 5, 2)
        before, search = snapshot(game), game.new_search()
        search.start(5, 1)
        for _ in range(3):
            game.play(search.best())
            game.undo()
            search.step()
        assert snapshot(game) == before, spec
        assert -WON <= search.score() <= WON


def test_an_answer_depends_on_no_earlier_search():
    for spec in EVERY_GAME:
        game = search = None
        gc.collect()
        game = random_game(spec, 6, 2)
        search = game.new_search()
        first = choose(search, 2, 7), search.nodes
        game.play(first[0])
        if game.result() == PLAYING:
            choose(search, 1, 8)
        game.undo()
        search.start(5, 9)
        search.step()
        assert (choose(search, 2, 7), search.nodes) == first, spec


def test_a_level_outside_1_to_5_is_refused():
    for spec in EVERY_GAME:
        search = None
        gc.collect()
        search = new_game(spec).new_search()
        for level in (0, -1, 6, 2.0, "3", None):
            assert refusal(search.start, level, 0) == "level must be 1 to 5", spec


def test_a_workspace_of_any_content_gives_the_same_answers():
    workspace, dice = bytearray(WORKSPACE_BYTES), Dice(7)
    for spec in EVERY_GAME:
        game = random_game(spec, 6, 2)
        answers = []
        for given in (None, workspace):
            for at in range(0, WORKSPACE_BYTES, 3):
                workspace[at] = 1 + dice.below(255)
            search = None
            gc.collect()
            search = game.new_search(given)
            answers.append((choose(search, 3, 7), search.nodes, search.score()))
        assert answers[0] == answers[1], spec


def test_twixt_takes_spare_memory_and_does_without_too_little():
    game = new_game("twixt size=8")
    for size in (100, WORKSPACE_BYTES):
        spare = bytearray(size)
        assert choose(game.new_search(spare=memoryview(spare)), 1) == choose(game.new_search(), 1)
        assert any(spare) == (size == WORKSPACE_BYTES)


def test_the_workspace_is_no_larger_than_the_hungriest_opponent_needs():
    too_small, refusals = bytearray(WORKSPACE_BYTES - 4), set()
    for spec in EVERY_GAME:
        gc.collect()
        try:
            game = new_game(spec)
            type(game.new_search())(game, too_small)
        except ValueError as error:
            refusals.add(str(error))
    assert refusals == {"a workspace needs %d bytes" % WORKSPACE_BYTES}


def test_a_second_choice_is_another_legal_turn():
    for spec in EVERY_GAME:
        game = search = None
        gc.collect()
        game = random_game(spec, 6, 2)
        search = game.new_search()
        search.effort = 1
        first = choose(search, 5)
        search.avoided = [move & ~MORE for move in first]
        second = choose(search, 5)
        assert second != first or len(legal(game)) == 1, spec
        game.play(second)


def test_with_every_move_avoided_the_answer_is_still_legal():
    for spec in EVERY_GAME:
        game = search = None
        gc.collect()
        game = random_game(spec, 6, 2)
        search = game.new_search()
        search.effort, search.avoided = 1, legal(game)
        game.play(choose(search, 5))
        assert game.ply == 3, spec


def test_more_effort_searches_more():
    for spec in ("pawns8", "twixt size=8", "chinese-checkers marbles=6"):
        search = None
        gc.collect()
        search = random_game(spec, 6, 4).new_search()
        counts = []
        for search.effort in (1, 4):
            choose(search, 5)
            counts.append(search.nodes)
        assert counts[0] < counts[1], spec
