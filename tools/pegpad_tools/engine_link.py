"""Talks to an engine in another process: ours on MicroPython, or any that speaks the protocol."""

import contextlib
import queue
import subprocess
import threading
from collections.abc import Sequence
from typing import Any

from pegpad_tools import unix_port
from pegpad_tools.errors import UserError

_PIPES: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}


class EngineGone(UserError):
    """The engine ended, or did not answer in time."""


class EngineRefused(UserError):
    """The engine answered `?`."""


class EngineProcess:
    """Use it as a context manager, or call `close`."""

    def __init__(self, process: "subprocess.Popen[bytes]", timeout_s: float | None = None) -> None:
        self._process = process
        self._timeout_s = timeout_s
        # A thread reads, as a pipe cannot be waited on with a time-out on every system.
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    @classmethod
    def on_micropython(
        cls, *, viper: bool = True, timeout_s: float | None = None
    ) -> "EngineProcess":
        program = "from pegpad_games.engine import serve; serve()"
        return cls(unix_port.start(["-c", program], viper=viper, **_PIPES), timeout_s)

    @classmethod
    def of_command(cls, command: Sequence[str], timeout_s: float | None = None) -> "EngineProcess":
        return cls(subprocess.Popen(command, **_PIPES), timeout_s)

    def reply(self, line: bytes | str) -> str:
        """Send one line that is not blank; the answer comes with its `=` or `?`."""
        data = line.encode() if isinstance(line, str) else line
        assert self._process.stdin is not None
        try:
            self._process.stdin.write(data.removesuffix(b"\n") + b"\n")
            self._process.stdin.flush()
        except OSError as error:
            raise EngineGone("the engine has ended") from error
        while not (answer := self._next_line()).startswith(("=", "?")):
            continue
        while self._next_line().strip():
            continue
        return answer

    def ask(self, command: str) -> str:
        """The result of a command that must succeed."""
        answer = self.reply(command)
        if answer.startswith("?"):
            raise EngineRefused(f"the engine refused '{command}': {answer[1:].strip()}")
        return answer[1:].strip()

    def close(self) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        self._process.kill()
        self._process.wait()

    def __enter__(self) -> "EngineProcess":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line.decode(errors="replace").rstrip("\r\n"))
        self._lines.put(None)

    def _next_line(self) -> str:
        try:
            line = self._lines.get(timeout=self._timeout_s)
        except queue.Empty:
            self._process.kill()
            raise EngineGone(f"the engine gave no answer in {self._timeout_s:g} seconds") from None
        if line is None:
            self._lines.put(None)
            raise EngineGone("the engine has ended")
        return line
