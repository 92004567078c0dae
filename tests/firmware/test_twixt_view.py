"""The Twixt view, driven by keys on every panel."""

import random

import pytest

from pegpad.theme import ACCENT, BOARD_LIGHT, SIDE
from pegpad.widgets.stage import Stage
from pegpad_games.twixt.layout import BIAS
from pegpad_games.twixt.rules import hole_name
from support.asking import ask
from support.portable import game_after
from support.quick_board import PANELS, QuickBoard
from support.random_games import random_game, turns_of
from support.twixt_keys import keys_for, walk

# Side 1 has the link c3d5, which bars c4e3, and could still link d5e3.
CROSSED = "c3 k2 d5 k3 c4 k5 e3! k6"
SQUARES = ["6 rules=standard", "9 rules=twopeg", "13 rules=pp", "24", "48 rules=standard"]


class Table:
    """A stage at the start of a turn."""

    def __init__(self, spec, turns="", panel="240x240"):
        self.board = QuickBoard(panel)
        self.game = game_after(spec, turns)
        self.stage = Stage(self.board.app, self.game)
        self.view = self.stage.view
        self.stage.draw()
        self.stage.begin_turn()

    def ask(self, keys, action=""):
        """The turn that these keys make, in notation; or "B"; or None if it is not finished."""
        turn = self.board.drive(lambda app: ask(self.stage, action), keys)
        return self.game.format(turn) if isinstance(turn, list) else turn

    def at(self, name):
        return walk(self.view.cursor, self.game.parse(name)[0], self.game.stride)

    def play(self, text):
        turn = self.game.parse(text)
        self.game.play(turn)
        self.stage.animate(turn)
        self.stage.begin_turn()

    def pixels(self):
        view = self.view
        box = (view.x, view.y, view.x + view.width, view.y + view.height)
        return self.board.canvas.frame.crop(box).tobytes()

    def assert_drawn_as_afresh(self):
        self.stage.hush()
        before = self.pixels()
        self.view.draw()
        is_same = self.pixels() == before
        assert is_same

    def is_in_sight(self, hole):
        view = self.view
        x, y = view.picture.centre(hole)
        return view.x < x < view.x + view.width - 1 and view.y < y < view.y + view.height - 1


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("options", SQUARES + ["20 rows=7", "7 rows=48"])
@pytest.mark.long
def test_any_keys_leave_the_screen_as_a_fresh_drawing_would(panel, options):
    dice = random.Random(panel + options)
    table = Table(f"twixt size={options}" + " swap=on" * (options in SQUARES), panel=panel)
    for _ in range(60):
        if table.game.result():
            break
        text = table.ask(dice.choice("UDLRUDLRAAAAB"))
        if text not in (None, "B"):
            table.play(text)
        table.assert_drawn_as_afresh()
    assert table.game.ply > 3


@pytest.mark.parametrize("panel", PANELS)
def test_at_any_size_the_cursor_wraps_and_stays_in_sight(panel):
    squares = [(size, size) for size in (6, 8, 9, 12, 13, 17, 18, 23, 24, 36, 48)]
    for size, rows in [*squares, (24, 6), (6, 24), (48, 7), (24, 25)]:
        table = Table(f"twixt size={size} rows={rows}", panel=panel)
        start = table.view.cursor
        for key in "R" * size + "D" * rows:
            table.view.press(key)
            assert table.is_in_sight(table.view.cursor)
        assert table.view.cursor == start


@pytest.mark.parametrize("panel", PANELS)
def test_the_sides_differ_in_shape_and_the_last_peg_is_marked(panel):
    def lit(table, name):
        hole = table.game.parse(name)[0]
        table.view.follow(hole)
        table.view.draw()
        x, y = table.view.picture.centre(hole)
        reach = table.view.picture.reach - 1
        patch = table.board.canvas.frame.crop((x - reach, y - reach, x + reach + 1, y + reach + 1))
        return [colour > 5 for colour in patch.tobytes()]

    for size in (8, 12, 24):
        table = Table(f"twixt size={size}", "c3 f3 c6 f6", panel)
        table.stage.sync()
        assert lit(table, "c3") == lit(table, "c6") != lit(table, "f3") != lit(table, "f6")


