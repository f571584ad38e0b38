"""The findings to ask for next, by value of information."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from kbtools.inference.askable import Askable
from kbtools.inference.causes import Causes, causes_of, log_odds_of
from kbtools.inference.differential.dangers import chances_either_way, information
from kbtools.inference.differential.marginals import Differential
from kbtools.inference.logs import chance, entropy, hazard, log_sigmoid
from kbtools.inference.reduced import Reduced
from kbtools.inference.sampling.mcmc import draw_posterior_states
from kbtools.inference.sampling.shared import Sampling
from kbtools.model.arrays import Floats
from kbtools.model.case import MappedCase
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.results import Posterior, Question

_SWEEPS = 16
_LEAST_WEIGHT = 1e-9
_LEAST_BITS = 1e-6
_EXPLANATIONS = 64

_DANGERS = 8
_DANGER_WEIGHT = 3
"""A bit that is learnt of an emergency counts this many times more, on top of itself."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Inquiry:
    """What the search needs of a knowledge base. `hazards` is diseases by findings."""

    hazards: csr_array
    askable: Askable

    @classmethod
    def of(cls, askable: Askable) -> Self:
        hazards = askable.network.disease_links.copy()
        hazards.data = hazard(hazards.data)
        return cls(hazards=hazards, askable=askable)

    def questions(
        self,
        case: MappedCase,
        problem: Reduced,
        posterior: Posterior,
        sampling: Sampling,
        *,
        count: int,
        per_cost: bool,
    ) -> tuple[Question, ...]:
        """The open findings that tell most about the diseases, in all or per unit of cost.

        Under `differential`, what they tell of emergencies counts for more, and cost always counts.
        """
        if isinstance(posterior, Differential):
            probabilities, bits = self._among_explanations(posterior)
            worth = bits + _DANGER_WEIGHT * _of_emergencies(posterior)
            worth /= self.askable.burdens
        elif posterior.kind == "exclusive":
            probabilities, bits = self._among_single_diseases(problem, posterior.values)
            worth = bits
        else:
            probabilities, bits = self._among_sets(problem, sampling)
            worth = bits
        worth = np.where(self.askable.open(case) & (bits > _LEAST_BITS), worth, 0)
        if per_cost:
            worth /= self.askable.relative_costs
        costs, hierarchy = self.askable.costs, problem.network.hierarchy
        ranked = np.argsort(-worth.round(12), kind="stable")[: np.count_nonzero(worth > 0)].tolist()
        best = _unrelated(ranked, hierarchy) if isinstance(posterior, Differential) else ranked
        return tuple(
            Question(
                finding=problem.network.finding_ids[row],
                name=problem.network.finding_names[row],
                probability=float(probabilities[row]),
                bits=float(bits[row]),
                cost=None if np.isnan(costs[row]) else int(costs[row]),
            )
            for row in islice(best, count)
        )

    def _among_explanations(self, posterior: Differential) -> tuple[Floats, Floats]:
        """Over the likeliest explanations. An unknown disease adds nothing to the leaks."""
        count = self.hazards.shape[0]
        weights: defaultdict[tuple[int, ...], float] = defaultdict(float)
        for causes, weight in posterior.likeliest(_EXPLANATIONS).items():
            weights[tuple(cause for cause in causes if cause < count)] += weight
        starts = np.cumsum([0, *map(len, weights)])
        members = np.fromiter(chain.from_iterable(weights), np.intp)
        states = csr_array((np.ones(len(members)), members, starts), shape=(len(weights), count))
        shares = np.array(list(weights.values()))
        leaks = hazard(self.askable.network.leaks)
        return _information(states @ self.hazards, shares / shares.sum(), leaks)

    def _among_single_diseases(self, problem: Reduced, weights: Floats) -> tuple[Floats, Floats]:
        rows = np.flatnonzero(weights > _LEAST_WEIGHT)
        leaks = hazard(problem.network.leaks)
        return _information(self.hazards[rows], weights[rows] / weights[rows].sum(), leaks)

    def _among_sets(self, problem: Reduced, sampling: Sampling) -> tuple[Floats, Floats]:
        """Over draws of the explanation: the diseases that caused some present finding.

        Any other disease is a bystander, independent of the rest, and only adds to the leaks. So
        a common comorbidity earns no question for its own sake.
        """
        causes, links = causes_of(problem), problem.network.links
        states = draw_posterior_states(causes, sampling, sweeps=_SWEEPS)
        explanations = _acting(causes, states, sampling.generator(0, 0, 0))
        log_odds = log_odds_of(problem)
        log_odds[causes.diseases] -= causes.hazards.sum(axis=1)
        idle = links.copy()
        idle.data = hazard(links.data * np.exp(log_sigmoid(log_odds))[links.indices])
        leaks = hazard(problem.network.leaks) + idle.sum(axis=1)
        added = csr_array(self.hazards - idle.T)[causes.diseases]
        weights = np.full(states.shape[0], 1 / states.shape[0])
        return _information(explanations @ added, weights, leaks)


def _of_emergencies(posterior: Differential) -> Floats:
    """What each finding tells of the likeliest emergencies, in bits summed over them."""
    model = posterior.terms.model
    chances = posterior.own * model.emergencies
    bits = np.zeros(len(model.history))
    for disease in np.argsort(-chances)[: min(_DANGERS, np.count_nonzero(chances))].tolist():
        findings, with_it, without = chances_either_way(posterior, disease)
        bits[findings] += information(chances[disease], with_it, without) * (with_it > without)
    return bits


def _unrelated(findings: list[int], hierarchy: Hierarchy) -> Iterator[int]:
    """The findings in turn, but for those above or below an earlier one: that is one question."""
    taken: set[int] = set()
    above: set[int] = set()
    for finding in findings:
        if finding not in above and taken.isdisjoint(hierarchy.implied(finding)):
            taken.add(finding)
            above |= hierarchy.implied(finding)
            yield finding


def _acting(causes: Causes, states: csr_array, generator: np.random.Generator) -> csr_array:
    """Draw which of each state's diseases caused a present finding.

    A cause acts if its exponential clock, whose rate is its hazard, rings before time 1. Given
    that the first one did, the others' delays after it are as they were.
    """
    rows, diseases = states.nonzero()
    loads = causes.leaks + states @ causes.hazards
    with np.errstate(divide="ignore"):
        times = generator.exponential(size=(len(rows), loads.shape[1])) / causes.hazards[diseases]
        first = generator.exponential(size=loads.shape) / causes.leaks
    np.minimum.at(first, rows, times)
    remaining = 1 - hazard(generator.random(loads.shape) * chance(loads)) / loads
    acted = (times - first[rows] <= remaining[rows]).any(axis=1)
    return csr_array((np.ones(acted.sum()), (rows[acted], diseases[acted])), shape=states.shape)


def _information(loads: csr_array, weights: Floats, leaks: Floats) -> tuple[Floats, Floats]:
    """Each finding's chance, and its mutual information with the weighted states, in bits.

    I = H(mean of P(finding | state)) - mean of H(P(finding | state)), which is the expected
    fall in the entropy of the state once the finding is known.
    """
    findings, shares = loads.indices, np.repeat(weights, np.diff(loads.indptr))
    alone, caused = chance(leaks), chance(leaks[findings] + loads.data)
    mean = alone + np.bincount(findings, shares * (caused - alone[findings]), len(leaks))
    mean = np.clip(mean, 0, 1)
    noise = entropy(alone)
    noise += np.bincount(findings, shares * (entropy(caused) - noise[findings]), len(leaks))
    return mean, entropy(mean) - noise
