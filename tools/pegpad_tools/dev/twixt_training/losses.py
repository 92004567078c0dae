"""How wrong the weights are about a batch of positions, in a form that Autograd differentiates.

The sums are those that the kernels were heard to make. Only what joins them is written again here,
in fractions where the kernels round.
"""

from collections.abc import Sequence
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive

from pegpad_games.twixt.opponent import weights_layout as at
from pegpad_games.twixt.opponent.memory import NO_ROUTE
from pegpad_games.twixt.opponent.routes import UNSURE_SHIFT
from pegpad_tools.dev.twixt_training.samples import MOST_STEPS, Choice, Position

# An array, or Autograd's stand-in for one.
Values = Any

# Only the difference of the two routes predicts anything, so both could drift up until neither
# side seemed to have one. Hence the cheaper route pays for what it costs beyond this.
_FAIR_COST = 90
_THRIFT = 1.0


@primitive
def _gather(values: Values, indexes: Values) -> Values:
    return values.take(indexes)


@primitive
def _sum_by(values: Values, indexes: Values, count: int) -> Values:
    return np.bincount(indexes, values, count)


defvjp(_gather, lambda _, values, indexes: lambda slope: _sum_by(slope, indexes, len(values)))
defvjp(_sum_by, lambda _, values, indexes, count: lambda slope: _gather(slope, indexes))


class ValueBatch:
    def __init__(self, positions: Sequence[Position]) -> None:
        self._chances = np.array([position.chance for position in positions])
        self._phases = np.array([position.phase for position in positions])
        routes = [route for position in positions for route in position[:2]]
        self._addresses = np.concatenate([route.addresses for route in routes])
        reads = [end - start for r in routes for start, end in zip([0, *r.ends], r.ends)]
        gaps = np.repeat(np.arange(len(reads), dtype=np.int32), reads)
        self._lanes = 2 * gaps + (np.arange(len(gaps), dtype=np.int32) & 1)
        self._tolls = np.array([toll for route in routes for toll in route.tolls])
        self._lengths = np.array([len(route.steps) for route in routes])
        self._steps = np.full((len(routes), MOST_STEPS, 5), 0, np.int32)
        self._has_second = np.zeros((len(routes), MOST_STEPS), bool)
        first_gap = 0
        for row, route in enumerate(routes):
            for column, (before, gap, other, other_gap, fork) in enumerate(route.steps):
                gaps_of_step = first_gap + gap, first_gap + max(other_gap, 0)
                self._steps[row, column] = before, other, fork, *gaps_of_step
                self._has_second[row, column] = other_gap >= 0
            first_gap += len(route.tolls)

    def values(self, weights: Values) -> Values:
        """What `judge` gives for each position."""
        return self._judge(weights)[0]

    def loss(self, weights: Values) -> Values:
        value, cheaper = self._judge(weights)
        odds = value / 64
        excess = anp.maximum(cheaper - _FAIR_COST, 0) / NO_ROUTE
        return anp.mean(anp.logaddexp(0, odds) - self._chances * odds + _THRIFT * excess**2)

    def _judge(self, weights: Values) -> tuple[Values, Values]:
        """The values, and the cost of the cheaper side's route."""
        cost, dearest = self._routes(weights, self._gap_costs(weights))
        value = weights[at.OWN_ROUTE] * cost[::2] + weights[at.ENEMY_ROUTE] * cost[1::2]
        value += weights[at.OWN_DEAREST] * dearest[::2] + weights[at.ENEMY_DEAREST] * dearest[1::2]
        value = value * _gather(weights, at.TRUST + self._phases) / (32 * 64)
        value = value + 2 * _gather(weights, at.TEMPO + self._phases)
        leader = anp.where(value > 0, cost[::2], cost[1::2])
        sure = anp.maximum(4 * weights[at.SURE] - leader * weights[at.SURE_FADE] / 32, 0)
        within = anp.minimum(anp.maximum(value, -sure), sure)
        return within + (value - within) / 2**UNSURE_SHIFT, anp.minimum(cost[::2], cost[1::2])

    def _gap_costs(self, weights: Values) -> Values:
        in_fours = np.where(np.arange(len(weights)) < at.TABLES, 4, 1)
        parts = _gather(weights * in_fours, self._addresses)
        lanes = _sum_by(parts, self._lanes, 2 * len(self._tolls))
        better = -64 * anp.logaddexp(-lanes[::2] / 64, -lanes[1::2] / 64)
        cost = 32 * anp.logaddexp(0, better / 32)
        return cost + cost * cost * weights[at.CURVE] / 4096 + self._tolls

    def _routes(self, weights: Values, gaps: Values) -> tuple[Values, Values]:
        count = len(self._steps)
        rows = np.arange(count)
        costs = dearest = np.zeros(count)
        for step in range(self._lengths.max()):
            before, other, fork, gap, other_gap = self._steps[:, step].T
            gap_cost = _gather(gaps, gap)
            cost = _gather(costs, before * count + rows) + gap_cost
            second = _gather(costs, other * count + rows) + _gather(gaps, other_gap)
            best = anp.where(self._has_second[:, step], anp.minimum(cost, second), cost)
            apart = anp.minimum(best - _gather(costs, fork * count + rows), weights[at.CHOICE_CAP])
            bonus = (
                apart * weights[at.CHOICE_SHARE] - anp.abs(second - cost) * weights[at.CHOICE_FADE]
            )
            best = best - self._has_second[:, step] * anp.maximum(bonus, 0) / 64
            costs = anp.concatenate([costs, best])
            worst = anp.maximum(_gather(dearest, before * count + rows), gap_cost)
            dearest = anp.concatenate([dearest, worst])
        last, is_none = self._lengths * count + rows, self._lengths == 0
        return _gather(costs, last) + is_none * NO_ROUTE, _gather(
            dearest, last
        ) + is_none * NO_ROUTE / 2


