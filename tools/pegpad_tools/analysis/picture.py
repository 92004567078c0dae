"""A review as a picture: the board at its turning point, over the graph of the chances."""

from dataclasses import replace

from PIL import Image, ImageDraw, ImageFont

from pegpad import theme
from pegpad.coach.grades import MARKS
from pegpad.widgets.graph import GRADE_COLOURS
from pegpad_tools.analysis import report
from pegpad_tools.analysis.findings import Findings
from pegpad_tools.diagrams.as_picture import Painter
from pegpad_tools.games import tools_of

_WIDTH = 720
_GRAPH_HEIGHT = 200
_MARGIN = 48
_LINE = 24
# The graph is drawn so much larger and then shrunk, which smooths its lines.
_ZOOM = 3

Point = tuple[float, float]


def paint(findings: Findings) -> Image.Image:
    board = _board(findings)
    lines = [report.tally(findings, side) for side in range(1, findings.sides + 1)]
    graph_top = board.height + _LINE
    text_top = graph_top + _GRAPH_HEIGHT + 3 * _LINE // 2
    width = max(_WIDTH, board.width)
    picture = Image.new("RGB", (width, text_top + (len(lines) + 2) * _LINE), _rgb(theme.BACK))
    picture.paste(board, ((width - board.width) // 2, 0))
    graph = _graph(findings, width - 2 * _MARGIN)
    picture.paste(graph, (_MARGIN, graph_top))
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(15)
    for chance in (0, 50, 100):
        y = graph_top + _GRAPH_HEIGHT * (100 - chance) // 100
        pen.text((_MARGIN - 5, y), f"{chance}%", _rgb(theme.DIM), font, anchor="rm")
    count = len(findings.comments)
    for number, comment in enumerate(findings.comments, 1):
        x = _MARGIN + graph.width * number / count
        if comment.grade:
            colour = _rgb(GRADE_COLOURS[comment.grade])
            pen.text((x, graph_top - 3), MARKS[comment.grade], colour, font, anchor="mb")
        if number % (count // 60 * 5 + 5) == 0:
            foot = (x, graph_top + _GRAPH_HEIGHT + 4)
            pen.text(foot, str(number), _rgb(theme.DIM), font, anchor="mt")
    for index, line in enumerate([*lines, report.turning_point(findings)]):
        colour = _rgb(theme.SIDE + index + 1 if index < len(lines) else theme.TEXT)
        pen.text((_MARGIN, text_top + index * _LINE), line, colour, font)
    return picture


def _board(findings: Findings) -> Image.Image:
    number = findings.turning_point or len(findings.comments)
    game = replace(findings.record, moves=findings.record.moves[:number]).replay()
    diagram = tools_of(game.family).diagram(game)
    caption = f"After {number}. {findings.comments[number - 1].marked}" if number else ""
    return Painter(diagram).paint(diagram, caption).convert("RGB")


def _graph(findings: Findings, width: int) -> Image.Image:
    """Of two sides, the first one's chance, filled to the middle. Of more, a line for each."""
    right, floor = width * _ZOOM, _GRAPH_HEIGHT * _ZOOM
    graph = Image.new("RGB", (right, floor), _rgb(theme.PANEL))
    pen = ImageDraw.Draw(graph)
    count = len(findings.comments)

    def point(number: int, chance: float) -> Point:
        return right * number / max(count, 1), floor * (100 - chance) / 100

    numbered = list(enumerate(findings.comments, 1))
    start = point(0, 100 / findings.sides)
    if findings.sides == 2:
        curve = [start] + [
            point(n, c.chance if c.side == 1 else 100 - c.chance) for n, c in numbered
        ]
        for side in (1, 2):
            half = Image.new("1", graph.size)
            mask = ImageDraw.Draw(half)
            mask.polygon([*curve, point(count, 50), start], 1)
            mask.rectangle(
                (0, floor // 2, right, floor) if side == 1 else (0, 0, right, floor // 2), 0
            )
            graph.paste(_rgb(theme.SIDE + side), mask=half)
    else:
        for side in range(1, findings.sides + 1):
            curve = [start] + [point(n, c.chance) for n, c in numbered if c.side == side]
            pen.line(curve, _rgb(theme.SIDE + side), 2 * _ZOOM, "curve")
    pen.line([point(0, 50), point(count, 50)], _rgb(theme.DIM), _ZOOM)
    if number := findings.turning_point:
        pen.line([point(number, 0), point(number, 100)], _rgb(theme.TEXT), _ZOOM)
    return graph.reduce(_ZOOM)


def _rgb(colour: int) -> tuple[int, ...]:
    return tuple(theme.PALETTE[colour].to_bytes(3, "big"))
