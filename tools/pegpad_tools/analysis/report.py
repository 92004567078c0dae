"""A review in words: to read, as JSON, and as remarks in a record."""

import json
from dataclasses import replace

from pegpad.coach.grades import MARKS, NAMES
from pegpad_tools.analysis.findings import Comment, Findings
from pegpad_tools.records import native
from pegpad_tools.text import counted

_PLURALS = {"Inaccuracy": "inaccuracies", "Mistake": "mistakes", "Blunder": "blunders"}


def as_json(findings: Findings) -> str:
    moves = [
        {
            "move": comment.move,
            "chance": comment.chance / 100,
            "best": comment.best,
            "grade": NAMES[comment.grade].lower(),
            "why": comment.why,
            "best_chance": comment.best_chance / 100,
            "line": comment.line,
        }
        for comment in findings.comments
    ]
    return json.dumps(
        {"new": findings.record.spec, "moves": moves, "turning_point": findings.turning_point}
    )


def as_text(findings: Findings) -> str:
    comments = findings.comments
    width = min(max([len(comment.marked) for comment in comments] + [4]), 12)
    lines = [findings.record.spec, "", f"{'':4} {'Move':{width}}  Side  Chance  Why"]
    for number, comment in enumerate(comments, 1):
        start = f"{number:3}. {comment.marked:{width}}  {comment.side:4}  {comment.chance:5}%  "
        lines.append(start + comment.why)
        if comment.grade:
            lines.append(" " * (width + 21) + _advice(comment))
    lines += ["", "A chance is the mover's, after the move."]
    lines += [tally(findings, side) for side in range(1, findings.sides + 1)]
    return "\n".join([*lines, turning_point(findings)])


def as_record(findings: Findings) -> str:
    """A Pegpad record, with a line for each move. It loads as the plain one does."""
    lines = [native.write(replace(findings.record, moves=[]))]
    for number, comment in enumerate(findings.comments, 1):
        remark = f"{comment.chance}%. {comment.why}." + f" {_advice(comment)}" * bool(comment.grade)
        remark += " The turning point." * (number == findings.turning_point)
        lines.append(f"{number}.{comment.marked} {{{remark}}}")
    return "\n".join(lines) + "\n"


def tally(findings: Findings, side: int) -> str:
    grades = [comment.grade for comment in findings.comments if comment.side == side]
    counts = [(grades.count(grade), NAMES[grade]) for grade in range(1, len(MARKS))]
    words = [f"{count} {name.lower() if count == 1 else _PLURALS[name]}" for count, name in counts]
    name = findings.record.name_of(side)
    who = f"Side {side} ({name})" if name else f"Side {side}"
    return f"{who}: {', '.join(words)} in {counted(len(grades), 'move')}."


def turning_point(findings: Findings) -> str:
    number = findings.turning_point
    if not number:
        return "No one move turned the game."
    comment = findings.comments[number - 1]
    return (
        f"The turning point was {number}. {comment.marked}, which left {comment.chance}%."
        f" {comment.best} kept {comment.best_chance}%."
    )


def _advice(comment: Comment) -> str:
    line = f" Now comes {' '.join(comment.line)}." if comment.line else ""
    return f"{NAMES[comment.grade]}: {comment.best} kept {comment.best_chance}%.{line}"
