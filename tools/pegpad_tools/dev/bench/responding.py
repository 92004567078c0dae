"""How long a player waits: for the menu, the cursor, a screen, a save and a slow opponent."""

from statistics import mean, median

from pegpad_tools.dev.bench.bench import Bench, on_chip, timing_chip
from pegpad_tools.dev.bench.player import Player, player_on
from pegpad_tools.dev.bench.positions import LONG_TWIXT, long_game, move_keys, position_of
from pegpad_tools.dev.bench.report import Target, at_most
from pegpad_tools.emulator import ChipError, Image
from pegpad_tools.handhelds import CIRCUITPYTHON, MICROPYTHON

_GAMES = (
    "octopawn",
    "pawns8",
    "twixt size=12",
    "twixt size=24",
    "chinese-checkers",
    "chinese-checkers players=6",
    "bridg-it size=7",
)
_WANDER = "RRDDLURULLDR"
# The file is by then too large to live in its folder's block, and that block fills at least once.
_TURNS_BEFORE_SAVES, _TIMED_SAVES = 200, 20
_NO_WRITES = "board.storage.write = board.storage.patch = lambda *_: None"


def screens(bench: Bench) -> None:
    """From power-on to the menu, and from a press to its finished frame, on MicroPython."""
    image = bench.image(
        MICROPYTHON, "start-up, cursor and screen times", heading="Screens on {board}"
    )
    if not image:
        return
    with player_on(image, bench.board) as player, bench.attempt("menus"):
        boot = max(player.switch_on(LONG_TWIXT, position_of(LONG_TWIXT)), player.switch_on())
        bench.report.figure("power-on to the menu", boot / 1000, "s", at_most(1))
        _cursors(bench, player, at_most(30), at_most(100))


def displayio(bench: Bench) -> None:
    """From a press to its finished frame on CircuitPython."""
    heading = "Screens through displayio on {board}"
    if image := bench.image(CIRCUITPYTHON, "cursor times on displayio", heading):
        with player_on(image, bench.board) as player, bench.attempt("menus"):
            bench.report.figure("power-on to the menu", player.switch_on() / 1000, "s")
            _cursors(bench, player, at_most(100), None)


def _cursors(bench: Bench, player: Player, cursor: Target, screen: Target | None) -> None:
    """Starts at the menu of a handheld with no saves."""
    report = bench.report
    steps = [_slowest(player, key) for key in "DDDDDDDDU"]
    report.figure("menu: cursor press, median", median(steps), "ms", cursor)
    report.figure("menu: cursor press, worst", max(steps), "ms", cursor)
    player.chip.press("DD")
    report.figure("menu: whole screen, to set-up and back", _slowest(player, "AB"), "ms", screen)
    for spec in bench.games(_GAMES):
        with bench.attempt(spec):
            player.switch_on(spec, position_of(spec))
            player.press("A")
            worst = _slowest(player, _WANDER)
            if len(move_keys(spec)) > 1:
                # With a piece picked up, the cursor goes over its landings.
                picking = _slowest(player, "A")
                worst = max(worst, *map(player.press, _WANDER[::2]))
                picking = max(picking, _slowest(player, "B"))
                report.figure(f"{spec}: picking up or putting down", picking, "ms", screen)
            report.figure(f"{spec}: cursor press, worst", worst, "ms", cursor)
            report.figure(f"{spec}: pause menu", _slowest(player, "B"), "ms", screen)
            report.figure(f"{spec}: whole screen", _slowest(player, "B"), "ms", screen)


def _slowest(player: Player, keys: str) -> float:
    slowest = max(map(player.press, keys))
    if not slowest:
        raise ChipError(f"the keys {keys} drew nothing")
    return slowest


def cap(bench: Bench) -> None:
    """A level 5 move in the running firmware, with viper and, by the time cap, without."""
    forms = (
        (MICROPYTHON, True, "as viper"),
        (MICROPYTHON, False, "as bytecode"),
        (CIRCUITPYTHON, False, "on CircuitPython"),
    )
    for runtime, viper, form in forms:
        image = bench.image(runtime, f"the wait for level 5 {form}", stock=not viper)
        if not image:
            continue
        bench.report.heading(f"The wait for level 5 {form}: emulated, {image.name}, {bench.board}")
        with player_on(image, bench.board, viper) as player:
            for spec in bench.games(("pawns8", LONG_TWIXT, "chinese-checkers")):
                with bench.attempt(f"{spec} {form}"):
                    player.switch_on(spec, position_of(spec, crowded=False), level=5)
                    wait = player.longest_wait("A" + move_keys(spec)) / 1000
                    bench.report.figure(f"{spec}: first move {form}", wait, "s", at_most(5))


def saves(bench: Bench) -> None:
    """The time that a save takes, and that a long game takes to resume."""
    image = bench.image(MICROPYTHON, "save and resume times", heading="Saves on {board}")
    if not image:
        return
    turns = long_game()
    with bench.attempt("saving"), timing_chip(image) as chip:
        times = on_chip(chip, "save_times", LONG_TWIXT, turns)
        bench.report.figure("a save itself, average over 300 moves", mean(times), "ms")
        bench.report.figure("a save itself, worst: a press made meanwhile waits", max(times), "ms")
    with bench.attempt("saving in play"):
        saving, not_saving = (_move_times(image, bench.board, extra) for extra in ("", _NO_WRITES))
        delay = max(0.0, *(slow - quick for slow, quick in zip(saving, not_saving)))
        bench.report.figure(
            "a move's last frame is later for saving, worst", delay, "ms", at_most(50)
        )
    with bench.attempt("resuming"), player_on(image, bench.board) as player:
        player.switch_on(LONG_TWIXT, turns)
        resume = _slowest(player, "A") / 1000
        bench.report.figure("Continue to the board, 300 moves on 24x24", resume, "s", at_most(1))


def _move_times(image: Image, board: str, after_opening: str) -> list[float]:
    """From each press of A to the next turn's cursor, as two people play on in a long game."""
    with player_on(image, board, after_opening=after_opening) as player:
        player.switch_on(LONG_TWIXT, " ".join(long_game().split()[:_TURNS_BEFORE_SAVES]))
        player.press("A")
        return [_slowest(player, "A") for _ in range(_TIMED_SAVES)]
