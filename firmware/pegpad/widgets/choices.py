"""The analysis board's status and caption: the chance, the best moves, and the keys."""

from pegpad.theme import ACCENT, BACK, DIM, PANEL, TEXT
from pegpad.widgets.names import PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.coach.exploration import Exploration
    from pegpad.widgets.caption import Caption
    from pegpad.widgets.status import Status


def draw_choices(exploration: "Exploration", status: "Status", caption: "Caption") -> str:
    """Draws the caption and sets the status, which is all that one colour has.

    Returns what goes in the status's corner.
    """
    game, choices, index = exploration.game, exploration.choices, exploration.index
    chance = choices[max(index, 0)][1] if choices else 0
    corner = "%d%%" % chance if choices else "" if game.result() else "..."
    if game.result():
        status.side = game.result() * (game.result() <= game.sides)
        status.text, status.short = ("This line wins", "WON") if status.side else ("A draw", "TIE")
    else:
        status.side, status.text = game.side(), "Analysis: move %d" % (game.ply + 1)
        status.short = "YOU" if index < 0 else PLACES[index]
    if caption.height:
        caption.clear(status.side * bool(choices), chance, game.sides)
        rows = [
            "%d %s %d%%" % (number + 1, game.format(turn)[:11], share)
            for number, (turn, share) in enumerate(choices)
        ]
        for number, row in enumerate([] if game.result() else rows + ["Your own move"]):
            is_own = number == len(rows)
            is_picked = index == (-1 if is_own else number)
            slot = 3 if is_own else number
            colour, ground = (BACK, ACCENT) if is_picked else (TEXT, PANEL)
            caption.write(slot & 1, row, colour, slot >> 1, ground)
        caption.write(2, "A: play   " * (not game.result()) + "Left: undo   B: back", DIM)
    return corner