class ChoiceBatch:
    def __init__(self, choices: Sequence[Choice]) -> None:
        counts = [choice.count for choice in choices]
        firsts = np.cumsum([0, *counts[:-1]], dtype=np.int32)
        self._positions = np.repeat(np.arange(len(choices), dtype=np.int32), counts)
        self._best = firsts + [choice.best for choice in choices]
        self._shares = np.ones(sum(counts), np.float32)
        self._shares[firsts] = [max(choice.unreached, 1) for choice in choices]
        addresses = np.concatenate([choice.addresses for choice in choices])
        urgencies = np.concatenate([choice.urgencies for choice in choices])
        holes = np.concatenate([first + c.holes for first, c in zip(firsts, choices, strict=True)])
        is_close, is_table = (addresses >= at.PLACE) & (addresses < at.TABLES), urgencies > 0
        is_plain = ~is_close & ~is_table
        self._plain = addresses[is_plain], holes[is_plain]
        self._tables = addresses[is_table], urgencies[is_table], holes[is_table]
        self._shortlist, on_list = np.unique(holes[is_close], return_inverse=True)
        self._close = addresses[is_close], on_list
        self._is_best = np.isin(self._shortlist, self._best)

    def loss(self, weights: Values) -> Values:
        """How unlikely the best move seems at the first look, and then on the shortlist."""
        count, positions = len(self._positions), len(self._best)
        addresses, urgencies, holes = self._tables
        parts = _gather(weights, addresses) * _gather(weights, urgencies)
        first = _sum_by(parts, holes, count) / (32 * 16)
        first = first + _sum_by(_gather(weights, self._plain[0]), self._plain[1], count) / 16
        totals = _sum_by(anp.exp(first) * self._shares, self._positions, positions)
        loss = anp.sum(anp.log(totals)) - anp.sum(_gather(first, self._best))

        added = _sum_by(_gather(weights, self._close[0]), self._close[1], len(self._shortlist))
        closer = _gather(first, self._shortlist) + added / 16
        listed_in = self._positions[self._shortlist]
        totals = _sum_by(anp.exp(closer), listed_in, positions)
        loss += anp.sum(anp.log(_gather(totals, listed_in[self._is_best])))
        return (loss - anp.sum(closer * self._is_best)) / positions
