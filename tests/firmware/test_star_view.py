import random

import pytest

from pegpad.games.star.geometry import Geometry
from pegpad.theme import HINT, SIDE, TEXT
from pegpad.widgets.stage import Stage
from pegpad_games.registry import new_game
from pegpad_games.search import choose
from pegpad_games.star.layout import PASS
from pegpad_games.star.tables import HOLES_10
from support.portable import legal
from support.quick_board import PANELS, QuickBoard
from support.star import hole, position


def staged(game, panel="240x240", viewer=1, reserve=0):
    stage = Stage(QuickBoard(panel).app, game, viewer, reserve)
    stage.draw()
    return stage.view


def middle_game(options, plies):
    game = new_game("chinese-checkers " + options)
    search = game.new_search()
    while game.ply < plies:
        game.play(choose(search, 1))
    return game


def assert_as_if_drawn_afresh(view, after):
    before = view.canvas.frame.tobytes()
    view.draw()
    assert view.canvas.frame.tobytes() == before, after


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("options", ["players=6 block=swap", "players=2 marbles=6"])
def test_no_press_or_animation_leaves_a_stray_pixel(panel, options):
    dice = random.Random(panel)
    game = middle_game(options, 60 if "players=6" in options else 14)
    view = staged(game, panel, viewer=2)
    for _ in range(6):
        view.begin_turn()
        for key in dice.choices("UDLRY", k=4) + ["A", "B", "A"] + dice.choices("UDLRY", k=8):
            assert view.cancel() if key == "B" else not view.press(key)
            assert_as_if_drawn_afresh(view, key)
            x, y = view.place(view.cursor)
            assert view.x < x < view.x + view.width and view.y < y < view.y + view.height
        turn = view.press("A")
        view.end_turn()
        assert_as_if_drawn_afresh(view, "end_turn")
        game.play(turn)
        for _ in view.frames(turn):
            assert_as_if_drawn_afresh(view, "a frame")
        assert_as_if_drawn_afresh(view, "the last frame")
        assert (view.trail[0], view.trail[-1]) == game.ends(turn[0])


def presses_needed(geometry, start, choices):
    found = {start: 0}
    queue = [start]
    for cell in queue:
        for key in "UDLR":
            there = geometry.toward(key, cell, choices)
            if there not in found:
                found[there] = found[cell] + 1
                queue.append(there)
    return found


@pytest.mark.parametrize("area", [(240, 221), (160, 119), (108, 64)])
def test_the_pad_reaches_any_choice_from_any_other(area):
    dice = random.Random(1)
    geometry = Geometry(new_game("chinese-checkers players=6"), 2, *area)
    counts = []
    for _ in range(300):
        choices = dice.sample(list(HOLES_10), dice.randint(1, 14))
        found = presses_needed(geometry, choices[0], choices)
        assert sorted(found) == sorted(choices)
        counts += found.values()
    assert sum(counts) / len(counts) < 2


def test_the_choices_are_exactly_the_legal_moves():
    game = middle_game("players=3 block=swap", 45)
    view = staged(game)
    view.begin_turn()
    turns = set()
    for _ in range(10):
        view.press("A")
        for _ in view.landings:
            turns.add(view.press("A")[0])
            view.press("Y")
        view.cancel()
        view.press("Y")
    assert turns == set(legal(game))


def test_the_cursor_starts_on_the_longest_move_and_shows_its_path():
    game = position("", "m5 l5 q1", "j5 h5")
    view = staged(game)
    view.begin_turn()
    assert view.label() == "m5" and not view.cancel()
    view.press("A")
    assert [game.name(cell) for cell in view.path] == ["m5", "k5", "i5", "g5"]
    assert game.format(view.press("A")) == "m5-g5"


def test_a_hint_gives_the_marble_and_then_the_move():
    game = new_game("chinese-checkers")
    view = staged(game)
    view.begin_turn()
    turn = game.parse("n4-m9")
    view.hint(turn, 1)
    assert (view.label(), view.picked) == ("n4", 0)
    view.hint(turn, 2)
    assert view.press("A") == turn


def test_a_side_that_cannot_move_passes_with_a():
    game = position("", "q1", "p1 p2 o1 o3")
    view = staged(game)
    view.begin_turn()
    assert "pass" in view.prompt() and view.press("U") is None
    assert view.press("A") == [PASS]
    view.end_turn()
    game.play([PASS])
    assert list(view.frames([PASS])) == []


@pytest.mark.parametrize("viewer", range(1, 7))
def test_the_viewer_starts_at_the_bottom_or_on_its_side_at_the_left(viewer):
    game = new_game("chinese-checkers players=6")
    for panel, outermost in (("240x240", lambda x, y: y), ("128x64", lambda x, y: -x)):
        view = staged(game, panel, viewer)
        assert game.board[max(game.holes, key=lambda cell: outermost(*view.place(cell)))] == viewer


