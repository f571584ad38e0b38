"""Diseases that compete for the same findings form one problem, as in INTERNIST-1."""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.differential.marginals import Differential
from kbtools.model.arrays import Floats, Ints

STANDING = 0.1
"""A problem stands out if its diseases have this probability between them."""

_SHARED = 0.4
"""A disease competes with another that explains this share of what it does."""

_TOGETHER = 1.2
"""Two diseases whose probabilities add up to more are no rivals: both are likely there."""

_EXPLAINS = np.log(1.5)
"""The least likelihood ratio at which a disease explains a finding."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Grouping:
    """`numbers` has each row's problem, from 1, or 0 if it explains no finding.

    `findings` has, for each problem that stands out, the places of the present findings that its
    leading disease explains, strongest first. `unexplained` has the rest, rarest first.
    """

    numbers: Ints
    findings: dict[int, Ints]
    unexplained: Ints


def group(posterior: Differential, rows: Ints) -> Grouping:
    """Rows are diseases in the order of rank. No row's problem depends on the rows below it."""
    terms, values = posterior.terms, posterior.values[rows]
    ratios = _log_ratios(posterior, rows)
    supports = ratios * terms.shares
    totals = supports.sum(axis=1)
    numbers, closest = np.zeros(len(rows), np.intp), np.full(len(rows), _SHARED)
    leaders: list[int] = []
    while len(waiting := np.flatnonzero((numbers == 0) & (totals > 0))):
        leader = int(waiting[0])
        leaders.append(leader)
        shared = np.minimum(supports, supports[leader]).sum(axis=1) / np.maximum(totals, 1e-300)
        joins = (shared > closest) & (values + values[leader] <= _TOGETHER)
        joins[: leader + 1] = np.arange(leader + 1) == leader
        numbers[joins], closest[joins] = len(leaders), shared[joins]

    chances = np.bincount(numbers, values)
    standing = {n: row for n, row in enumerate(leaders, 1) if chances[n] >= STANDING}
    explains = ratios >= _EXPLAINS
    explained = explains[list(standing.values()) or leaders[:1]].any(axis=0)
    explained |= explains[values >= STANDING].any(axis=0) | posterior.terms.needs_no_cause
    by_rarity = np.argsort(terms.leaks, kind="stable")
    return Grouping(
        numbers=numbers,
        findings={
            number: np.argsort(-supports[row], kind="stable")[: np.count_nonzero(supports[row])]
            for number, row in standing.items()
        },
        unexplained=by_rarity[~explained[by_rarity]],
    )


def _log_ratios(posterior: Differential, rows: Ints) -> Floats:
    """Rows by present findings, each for the row's likeliest form."""
    terms, links = posterior.terms, posterior.terms.links
    places = np.full(len(terms.groups), -1)
    places[[posterior.likeliest_form(row) for row in rows.tolist()]] = np.arange(len(rows))
    own = places[links.diseases] >= 0
    findings, table = links.findings[own], np.zeros((len(rows), len(terms.leaks)))
    ratios = np.log1p(links.probabilities[own] * (1 / terms.leaks[findings] - 1))
    table[places[links.diseases[own]], findings] = ratios
    return table
