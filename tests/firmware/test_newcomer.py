"""A newcomer takes every lesson, doing just what the screen says.

She is never given an answer. She reads the text and the name of the cursor's place off the screen,
and follows the marks, each of which must really be drawn.
"""

import re
from random import Random

import pytest

from pegpad.games import FAMILIES
from pegpad.route import Route
from pegpad.screens.lessons import course
from pegpad_games.twixt.rules import hole_name
from support.lesson_steps import steps_of
from support.quick_board import QuickBoard
from support.steering import remember_stages

# Where a text says which buttons to press. A number stands for steering to that mark.
PRESSES = {
    "Press A on this pawn, and A again": "AA",
    "A picks a marble, A moves it": "AA",
    "Press A to build": "A",
    "Steer to the mark. A places": "0A",
    "Swap steals the first peg. Press A on it": "0A",
    "Cut it and place the peg. Then A ends": "0AA1AA",
}


class Newcomer:
    def __init__(self, board, stages):
        self.board, self.stages = board, stages
        self.dice = Random(0)

    def take(self, lesson):
        for step in steps_of(lesson):
            assert step.text in self.board.text()
            # In one colour the text lies over the board.
            if self.board.canvas.mono and (step.answers or step.marks):
                yield "A"
            if not step.answers:
                yield "A"
                continue
            stage = self.stages[-1]
            ply = stage.game.ply
            if step.marks:
                self.look_for(step.marks)
                yield from self.follow(step.text, step.marks)
                assert stage.game.ply > ply, f"{step.text!r} led to {self.board.text()!r}"
            else:
                yield from self.guess(step.objection, lambda: stage.game.ply > ply)  # noqa: B023

    def follow(self, text, marks):
        for press in self.presses(text, marks):
            yield from self.steer(marks[int(press)]) if press.isdigit() else press

    def presses(self, text, marks):
        if re.search(r"(Press|Then|\.) A\b|^A picks", text):
            (presses,) = [keys for start, keys in PRESSES.items() if text.startswith(start)]
            return presses
        if not self.moves_pieces():
            return "0A1A" if "two" in text and len(marks) == 2 else "0A"
        if len(marks) == 2:
            return "0A1A"
        # A mark that the cursor is not on is where the piece under it should go.
        return "AA" if self.cursor() == marks[0] else "A0A"

    def guess(self, objection, is_done):
        """A question. She tries whatever the cursor offers, until she is told what to press."""
        move = "AA" if self.moves_pieces() else "A"
        for told in (objection, "Here is a hint.", "Press A to play this move."):
            yield move
            if is_done():
                return
            assert told in self.board.text()
            assert "Where to?" not in self.board.text() or "Press A" in told
        yield "A"
        assert is_done()

    def moves_pieces(self):
        return self.stages[-1].game.family in ("pawns", "star")

    def cursor(self):
        texts = [entry[0] for entry in self.board.canvas.texts.values()]
        if {"2nd", "Ed"} & set(texts):
            # In one colour these stand for the name, and she has the cursor itself to go by.
            return hole_name(self.stages[-1].view.cursor)
        (name,) = [text for text in texts if re.fullmatch(r"[a-q]\d+|Swp", text)]
        return name

    def steer(self, mark):
        for _ in range(200):
            here = self.cursor()
            if here in (mark, "Swp"):
                return
            if self.stages[-1].game.family != "twixt":
                yield self.dice.choice("UDLR")
            elif here[0] != mark[0]:
                yield "L" if here[0] > mark[0] else "R"
            else:
                yield "U" if int(here[1:]) > int(mark[1:]) else "D"
        raise AssertionError(f"the cursor does not reach {mark}")

    def look_for(self, marks):
        """The screen shows them: drawing them again changes nothing, and taking them away does."""
        view, frame = self.stages[-1].view, self.board.canvas.frame
        shown = frame.tobytes()
        view.mark([])
        assert frame.tobytes() != shown or marks == [self.cursor()], f"{marks} cannot be seen"
        view.mark(marks)
        assert frame.tobytes() == shown


def open_course(board, family, script):
    def run(app):
        route = Route("lessons", FAMILIES.index(family), True)
        while True:
            route = app.call(route.screen, *route.arguments)

    def keys():
        yield from script
        ended.append(True)

    ended = []
    board.drive(run, keys())
    assert ended


@pytest.mark.parametrize("panel", ["160x128", "72x40"])
@pytest.mark.parametrize("family", FAMILIES)
def test_the_words_lead_through_every_lesson(family, panel, monkeypatch):
    board = QuickBoard(panel)
    newcomer = Newcomer(board, remember_stages(monkeypatch))

    def script():
        for lesson in course(family):
            yield "A"
            yield from newcomer.take(lesson)
        assert "Level 1 or 2 is a" in board.text()

    open_course(board, family, script())
    assert len(board.app.saves.get("lessons-" + family).split()) == len(list(course(family)))


@pytest.mark.parametrize("family", FAMILIES)
def test_no_hint_erases_a_mark(family, monkeypatch):
    board = QuickBoard("160x128")
    newcomer = Newcomer(board, remember_stages(monkeypatch))

    def script():
        for lesson in course(family):
            yield "A"
            for step in steps_of(lesson):
                for _ in range(2 * bool(step.answers)):
                    yield "BDA"
                    if step.marks:
                        newcomer.look_for(step.marks)
                yield "A"

    open_course(board, family, script())
