"""The dynamic programme over the set of present findings already caused.

The diseases behind the rarest findings are enumerated (the head). Each further finding is a
level: its remaining causes join the table, then it leaves, having been caused or leaked. A
backward pass through the same levels gives every marginal.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from kbtools.inference.causes import Causes
from kbtools.inference.exact.elimination import Plan
from kbtools.inference.exact.folding import Folding, leaked_chance
from kbtools.inference.exact.subset_table import (
    Factors,
    Table,
    apply,
    factors_of,
    narrow,
    product_tables,
    widen,
)
from kbtools.inference.logs import chance, log, log_sigmoid
from kbtools.model.arrays import Floats, Ints


class Solution(NamedTuple):
    """The causes' marginals, and ln P(present findings | absent ones)."""

    marginals: Floats
    log_likelihood: float


class Workspace:
    """Memory that a run leaves to the next: fresh pages cost more than the sums that fill them."""

    def __init__(self, precision: type[np.floating[Any]]) -> None:
        self.precision = precision
        self._cells = np.empty(0, dtype=precision)

    def tables(self, shapes: list[tuple[int, int]]) -> list[Table]:
        """An array of each shape, valid until the next call."""
        ends = np.cumsum([0] + [rows * size for rows, size in shapes]).tolist()
        if ends[-1] > len(self._cells):
            self._cells = np.empty(ends[-1], dtype=self.precision)
        return [self._cells[ends[n] : ends[n + 1]].reshape(shape) for n, shape in enumerate(shapes)]


@dataclass(frozen=True, eq=False, kw_only=True)
class _Level:
    """A finding's turn. `held` says which of the table's findings the level before had too.

    The diseases join by their odds, which `spared`, the chance of none of them, makes good.
    `added[i]` is the table with disease i present, and `spare` is two tables to work in.
    """

    held: list[bool]
    diseases: Ints
    factors: list[Factors]
    spared: Any
    leak: float
    added: Table
    spare: Table


