"""Puts pegs in both views of the board, and takes them out again."""

from pegpad_games.kernel import kernel, ptr8, ptr16
from pegpad_games.twixt.opponent.geometry import CROSSED, TURNED, WAYS
from pegpad_games.twixt.opponent.memory import (
    ADD,
    APPEAL,
    BARE_TOLL,
    BARRED,
    BELOW_OWN,
    CELLS,
    CROSSED_SHIFT,
    ENEMY_LINK,
    ENEMY_PEG,
    FIRST_VIEW,
    HASH,
    HINT_MASK,
    HINTS,
    NO_ROUTE,
    OWN,
    OWN_LINKS_BAR,
    OWN_PEG,
    PER_ROW,
    ROW,
    SECOND_VIEW,
    SHAPES,
    SIZE,
    STALE,
    TO_APPEAL,
    TOLL,
    VIEW_SHIFT,
    WAY_BIAS,
    WORK,
)
from pegpad_games.twixt.opponent.weights import WEIGHTS


@kernel
def clear(cells: ptr8, words: ptr16, size: int, haze: int) -> None:
    """Empty both views. The low 16 bits of `haze` seed errors in the tolls; the rest size them."""
    dice = haze & 0xFFFF
    cell = 0
    while cell < CELLS:
        row = cell * PER_ROW >> 16
        column = cell - row * ROW
        row -= FIRST_VIEW // ROW if cell < SECOND_VIEW - 2 * ROW else SECOND_VIEW // ROW
        if 2 * column >= size:
            column = size - 1 - column
        # Routes start from two rows above the board, where only the top row can reach.
        cells[cell] = 0 if row == -2 and column > 0 else NO_ROUTE
        if 2 * row >= size:
            row = size - 1 - row
        words[cell] = BARRED
        if row >= 0 and column > 0:
            words[cell] = 0
            dice = dice * 4093 + 12345 & 0xFFFF
            spot = 6 * (row if row < 5 else 5) + (column if column < 5 else 5)
            cells[TOLL + cell] = ptr8(WEIGHTS)[BARE_TOLL + spot] + (dice * (haze >> 16) >> 19)
        cells[HINTS + (cell & HINT_MASK)] = 0
        cell += 1
    words[SIZE] = size
    words[HASH] = 0
    words[STALE] = FIRST_VIEW
    words[STALE + 1] = SECOND_VIEW


@kernel
def turned(cell: int) -> int:
    """The same hole in the other side's view."""
    row = cell * PER_ROW >> 16
    column = cell - row * ROW
    if cell < SECOND_VIEW:
        return SECOND_VIEW + column * ROW + row - FIRST_VIEW // ROW
    return FIRST_VIEW + column * ROW + row - SECOND_VIEW // ROW


@kernel
def stamp(cells: ptr8, words: ptr16, cell: int, order: int) -> None:
    """Add a pattern around the cell. `order` is the pattern times 256, plus what to do with it."""
    at = 0
    weights = ptr8(WEIGHTS)
    shape = SHAPES + 6 * (order >> 8)
    size = words[SIZE]
    view = FIRST_VIEW if cell < SECOND_VIEW else SECOND_VIEW
    row = (cell - view) * PER_ROW >> 16
    left = cell - view - row * ROW - weights[shape]
    row -= weights[shape + 1]
    width = weights[shape + 2]
    right = left + width if left + width < size else size
    bottom = row + weights[shape + 3]
    source = (weights[shape + 5] << 8) + weights[shape + 4] - left
    if left < 1:
        left = 1
    if row < 0:
        source -= row * width
        row = 0
    if bottom > size:
        bottom = size
    words[WORK] += (bottom - row) * width + 40 >> 4
    sign = order & 255
    plane = TOLL + view
    if sign == TO_APPEAL:
        sign = ADD
        plane = APPEAL
    elif view + row * ROW < words[STALE + (view >> VIEW_SHIFT)]:
        words[STALE + (view >> VIEW_SHIFT)] = view + row * ROW
    while row < bottom:
        at = plane + row * ROW
        shift = source - at
        end = at + right
        at += left
        while at < end:
            cells[at] = weights[at + shift] * sign + cells[at] & 255
            at += 1
        source += width
        row += 1


@kernel
def links_of(words: ptr16, cell: int) -> int:
    """A mask of the ways that lead from the cell to an own peg and that no link bars."""
    ways = ptr8(WAYS)
    links = 0
    way = 0
    while way < 8:
        other = cell + ways[way] - WAY_BIAS
        if words[other] & OWN:
            lower = cell if way < 4 else other
            if not words[lower] >> CROSSED_SHIFT + 3 * (way & 3) & 7:
                links |= 1 << way
        way += 1
    return links


@kernel
def mark_link(cells: ptr8, words: ptr16, cell: int, order: int) -> None:
    """Count a link against the ways that it crosses. `order` is its way times 256, plus a sign."""
    ways = ptr8(WAYS)
    crossed = ptr8(CROSSED)
    way = order >> 8
    sign = 1 if order & 255 == ADD else -1
    for_enemy = 0
    while for_enemy < 2:
        if way > 3:
            cell += ways[way] - WAY_BIAS
            way -= 4
        if for_enemy | words[OWN_LINKS_BAR]:
            pair = way * 18
            while pair < way * 18 + 18:
                lower = cell + crossed[pair] - WAY_BIAS
                words[lower] = words[lower] + sign * (1 << crossed[pair + 1]) & 0xFFFF
                pair += 2
        if for_enemy:
            stamp(cells, words, cell, ENEMY_LINK + way << 8 | order & 255)
        cell = int(turned(cell))
        way = ptr8(TURNED)[way]
        for_enemy += 1


@kernel
def place(cells: ptr8, words: ptr16, cell: int, order: int) -> None:
    """ADD or REMOVE a peg of the side whose cell this is. Above that, `order` masks its links."""
    sign = order & 255
    other = int(turned(cell))
    words[cell] ^= OWN
    hole = cell - (FIRST_VIEW if cell < SECOND_VIEW else SECOND_VIEW)
    # The other side is barred from the border rows as it is.
    if hole >= ROW and hole < (words[SIZE] - 1) * ROW:
        words[other] ^= BARRED
    words[HASH] ^= cell * cell * 181 + cell * 7919 >> 5 & 0xFFFF
    stamp(cells, words, cell, OWN_PEG << 8 | sign)
    stamp(cells, words, other, ENEMY_PEG << 8 | sign)
    links = int(links_of(words, cell)) & order >> 8
    way = 0
    while way < 8:
        if links >> way & 1:
            mark_link(cells, words, cell, way << 8 | sign)
        if way > 3:
            words[cell + ptr8(WAYS)[way] - WAY_BIAS] |= BELOW_OWN
        way += 1
