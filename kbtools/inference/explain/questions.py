"""The findings to ask for next, by value of information."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from kbtools.inference.askable import askable_findings
from kbtools.inference.causes import Causes, causes_of, log_odds_of
from kbtools.inference.logs import chance, finite_log, hazard, log_sigmoid
from kbtools.inference.reduced import Reduced
from kbtools.inference.sampling.mcmc import draw_posterior_states
from kbtools.inference.sampling.shared import Sampling
from kbtools.model.arrays import Bools, Floats
from kbtools.model.case import MappedCase
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.results import Posterior, Question
from kbtools.model.typed_values import Sex

_SWEEPS = 16
_LEAST_WEIGHT = 1e-9
_LEAST_BITS = 1e-6


@dataclass(frozen=True, eq=False, kw_only=True)
class Inquiry:
    """What the search needs of a knowledge base. `hazards` is diseases by findings."""

    hazards: csr_array
    askable: dict[Sex | None, Bools]
    types: Floats

    @classmethod
    def of(cls, kb: KnowledgeBase) -> Self:
        network = kb.network
        links = network.hierarchy.carry_up(network.associations) if network.risks else network.links
        hazards = links.T.tocsr(copy=True)
        hazards.data = hazard(hazards.data)
        types = kb.findings["type"].to_numpy(float, na_value=np.nan)
        return cls(hazards=hazards, askable=askable_findings(kb), types=types)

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
        """The open findings that tell most about the diseases, in all or per unit of cost."""
        if posterior.kind == "exclusive":
            probabilities, bits = self._among_single_diseases(problem, posterior.values)
        else:
            probabilities, bits = self._among_sets(problem, sampling)
        worth = np.where(self._open(case, problem) & (bits > _LEAST_BITS), bits, 0)
        if per_cost and not np.isnan(self.types).all():
            worth /= np.nan_to_num(self.types, nan=np.nanmedian(self.types))
        best = np.argsort(-worth.round(12), kind="stable")[:count]
        return tuple(
            Question(
                finding=problem.network.finding_ids[row],
                name=problem.network.finding_names[row],
                probability=float(probabilities[row]),
                bits=float(bits[row]),
                cost=None if np.isnan(self.types[row]) else int(self.types[row]),
            )
            for row in best[worth[best] > 0]
        )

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

    def _open(self, case: MappedCase, problem: Reduced) -> Bools:
        """Findings that the case neither states nor implies."""
        network, evidence = problem.network, problem.evidence
        closure = network.hierarchy.closure
        absent = np.zeros(len(network.leaks))
        absent[evidence.absent] = 1
        present = evidence.present.tolist()
        if evidence.risks:
            absent[evidence.risks.absent] = 1
            present += evidence.risks.present
        open_: Bools = self.askable[case.sex] & (closure @ absent == 0)
        open_[closure[np.array(present, np.intp)].indices] = False
        open_[[network.finding_index[mention.finding] for mention in case.findings]] = False
        return open_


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
    noise = _entropy(alone)
    noise += np.bincount(findings, shares * (_entropy(caused) - noise[findings]), len(leaks))
    return mean, _entropy(mean) - noise


def _entropy(probabilities: Floats) -> Floats:
    absent = 1 - probabilities
    nats = probabilities * finite_log(probabilities) + absent * finite_log(absent)
    return np.asarray(-nats / np.log(2))
