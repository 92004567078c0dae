"""The simulated chip's end of the pipes to the simulator: its clock, inputs and outputs.

Messages go out on standard error, which leaves standard output to the firmware. The two sides run
in turn: a line of orders comes in only as the answer to `WAITING` or `SYNC`.
"""

import json
import struct
import sys

# A message is its kind, a small number, the length of what follows, and the time.
HEADER = "<BHII"
PIN, SPI, I2C, PWM, TONE, TEXT, FILL, WAITING, SYNC, RESET, CRASH = range(1, 12)

_SYNC_US = 8000


class Link:
    def __init__(self, real_time):
        self.settings = json.loads(sys.stdin.readline())
        self.low = set(self.settings["grounded"])
        # By input: what to call when it changes.
        self.watchers = {}
        # True while the firmware waits for a person.
        self.waiting = False
        # True while a watcher runs. The clock stands still meanwhile.
        self.interrupted = False
        self._out = open(2, "wb")  # noqa: SIM115
        self._real_time = real_time if self.settings["live"] else None
        self._now = 0
        self._synced = 0
        # Changes of input to come, last first, as (microseconds, input, is low).
        self._timeline = []

    def send(self, kind, number=0, data=b""):
        self._out.write(struct.pack(HEADER, kind, number, len(data), self._now // 1000))
        self._out.write(data)

    def flush(self):
        self._out.flush()

    def spend(self, us):
        """Let time pass on a scripted clock."""
        if not self._real_time:
            self._run_to(self._now + us)

    def ticks_us(self):
        if self.interrupted:
            pass
        elif self._real_time:
            self._now = self._real_time.now_us()
            if self._now - self._synced >= _SYNC_US:
                self._synced = self._now
                self._ask(SYNC)
        else:
            # Thinking takes next to no time, yet a loop that watches the clock still ends.
            self.spend(1)
        return self._now + self.settings["start_ms"] * 1000

    def sleep_us(self, us):
        if self._real_time:
            self._real_time.sleep_us(us)
            self.ticks_us()
        elif self.waiting and not self._timeline:
            self._ask(WAITING)
        else:
            self.spend(us)

    def _ask(self, kind):
        self.send(kind)
        self.flush()
        line = sys.stdin.readline()
        if not line:
            raise SystemExit
        at_once, changes = json.loads(line)
        if self._real_time:
            self._now = self._real_time.now_us()
        at = self._now
        for delay_ms, name, low in changes:
            at += delay_ms * 1000
            self._timeline.insert(0, (at, name, low))
        self._run_to(at if at_once else self._now)

    def _run_to(self, end):
        while self._timeline and self._timeline[-1][0] <= end:
            at, name, low = self._timeline.pop()
            self._now = max(self._now, at)
            if name is not None and low != (name in self.low):
                (self.low.add if low else self.low.remove)(name)
                if name in self.watchers:
                    self.interrupted = True
                    self.watchers[name]()
                    self.interrupted = False
        self._now = max(self._now, end)
