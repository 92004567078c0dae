"""What the page asks of the record readers. It runs in the browser, on Pyodide.

Requests and answers are JSON. Bytes in them are base64, and `saves` is the handheld's saves folder.
"""

import io
import json
import tempfile
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from typing import Any

from pegpad.games import title_of
from pegpad.saves import shelf
from pegpad.saves.archive import ASIDE
from pegpad_boards.storage.files import FileStorage
from pegpad_tools import records, saved_games
from pegpad_tools.errors import UserError
from pegpad_tools.records import BadRecord, Record
from pegpad_tools.records.decoding import encoded
from pegpad_tools.records.record import stated_options
from pegpad_tools.text import counted, printable

Answer = dict[str, Any]

_LISTED_AT_ONCE = 20
_SUFFIXES = {"pegpad": ".pegpad", "tsgf": ".tsgf", "t1": ".T1"}
_STATES = {shelf.FINISHED: "finished", shelf.PUSHED: "opened from a record", ASIDE: "set aside"}


def answer(request: str) -> str:
    """`notes` are what the PC would print as such, and `error` is its one line."""
    arguments = json.loads(request)
    with redirect_stderr(io.StringIO()) as told:
        try:
            reply = _REQUESTS[arguments.pop("do")](**arguments)
        except UserError as error:
            reply = {"error": printable(str(error))}
    notes = [line.removeprefix("pegpad: note: ") for line in told.getvalue().splitlines()]
    return json.dumps(reply | {"notes": notes})


def _survey(name: str, data: str, game: str, start: int = 0) -> Answer:
    """How many games a file has, and some of them. One game alone has to be sound."""
    readers = _readers(name, data, game)
    if len(readers) == 1:
        saved_games.session_of(records.load_one(name, readers, None))
        return {"count": 1}
    listed = []
    for reader in readers[start : start + _LISTED_AT_ONCE]:
        try:
            listed.append(_describe(reader()))
        except BadRecord as error:
            listed.append({"fault": printable(str(error))})
    return {"count": len(readers), "games": listed}


def _push(name: str, data: str, game: str, pick: int, saves: dict[str, str]) -> Answer:
    """The saves that change, for the handheld to open that game as it starts."""
    record = records.load_one(name, _readers(name, data, game), pick)
    with _folder_of(saves) as folder:
        saved_games.push(FileStorage(str(folder)), record)
        now = {path.name: b64encode(path.read_bytes()).decode() for path in folder.iterdir()}
    return _describe(record) | {"saves": dict(sorted(now.items() - saves.items()))}


def _pull(saves: dict[str, str]) -> Answer:
    """Every stored game, in each format that can hold it."""
    with _folder_of(saves) as folder:
        stored = saved_games.stored_records(FileStorage(str(folder)))
        latest_first = sorted(stored, key=_shelf_order)
    games = [
        _describe(stored[name], _state(name)) | {"files": list(_files(name, stored[name]))}
        for name in latest_first
    ]
    return {"games": games}


def _readers(name: str, data: str, game: str) -> list[records.Reader]:
    if game:
        stated_options(game)
    try:
        return records.games_in(b64decode(data), game or None)
    except BadRecord as error:
        raise BadRecord(f"{name}: {error}") from None


def _describe(record: Record, state: str = "") -> Answer:
    players = " v ".join(name or "?" for name in record.names)
    details = (players, printable(record.event), counted(len(record.moves), "move"), state)
    return {"title": title_of(record.spec), "details": ", ".join(filter(None, details))}


def _state(name: str) -> str:
    return next((state for kind, state in _STATES.items() if name.startswith(kind)), "in progress")


def _shelf_order(name: str) -> tuple[bool, str, int]:
    """Games in progress, and then each kind with its newest first."""
    kind, _, number = name.rpartition("-")
    return (True, kind, -int(number)) if number.isdigit() else (False, name, 0)


def _files(name: str, record: Record) -> Iterator[Answer]:
    for form, suffix in _SUFFIXES.items():
        try:
            text, notes = records.write(record, form)
        except BadRecord:
            continue
        content = b64encode(encoded(text)).decode()
        yield {"name": name + suffix, "suffix": suffix, "data": content, "notes": notes}


@contextmanager
def _folder_of(saves: dict[str, str]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        for name, data in saves.items():
            Path(folder, name).write_bytes(b64decode(data))
        yield Path(folder)


_REQUESTS: dict[str, Callable[..., Answer]] = {"survey": _survey, "push": _push, "pull": _pull}
