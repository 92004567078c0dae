"""The site in headless Chromium. These are this computer's own times, so it should be quiet."""

import gzip
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from statistics import mean
from typing import Any

from pegpad.saves import Saves
from pegpad.session import PERSON, Session
from pegpad_games.search import LEVELS
from pegpad_tools import saved_games
from pegpad_tools.dev.bench.bench import Bench
from pegpad_tools.dev.bench.positions import LONG_TWIXT, early_middle, move_keys
from pegpad_tools.dev.bench.report import KB, Report, at_most
from pegpad_tools.dev.browser.chromium import Host, chromium, hosting, site_folder, what_is_missing
from pegpad_tools.dev.browser.processes import seconds_used, throttled
from pegpad_tools.dev.browser.tab import Tab

_GAMES = ("pawns8", "twixt size=12", LONG_TWIXT, "chinese-checkers")
_SLOWDOWN = 4
_RESTING_MS = 5000
_WATCH_FOR_FREEZES = """() => {
  let last = performance.now();
  window.longestFreeze = 0;
  setInterval(() => {
    longestFreeze = Math.max(longestFreeze, performance.now() - last);
    last = performance.now();
  }, 10);
}"""


def site(bench: Bench) -> None:
    """The site in headless Chromium: download, start, presses, replies and rest."""
    if missing := what_is_missing():
        bench.report.skip("the site", missing)
        return
    with chromium() as browser, hosting(site_folder()) as host:
        bench.report.heading(f"The site: headless Chromium {browser.version} on this computer")
        try:
            _first_visit(bench.report, browser, host)
            _replies(bench, browser, host, 1)
            if os.name == "posix":
                _replies(bench, browser, host, _SLOWDOWN)
            else:
                bench.report.skip("the site, throttled", "processes cannot be paused here")
            _hidden(bench.report, browser, host)
        except TimeoutError as error:
            bench.report.fail("the site", str(error))


@contextmanager
def _new_visitor(browser: Any, host: Host) -> Iterator[Tab]:
    with browser.new_context() as context:
        yield Tab(context, host.address)


def _first_visit(report: Report, browser: Any, host: Host) -> None:
    with _new_visitor(browser, host) as tab:
        tab.visit().settle()
        # The page registers that once it has drawn.
        before = host.served[: host.served.index("offline.js")]
        size = sum(len(gzip.compress((host.folder / name).read_bytes())) for name in before)
        report.figure("download before the menu, compressed", size // KB, "KB", at_most(976))
        report.figure("first visit to the menu", tab.frame_times()[-1] / 1000, "s", at_most(2))
        presses = [_time_press(tab, key) for key in "DDUU"]
        report.figure("a press in the menu, worst", max(presses), "ms", at_most(100))
        _open_game(tab, LONG_TWIXT)
        presses = [_time_press(tab, key) for key in "LURDRDLU"]
        report.figure("a press on 24x24 Twixt, worst", max(presses), "ms", at_most(100))
        presses = [_time_press(tab, key) for key in "BBBB"]
        report.figure("into and out of its pause menu, worst", max(presses), "ms", at_most(100))
        _resting(report, "idle", browser, tab)


def _time_press(tab: Tab, key: str) -> float:
    """From the key's going down until the last frame that follows is on the canvas."""
    frames = len(tab.frame_times())
    tab.press(key)
    tab.wait_for(lambda: tab.frame_times()[frames:], "the press to be drawn")
    tab.settle()
    return tab.frame_times()[-1] - float(tab.page.evaluate("pressedAt.at(-1)"))


def _open_game(tab: Tab, spec: str) -> Session:
    session = Session(spec)
    session.players = bytes([PERSON] + [LEVELS] * (session.game.seats - 1))
    for text in early_middle(spec).split():
        session.play(session.game.parse(text))
    with tab.new_storage() as storage:
        saves = Saves(storage)
        saves.save(session)
        saves.put("open", saves.get("latest"))
        saves.flush()
    tab.settle(1000)
    return session


def _replies(bench: Bench, browser: Any, host: Host, slowdown: int) -> None:
    """Each game is in a newly started page, so none gains by code that another has warmed up."""
    waits, freezes = [], []
    for spec in bench.games(_GAMES):
        with _new_visitor(browser, host) as tab:
            session = _open_game(tab, spec)
            tab.page.evaluate(_WATCH_FOR_FREEZES)
            with throttled(browser, slowdown) if slowdown > 1 else nullcontext():
                waits += [_time_reply(tab, spec, session.game.ply + 2 * turn) for turn in (1, 2)]
            freezes.append(tab.page.evaluate("longestFreeze"))
    if not waits:
        return
    report, how = bench.report, f", throttled {slowdown} times" if slowdown > 1 else ""
    report.figure(f"level 5 reply{how}, average", mean(waits), "s", at_most(10 if how else 5))
    report.figure(f"level 5 reply{how}, worst", max(waits), "s")
    if not how:
        report.figure("longest freeze of the page meanwhile", max(freezes), "ms", at_most(100))


def _time_reply(tab: Tab, spec: str, moves_after: int) -> float:
    """From the press that makes a move until the reply has been shown."""

    def has_replied() -> bool:
        tab.settle(1000)
        (record,) = tab.games().values()
        return len(record.moves) >= moves_after or bool(record.replay().result())

    tab.press(move_keys(spec))
    tab.wait_for(has_replied, "the reply")
    return (tab.frame_times()[-1] - float(tab.page.evaluate("pressedAt.at(-1)"))) / 1000


def _hidden(report: Report, browser: Any, host: Host) -> None:
    with _new_visitor(browser, host) as tab:
        with tab.new_storage() as storage:
            saved_games.start_game(storage, LONG_TWIXT, LEVELS, seed=1, person=False)
        tab.set_hidden(True)
        _resting(report, "hidden while two computers play", browser, tab)


def _resting(report: Report, what: str, browser: Any, tab: Tab) -> None:
    """The share of one core, from the fifth second to the tenth."""
    tab.page.wait_for_timeout(_RESTING_MS)
    before = seconds_used(browser)
    tab.page.wait_for_timeout(_RESTING_MS)
    spans = zip(before, seconds_used(browser))
    whole, page = ((end - start) * 1000 / _RESTING_MS * 100 for start, end in spans)
    report.figure(f"{what}: the whole browser, of one core", whole, "%", at_most(2))
    report.figure(f"{what}: the page's process, of one core", page, "%")
