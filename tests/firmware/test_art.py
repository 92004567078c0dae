"""A miniature, which knows no rules, shows the same position as the game that does."""

import pytest

from pegpad.games import CATALOGUE, FAMILIES
from pegpad.loader import load
from pegpad.theme import SIDE
from pegpad.widgets.art import draw_board
from pegpad.widgets.miniature import Miniature
from pegpad_games.registry import parse_spec
from support.quick_board import PANELS, QuickBoard
from support.random_games import random_game

AREA = (0, 0, 240, 240)


def drawn(monkeypatch, game):
    """The pieces as (side, column, row), and the links as pairs of places."""
    pieces, links = set(), set()
    monkeypatch.setattr(Miniature, "at", lambda _, *place: place)
    monkeypatch.setattr(Miniature, "link", lambda _, colour, *ends: links.add(frozenset(ends)))
    for name in ("piece", "figure"):
        monkeypatch.setattr(Miniature, name, lambda _, *piece: pieces.add(piece))
    draw_board(QuickBoard().app.theme, AREA, game.spec, game.history[: game.moves_made])
    return pieces, links


@pytest.mark.parametrize("name", ["hexapawn", "octopawn", "pawns8"])
def test_the_pawns_stand_where_they_do(monkeypatch, name):
    for seed in range(20):
        game = random_game(name, seed, 40)
        size = game.size
        pawns = {(side, at % size, size - 1 - at // size) for at, side in enumerate(game.board)}
        assert drawn(monkeypatch, game)[0] == {pawn for pawn in pawns if pawn[0]}


@pytest.mark.parametrize(
    "options",
    ["swap=on size=6", "rules=pp", "rules=standard size=8", "rules=twopeg", "rows=9", "size=30"],
)
def test_twixt_has_its_pegs_and_links(monkeypatch, options):
    for seed in range(4):
        game = random_game("twixt " + options, seed, 50)
        holes = [hole for hole, side in enumerate(game.pegs) if side in (1, 2)]
        pieces, links = drawn(monkeypatch, game)
        assert pieces == {(game.pegs[hole], *game.place_of(hole)) for hole in holes}
        count = sum(game.links[hole].bit_count() for hole in holes) // 2
        assert len(links) == count * (game.size <= 24)


@pytest.mark.parametrize("options", ["players=4", "players=6 marbles=6 block=swap"])
def test_the_star_has_its_marbles_in_their_rows(options):
    game, board = random_game("chinese-checkers " + options, 1, 120), QuickBoard()
    seen = {}
    board.canvas.stamp_grid = lambda _, x, y, colour, rows, pitch: seen.setdefault(y, {}).update(
        {at: colour - SIDE for at in range(13) if rows[0] >> at & 1}
    )
    draw_board(board.app.theme, AREA, game.spec, game.history[: game.moves_made])
    rows = [
        {at: game.board[cell] for at, cell in enumerate(row) if game.board[cell]}
        for row in game.rows_from(1)
    ]
    assert [seen[y] for y in sorted(seen)] == [row for row in rows if row]


@pytest.mark.parametrize("name", [name for _, _, games in CATALOGUE for name, _ in games])
def test_any_moves_at_all_stay_within_the_thumbnail(name):
    board = QuickBoard()
    draw_board(board.app.theme, (50, 60, 46, 46), name, range(0, 0x10000, 71))
    assert board.canvas.frame.getbbox() == (50, 60, 96, 106)


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("family", FAMILIES)
def test_the_rules_have_diagrams(panel, family):
    board = QuickBoard(panel)
    name = CATALOGUE[FAMILIES.index(family)][2][0][0]
    paragraphs = load(f"games.{family}.rules").paragraphs(
        board.app.theme, name, **parse_spec(name)[1]
    )
    assert sum(paragraph[0] == "@" for paragraph in paragraphs) >= 2
    board.drive(lambda app: app.call("rules", name))
    assert "@" not in board.text()
