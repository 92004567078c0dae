"""The first peg and the swap. With one peg on the board a search says little, so a rule does."""

from pegpad_games.twixt.layout import A1, HOLE_MASK, ROW_SHIFT, SWAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.twixt.rules import Twixt


def opening(game: "Twixt", dice: int) -> int:
    """The first peg, near the middle unless it could be taken over; SWAP; or 0."""
    if game.ply:
        return SWAP if game.can_swap() and first_lead(game) > 0 else 0
    size = game.size
    # There is no swap after two pegs.
    if game.swap and game.rules != "twopeg":
        column, row = 1 + (dice >> 2) % (size // 6), size // 2 - 1 - (dice >> 8) % (size // 4)
        # As far in as it can go and not lead.
        while _lead_at(size, column, row) > 0:
            row -= 1
        row = size - 1 - row if dice & 1 else row
        column = size - 1 - column if dice & 2 else column
    else:
        spread = size // 4 + 1
        column = (size - spread + (dice & 1)) // 2 + (dice >> 1) % spread
        spread = game.rows // 4 + 1
        row = (game.rows - spread + (dice >> 7 & 1)) // 2 + (dice >> 8) % spread
    return A1 + (row << ROW_SHIFT) + column


def first_lead(game: "Twixt") -> int:
    """The value to side 1 of the only peg on a square board, which is never 0. Otherwise 0."""
    if game.ply != 1 or game.moves_made != 1 or game.rows != game.size:
        return 0
    last = game.size - 1
    column, row = game.place_of(game.history[0] & HOLE_MASK)
    return _lead_at(game.size, min(column, last - column), min(row, last - row))


def _lead_at(size: int, column: int, row: int) -> int:
    """For the top left quarter, as self-play has it. The smaller the board, the more it matters."""
    # In thirds of a hole, how far the peg lies within the line along which a game is even.
    within = min(3 * row - min(size - 5, 10), 3 * column - (3 if size > 8 else 0))
    return max(-3, min(within, 8)) * 2000 // (size * size) - 1
