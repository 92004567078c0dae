"""Games that are finished, left for another or copied from a PC; and the results by level."""

from pegpad.session import NO_WINNER, PERSON
from pegpad_games.game import DRAW
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.hardware import Storage
    from pegpad.session import Session

FINISHED = "done-"
LEFT = "left-"
PUSHED = "pushed-"
FINISHED_KEPT = const(20)
# For `Session.counted`. As a number it is still the column of wins, which older releases need.
HELPED_WIN = "+0"


def newest_first(storage: "Storage", kind: str, listed: "list[str] | None" = None) -> list[str]:
    names = [name for name in listed or storage.names() if name.startswith(kind)]
    # MicroPython would work a key out again for each comparison.
    numbered = [(-int(name[len(kind) :]), name) for name in names if name[len(kind) :].isdigit()]
    return [name for _, name in sorted(numbered)]


def next_name(storage: "Storage", kind: str) -> str:
    names = newest_first(storage, kind)
    return "%s%d" % (kind, int(names[0][len(kind) :]) + 1 if names else 1)


def results_key(game_name: str, level: int) -> str:
    return "%s.%d" % (game_name, level)


def helped_key(game_name: str) -> str:
    """A setting apart from the results, to which an older release allows only three numbers."""
    return "helped-" + game_name


def counted_key(name: str) -> str:
    """The setting that says how Results already has the unfinished game of that name."""
    return "was-" + name


def outcome(session: "Session") -> tuple[int, int]:
    """The level that the people played against (0 if none), and 0 won, 1 drawn or 2 lost."""
    sides = session.game.sides
    seats = [(seat % sides + 1, player) for seat, player in enumerate(session.players)]
    people = [side for side, player in seats if player == PERSON]
    if not people or min(people) != max(people) or session.rival():
        return 0, 0
    level = max(player for side, player in seats if side != people[0])
    result = session.result()
    if result == NO_WINNER and session.resigned != people[0]:
        return 0, 0
    return level, 0 if result == people[0] else 1 if result == DRAW else 2
