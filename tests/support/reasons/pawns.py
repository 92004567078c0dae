"""The pawn games. A square is a file and a rank, from 0."""

from functools import cached_property

from support.reasons import points, rings


def start(spec):
    size = {"hexapawn": 3, "octopawn": 4, "pawns8": 8}[spec]
    home = int(size == 8)
    ranks = {1: home, 2: size - 1 - home}
    return Position(size, {(x, y): side for side, y in ranks.items() for x in range(size)}, 1)


def forward(side):
    return 1 if side == 1 else -1


def aims(square, side):
    return [(square[0] + beside, square[1] + forward(side)) for beside in (-1, 1)]


class Position:
    sides = 2

    def __init__(self, size, pawns, side, skipped=None, took=None):
        self.size, self.pawns, self.side, self.skipped = size, pawns, side, skipped
        # Where the last move landed, if it took a pawn.
        self.took = took

    def own(self, side):
        return [square for square, owner in self.pawns.items() if owner == side]

    def ranks_left(self, square):
        return self.size - 1 - square[1] if self.pawns[square] == 1 else square[1]

    def moves_left(self, square):
        ranks = self.ranks_left(square)
        return ranks - (self.size == 8 and ranks == 6)

    @cached_property
    def moves(self):
        """By origin and target, the square of the pawn that it takes, or None."""
        found, step = {}, forward(self.side)
        for x, y in self.own(self.side):
            if (x, y + step) not in self.pawns:
                found[(x, y), (x, y + step)] = None
                is_home = self.size == 8 and self.ranks_left((x, y)) == 6
                if is_home and (x, y + 2 * step) not in self.pawns:
                    found[(x, y), (x, y + 2 * step)] = None
            for target in aims((x, y), self.side):
                if self.pawns.get(target) == 3 - self.side:
                    found[(x, y), target] = target
                elif target == self.skipped:
                    found[(x, y), target] = (target[0], y)
        return found

    @cached_property
    def winner(self):
        arrived = any(not self.ranks_left(square) for square in self.pawns)
        return 3 - self.side if arrived or not self.moves else 0

    def after(self, turn):
        return self.moved(*points(turn))

    def moved(self, origin, target):
        gone = (origin, self.moves[origin, target])
        pawns = {square: side for square, side in self.pawns.items() if square not in gone}
        is_double = abs(origin[1] - target[1]) == 2
        skipped = (origin[0], origin[1] + forward(self.side)) if is_double else None
        took = target if self.moves[origin, target] else None
        return Position(self.size, pawns | {target: self.side}, 3 - self.side, skipped, took)

    def captures_of(self, square):
        return [ends for ends, taken in self.moves.items() if taken == square]

    def aiming_at(self, square, side):
        return [pawn for pawn in self.own(side) if square in aims(pawn, side)]


def origin(move):
    return points(move.turn)[0]


def pawn(move):
    return points(move.turn)[1]


def taken(move):
    return move.before.moves[origin(move), pawn(move)]


def takes_first(move):
    return taken(move) and taken(move) != move.before.took


def can_be_taken(move):
    return bool(move.after.captures_of(pawn(move)))


def is_passed(move):
    file, rank = pawn(move)
    return not can_be_taken(move) and not any(
        (y - rank) * forward(move.you) > 0 and abs(x - file) <= (side == move.they)
        for (x, y), side in move.after.pawns.items()
    )


def wins_the_race(move):
    after = move.after
    needs = after.moves_left(pawn(move))
    return (
        is_passed(move)
        and all(after.ranks_left(other) >= needs for other in after.own(move.you))
        and all(after.moves_left(other) > needs for other in after.own(move.they))
    )


def is_guarded(move):
    """Wherever they would land in taking it."""
    landings = [target for _, target in move.after.captures_of(pawn(move))]
    return all(move.after.aiming_at(square, move.you) for square in landings)


def guarded(move, can_take):
    after = move.after
    friends = [square for square in aims(pawn(move), move.you) if square in after.own(move.you)]
    return [square for square in friends if bool(after.captures_of(square)) == can_take]


def ahead(move):
    return pawn(move)[0], pawn(move)[1] + forward(move.you)


FACTS = {
    "Reaches the far rank": lambda move: not move.after.ranks_left(pawn(move)),
    "Leaves them no move": lambda move: not move.after.moves,
    "Wins the race": wins_the_race,
    "Takes a pawn in time": lambda move: taken(move) and move.before.ranks_left(taken(move)) == 1,
    "Takes back a pawn": lambda move: pawn(move) == move.before.took,
    "Takes a free pawn": lambda move: takes_first(move) and not can_be_taken(move),
    "Trades pawns": lambda move: takes_first(move) and can_be_taken(move),
    "Runs a passed pawn": is_passed,
    "Offers a trade": lambda move: can_be_taken(move) and is_guarded(move),
    "Offers a pawn": lambda move: can_be_taken(move) and not is_guarded(move),
    "Escapes a capture": lambda move: (
        move.before.aiming_at(origin(move), move.they) and not can_be_taken(move)
    ),
    "Defends a pawn": lambda move: guarded(move, True),
    "Backs up a pawn": lambda move: guarded(move, False),
    "Blocks a pawn": lambda move: move.after.pawns.get(ahead(move)) == move.they,
    "Stays out of reach": lambda move: not can_be_taken(move),
}


def runner_wins(position, runner):
    """Whether pushing only that pawn wins, whatever the other side, which is to move, does."""
    positions = [position]
    while positions := [each for each in positions if not each.winner]:
        target = (runner[0], runner[1] - forward(position.side))
        replied = [each.moved(*reply) for each in positions for reply in each.moves]
        if any(each.winner or (runner, target) not in each.moves for each in replied):
            return False
        distinct = {frozenset(each.pawns.items()): each for each in replied}
        positions, runner = [each.moved(runner, target) for each in distinct.values()], target
    return True


def shows(move, text, gains, threats):
    after, square = move.after, pawn(move)
    green, red = set(), set()
    if text == "Reaches the far rank":
        green = rings([square])
    elif text == "Leaves them no move":
        red = rings(after.own(move.they))
    elif text in ("Wins the race", "Runs a passed pawn"):
        green = {(square, (square[0], (after.size - 1) * (move.you == 1)))}
    elif text == "Escapes a capture":
        red = {(hunter, origin(move)) for hunter in move.before.aiming_at(origin(move), move.they)}
    elif text in ("Defends a pawn", "Backs up a pawn"):
        friends = guarded(move, text == "Defends a pawn")
        return any(
            set(gains) == {(square, friend)}
            and set(threats) == {(hunter, friend) for hunter, _ in after.captures_of(friend)}
            for friend in friends
        )
    elif text == "Blocks a pawn":
        red = rings([ahead(move)])
    else:
        captures = after.captures_of(square)
        red = {(hunter, square) for hunter, _ in captures}
        if taken(move):
            return not gains and rings([taken(move)]) <= set(threats) <= red | rings([taken(move)])
        landings = [landing for _, landing in captures] or [square]
        if text != "Offers a pawn":
            green = {(guard, at) for at in landings for guard in after.aiming_at(at, move.you)}
    return (set(gains), set(threats)) == (green, red)
