"""Exact marginals, by a dynamic programme over the set of present findings already caused.

The diseases behind the rarest findings are enumerated (the head). Each further finding is a
level: its remaining causes join the table, then it leaves, having been caused or leaked. A
backward pass through the same levels gives every marginal.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from kbtools.inference.causes import Causes, causes_of, marginal_posterior
from kbtools.inference.elimination import Plan, plan_elimination
from kbtools.inference.folding import fold, leaked_chance
from kbtools.inference.logs import chance, log, log_sigmoid
from kbtools.inference.reduced import Reduced
from kbtools.inference.subset_table import (
    Factors,
    Table,
    Workspace,
    factors_of,
    narrow,
    product_tables,
    widen,
)
from kbtools.model.arrays import Floats, Ints
from kbtools.model.errors import CaseError
from kbtools.model.results import Posterior

MAX_SECONDS = 10.0
MAX_BYTES = 1.7e9

_LONG_DOUBLE_SLOWDOWN = 20


class TooCostlyError(CaseError):
    """Exact inference would pass its limit of time or memory."""


@dataclass(frozen=True, eq=False)
class _Level:
    """What the backward pass needs of a level: `added[i]` is the table with disease i present."""

    finding: int
    held: list[bool]
    diseases: list[int]
    factors: list[Factors]
    added: list[Table]
    leaked: Table


def exact(problem: Reduced, *, max_seconds: float = MAX_SECONDS) -> Posterior:
    """Every marginal and the log evidence, or a refusal before the work starts."""
    causes = causes_of(problem)
    folding = fold(causes)
    plan = plan_elimination(folding.core.hazards > 0)
    if plan.seconds > max_seconds or plan.memory > MAX_BYTES:
        raise TooCostlyError(
            f"exact inference on {len(causes.leaks):,} present findings would pass its limit of "
            f"{max_seconds:g} s and 2 GB. Use --algorithm mcmc, or auto."
        )
    solution = _solve(folding.core, plan, np.float64)
    affordable = plan.seconds * _LONG_DOUBLE_SLOWDOWN <= max_seconds
    if solution is None and affordable:
        solution = _solve(folding.core, plan, np.longdouble)
    if solution is None:
        raise TooCostlyError(
            "the findings are too improbable for exact arithmetic. Use --algorithm mcmc, or auto."
        )
    marginals, leaked, log_likelihood = solution
    return marginal_posterior(
        problem,
        causes,
        algorithm="exact",
        marginals=folding.unfold(marginals, leaked),
        log_likelihood=log_likelihood,
    )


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
        high, low = np.array_split(self.findings, 2)
        self._high = product_tables(hazards[:, high], precision) * weights[:, None]
        self._low = product_tables(hazards[:, low], precision)

    def table(self) -> Table:
        return np.ravel(self._high.T @ self._low)

    def weights(self, backward: Table) -> Table:
        """Each state's posterior, given what each subset of findings is worth to the levels."""
        worth = backward.reshape(self._high.shape[1], -1) @ self._low.T
        return np.asarray(np.einsum("sh,hs->s", self._high, worth))


def _solve(
    core: Causes, plan: Plan, precision: type[np.floating[Any]]
) -> tuple[Floats, Floats, float] | None:
    """Marginals, each finding's chance of having leaked, and the log likelihood; or underflow."""
    order = np.array(plan.order, dtype=np.intp)
    core = Causes(
        diseases=core.diseases,
        log_odds=core.log_odds,
        hazards=core.hazards[:, order],
        leaks=core.leaks[order],
    )
    head = _Head(core, plan.head, precision)
    present, absent = (np.exp(log_sigmoid(s * core.log_odds).astype(precision)) for s in (1, -1))
    space = Workspace(precision)
    levels, total = _forward(core, head, space, present, absent)
    if not total > np.finfo(precision).tiny ** 0.9:
        return None
    marginals, leaked = np.empty(len(core.log_odds)), np.empty(len(order))
    worth = np.array([1 / total])
    for level in reversed(levels):
        leaked[level.finding] = worth @ level.leaked
        worth = np.concatenate([worth * chance(core.leaks[level.finding]), worth])
        for disease, factors in zip(level.diseases[::-1], level.factors[::-1], strict=True):
            marginals[disease] = worth @ level.added.pop()
            gained = space.apply(factors, worth, backward=True)
            worth *= absent[disease]
            worth += gained
        worth = narrow(worth, level.held)
    weights = head.weights(worth).astype(float)
    marginals[head.diseases], leaked[: plan.head] = weights @ head.states, weights @ head.leaked
    return marginals, leaked[np.argsort(order)], head.log_scale + float(np.log(total))


def _forward(
    core: Causes, head: _Head, space: Workspace, present: Table, absent: Table
) -> tuple[list[_Level], Any]:
    """The levels, and the probability that every finding is caused or leaked."""
    linked = core.hazards > 0
    entry: Ints = linked.argmax(axis=1) if linked.size else np.zeros(0, dtype=np.intp)
    table, active, levels = head.table(), set(head.findings.tolist()), []
    for finding in range(head.count, len(core.leaks)):
        diseases = np.flatnonzero(entry == finding)
        axes = sorted({finding, *active, *np.flatnonzero(linked[diseases].any(axis=0)).tolist()})
        held = [axis in active for axis in axes]
        table = widen(table, held)
        factors, added = factors_of(core.hazards[diseases][:, axes], present[diseases]), []
        for own, spared in zip(factors, absent[diseases], strict=True):
            added.append(space.apply(own, table))
            table *= spared
            table += added[-1]
        leaked = table[: len(table) // 2] * chance(core.leaks[finding])
        levels.append(_Level(finding, held, diseases.tolist(), factors, added, leaked))
        table, active = table[len(table) // 2 :] + leaked, set(axes[1:])
    return levels, table[0]
