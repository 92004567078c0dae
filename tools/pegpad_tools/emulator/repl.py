"""Runs Python on the emulated chip, through the raw REPL."""

from pegpad_tools.emulator.chip import ChipError, Emulator

_CTRL_A, _CTRL_C, _CTRL_D = b"\x01", b"\x03", b"\x04"
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
_ATTEMPTS, _ATTEMPT_MS = 100, 100


class ScriptError(ChipError):
    """The script raised an exception. The message is its output and the traceback."""


def run_script(chip: Emulator, source: str, timeout_ms: float = 600_000, fresh: bool = True) -> str:
    """Stop what is running, run `source` and return what it printed.

    With `fresh` it starts on an empty heap; without, it sees what the last script left.
    """
    if fresh or not chip.printed.endswith(_CTRL_D + b">"):
        _enter_raw_repl(chip)
    if fresh:
        _exchange(chip, _CTRL_D, _RAW_PROMPT, 10_000)
    reply = _exchange(chip, source.encode() + _CTRL_D, _CTRL_D + b">", timeout_ms)
    text = reply.removeprefix(b"OK").decode(errors="replace").replace("\r\n", "\n")
    output, error, _ = text.rsplit(_CTRL_D.decode(), 2)
    if error:
        raise ScriptError(output + error)
    return output


def _enter_raw_repl(chip: Emulator) -> None:
    chip.printed.clear()
    for _ in range(_ATTEMPTS):
        if chip.connected:
            chip.send(b"\r" + _CTRL_C)
            chip.run(_ATTEMPT_MS / 2)
            chip.send(b"\r" + _CTRL_A)
        chip.run(_ATTEMPT_MS / 2)
        if chip.printed.endswith(_RAW_PROMPT):
            return
    raise ChipError("the chip does not answer Ctrl-C")


def _exchange(chip: Emulator, request: bytes, ending: bytes, timeout_ms: float) -> bytes:
    chip.printed.clear()
    chip.send(request)
    chip.run_until(lambda: chip.printed.endswith(ending), timeout_ms, "finish the script")
    return bytes(chip.printed)
