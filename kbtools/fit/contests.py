"""Each known diagnosis against every disease that might have stood in its place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kbtools.fit.examples import Labelled
from kbtools.inference.differential.model import Model
from kbtools.inference.differential.search import beside
from kbtools.inference.differential.terms import COLUMN, terms_of
from kbtools.inference.logs import log
from kbtools.inference.reduced import Reduced, reduce
from kbtools.model.arrays import Floats, Ints
from kbtools.model.errors import CaseError
from kbtools.model.evidence import evidence_from

_MOST_CELLS = 50_000_000
"""Diagnoses times diseases. Past so many, later cases are passed over."""

_TINY = 1e-9


class Slopes(NamedTuple):
    """What multiplies a present finding's log ratio, its link, and an absent one's log ratio."""

    present: float = 1
    match: float = 0
    absent: float = 1


@dataclass(frozen=True, eq=False, kw_only=True)
class Contests:
    """A row for each diagnosis, given the patient's others.

    `chances` has each disease's share of the weight, and `truths` the diagnosis with its subtypes.
    `present` and `absent` say how much each finding counted, and `cases` whose diagnosis it is.
    """

    chances: NDArray[np.float32]
    truths: csr_array
    present: csr_array
    absent: csr_array
    cases: Ints
    slopes: Slopes

    @classmethod
    def of(cls, cases: Sequence[Labelled], model: Model, *, is_differential: bool) -> Self:
        """As the differential weighs them, or else as the plain network does."""
        diseases, findings = len(model.systems), len(model.network.leaks)
        most = min(sum(len(each.diseases) for each in cases), _MOST_CELLS // diseases)
        chances = np.zeros((most, diseases), np.float32)
        places, truths, present, absent = [], [], [], []
        for row, contest in zip(chances, _contests(cases, model, is_differential), strict=False):
            weights = np.exp(contest.log_weights - contest.log_weights.max())
            row[:] = weights / weights.sum()
            places.append(contest.place)
            truths.append(contest.truth)
            present.append(contest.present)
            absent.append(contest.absent)
        names = ("present_weight", "match_weight", "absent_weight")
        return cls(
            chances=chances[: len(places)],
            truths=model.lineages.within[np.array(truths, np.intp)],
            present=_matrix(present, findings),
            absent=_matrix(absent, findings),
            cases=np.array(places, np.intp),
            slopes=Slopes(*(model.weights[COLUMN[name]] for name in names if is_differential)),
        )


class _Contest(NamedTuple):
    place: int
    truth: int
    log_weights: Floats
    present: tuple[Ints, Floats]
    absent: tuple[Ints, Floats]


def _contests(cases: Sequence[Labelled], model: Model, is_differential: bool) -> Iterator[_Contest]:
    """A diagnosis that the knowledge base holds to be impossible has none."""
    for place, each in enumerate(cases):
        try:
            problem = reduce(model.network, evidence_from(each.case, model.network))
        except CaseError:
            continue
        evidence, links = problem.evidence, problem.links
        terms = terms_of(problem, model) if is_differential else None
        for truth in each.diseases:
            others = tuple(sorted(set(each.diseases) - {truth}))
            spared = np.ones(len(evidence.present))
            for other in others:
                own = links.diseases == other
                spared[links.findings[own]] *= 1 - links.probabilities[own]
            if terms:
                weights = beside(terms, model.weights, others)[: terms.diseases]
                shares = terms.shares * spared, terms.absent_shares
            else:
                weights, shares = _plain(problem, spared), (spared, np.ones(len(evidence.absent)))
                weights[list(others)] = -np.inf
            if weights[model.lineages.family(truth)].max() > -np.inf:
                present, absent = zip((evidence.present, evidence.absent), shares, strict=True)
                yield _Contest(place, truth, weights, present, absent)


def _plain(problem: Reduced, spared: Floats) -> Floats:
    """Each disease's log odds, where other causes spare the present findings with these chances."""
    links, priors = problem.links, problem.evidence.priors
    chances = np.maximum(1 - (1 - problem.leaks) * spared, _TINY)
    gains = np.log1p((1 / chances - 1)[links.findings] * links.probabilities)
    odds = problem.log_present - log(np.maximum(1 - priors, _TINY))
    return np.asarray(odds + np.bincount(links.diseases, gains, len(priors)))


def _matrix(rows: list[tuple[Ints, Floats]], width: int) -> csr_array:
    columns = np.concatenate([np.zeros(0, np.intp), *(row[0] for row in rows)])
    values = np.concatenate([np.zeros(0), *(row[1] for row in rows)])
    starts = np.cumsum([0, *(len(row[0]) for row in rows)])
    return csr_array((values, columns, starts), shape=(len(rows), width))
