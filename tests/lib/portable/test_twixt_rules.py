from pegpad_games.game import DRAW, PLAYING
from support.portable import game_after, legal, refusal

# Side 1 joins the top and the bottom with its last peg.
WON = "c1 a2 d3 a3 c5 a4 e6"
# After its last peg, and not before, neither side has a route.
DEAD = "b6 c4 e2 c3 d5 c2 d4 d2 e3"


def refused(spec, turns, text):
    """Why the turn is refused, having checked that the refusal changes nothing."""
    game = game_after(spec, turns)
    before = (bytes(game.pegs), bytes(game.links), game.ply, game.moves_made, game.result())
    reason = refusal(lambda: game.play(game.parse(text)))
    assert before == (bytes(game.pegs), bytes(game.links), game.ply, game.moves_made, game.result())
    return reason


def legal_names(game):
    return [game.format([move]) for move in legal(game)]


def test_each_side_has_its_own_borders_and_nobody_the_corners():
    for size in (6, 13, 24):
        assert len(legal(game_after("twixt size=%d" % size))) == size * (size - 2)
    assert legal_names(game_after("twixt size=6"))[:5] == ["b1", "c1", "d1", "e1", "b2"]
    assert legal_names(game_after("twixt size=6", "b2"))[:2] == ["a2", "c2"]


def test_a_peg_links_to_own_pegs_a_knights_move_away():
    assert game_after("twixt", "c3 e4 e7 g5 d5").link_names() == ["c3d5", "d5e7", "e4g5"]


def test_own_links_cross_only_on_paper():
    turns = "c3 k2 d5 k3 c4 k5 e3"
    assert "c4e3" not in game_after("twixt", turns).link_names()
    assert "c4e3" in game_after("twixt rules=pp", turns).link_names()
    assert game_after("twixt rules=pp", "c3 c4 d5 e3").link_names() == ["c3d5"]


def test_a_chain_wins_and_undo_takes_the_win_back():
    game = game_after("twixt size=6", WON)
    assert game.result() == 1 and legal(game) == []
    assert [game.format([hole]) for hole in game.winning_chain()] == ["c1", "d3", "c5", "e6"]
    game.undo()
    assert game.result() == PLAYING and game.winning_chain() == []
    assert game_after("twixt size=6", "b1 a3 c1 c4 d1 e3 e1 f5").result() == 2


def test_every_refusal_has_its_reason():
    for turns, text, reason in (
        ("", "a1", "nobody plays in a corner"),
        ("", "a3", "that is the other side's border"),
        ("c3", "c6", "that is the other side's border"),
        ("c3", "c3", "that hole is taken"),
        ("", "g3", "that is off the board"),
        ("", "c7", "that is off the board"),
        ("", "c3,e5", "one peg a turn"),
        ("", "c3!", "that needs the standard rules"),
        ("c3 d3", "-c3,e5", "that needs the standard rules"),
        ("c3", "swap", "this game has no swap"),
        (WON, "b2", "the game is over"),
    ):
        assert refused("twixt size=6", turns, text) == reason
    for text in ("", "c", "3", "c0", "c03", "c3,", "cc3", "c3d5", "c-3", "c 3", "c333", "-", "!"):
        assert refused("twixt size=6", "", text) == "write a hole, a1 to f6"


def test_swap_mirrors_the_first_peg_and_undoes():
    for first, image in (("c5", "e3"), ("d4", "d4"), ("c1", "a3")):
        game = game_after("twixt swap=on", first)
        before = bytes(game.pegs)
        assert legal_names(game)[-1] == "swap"
        game.play(game.parse("swap"))
        assert game.pegs[game.parse(image)[0]] == 2 and game.side() == 1
        assert sum(game.pegs) == sum(before) + 1
        game.undo()
        assert game.pegs == before


def test_swap_is_only_the_second_move_after_one_peg():
    for rules, turns, text in (
        ("simple", "", "swap"),
        ("simple", "c3 d3", "swap"),
        ("simple", "c3 swap", "swap"),
        ("twopeg", "c3,h8", "swap"),
        ("twopeg", "c3", "swap,h8"),
        ("twopeg", "c3", "h8,swap"),
        ("standard", "c3", "h8,swap"),
    ):
        reason = refused("twixt swap=on rules=" + rules, turns, text)
        assert reason == "swap only after the first peg"
    assert game_after("twixt swap=on rules=standard", "c5! swap h8 g4").link_names() == ["e3g4"]


