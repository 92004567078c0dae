"""A diagram of the rules, from one line such as `@holes 5x3 1a1c2 1a1 1c2 xb3`.

The ground is `squares`, `holes`, `bordered` holes, `staggered` holes or `plain`. Then come columns
by rows, and the marks in order. Place a1 is at the top left. `1a1` is side 1's piece, `1a1c2` its
link, `>a1c2` an arrow, `oa1` a place to go, and `xa1` one that is barred.
"""

from pegpad.theme import BOARD, HINT, SHADOW, SIDE, WARNING
from pegpad.widgets.miniature import Miniature
from pegpad.widgets.plates import plate
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.theme import Theme

_DIAMOND = const(4)
_CROSS = const(5)


def draw_diagram(theme: "Theme", line: str, y: int, height: int) -> None:
    ground, size, *marks = line[1:].split()
    columns, rows = [int(count) for count in size.split("x")]
    edge = theme.margin // 2
    inner = height - 2 * edge - theme.mono
    board = Miniature(theme, (theme.margin, y + edge, theme.room, inner), columns, rows)
    pitch = board.pitch
    if not theme.mono:
        plate(theme, board.left - edge, y, columns * pitch + 2 * edge, height, BOARD)
    if ground == "squares":
        board.squares()
    elif ground == "staggered":
        # Only every other place has a hole, and pieces fill the gaps between.
        board.size = pitch - 1 | 1
        for place in range(0, columns * rows, 2):
            _stamp(board, 1, board.pen * 2 - 1, board.at(place % columns, place // columns), SHADOW)
    elif ground != "plain":
        board.holes()
    if ground == "bordered":
        board.borders(1)
    for mark in marks:
        kind, places = mark[0], [(ord(mark[at]) - 97, int(mark[at + 1]) - 1) for at in (1, -2)]
        start, end = board.at(*places[0]), board.at(*places[1])
        if kind == ">":
            _arrow(board, start, end)
        elif kind == "o":
            _stamp(board, _DIAMOND, max(pitch // 2, 3) | 1, end, HINT)
        elif kind == "x":
            _stamp(board, _CROSS, max(pitch // 2, 3) | 1, end, WARNING)
        elif start != end:
            board.link(SIDE + int(kind), start, end)
        else:
            (board.figure if ground == "squares" else board.piece)(int(kind), *places[0])


def _stamp(board: Miniature, shape: int, size: int, middle: tuple[int, int], colour: int) -> None:
    x, y = middle[0] - size // 2, middle[1] - size // 2
    if size < 3:
        board.canvas.fill_rect(x, y, size, size, colour)
    else:
        board.canvas.stamp(board.theme.shape(shape, size), x, y, colour)


def _arrow(board: Miniature, start: tuple[int, int], end: tuple[int, int]) -> None:
    right, down = end[0] - start[0], end[1] - start[1]
    length = max(abs(right), abs(down)) + min(abs(right), abs(down)) // 2
    head = board.pitch // 4 + 1
    back_x, back_y = round(right * head / length), round(down * head / length)
    board.link(HINT, start, end)
    for hand in (-1, 1):
        board.link(HINT, (end[0] - back_x + hand * back_y, end[1] - back_y - hand * back_x), end)
