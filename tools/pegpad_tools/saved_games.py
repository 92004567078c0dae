"""Moves games between records and a handheld's storage, be that a folder here or on a device."""

from collections.abc import Container

from pegpad.hardware import Storage
from pegpad.saves import Saves, formats, shelf
from pegpad.saves.archive import ASIDE, IN_PROGRESS, NOT_SAVING
from pegpad.saves.reader import SavedGame
from pegpad.session import PERSON, Session
from pegpad_games.game import MORE
from pegpad_games.registry import new_game
from pegpad_games.search import SEEDS
from pegpad_tools.errors import UserError
from pegpad_tools.records import Record, report

_LONGEST_NAME = 60
_ANY_SIZE = 1 << 20
_MOST_STEPS = 5000


class CannotSave(UserError):
    """The storage is full or read-only."""


def start_game(storage: Storage, spec: str, level: int, seed: int, person: bool = True) -> None:
    """Have the firmware start on a new game: a `person` is side 1, the computer the rest."""
    try:
        game = new_game(spec)
    except ValueError as error:
        raise UserError(str(error)) from None
    players = bytes(
        level if seat % game.sides or not person else PERSON for seat in range(game.seats)
    )
    saves = Saves(storage)
    saves.save(Session(spec, players, seed % SEEDS))
    _open_at_start(saves, saves.get("latest"))


def push(storage: Storage, record: Record, open_at_start: bool = True) -> str:
    """Put the game on the handheld's shelf, unless it is there, and return its name."""
    data = formats.encode_game(session_of(record))
    pushed = shelf.newest_first(storage, shelf.PUSHED)
    name = next((name for name in pushed if storage.read(name, _ANY_SIZE) == data), "")
    if not name:
        name = shelf.next_name(storage, shelf.PUSHED)
        storage.write(name, data)
        storage.flush()
    if record.draw_offers:
        report(["the handheld keeps the moves, but not the offers of a draw"])
    if open_at_start:
        _open_at_start(Saves(storage), name)
    return name


def stored_records(storage: Storage) -> dict[str, Record]:
    """Every game by its name on the handheld. Nothing there changes; damage is reported."""
    kinds = (IN_PROGRESS, shelf.PUSHED, shelf.FINISHED, ASIDE)
    names = sorted(name for name in storage.names() if name.startswith(kinds))
    records = {name: _stored_record(storage, name) for name in names}
    return {name: record for name, record in records.items() if record}


def shelved(storage: Storage) -> list[str]:
    """The names of the finished and pushed games, but for one that is to open at start."""
    saves = Saves(storage)
    return [name for name in saves.archive.shelf() if name != saves.get("open")]


def latest_record(storage: Storage, old: Container[str] = ()) -> Record | None:
    """The game last played or opened, unless `old`; failing that, the one offered to continue."""
    saves = Saves(storage)
    names = [name for name in storage.names() if name not in old]
    for name in (saves.get("latest"), *saves.archive.games()):
        if name in names and (record := _stored_record(storage, name)):
            return record
    return None


def session_of(record: Record) -> Session:
    session = Session(record.spec, record.players, record.seed)
    session.game = record.replay()
    if session.game.moves_made > _MOST_STEPS:
        raise UserError(f"a handheld holds games of up to {_MOST_STEPS:,} pegs and link changes")
    session.names = [name[:_LONGEST_NAME] for name in record.names]
    session.resigned, session.agreed_draw = record.resigned, record.agreed_draw
    return session


def record_of(session: Session) -> Record:
    game = session.game
    record = Record(game.spec, seed=session.seed, players=session.players)
    record.set_names(*session.names)
    record.resigned, record.agreed_draw = session.resigned, session.agreed_draw
    turn = []
    for move in game.history[: game.moves_made]:
        turn.append(move)
        if move < MORE:
            record.moves.append(game.format(turn))
            turn = []
    return record


def _stored_record(storage: Storage, name: str) -> Record | None:
    data = storage.read(name, _ANY_SIZE) or b""
    try:
        saved = SavedGame(data)
        record = record_of(saved.replay())
    except ValueError:
        reason = "is from a newer Pegpad" if formats.is_newer(data) else "is too damaged to read"
        report([f"{name} {reason}"])
        return None
    if not saved.whole:
        report([f"{name} is damaged; its first {len(record.moves)} moves are sound"])
    return record


def _open_at_start(saves: Saves, name: str) -> None:
    saves.put("open", name)
    saves.put("latest", name)
    saves.flush()
    notices = list(iter(saves.take_notice, ""))
    if NOT_SAVING in notices:
        raise CannotSave("the handheld's storage is full or read-only")
    report(notices)
