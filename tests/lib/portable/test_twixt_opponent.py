from pegpad_games.game import PLAYING
from pegpad_games.registry import new_game
from pegpad_games.search import WON, choose
from support.portable import Dice, game_after, legal

# Side 1, to move, wins with d1, but only by removing the link c1e2.
BEHIND_OWN_LINK = "b6 f4 c4 g6 d6 f7 e5 h4 d8 d3 c5 f3 c8 g5 g1 e6 b2 e7 e2 g2 c1 g4"


def reply(spec, turns, level=2, seed=0):
    game = game_after(spec, turns)
    return game.format(choose(game.new_search(), level, seed))


def pegs_that_win(game):
    side, found = game.side(), []
    for move in legal(game):
        if game.links_for(move):
            game.make(move)
            if game.result() == side:
                found.append(move)
            game.unmake()
    return found


def leaves_a_win(game, turn):
    game.play(turn)
    found = pegs_that_win(game)
    game.undo()
    return bool(found)


def result_against(game, idle_turns):
    """Level 4 gets one turn before each of these."""
    search = game.new_search()
    for idle in idle_turns.split():
        game.play(choose(search, 4))
        if game.result():
            break
        game.play(game.parse(idle))
    return game.result()


def test_it_takes_a_win_in_one_and_stops_one_where_a_peg_can():
    taken = stopped = hopeless = 0
    for seed, shape in enumerate(["size=6"] * 8 + ["size=6 rows=9", "size=9 rows=6"] * 2):
        game = new_game("twixt %s rules=%s" % (shape, ("simple", "pp")[seed // 2 % 2]))
        search, dice = game.new_search(), Dice(seed * 77)
        while game.result() == PLAYING:
            turn, moves, wins = choose(search, 2, seed), legal(game), pegs_that_win(game)
            assert (search.score() == WON) == bool(wins)
            if wins:
                assert turn[0] in wins
                taken += 1
            elif leaves_a_win(game, turn):
                assert all(leaves_a_win(game, [move]) for move in moves)
                hopeless += 1
            else:
                assert search.score() > -WON
                stopped += leaves_a_win(game, moves[-1:])
            linking = [move for move in moves if game.links_for(move)]
            game.play([dice.pick(linking or moves)])
    assert taken and stopped and hopeless


def test_two_ways_to_win_are_a_proved_loss_and_it_still_blocks_one():
    game = game_after("twixt size=7", "c1 g2 d3 g3 d7")
    search = game.new_search()
    assert game.format(choose(search, 2)) in ("c5", "e5")
    assert search.score() == -WON


def test_a_move_asked_for_at_once_is_near_the_middle():
    game = game_after("twixt size=12", "g7")
    search = game.new_search()
    search.start(5, 0)
    assert game.format(search.best()) == "h7"


def test_it_removes_its_own_link_when_that_wins():
    game = game_after("twixt size=8 rules=standard", BEHIND_OWN_LINK)
    assert not pegs_that_win(game)
    search = game.new_search()
    turn = choose(search, 2)
    assert game.format(turn).startswith("-c1e2,") and search.score() == WON
    game.play(turn)
    assert game.result() == 1


def test_it_stops_a_win_by_removal():
    spec = "twixt size=7 rules=standard"
    turns = "e2 e3 f4 f5 c1 d6 d3 g3 d4 b6 b2 a2 b3 e4 c5 "
    threat = "-b3d4,d7!,+c5d7,+d3c5"
    assert game_after(spec, turns + "a6 " + threat).result() == 1
    game = game_after(spec, turns + reply(spec, turns))
    game.play(choose(game.new_search(), 2))
    assert game.result() == PLAYING


def test_a_chain_that_crosses_itself_does_not_hide_a_real_threat():
    turns = (
        "f5! b5! b7! e3 b8 g7 d6 c7 f4! b3 g5 a6 g4 a2 c4 d4 c6 f3 e1 a3 -b7,g1 f6 e4 -b3,h6! "
        "g8,+b8c6 h5 b7 c5 e7 b4 d1 c2 g2"
    )
    assert reply("twixt size=8 rules=standard", turns).split(",")[0] == "d5"


def test_it_stops_a_win_with_a_late_link():
    spec = "twixt size=7 rules=standard"
    turns = "e1 a3! d6 f3 f5 b6 e6 a6 f4 b4 f7 -b4a6,c2! d4 d2 d5 g5 b3 "
    game = game_after(spec, turns + reply(spec, turns))
    game.play(choose(game.new_search(), 2))
    assert game.result() == PLAYING


def test_it_adds_a_link_that_was_left_out():
    game = game_after("twixt size=7 rules=standard", "c1 g2 d3! g3 c5 g4 d7 g5")
    game.play(choose(game.new_search(), 2))
    assert game.result() == 1


def test_it_uses_the_second_peg():
    for turns in ("", "f6,g3"):
        assert "," in reply("twixt size=12 rules=twopeg", turns)


def test_it_fills_two_winning_holes_with_two_pegs():
    turn = reply("twixt size=7 rules=twopeg", "c1 g2 d3 g3 d7")
    assert sorted(turn.split(",")) == ["c5", "e5"]


def test_it_swaps_a_strong_first_peg_and_offers_none():
    for size, strong, weak in ((8, "d4", "b1"), (12, "f6", "b2"), (24, "l12", "c1")):
        spec = "twixt size=%d swap=on" % size
        assert reply(spec, strong, 1) == "swap"
        assert reply(spec, weak, 1) != "swap"
        for seed in range(3):
            assert reply(spec, reply(spec, "", 1, seed), 1) != "swap"


def test_it_swaps_a_bare_first_peg_too():
    assert reply("twixt size=12 rules=standard swap=on", "f6!", 1) == "swap"


def test_a_turn_cut_short_has_its_second_peg_and_claims_no_proof():
    game = game_after("twixt size=12 rules=twopeg", "f6,g3")
    search = game.new_search()
    search.start(5, 0)
    # About what a handheld without viper gets through.
    while search.nodes < 120:
        search.step()
    assert len(search.best()) == 2
    for rules in ("twopeg", "standard"):
        search = game_after("twixt size=7 rules=" + rules, "c1 g2 d3 g3 d7").new_search()
        search.start(3, 0)
        while not search.step():
            assert search.score() > -WON


def test_level_5_cut_short_has_looked_as_deep_as_level_4():
    search = game_after("twixt size=12", "f6 f8 h7 d7").new_search()
    choose(search, 4)
    depth, nodes = search.depth, search.nodes
    search.start(5, 0)
    while search.nodes < 2 * nodes:
        search.step()
    assert search.depth >= depth


def test_an_empty_board_is_even():
    for rules in ("simple", "standard", "twopeg"):
        search = new_game("twixt size=8 rules=" + rules).new_search()
        choose(search, 2)
        assert search.score() == 0


def test_games_vary_with_the_seed():
    assert len({reply("twixt size=12", "", 5, seed) for seed in range(12)}) > 4
    assert len({reply("twixt size=12", "f6", 2, seed) for seed in range(12)}) > 2


def test_an_earlier_search_changes_nothing():
    for rules in ("simple", "standard", "twopeg"):
        game = game_after("twixt size=8 rules=" + rules, "d4 d6 f5 e3")
        fresh, used = game.new_search(), game.new_search()
        used.start(5, 9)
        while used.nodes < 150:
            used.step()
        assert choose(used, 3, 1) == choose(fresh, 3, 1)
        assert (used.nodes, used.score()) == (fresh.nodes, fresh.score())


def test_the_score_follows_who_is_ahead():
    game = game_after("twixt size=12", "f4 a2 g6 a11 f8")
    search = game.new_search()
    choose(search, 4)
    assert -WON < search.score() < -WON // 2
    game.play(game.parse("l2"))
    choose(search, 4)
    assert WON // 2 < search.score() < WON


def test_it_goes_straight_for_a_free_win():
    game = game_after("twixt size=12", "f6 a2")
    assert result_against(game, "a3 a4 a5 a6 a7 a8 a9") == 1


def test_far_ahead_it_links_up_and_adds_no_spare_pegs():
    # Side 2 lacks four pegs, and side 1 is nowhere. Every hole near the chain is cheap by now.
    game = game_after(
        "twixt size=24",
        "n7 n17 n24 l21 g2 p21 q22 q20 o10 n9 r10 s21 b4 u22 q7 g20 q21 p18 o23 j20 v13 e19 "
        "i6 j17 b18 c20 s15 p16 v4 n21 w23 w21 k9 o21 w12 n15 b22",
    )
    search = game.new_search()
    for idle in ("b1", "c1", "d1", "e1"):
        game.play(choose(search, 4))
        assert search.score() > WON // 2
        if not game.result():
            game.play(game.parse(idle))
    assert game.result() == 2


def test_far_ahead_it_prefers_a_link_to_two_loose_pegs():
    game = game_after("twixt size=12 rules=twopeg", "f4,g8 a2")
    assert result_against(game, "a3 a4 a5 a6 a7 a8") == 1


def score_after(spec, turns, level=4):
    search = game_after(spec, turns).new_search()
    choose(search, level)
    return search.score()


def test_a_first_peg_in_the_middle_leads_and_the_more_on_a_small_board():
    small, medium, large = (
        -score_after("twixt size=%d" % size, peg, 1)
        for size, peg in ((8, "d4"), (12, "f6"), (24, "l12"))
    )
    assert WON > small > medium > WON // 2 > large > 0
    assert score_after("twixt size=12", "f1", 1) > 0
    assert score_after("twixt size=12 swap=on", "f6", 1) == medium


def test_a_side_that_is_cut_off_is_never_rated_ahead():
    cut_off = 0
    for seed in range(6):
        game, dice = new_game("twixt size=8"), Dice(seed)
        search = game.new_search()
        while game.result() == PLAYING:
            if game.has_route(1) != game.has_route(2):
                choose(search, 1)
                assert search.score() * (1 if game.has_route(game.side()) else -1) >= 0
                cut_off += 1
            moves = legal(game)
            game.play([dice.pick([move for move in moves if game.links_for(move)] or moves)])
    assert cut_off > 10
