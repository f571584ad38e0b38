"""A costly case as a sum of smaller ones, whose tables stay in the processor's cache.

A disease that links many findings is taken as absent and as present in turn, and so only adds to
their leaks. A common finding is taken out by P(present) = P(unknown) - P(absent).
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from kbtools.inference.causes import Causes
from kbtools.inference.exact.elimination import Plan, plan_elimination
from kbtools.inference.exact.folding import fold
from kbtools.inference.logs import chance, hazard, log, log_sigmoid
from kbtools.model.arrays import Floats, Ints

_BRANCH_BYTES = 12e6
"""Halving a table smaller than this costs more than it saves."""

_SECONDS_A_BYTE = 1e-9
_HOPELESS_SECONDS = 1000.0
_MOST_DISEASES = 3
_MOST_FINDINGS = 6

_MAX_MAGNIFICATION = 1e4
"""How far subtraction may magnify rounding errors: at most 4 digits of 16 are lost."""

_LEAST_LOG_LIKELIHOOD = -600
"""If the leaks alone make the findings this likely, no branch can underflow."""

_NONE = np.zeros(0, dtype=np.intp)


class Branch(NamedTuple):
    """A term of the sum. `marginals` holds for the diseases outside `rows`, which are `causes`."""

    sign: int
    log_weight: float
    marginals: Floats
    rows: Ints
    causes: Causes


@dataclass(frozen=True, eq=False)
class Branching:
    """The rows and columns of the causes to branch on, and the plan that every branch follows."""

    diseases: Ints
    findings: Ints
    plan: Plan

    @property
    def count(self) -> int:
        return 1 << len(self.diseases) + len(self.findings)

    @property
    def seconds(self) -> float:
        """The branches take turns in the same memory, so its first use is paid for once."""
        return self.count * self.plan.seconds + _SECONDS_A_BYTE * self.plan.memory


def plan_branches(causes: Causes, whole: Plan) -> Branching:
    """Branch on common findings until a branch is small, and on diseases where that is cheaper."""
    best = Branching(_NONE, _NONE, whole)
    worthwhile = whole.memory > 2 * _BRANCH_BYTES and whole.seconds < _HOPELESS_SECONDS
    if not worthwhile or log(chance(causes.leaks)).sum() < _LEAST_LOG_LIKELIHOOD:
        return best
    common = common_findings(causes)
    widest = np.argsort(-np.count_nonzero(causes.hazards, axis=1), kind="stable")
    for count in range(_MOST_DISEASES + 1):
        halvings = round(math.log2(best.count * best.plan.memory / _BRANCH_BYTES))
        if count > halvings:
            break
        diseases, findings = widest[:count], common[: halvings - count]
        core = fold(next(branches(causes, diseases, findings)).causes).core
        branching = Branching(diseases, findings, plan_elimination(core.hazards > 0))
        best = min(best, branching, key=attrgetter("seconds"))
    return best


def common_findings(causes: Causes) -> Ints:
    """The findings that may be taken out by subtraction, likeliest first.

    One of prior chance P magnifies errors by at most (2 - P) / P, since other present findings
    only make it likelier (Harris's inequality).
    """
    acting = np.exp(log_sigmoid(causes.log_odds))[:, None] * chance(causes.hazards)
    chances = chance(causes.leaks + hazard(acting).sum(axis=0))
    likeliest = np.argsort(-chances, kind="stable")[:_MOST_FINDINGS]
    lost = np.cumsum(np.log(2 - chances[likeliest]) - np.log(chances[likeliest]))
    return likeliest[lost <= math.log(_MAX_MAGNIFICATION)]


def branches(causes: Causes, diseases: Ints, findings: Ints) -> Iterator[Branch]:
    """Every state of these diseases, with each of these findings unknown or absent."""
    hazards, leaks = np.delete(causes.hazards, findings, 1), np.delete(causes.leaks, findings)
    rows = np.setdiff1d(np.flatnonzero(hazards.any(axis=1)), diseases)
    for absent in map(np.array, product([0, 1], repeat=len(findings))):
        log_odds = causes.log_odds - causes.hazards[:, findings] @ absent
        log_absent = (log_sigmoid(-causes.log_odds) - log_sigmoid(-log_odds)).sum()
        log_absent -= causes.leaks[findings] @ absent
        for present in map(np.array, product([0, 1], repeat=len(diseases))):
            marginals = np.exp(log_sigmoid(log_odds))
            marginals[diseases] = present
            yield Branch(
                sign=-1 if absent.sum() % 2 else 1,
                log_weight=log_absent + log_sigmoid((2 * present - 1) * log_odds[diseases]).sum(),
                marginals=marginals,
                rows=rows,
                causes=Causes(
                    diseases=causes.diseases[rows],
                    log_odds=log_odds[rows],
                    hazards=hazards[rows],
                    leaks=leaks + present @ hazards[diseases],
                ),
            )
