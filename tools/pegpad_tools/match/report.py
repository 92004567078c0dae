"""The figures of a match."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean
from typing import Any

from pegpad_tools.match.referee import Match, Outcome

_Z = NormalDist().inv_cdf(0.975)


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1. Draws only make it too wide."""
    spread = _Z**2 / games
    half = sqrt(spread * score * (1 - score) + spread**2 / 4)
    middle = score + spread / 2
    return max(0.0, (middle - half) / (1 + spread)), min(1.0, (middle + half) / (1 + spread))


def figures(match: Match, outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """For the first entrant, over the games that finished; there must be one."""
    finished = [outcome for outcome in outcomes if not outcome.failure]
    points = [outcome.points for outcome in finished]
    wins = [outcome.own_turns for outcome in finished if outcome.points == 1]
    places = [outcome.place for outcome in finished if outcome.place]
    sides = sorted({outcome.side for outcome in finished})
    times = [[s for outcome in finished for s in outcome.seconds[who]] for who in (0, 1)]
    return {
        "new": match.spec,
        "players": [entrant.name for entrant in match.entrants],
        "seed": match.seed,
        "games": len(finished),
        "unfinished": len(outcomes) - len(finished),
        "won": points.count(1),
        "drawn": points.count(0.5),
        "lost": points.count(0),
        "score": fmean(points),
        "interval": interval(fmean(points), len(points)),
        "score_by_side": {n: fmean(o.points for o in finished if o.side == n) for n in sides},
        "plies": fmean(len(outcome.turns) for outcome in finished),
        "moves_to_win": fmean(wins) if wins else None,
        "mean_place": fmean(places) if places else None,
        "mean_ms": [1000 * fmean(seconds or [0]) for seconds in times],
        "worst_ms": [1000 * max(seconds, default=0) for seconds in times],
    }


def games(outcomes: Sequence[Outcome]) -> list[dict[str, Any]]:
    return [
        {
            "number": outcome.number,
            "side": outcome.side,
            "points": None if outcome.failure else outcome.points,
            "moves": outcome.turns,
        }
        for outcome in sorted(outcomes, key=lambda outcome: outcome.number)
    ]


def as_text(found: dict[str, Any]) -> str:
    first, second = found["players"]
    low, high = found["interval"]
    by_side = ", ".join(f"{n}: {score:.0%}" for n, score in found["score_by_side"].items())
    length = f"{found['plies']:.1f} plies"
    if found["won"]:
        length += f"; {first} wins in {found['moves_to_win']:.1f} moves"
    rows = [
        ("score", f"{found['score']:.1%} (95% interval {low:.1%} to {high:.1%})"),
        ("games", "{games}: {won} won, {drawn} drawn, {lost} lost".format(**found)),
        ("by side", by_side),
        ("length", length),
    ]
    if found["mean_place"]:
        rows.insert(2, ("place", f"{found['mean_place']:.2f} on average"))
    for name, mean, worst in zip(found["players"], found["mean_ms"], found["worst_ms"]):
        rows.append(("a move", f"{mean:.1f} ms, {worst:.0f} ms at worst: {name}"))
    if found["unfinished"]:
        rows.append(("left out", f"{found['unfinished']} that did not finish"))
    heading = f"{found['new']}: {first} against {second}, seed {found['seed']}"
    return "\n".join([heading, *(f"  {label:9}{text}" for label, text in rows)])
