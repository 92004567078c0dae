"""The processor time that Chromium's processes use, and a way to give them less of it."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Any

_TURN_S = 0.005
_PAGE = "renderer"


def seconds_used(browser: Any) -> tuple[float, float]:
    """By all of the browser, and by its pages alone."""
    used = [(process["type"], process["cpuTime"]) for process in _processes(browser)]
    return sum(spent for _, spent in used), sum(spent for kind, spent in used if kind == _PAGE)


@contextmanager
def throttled(browser: Any, times: int) -> Iterator[None]:
    """Stops the pages' processes for all but that share of the time.

    Chromium's own throttle slows only a page's main thread, and the chip runs in a worker.
    """
    pages = [process["id"] for process in _processes(browser) if process["type"] == _PAGE]
    is_over = Event()

    def send(number: int) -> float:
        for page in pages:
            with suppress(ProcessLookupError):
                os.kill(page, number)
        return time.monotonic()

    def take_turns() -> None:
        while not is_over.is_set():
            start = send(signal.SIGCONT)
            time.sleep(_TURN_S)
            time.sleep((send(signal.SIGSTOP) - start) * (times - 1))
        send(signal.SIGCONT)

    thread = Thread(target=take_turns)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def _processes(browser: Any) -> list[dict[str, Any]]:
    session = browser.new_browser_cdp_session()
    try:
        return list(session.send("SystemInfo.getProcessInfo")["processInfo"])
    finally:
        session.detach()
