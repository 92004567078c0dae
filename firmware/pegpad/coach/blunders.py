"""A player's own blunders, kept from their reviews to come back as puzzles.

They are one setting, with a word for each: `game/turn/checksum/best/chance`. That is the stored
game's name, a checksum of its moves up to the blunder, and the best turn with its chance.
"""

from pegpad.coach.grades import BLUNDER, MISTAKE
from pegpad.saves.moves import checksum
from pegpad_games.game import MORE
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.coach.review import Review
    from pegpad.saves import Saves
    from pegpad.session import Session

_KEPT = const(10)
# From one game, so that one bad day does not crowd out the others.
_FROM_A_GAME = const(3)


def waiting(saves: "Saves") -> list[list[str]]:
    """The five parts of each, the next one first. Those of a deleted game are left out."""
    entries = [word.split("/") for word in saves.get("blunders").split()]
    names = saves.storage.names() if entries else []
    return [parts for parts in entries if len(parts) == 5 and parts[0] in names]


def keep(saves: "Saves", entries: "Sequence[list[str]]") -> None:
    saves.put("blunders", " ".join(["/".join(parts) for parts in entries[:_KEPT]]))
    saves.flush()


def remember(saves: "Saves", session: "Session", review: "Review") -> None:
    """From a whole review, the worst moves of the people who played against the computer."""
    side, name = session.own_side(), session.name
    if not (side and name and review.judged == review.length):
        return
    # Or those that were put right would come back with each review.
    mark, seen = check_of(review.moves, review.length), saves.get("blunders-from").split()
    if mark in seen:
        return
    turning = review.turning_point(side)
    faults = review.faults(side)
    turns = [turn for turn in faults if turn == turning and review.grade(turn) >= MISTAKE]
    turns += [turn for turn in faults if turn != turning and review.grade(turn) == BLUNDER]
    entries = []
    for turn in sorted(turns[:_FROM_A_GAME]):
        best = session.game.format(review.noted(turn)[0])
        entries.append(entry(name, review.moves, turn, best, review.best_chances[turn]))
    if entries:
        saves.put("blunders-from", " ".join([mark] + seen[: _KEPT - 1]))
        keep(saves, entries + [parts for parts in waiting(saves) if parts[0] != name])


def entry(name: str, moves: "Sequence[int]", turn: int, best: str, chance: int) -> list[str]:
    return [name, str(turn), check_of(moves, turn), best, str(chance)]


def check_of(moves: "Sequence[int]", turn: int) -> str:
    """Another game may take a deleted one's name, and this tells them apart."""
    check = 1
    for move in moves:
        check = checksum((move,), check)
        turn -= move < MORE
        if not turn:
            break
    return "%x" % check
