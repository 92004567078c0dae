"""A lesson as steps, and the claims that suit any game."""

from pegpad.screens.lessons.player import position
from support.portable import legal

# So many of Twixt's lessons are on boards small enough to check without a C compiler.
BASICS = 6


class Step:
    """A text of a lesson, with the position in which it is shown."""

    def __init__(self, game, line, marks, objection):
        self.game, self.marks, self.objection = game, marks, objection
        self.text, _, answers = line.partition(" > ")
        self.answers = answers.split()

    def moves_where(self, holds):
        """The legal moves after which this holds."""
        found = []
        for move in legal(self.game):
            self.game.make(move)
            if holds():
                found.append(self.game.format([move]))
            self.game.unmake()
        return found

    def accepts_exactly(self, holds):
        assert sorted(self.moves_where(holds)) == sorted(self.answers)

    def hole(self, name):
        return self.game.parse(name)[0]


def steps_of(lesson):
    marks, objection = [], ""
    for line in lesson.split("\n")[1:]:
        if line[0] == "@":
            game = position(line)
        elif line[0] == "*":
            marks = line[2:].split()
        elif line[0] == "<":
            game.play(game.parse(line[2:]))
        elif line[0] == "!":
            objection = line[2:]
        else:
            step = Step(game, line, marks, objection)
            yield step
            marks, objection = [], ""
            if step.answers:
                game.play(game.parse(step.answers[0]))


def is_marked(step):
    """A task with nothing to prove must show which move it wants."""
    assert all(any(mark in answer for mark in step.marks) for answer in step.answers)


def wins_now(step):
    side = step.game.side()
    step.accepts_exactly(lambda: step.game.result() == side)


def is_won(step):
    assert step.game.result() == 1