def test_two_pegs_only_if_neither_links():
    spec = "twixt rules=twopeg"
    game = game_after(spec, "f6,k9")
    assert game.side() == 2 and game.format(game.last_turn()) == "f6,k9"
    for turns, text in (("", "f6,g8"), ("f6 b2", "g8,k3"), ("f6 b2", "k3,g8")):
        assert refused(spec, turns, text) == "two pegs only if neither links"
    assert refused(spec, "", "f6,f6") == "that hole is taken"
    assert refused(spec, "", "b2,f6,k9") == "two pegs a turn at most"
    # A knight's move apart, but barred: no link, so the pair is allowed.
    assert game_after(spec, "b9 c3 k9 d5 c4,e3").link_names() == ["c3d5"]


def test_four_seats_share_two_sides():
    game = game_after("twixt size=6 players=4", "c1 a2")
    assert (game.seat(), game.side()) == (3, 1)
    assert game_after("twixt size=6 players=4", WON).result() == 1


def test_standard_turns_edit_links_and_undo_whole():
    game = game_after("twixt rules=standard", "c3 k2 d5 k3 c4 k5 e3! k6")
    before = bytes(game.pegs), bytes(game.links)
    own = [name for name in game.link_names() if name[0] < "k"]
    assert own == ["c3d5"]
    for text, links in (
        ("-c3d5,h9,+c4e3", ["c4e3"]),
        ("-d5c3,h9,+e3c4", ["c4e3"]),
        ("-c3,h9,+c4e3,+e3d5", ["c4e3", "d5e3"]),
        ("-d5,d5!", []),
        ("-d5,d5", ["c3d5", "d5e3"]),
    ):
        game.play(game.parse(text))
        assert sorted(game.link_names()) == links
        assert game.format(game.undo()) == text
        assert (game.pegs, game.links) == before


def test_a_standard_turn_with_one_bad_step_is_refused_whole():
    for text, reason in (
        ("-c3d5", "a turn must place a peg"),
        ("h9,-c3", "remove before placing the peg"),
        ("+d5e3,h9", "add links after the peg"),
        ("-c3,h9,h10", "one peg a turn"),
        ("-k2,h9", "you have no peg there"),
        ("-c3,-c3,h9", "you have no peg there"),
        ("-c4e3,h9", "you have no link there"),
        ("h9,+c4e3", "another link is in the way"),
        ("h9,+c3d5", "those are linked already"),
        ("h9,+d5e3,+e3d5", "those are linked already"),
        ("j4,+j4k6", "you have no peg there"),
        ("h9,+c3c4", "a link is a knight's move"),
        ("h9,+c3", "write a link as +f6h7"),
    ):
        assert refused("twixt rules=standard", "c3 k2 d5 k3 c4 k5 e3! k6", text) == reason


def test_a_late_link_wins_and_the_turn_may_go_on_after_it():
    spec, turns = "twixt size=6 rules=standard", "c1 a2 d3! a3 c5! a4 e6! a5"
    assert game_after(spec, turns).result() == PLAYING
    assert game_after(spec, turns + " b4!,+c1d3,+d3c5,+c5e6,+b4d3").result() == 1


def fill(game):
    """Play the first open hole until the game is over."""
    while game.result() == PLAYING:
        game.play([next(game.open_holes())])
    return game


def test_a_dead_position_is_a_draw_that_a_record_may_play_past():
    game = game_after("twixt size=6", DEAD)
    assert game.result() == DRAW and game.dead()
    hole = next(game.open_holes())
    assert refusal(game.play, [hole]) == "the game is over"
    game.replaying = True
    game.play([hole])
    assert game.result() == DRAW


def test_under_standard_only_a_lack_of_holes_is_a_draw():
    game = fill(game_after("twixt size=6 rules=standard", DEAD))
    assert game.result() == DRAW and list(game.open_holes()) == []
    game.undo()
    assert game.dead() and game.result() == PLAYING
