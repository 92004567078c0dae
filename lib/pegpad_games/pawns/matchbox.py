"""Martin Gardner's Hexapawn Educable Robot, of 1962: a learner made of matchboxes, for side 2.

There is a box for each position that it can face, and in it a bead for each move. It plays a bead
drawn by chance, and resigns if the box is empty. When it loses, its last move's bead is taken away.

A bead goes only where the position proves its move a loser. So a game may be undone, left or learnt
from twice, and nothing false is learnt.
"""

from pegpad_games.kernel import const
from pegpad_games.pawns.hexapawn import SIZE, STEPS
from pegpad_games.pawns.layout import ORIGIN_SHIFT, TARGET_MASK
from pegpad_games.pawns.rules import Pawns

BOXES = const(19)
# The side on each square from a1, for each box. A position shares its box with its mirror image.
# Memories are stored in this order, so it never changes.
_LIDS = (
    "011100222 101010222 010110202 001210202 001100202 010201202 001112220 001101220 001120022 "
    "001010022 100021022 100010022 000111200 000221002 000210002 000221200 000210200 000112020 "
    "000021020"
)
# A memory has a hexadecimal digit for each box, with a bit for each bead that is in it.
_FULL = "737f1337f3731373333"
_DIGITS = "0123456789abcdef"
# A multiple of the number of beads in any box.
_CHANCES = const(12)


class Box:
    """`lid` and `moves` are turned as the game's board is. A bead is an index into `moves`."""

    def __init__(self, number: int, lid: bytes, moves: list[int], beads: list[int]) -> None:
        # From 1.
        self.number = number
        self.lid = lid
        self.moves = moves
        # Those that are still in it.
        self.beads = beads


class Machine:
    """`memory` is what another machine's `memory()` gave. `ValueError` if it cannot be that."""

    def __init__(self, memory: str = "") -> None:
        self._held = [_DIGITS.find(digit) for digit in memory or _FULL]
        full = [int(digit, 16) for digit in _FULL]
        strays = any(held & ~beads for held, beads in zip(self._held, full))
        # Side 2 can always win, so no learning empties the two boxes for its first move.
        if len(self._held) != BOXES or strays or 0 in self._held[:2]:
            raise ValueError("the matchboxes' memory is damaged")

    def memory(self) -> str:
        return "".join([_DIGITS[held] for held in self._held])

    def beads_gone(self) -> int:
        gone = [int(digit, 16) ^ held for digit, held in zip(_FULL, self._held)]
        return sum([beads >> bead & 1 for beads in gone for bead in range(4)])

    def box(self, game: Pawns) -> Box:
        """For a game of Hexapawn that is not over, with side 2 to move."""
        lid = "".join([_DIGITS[side] for side in game.board])
        image = "".join([lid[_across(square)] for square in range(9)])
        moves = _moves(game)
        if lid in _LIDS:
            index = _LIDS.find(lid) // 10
            moves = sorted([move for move in moves if lid != image or move <= _mirror(move)])
        else:
            index = _LIDS.index(image) // 10
            moves.sort(key=_mirror)
        beads = [bead for bead in range(len(moves)) if self._held[index] >> bead & 1]
        return Box(index + 1, bytes(game.board), moves, beads)

    def draw(self, game: Pawns, seed: int) -> "tuple[Box, int]":
        """The box, and the bead that the seed draws from it; -1 if it is empty."""
        box = self.box(game)
        chance = seed // _CHANCES ** (game.ply // 2)
        return box, box.beads[chance % len(box.beads)] if box.beads else -1

    def last_draw(self, game: Pawns) -> "tuple[Box, int] | None":
        """The box and the bead of side 2's last move, if it has moved."""
        if game.ply < 2:
            return None
        undone = [game.unmake() for _ in range(1 + game.ply % 2)]
        box, move = self.box(game), undone[-1]
        while undone:
            game.make(undone.pop())
        if move not in box.moves:
            # The lid is its own mirror image, so one bead stands for both moves.
            box.moves = [_mirror(each) for each in box.moves]
        return box, box.moves.index(move)

    def learn(self, game: Pawns) -> bool:
        """If it has lost here or must resign, take its last bead away. True if that was news."""
        last = self._is_beaten(game) and self.last_draw(game)
        if not last or last[1] not in last[0].beads:
            return False
        self._held[last[0].number - 1] ^= 1 << last[1]
        return True

    def is_unbeatable(self) -> bool:
        """Whether it wins against any play, whichever beads it draws."""
        game = Pawns("hexapawn", SIZE, STEPS)
        untried = [_moves(game)]
        while untried:
            if untried[-1]:
                game.make(untried[-1].pop())
                winner = game.result()
                if winner or game.side() == 1:
                    moves = [] if winner else _moves(game)
                else:
                    box = self.box(game)
                    moves = [box.moves[bead] for bead in box.beads]
                if not moves and winner != 2:
                    return False
                untried.append(moves)
            else:
                untried.pop()
                if untried:
                    game.unmake()
        return True

    def _is_beaten(self, game: Pawns) -> bool:
        return game.side() == 2 and (game.result() == 1 or not self.box(game).beads)


def _moves(game: Pawns) -> list[int]:
    side = game.side()
    pawns = [square for square, owner in enumerate(game.board) if owner == side]
    return [origin << ORIGIN_SHIFT | target for origin in pawns for target in game.targets(origin)]


def _across(square: int) -> int:
    return square + 2 - square % 3 * 2


def _mirror(move: int) -> int:
    return _across(move >> ORIGIN_SHIFT) << ORIGIN_SHIFT | _across(move & TARGET_MASK)
