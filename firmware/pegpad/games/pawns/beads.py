"""Keeps what the matchbox machine has learnt, as one line of the settings."""

from pegpad_games.pawns.matchbox import Machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.saves import Saves

DAMAGED = "The matchboxes' memory was damaged. All their beads are back."
_KEY = "matchbox"


def recall(saves: "Saves") -> Machine:
    try:
        return Machine(saves.get(_KEY))
    except ValueError:
        saves.notices.append(DAMAGED)
        forget(saves)
        return Machine()


def keep(saves: "Saves", machine: Machine) -> None:
    saves.put(_KEY, machine.memory())


def forget(saves: "Saves") -> None:
    saves.put(_KEY, "")


def tally(machine: Machine) -> str:
    """In 12 characters."""
    if machine.is_unbeatable():
        return "Unbeatable"
    gone = machine.beads_gone()
    return "%d bead%s out" % (gone, "s" * (gone != 1))