@pytest.mark.parametrize("rules", ["simple", "pp", "standard"])
def test_a_alone_plays_a_whole_game(rules):
    table = Table(f"twixt size=7 swap=on rules={rules}", panel="72x40")
    while not table.game.result():
        table.play(table.ask("A"))


def test_the_cursor_previews_just_the_links_that_a_peg_would_get():
    table = Table("twixt", "c3 f4 g3 g6 e8 k2")
    table.ask(table.at("e4"))
    assert [hole_name(line[1]) for line in table.view.previews] == ["c3", "g3"]
    table.ask(table.at("f5"))
    assert table.view.previews == []


@pytest.mark.parametrize("options", ["size=36", "size=48 rows=20"])
def test_a_wide_board_shows_every_peg_and_link(options):
    table = Table("twixt " + options, panel="320x240")
    game, view = table.game, table.view
    for turn in turns_of(random_game(game.spec, 1, 400)):
        game.play(game.parse(turn))
    table.stage.sync()
    pixel = table.board.canvas.frame.getpixel
    assert len(game.link_names()) > 100
    for hole, side in enumerate(game.pegs):
        x, y = view.picture.centre(hole)
        if side in (1, 2):
            assert pixel((x + 1, y)) == SIDE + side
        for way in range(4):
            if game.links[hole] >> way & 1:
                end_x, end_y = view.picture.centre(hole + game.steps[way] - BIAS)
                assert pixel(((x + end_x) // 2, (y + end_y) // 2)) in (SIDE + side, ACCENT)


def test_without_viper_a_board_is_painted_in_bands_that_show_one_by_one():
    table = Table("twixt size=24")
    canvas, heights = table.board.canvas, []
    clip = canvas.clip
    canvas.unclip = lambda: clip(0, 0, canvas.width, canvas.height)
    canvas.clip = lambda x, y, width, height: heights.append(height) or clip(x, y, width, height)
    table.view.draw()
    assert len(heights) > 2 and sum(heights) == table.view.height


def test_a_cursor_press_repaints_little():
    table = Table("twixt size=24", "l12 m14 m10 k15")
    table.board.canvas.pixels_painted = 0
    table.view.press("R")
    assert 0 < table.board.canvas.pixels_painted < 3000


def test_links_grow_and_then_the_chain_lights_up():
    table = Table("twixt size=6", "c1 a2 d3 a3 c5 a4")
    table.view.end_turn()
    table.game.play(table.game.parse("e6"))
    pictures = [table.pixels() for _ in table.view.frames(table.game.last_turn())]
    assert len(set(pictures)) == 5 + 4
    table.stage.sync()
    assert table.pixels() == pictures[-1]


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
def test_a_win_that_is_skipped_ends_in_the_same_picture(panel):
    pictures = set()
    for early in ([], ["A"]):
        table = Table("twixt size=6", "c1 a2 d3 a3 c5 a4", panel)
        table.view.end_turn()
        table.board.early = early
        table.play("e6")
        pictures.add(table.pixels())
    assert len(pictures) == 1


@pytest.mark.parametrize("rules", ["simple", "twopeg", "standard"])
def test_a_refusal_says_why(rules):
    table = Table(f"twixt rules={rules}", "c3 d3")
    for name, reason in (("d3", "taken"), ("a1", "corner"), ("a5", "border")):
        assert table.ask(table.at(name) + "A") is None
        assert reason in table.board.text()


@pytest.mark.parametrize("rules", ["simple", "twopeg", "standard"])
def test_swap_by_the_peg_or_by_the_menu(rules):
    table = Table(f"twixt swap=on rules={rules}", "c1")
    assert table.ask(table.at("c1") + "A") == "swap"
    assert "Swap" in table.view.actions() and table.ask("", "Swap") == "swap"
    table.play("swap")
    assert "Swap" not in table.view.actions()


def test_two_pegs_one_peg_and_second_thoughts():
    table = Table("twixt rules=twopeg", "c3 k9")
    assert table.ask(keys_for(table.view, "f6,j2")) == "f6,j2"
    table.stage.begin_turn()
    assert table.ask("AA").count(",") == 0
    table.stage.begin_turn()
    assert table.ask(table.at("d5") + "A") == "d5"
    table.stage.begin_turn()
    assert table.ask(table.at("f6") + "ARDDA") is None
    assert "neither links" in table.board.text()
    assert table.ask("BB") == "B" and table.game.moves_made == 2


@pytest.mark.parametrize(
    ("entered", "action", "played"),
    [
        ("-c3d5,h9", "", "-c3d5,h9"),
        ("-d5,h9", "", "-d5,h9"),
        ("-d5,d5!", "", "-d5,d5!"),
        ("f6!", "Edit links", "f6!"),
        ("f6", "Edit links", "f6"),
        ("+d5e3,h9", "", "h9,+e3d5"),
        ("h9,-c3d5,+c4e3", "Edit links", "-c3d5,h9,+e3c4"),
        ("-c3d5,+c3d5,h9", "", "h9"),
        ("f4,-f4d5", "Edit links", "f4!"),
    ],
)
@pytest.mark.parametrize("size", [12, 48])
def test_edits_in_any_order_become_a_legal_turn(size, entered, action, played):
    table = Table(f"twixt size={size} rules=standard", CROSSED)
    assert table.ask(keys_for(table.view, entered), action) == played
    table.assert_drawn_as_afresh()


def test_a_barred_link_is_refused_and_b_takes_back_every_edit():
    table = Table("twixt rules=standard", CROSSED)
    board = bytes(table.game.pegs), bytes(table.game.links)
    table.ask(table.at("c4") + "AA")
    assert "in the way" in table.board.text()
    table.ask("B")
    table.ask(table.at("c3") + "AA" + "AL" + "A" + "A")
    assert (table.game.moves_made, table.view.game.moves_made) == (8, 8 + 3)
    assert table.ask("BBBB") is None and table.ask("B") == "B"
    assert (table.game.pegs, table.game.links) == board
    assert table.ask(table.at("h9") + "A") == "h9"


@pytest.mark.parametrize("panel", ["240x240", "160x128", "72x40"])
@pytest.mark.parametrize(
    ("options", "turns", "hinted"),
    [
        ("size=24", "c3 d3", "w24"),
        ("size=8 rows=22", "c3 d3", "g22"),
        ("size=22 rows=7", "c3 d3", "u7"),
        ("swap=on", "c5", "swap"),
        ("rules=twopeg", "c3 d3", "f6,k9"),
        ("rules=twopeg", "c3 d3", "f6"),
        ("rules=standard", CROSSED, "-c3d5,h9!,+c4e3"),
    ],
)
def test_a_hint_shows_the_area_and_then_a_plays_the_move(panel, options, turns, hinted):
    table = Table("twixt " + options, turns, panel)
    pictures = {table.pixels()}
    for _ in range(2):
        table.stage.hint(table.game.parse(hinted))
        table.assert_drawn_as_afresh()
        pictures.add(table.pixels())
    assert len(pictures) == 3 and table.is_in_sight(table.view.cursor)
    assert table.ask("A") == hinted
    assert table.view.overlay is None


def test_a_position_is_walked_once_to_see_whether_it_is_dead():
    game = game_after("twixt size=6 rules=standard", "b6 c4 e2 c3 d5 c2 d4 d2")
    assert not game.result() and not game.dead()
    game.play(game.parse("e3"))
    assert not game.result() and game.dead()
    game._connects = None
    assert game.dead()
    del game._connects
    game.undo()
    assert not game.dead()


def test_only_the_standard_rules_offer_a_dead_draw():
    dead = "b6 c4 e2 c3 d5 c2 d4 d2 e3"
    assert Table("twixt size=6 rules=standard", dead).view.offers_draw()
    assert not Table("twixt size=6 rules=standard", dead[:-3]).view.offers_draw()
    assert not Table("twixt size=6", dead).view.offers_draw()


@pytest.mark.parametrize(
    ("panel", "size"),
    [("240x240", 12), ("240x240", 24), ("320x240", 24), ("160x128", 12), ("128x64", 8)],
)
def test_each_column_and_row_is_named_in_line_with_its_holes(panel, size):
    table = Table(f"twixt size={size}", panel=panel)
    written, theme = {}, table.view.theme

    def note(text, x, y, colour, font):
        written[text] = (x + theme.width(text, font) // 2, y + font.height // 2)

    theme.text = table.board.canvas.text = note
    table.view.draw()
    for index in range(size):
        x, y = table.view.picture.centre(table.game.hole_at(index, index))
        assert written[chr(97 + index)][0] == x and abs(written[str(index + 1)][1] - y) <= 1
    assert size < 24 or table.view.picture.pitch == 9


@pytest.mark.parametrize("options", ["size=12", "size=24", "size=20 rows=14", "size=7 rows=22"])
def test_guide_lines_leave_the_inner_corners_as_links_would(options):
    table = Table("twixt " + options)
    table.view.end_turn()
    game, pixel = table.game, table.board.canvas.frame.getpixel
    ways = [(1, 2)] if game.rows > 2 * game.size else [(1, 2), (2, 1)]
    pitch = table.view.picture.pitch
    for column, right in ((1, 1), (game.size - 2, -1)):
        for row, down in ((1, 1), (game.rows - 2, -1)):
            x, y = table.view.picture.centre(game.hole_at(column, row))
            for across, along in ways:
                step = pitch // 2
                assert pixel((x + right * across * step, y + down * along * step)) == BOARD_LIGHT
            assert pixel((x + right * step, y + down * step)) != BOARD_LIGHT


@pytest.mark.parametrize("panel", ["128x64", "72x40"])
@pytest.mark.parametrize("options", ["size=12", "size=24", "size=48", "size=30 rows=6"])
def test_one_colour_shows_the_usual_board_whole_and_any_other_on_request(panel, options):
    table = Table("twixt " + options, "c3 e4 d5 c5", panel)
    game, view = table.game, table.view
    corners = [game.hole_at(0, 0), game.hole_at(game.size - 1, game.rows - 1)]
    if options != "size=12" and view.scrolls:
        assert not all(map(table.is_in_sight, corners))
        table.ask("", "Whole board")
    assert all(map(table.is_in_sight, corners))
    for key in "LLUULUYRRYDD":
        table.ask(key)
        table.assert_drawn_as_afresh()
        assert table.is_in_sight(view.cursor)
    table.play("e2")
    table.assert_drawn_as_afresh()


@pytest.mark.parametrize(("panel", "size"), [("72x40", 12), ("72x40", 48), ("160x128", 36)])
def test_any_part_of_a_crowded_overview_repaints_as_it_was(panel, size):
    table, dice = Table(f"twixt size={size}", panel=panel), random.Random(size)
    game, view = table.game, table.view
    for turn in turns_of(random_game(game.spec, 1, 6 * size)):
        game.play(game.parse(turn))
    table.stage.sync()
    if view.scrolls:
        view.zoom()
    whole = table.pixels()
    for _ in range(60):
        view.repaint(dice.randrange(view.width), view.y + dice.randrange(view.height), 9, 9)
        is_same = table.pixels() == whole
        assert is_same
