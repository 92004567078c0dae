import itertools
import math

import pytest

from pegpad import theme
from support.quick_board import PANELS, Canvas, QuickBoard

# How linear RGB looks to a dichromat, after Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector))) for row in matrix]


def lab(colour, vision):
    linear = [(channel / 255) ** 2.2 for channel in theme.PALETTE[colour].to_bytes(3, "big")]
    x, y, z = (value ** (1 / 3) for value in times(TO_XYZ, times(VISIONS[vision], linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISIONS)
def test_sides_differ_in_colour_from_each_other_and_the_board(vision):
    colours = [theme.SIDE + side for side in range(1, 7)] + [theme.BOARD]
    for one, other in itertools.combinations(colours, 2):
        assert math.dist(lab(one, vision), lab(other, vision)) > 20, (one, other)


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 9, 13])
def test_sides_differ_in_shape_at_every_size(size):
    shapes = QuickBoard("72x40").app.theme
    assert len({shapes.shape(side, size).tobytes() for side in range(1, 7)}) == 6


@pytest.mark.parametrize("name", ["small", "medium", "large"])
def test_every_printable_character_has_a_glyph_of_its_own(name):
    font = theme.load_font(name)
    glyphs = {font.glyphs[at : at + font.height] for at in range(0, len(font.glyphs), font.height)}
    assert len(font.glyphs) == 95 * font.height
    assert len(glyphs) == (95 - 26 if name == "small" else 95)


def test_no_two_letters_or_digits_of_the_smallest_font_differ_by_a_single_pixel():
    font = theme.load_font("small")
    shapes = {
        name: int.from_bytes(font.glyphs[(ord(name) - 32) * 5 :][:5], "big")
        for name in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    }
    pairs = itertools.combinations(shapes, 2)
    assert [(a, b) for a, b in pairs if (shapes[a] ^ shapes[b]).bit_count() < 2] == []


@pytest.mark.parametrize("panel", PANELS)
def test_text_is_as_wide_as_it_was_measured(panel):
    board = QuickBoard(panel)
    look = board.app.theme
    look.text("Will it fit?", 3, 0)
    left, _, right, _ = board.canvas.frame.getbbox()
    assert (left, right) == (3, 3 + look.width("Will it fit?"))
    assert look.width("iii") < look.width("mmm")


def test_a_canvas_that_knows_only_fixed_widths_shows_the_same(monkeypatch):
    new = QuickBoard()
    monkeypatch.delattr(Canvas, "is_proportional")
    old = QuickBoard()
    for board in (new, old):
        board.app.theme.text("Will it fit?", 3, 0)
    assert old.canvas.frame == new.canvas.frame
    assert {len(text) for text, *_ in old.canvas.texts.values()} == {1}


def test_wrapping_loses_nothing_and_strands_no_word():
    look = QuickBoard().app.theme
    room = look.width("It cuts their set-")
    assert look.wrap("It cuts their set-up\n\nYes", room) == ["It cuts", "their set-up", "", "Yes"]
    lines = look.wrap("m" * 40 + " and on", room)
    assert "".join(lines).replace(" ", "") == "m" * 40 + "andon"
    assert max(map(look.width, lines)) <= room


def test_a_last_word_gets_no_company_that_would_strand_a_shorter_one():
    look = QuickBoard("72x40").app.theme
    assert look.wrap("0 of 24 solved", look.width("24 solved")) == ["0 of 24", "solved"]
