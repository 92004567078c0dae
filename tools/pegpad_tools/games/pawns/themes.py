"""Facts about a winning line in the pawn games, the most telling first."""

from pegpad_games.pawns.rules import Pawns
from pegpad_games.registry import new_game


def _is_capture(move: str) -> bool:
    return move[0] != move[2]


def ends_in_a_blockade(spec: str, turns: list[str], line: list[str]) -> bool:
    game = new_game(spec)
    assert isinstance(game, Pawns)
    return 1 < int(line[-1][3]) < game.size


def offers_a_pawn(spec: str, turns: list[str], line: list[str]) -> bool:
    """The first move takes nothing, and puts its pawn where it can be taken."""
    game = new_game(spec)
    assert isinstance(game, Pawns)
    for turn in [*turns, line[0]]:
        game.play(game.parse(turn))
    rivals = [square for square, side in enumerate(game.board) if side == game.side()]
    targets = {game.format([target])[2:] for square in rivals for target in game.targets(square)}
    return not _is_capture(line[0]) and line[0][2:] in targets


def takes_a_pawn(spec: str, turns: list[str], line: list[str]) -> bool:
    """Before the last move."""
    return any(map(_is_capture, line[:-1:2]))


def runs_one_pawn(spec: str, turns: list[str], line: list[str]) -> bool:
    own = line[::2]
    return all(move[2:] == following[:2] for move, following in zip(own, own[1:], strict=False))


THEMES = {
    "Sacrifice": offers_a_pawn,
    "Blockade": ends_in_a_blockade,
    "Breakthrough": takes_a_pawn,
    "Lone runner": runs_one_pawn,
    "Quiet move": lambda spec, turns, line: not _is_capture(line[0]),
}
