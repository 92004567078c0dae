"""How long a review takes on the chip, and how seldom it blames a strong player."""

from pegpad.coach.grades import MISTAKE
from pegpad.coach.judge import VIPER_EFFORTS
from pegpad_tools import saved_games, unix_port
from pegpad_tools.analysis.findings import review
from pegpad_tools.dev.bench.bench import Bench
from pegpad_tools.dev.bench.player import player_on
from pegpad_tools.dev.bench.positions import LONG_TWIXT, self_play
from pegpad_tools.dev.bench.report import at_most
from pegpad_tools.dev.tour.guide import Guide
from pegpad_tools.dev.tour.hands import ChipHands
from pegpad_tools.emulator import storage_of
from pegpad_tools.handhelds import MICROPYTHON
from pegpad_tools.records import Record

_REVIEWED_TURNS = 40
_GRADED = ("pawns8", "twixt size=12", LONG_TWIXT, "chinese-checkers")
_GAMES = 4
# Level 5 with more time, from a few moves of level 3 so that the games differ.
_STRONG_GAME = """
from pegpad_games.registry import new_game
from pegpad_games.search import choose
game = new_game({!r})
search = game.new_search()
while not game.result():
    search.effort = 100 if game.ply < {opening} else 400
    turn = choose(search, 3 if game.ply < {opening} else 5, {seed})
    print(game.format(turn))
    game.play(turn)
"""
_OPENING = 4


def review_time(bench: Bench) -> None:
    """A review of 40 moves of 24x24 Twixt, in the running firmware."""
    if not bench.games((LONG_TWIXT,)):
        return
    if not (image := bench.image(MICROPYTHON, "a review's time", heading="A review on {board}")):
        return
    with player_on(image, bench.board) as player:
        for level in (2, 5):
            turns = [position.answer for position in self_play(LONG_TWIXT, level)]
            record = Record(LONG_TWIXT, turns[:_REVIEWED_TURNS])
            player.switch_on()
            with storage_of(player.chip, write_back=True) as storage:
                saved_games.push(storage, record, open_at_start=False)
            hands = ChipHands(player.chip)
            guide = Guide(hands, hands.switch_on()[-1])
            guide.pick("saved games")
            guide.press("A")
            guide.go_to("review")
            player.chip.frames.clear()
            start = player.chip.now_ms
            guide.press("A")
            what = f"{len(record.moves)} moves of level {level} against itself"
            bench.report.figure(what, (player.chip.frames[-1] - start) / 1000, "s", at_most(60))


def grades(bench: Bench) -> None:
    """The share of a strong player's moves that a handheld's review calls mistakes or blunders."""
    bench.report.heading(f"Grades of level 5 with four times its work: {_GAMES} games each")
    for spec in bench.games(_GRADED):
        given = []
        for seed in range(_GAMES):
            turns = unix_port.run(["-c", _STRONG_GAME.format(spec, opening=_OPENING, seed=seed)])
            found = review(Record(spec, turns.split()), VIPER_EFFORTS, True, lambda: None)
            given += [comment.grade for comment in found.comments[_OPENING:]]
        share = 100 * sum(grade >= MISTAKE for grade in given) / len(given)
        bench.report.figure(f"{spec}: mistakes in {len(given)} moves", share, "%", at_most(10))
