"""Noisy-OR links and leaks, learned together with the chance that a finding gets mentioned.

A finding that is there with chance q is recorded as present with chance q x told, as absent with
chance (1 - q) x denied, and otherwise not at all. `told` and `denied` vary by finding, and `denied`
also by whether one of the patient's diseases could cause it: the pertinent negatives.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit, logit

from kbtools.fit.records import Records, marks
from kbtools.model.arrays import Floats, Ints
from kbtools.model.kb.network import Network

LINK_BELIEF, LEAK_BELIEF = 10, 100
"""The number of cases that a curated link, and a curated leak, are worth."""

_FINDING_SPREAD, _OVERALL_SPREAD = 1.0, 4.0
"""Standard deviations, in log odds, of one finding's chance of mention and of the overall one."""

_EDGE = 1e-9


@dataclass(frozen=True, eq=False, kw_only=True)
class FittedLinks:
    """The links of the cases' diseases, by `findings` and `diseases`, and every leak.

    An n counts the cases of the disease, or for a leak those with no cause of the finding.
    """

    findings: Ints
    diseases: Ints
    starts: Floats
    links: Floats
    link_n: Floats
    leaks: Floats
    leak_n: Floats


def fit_links(records: Records, network: Network) -> FittedLinks:
    """The posterior mode. What no case mentions is left alone, with an n of 0."""
    sizes, given = records.diseases.sum(axis=0), network.links.tocoo()
    kept = records.named[given.row] & (sizes[given.col] > 0)
    findings, diseases = given.row[kept].astype(np.intp), given.col[kept].astype(np.intp)
    active = np.flatnonzero(records.named & network.effects)
    cells = _Cells.of(records, findings, diseases, active)
    links, fitted = _mode(cells, given.data[kept], network.leaks[active])
    leaks, leak_n = network.leaks.copy(), np.zeros(len(network.leaks))
    leaks[active], leak_n[active] = fitted, cells.cases[cells.causes.sum(axis=1) == 0]
    # A finding is at least as common as any of its kinds.
    children, parents = network.hierarchy.closure.nonzero()
    is_open = leak_n[parents] > 0
    np.minimum.at(leaks, children[~is_open], leaks[parents[~is_open]])
    np.maximum.at(leaks, parents[is_open], leaks[children[is_open]])
    return FittedLinks(
        findings=findings,
        diseases=diseases,
        starts=given.data[kept],
        links=links,
        link_n=sizes[diseases],
        leaks=leaks,
        leak_n=leak_n,
    )


@dataclass(frozen=True, eq=False)
class _Cells:
    """Counts for a finding in the cases with one set of diseases; then for each with no cause.

    `causes` marks the links at work in each cell, and `findings` counts among the active ones.
    """

    causes: csr_array
    findings: Ints
    cases: Floats
    present: Floats
    absent: Floats

    @classmethod
    def of(cls, records: Records, findings: Ints, diseases: Ints, active: Ints) -> "_Cells":
        sets: dict[tuple[int, ...], int] = {}
        by_case = np.split(records.diseases.indices, records.diseases.indptr[1:-1])
        kinds = [sets.setdefault(tuple(own.tolist()), len(sets)) for own in by_case]
        members, width = marks(([k] for k in kinds), len(sets)).T, records.diseases.shape[1]
        working = (marks(sets, width) @ marks(diseases[:, None], width).T).tocoo()
        keys = working.row.astype(np.intp) * len(active)
        keys, cell = np.unique(
            keys + np.searchsorted(active, findings[working.col]), return_inverse=True
        )
        kind, finding = np.divmod(keys, max(len(active), 1))

        def with_rest(linked: Floats, totals: Floats) -> Floats:
            return np.concatenate([linked, totals - np.bincount(finding, linked, len(active))])

        def counted(matrix: csr_array) -> Floats:
            own = csr_array(members @ matrix)[kind, active[finding]] if len(keys) else np.zeros(0)
            return with_rest(own, matrix.sum(axis=0)[active])

        asked = records.asked()[:, active].T
        by_band = (members @ marks(records.bands[:, None], asked.shape[1])).toarray()
        shape = len(keys) + len(active), len(findings)
        return cls(
            csr_array((np.ones(len(cell)), (cell, working.col)), shape=shape),
            np.concatenate([finding, np.arange(len(active))]),
            with_rest((by_band[kind] * asked[finding]).sum(axis=1), asked @ by_band.sum(axis=0)),
            counted(records.present),
            counted(records.absent),
        )


def _mode(cells: _Cells, links: Floats, leaks: Floats) -> tuple[Floats, Floats]:
    count, own, causes = len(leaks), cells.findings, cells.causes
    curated = np.concatenate([links, leaks]).clip(_EDGE, 1 - 1e-4)
    beliefs = np.repeat([LINK_BELIEF, LEAK_BELIEF], [len(links), count])
    spreads = np.repeat([_FINDING_SPREAD, _OVERALL_SPREAD], [2 * count, 3])
    silent, is_pertinent = cells.cases - cells.present - cells.absent, causes.sum(axis=1) > 0

    def summed(by_cause: Floats, by_told: Floats, by_denied: Floats) -> Floats:
        """Values by cell, added up for each parameter that bears on the cell."""
        by_finding = (np.bincount(own, each, count) for each in (by_cause, by_told, by_denied))
        overall = [by_told.sum(), by_denied.sum(), by_denied @ is_pertinent]
        return np.concatenate([by_cause @ causes, *by_finding, overall])

    # Steps in proportion to each parameter's standard error make the search quick.
    scales = summed(
        *[np.minimum(n, cells.cases - n) for n in (cells.present, cells.present, cells.absent)]
    )
    scales = (1 + scales / 2) ** -0.5

    def loss(scaled: Floats) -> tuple[float, Floats]:
        odds, mentions = np.split(scaled * scales, [len(curated)])
        chances, costs = expit(odds), np.logaddexp(0, odds)
        cost = causes @ costs[: len(links)] + costs[len(links) :][own]
        spared, had = np.exp(-cost), -np.expm1(-cost) + _EDGE**2
        telling = mentions[own] + mentions[-3]
        denying = mentions[count + own] + mentions[-2] + mentions[-1] * is_pertinent
        told, denied = expit(telling), expit(denying)
        unsaid = had * (1 - told) + spared * (1 - denied) + _EDGE**2
        value = (
            cells.present @ (np.logaddexp(0, -telling) - np.log(had))
            + cells.absent @ (np.logaddexp(0, -denying) + cost)
            - silent @ np.log(unsaid)
            + beliefs @ (costs - curated * odds)
            + np.sum((mentions / spreads) ** 2) / 2
        )
        share = silent / unsaid
        gradient = summed(
            cells.absent - spared * (cells.present / had + share * (denied - told)),
            (1 - told) * (share * had * told - cells.present),
            (1 - denied) * (share * spared * denied - cells.absent),
        )
        gradient[: len(odds)] = gradient[: len(odds)] * chances + beliefs * (chances - curated)
        gradient[len(odds) :] += mentions / spreads**2
        return float(value), gradient * scales

    start = np.concatenate([logit(curated), np.zeros(len(spreads))])
    best = minimize(
        loss, start / scales, jac=True, method="L-BFGS-B", options={"maxiter": 1000, "ftol": 1e-10}
    )
    fitted = expit(best.x * scales)
    return fitted[: len(links)], fitted[len(links) : len(curated)]