@pytest.mark.parametrize("panel", ["128x64", "72x40"])
def test_six_sides_have_six_shapes_in_one_colour(panel):
    pictures = set()
    for side in range(6):
        game = position("players=6", *[""] * side, "i5", ply=side + 1)
        view = staged(game, panel)
        view.follow(hole(game, "i5"))
        view.draw()
        x, y = view.place(hole(game, "i5"))
        pictures.add(view.canvas.frame.convert("1").crop((x - 2, y - 2, x + 3, y + 3)).tobytes())
    assert len(pictures) == 6


def colours_around(view, cell):
    x, y = view.place(cell)
    reach = view.art.radius + 2
    return list(view.canvas.frame.crop((x - reach, y - reach, x + reach, y + reach)).tobytes())


@pytest.mark.parametrize(
    ("panel", "reserve"), [("240x240", 0), ("160x128", 0), ("160x128", 20), ("240x240", 110)]
)
@pytest.mark.parametrize("options", ["players=6", "players=3 marbles=6"])
def test_each_target_has_its_sides_colour_and_the_movers_has_most(panel, reserve, options):
    game = position(options, ply=1)
    view = staged(game, panel, viewer=3, reserve=reserve)
    tints = []
    for side, target in enumerate(game.targets, 1):
        colours = colours_around(view, target[0])
        assert {colour - SIDE for colour in colours if colour > SIDE} == {side}
        tints.append(colours.count(SIDE + side))
    assert tints.pop(1) > 1.5 * max(tints)


@pytest.mark.parametrize("panel", PANELS)
def test_a_marble_is_largest_in_its_sides_turn(panel):
    for side in range(1, 7):
        sizes = []
        for ply in (side - 1, side):
            game = position("players=6", *[""] * (side - 1), "i5", ply=ply)
            view = staged(game, panel)
            view.follow(hole(game, "i5"))
            view.draw()
            sizes.append(sum(colour >= TEXT for colour in colours_around(view, hole(game, "i5"))))
        assert sizes[0] > sizes[1]


def is_whole(view):
    places = [view.place(cell) for cell in view.game.holes]
    return all(0 < x < view.width - 1 and 0 < y < view.height - 1 for x, y in places)


@pytest.mark.parametrize("marbles", [6, 10])
def test_thumby_starts_whole_for_two_and_close_up_for_six_and_keeps_the_choice(marbles):
    for players, row in ((2, "Close up"), (6, "Whole board")):
        game = new_game(f"chinese-checkers players={players} marbles={marbles}")
        app = QuickBoard("72x40").app
        view = Stage(app, game).view
        assert is_whole(view) == (players == 2) and view.actions() == (row,)
        view.begin_turn()
        assert view.act(row) is None
        assert is_whole(view) == is_whole(Stage(app, game).view) == (players == 6)
        assert is_whole(Stage(app, new_game("chinese-checkers block=swap")).view)
        assert is_whole(staged(game, "128x64")) and not staged(game, "128x64").actions()


@pytest.mark.parametrize(
    ("area", "whole"), [((240, 221), False), ((108, 64), False), ((59, 40), True)]
)
def test_a_box_holds_just_the_holes_that_lie_in_it(area, whole):
    dice = random.Random(2)
    geometry = Geometry(new_game("chinese-checkers"), 1, *area, whole)
    for _ in range(300):
        left, top = (128 + dice.randint(-size // 2 - 30, size // 2) for size in area)
        right, bottom = left + dice.randrange(40), top + dice.randrange(40)
        assert sorted(geometry.within(left, top, right, bottom)) == [
            cell
            for cell in HOLES_10
            if left <= geometry.xs[cell] <= right and top <= geometry.ys[cell] <= bottom
        ]


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
def test_a_press_goes_straight_to_the_end_of_a_long_move(panel):
    results = []
    for early in ([], ["A"]):
        board, game = QuickBoard(panel), position("players=6", "m5 l5 q1", "j5 h5")
        stage = Stage(board.app, game)
        stage.draw()
        game.play(game.parse("m5-g5"))
        board.early, repaints = early, []
        stage.view.repaint_holes = lambda *_, repaints=repaints: repaints.append(1)
        stage.animate(game.last_turn())
        results.append((board.canvas.frame.tobytes(), len(repaints)))
    assert results[0][0] == results[1][0] and (results[0][1], results[1][1]) == (13, 2)


def test_before_a_marble_is_picked_a_dot_shows_where_a_would_take_it():
    view = staged(middle_game("players=6", 30))
    view.begin_turn()
    for _ in range(10):
        (shown,) = view.landings
        assert view.canvas.frame.getpixel(view.place(shown)) == HINT
        view.press("A")
        assert view.cursor == shown and view.landings == set(view.game.landings(view.picked))
        view.cancel()
        view.press("Y")