class _Head:
    """Every state of the first diseases, each giving a table that is a plain product."""

    def __init__(self, core: Causes, count: int, precision: type[np.floating[Any]]) -> None:
        linked, self.count = core.hazards > 0, count
        self.diseases = np.flatnonzero(linked[:, :count].any(axis=1))
        self.findings = count + np.flatnonzero(linked[self.diseases, count:].any(axis=0))
        bits = np.arange(2 ** len(self.diseases))[:, None] >> np.arange(len(self.diseases))
        self.states = (bits & 1).astype(float)
        hazards = self.states @ core.hazards[self.diseases]
        log_odds = core.log_odds[self.diseases]
        log_weights = self.states @ log_odds + log_sigmoid(-log_odds).sum()
        log_weights += log(chance(core.leaks[:count] + hazards[:, :count])).sum(axis=1)
        self.leaked = leaked_chance(core, core.leaks + hazards)[:, :count]
        self.log_scale = float(log_weights.max())
        weights = np.exp((log_weights - self.log_scale).astype(precision))
        high, low = (
            self.findings[: len(self.findings) // 2],
            self.findings[len(self.findings) // 2 :],
        )
        self._high = product_tables(hazards[:, high], precision) * weights[:, None]
        self._low = product_tables(hazards[:, low], precision)

    def table(self) -> Table:
        return np.ravel(self._high.T @ self._low)

    def weights(self, backward: Table) -> Table:
        """Each state's posterior, given what each subset of findings is worth to the levels."""
        worth = backward.reshape(self._high.shape[1], -1) @ self._low.T
        return np.asarray(np.einsum("sh,hs->s", self._high, worth))


def solve(folding: Folding, plan: Plan, space: Workspace) -> Solution | None:
    """Follow a plan. There is no solution if it lies beyond the range of the precision."""
    order = list(plan.order)
    core = replace(
        folding.core, hazards=folding.core.hazards[:, order], leaks=folding.core.leaks[order]
    )
    head = _Head(core, plan.head, space.precision)
    levels = _levels(core, head, space)
    with np.errstate(over="ignore", invalid="ignore"):
        total, leaking = _forward(head.table(), levels)
    if not np.finfo(space.precision).tiny ** 0.9 < total < np.inf:
        return None
    marginals, leaked = np.empty(len(core.log_odds)), np.empty(len(order))
    worth = np.array([1 / total])
    for finding, level in zip(order[::-1], levels[::-1], strict=False):
        leaked[finding] = worth @ leaking.pop()
        worth, marginals[level.diseases] = _backward(worth, level)
    weights = head.weights(worth).astype(float)
    marginals[head.diseases] = weights @ head.states
    leaked[order[: plan.head]] = weights @ head.leaked
    return Solution(folding.unfold(marginals, leaked), head.log_scale + float(np.log(total)))


def _levels(core: Causes, head: _Head, space: Workspace) -> list[_Level]:
    """A disease joins at its first finding's level, and a finding enters with its first cause."""
    turns = np.arange(len(core.leaks))
    if head.count == len(turns):
        return []
    entry = (core.hazards > 0).argmax(axis=1)
    joining = np.argsort(entry, kind="stable")[len(head.diseases) :]
    entry, hazards = entry[joining], core.hazards[joining]
    diseases, findings = np.nonzero(hazards)
    first = turns.copy()
    first[head.findings] = -1
    np.minimum.at(first, findings, entry[diseases])
    in_table = (first <= turns[:, None]) & (turns[:, None] <= turns)
    widths = in_table[:, ::-1].cumsum(axis=1, dtype=np.int8)[:, ::-1]
    bits = widths[entry[diseases], findings].astype(np.intp) - 1
    odds = np.exp(core.log_odds[joining].astype(space.precision))
    factors = factors_of(diseases, bits, hazards[diseases, findings], odds)
    log_spared = np.bincount(entry, log_sigmoid(-core.log_odds[joining]), len(turns))
    spared, leaks = np.exp(log_spared.astype(space.precision)), chance(core.leaks).tolist()
    starts = np.searchsorted(entry, np.arange(head.count, len(turns) + 1)).tolist()
    sizes = [2**width for width in widths[head.count :, 0].tolist()]
    shapes = list(zip(np.diff(starts).tolist(), sizes, strict=True))
    spare, *added = space.tables([(2, max(sizes)), *shapes])
    return [
        _Level(
            held=(first[in_table[turn]] < turn).tolist(),
            diseases=joining[starts[n] : starts[n + 1]],
            factors=factors[starts[n] : starts[n + 1]],
            spared=spared[turn],
            leak=leaks[turn],
            added=added[n],
            spare=spare[:, : sizes[n]],
        )
        for n, turn in enumerate(range(head.count, len(turns)))
    ]


def _forward(table: Table, levels: list[_Level]) -> tuple[Any, list[Table]]:
    """The chance that every finding is caused or leaked, and each level's table of the latter."""
    leaking = []
    for level in levels:
        table, spare = widen(table, level.held), level.spare[0]
        for factors, added in zip(level.factors, level.added, strict=True):
            apply(factors, table, added, spare)
            table += added
        table *= level.spared
        uncaused, table = table.reshape(2, -1)
        uncaused *= level.leak
        table += uncaused
        leaking.append(uncaused)
    return table[0], leaking


def _backward(worth: Table, level: _Level) -> tuple[Table, list[Any]]:
    """What each subset is worth before a level, from its worth after; and the level's marginals."""
    worth = np.concatenate([worth * level.leak, worth]) * level.spared
    gained, spare = level.spare
    marginals = []
    for factors, added in zip(level.factors[::-1], level.added[::-1], strict=True):
        marginals.append(worth.dot(added))
        apply(factors, worth, gained, spare, backward=True)
        worth += gained
    return narrow(worth, level.held), marginals[::-1]
