"""S: likelihood weighting with ITB's heuristic set and self-importance sampling.

The first proposal is the largest of 1e-3, the prior given the absent findings and, for ITB's N
diseases, 1/N (at most 1/2). After interval k of 10 it becomes (first + k * estimate) / (k + 1), at
most 0.99. Trials of interval k weigh k ** 2 times as much, or all alike without self-importance.
Part I of the papers, which defines the first proposal, was not available: this rule is our own.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.sparse import csr_array

from kbtools.inference.causes import Causes, causes_of, marginal_posterior
from kbtools.inference.heuristics.itb import iterative_tabular_bayes
from kbtools.inference.logs import IMPOSSIBLE, hazard, log_sigmoid
from kbtools.inference.reduced import Reduced
from kbtools.inference.sampling.gains import Gains
from kbtools.inference.sampling.shared import TRUSTED_STDERR, Sampling
from kbtools.model.arrays import Floats
from kbtools.model.errors import CaseError
from kbtools.model.results import Posterior

TRIALS = 40_000
INTERVALS = 10
TRUSTED_SAMPLE_SIZE = 400

_WIDTH_FOR_THREADS = 30
"""Numbers computed for each trial. With fewer, threads only wait for the interpreter's lock."""

_BLOCK_TRIALS = 2_000
_LEAST_PROPOSAL = 1e-3
_GREATEST_PROPOSAL = 0.99
_NEGLIGIBLE_WEIGHT = 1e-12


@dataclass(frozen=True, eq=False)
class _Tally:
    """Sums over trials, with w the weight over exp(log_scale) and x each disease's score.

    `first` is the sum of w x, `cross` of w² x and `second` of w² x².
    """

    log_scale: float
    weight: float
    squared_weight: float
    first: Floats
    cross: Floats
    second: Floats

    def __add__(self, other: "_Tally") -> "_Tally":
        large, small = (self, other) if self.log_scale >= other.log_scale else (other, self)
        ratio = float(np.exp(small.log_scale - large.log_scale))
        return _Tally(
            large.log_scale,
            large.weight + ratio * small.weight,
            large.squared_weight + ratio**2 * small.squared_weight,
            large.first + ratio * small.first,
            large.cross + ratio**2 * small.cross,
            large.second + ratio**2 * small.second,
        )

    @property
    def marginals(self) -> Floats:
        return self.first / self.weight

    @property
    def sample_size(self) -> float:
        return self.weight**2 / self.squared_weight

    def stderr(self, *, counted: bool) -> Floats:
        """By the delta method, plus one effective trial's worth for what no trial has shown.

        Rare, heavy trials make that too hopeful, so `counted` scores, those of 0 or 1, are held
        to be no better than as many independent draws as the effective sample size.
        """
        mean, size = self.marginals, self.sample_size
        spread = self.second - 2 * mean * self.cross + mean**2 * self.squared_weight
        variance = np.maximum(spread / self.weight**2, counted * np.abs(mean * (1 - mean)) / size)
        return np.asarray(np.minimum(np.sqrt(variance + 1 / size**2), 0.5))


def likelihood_weighting(
    problem: Reduced,
    sampling: Sampling,
    *,
    heuristic_set: bool = True,
    self_importance: bool = True,
    markov_blanket: bool = False,
) -> Posterior:
    """Estimate every marginal from weighted trials. The switches give the paper's variants."""
    causes = causes_of(problem)
    start = _first_proposal(problem, causes, sampling, heuristic_set)
    gains = Gains(causes) if markov_blanket else None
    trials = sampling.trials or TRIALS
    width = len(causes.leaks) + markov_blanket * len(causes.diseases)
    threads = sampling.threads if width >= _WIDTH_FOR_THREADS else 1
    tallies: list[_Tally] = []
    proposal, emphasised = start, 0.0
    for interval, size in enumerate(_shares(trials, INTERVALS)):
        # Later proposals are better, so their trials count for more. Fixed weights add no bias.
        emphasis = (interval + 1) ** 2 if self_importance else 1
        run = partial(_run_block, causes, gains, proposal, sampling, interval)
        with ThreadPoolExecutor(threads) as pool:
            numbered = enumerate(_shares(size, -(-size // _BLOCK_TRIALS)))
            blocks = list(pool.map(run, numbered) if threads > 1 else map(run, numbered))
        tallies += [replace(t, log_scale=t.log_scale + np.log(emphasis)) for t in blocks]
        tallies = [sum(tallies[1:], tallies[0])]
        emphasised += emphasis * size
        if self_importance:
            proposal = _bounded((start + (interval + 1) * tallies[0].marginals) / (interval + 2))
    tally = replace(tallies[0], log_scale=tallies[0].log_scale - np.log(emphasised))
    return _posterior(problem, causes, tally, tally.stderr(counted=not markov_blanket), trials)


def _shares(total: int, parts: int) -> list[int]:
    return [size for part in range(parts) if (size := (total + part) // parts)]


def _bounded(proposal: Floats) -> Floats:
    """A proposal of 0 or 1 would leave some states unvisited, and so bias the estimate."""
    return np.clip(proposal, np.finfo(float).tiny, _GREATEST_PROPOSAL)


def _first_proposal(
    problem: Reduced, causes: Causes, sampling: Sampling, heuristic_set: bool
) -> Floats:
    proposal = np.maximum(_LEAST_PROPOSAL, np.exp(log_sigmoid(causes.log_odds)))
    suspicions = sampling.suspicions
    if heuristic_set:
        chosen = ~np.isnan(iterative_tabular_bayes(problem).values[causes.diseases])
        each = min(0.5, (suspicions.count or 1) / max(1, chosen.sum()))
        proposal = np.maximum(proposal, chosen * each)
    return _bounded(np.maximum(proposal, suspicions.chances(causes.diseases)))


def draw_states(chances: Floats, count: int, generator: np.random.Generator) -> csr_array:
    """States by diseases, each disease present with its own chance, at a cost per disease present.

    A state that a Poisson process of rate -ln(1 - chance) hits at least once has the disease.
    """
    hits = generator.poisson(count * hazard(chances))
    diseases = np.repeat(np.arange(len(chances)), hits)
    cells = generator.integers(count, size=len(diseases)), diseases
    states = csr_array((np.ones(len(diseases)), cells), shape=(count, len(chances)))
    states.data[:] = 1
    return states


def _run_block(
    causes: Causes,
    gains: Gains | None,
    proposal: Floats,
    sampling: Sampling,
    interval: int,
    block: tuple[int, int],
) -> _Tally:
    number, size = block
    states = draw_states(proposal, size, sampling.generator(interval, number))
    loads = causes.leaks + states @ causes.hazards
    log_weights = (
        causes.log_likelihood(loads)
        + states @ (causes.log_odds - np.log(proposal) + np.log1p(-proposal))
        + (log_sigmoid(-causes.log_odds) - np.log1p(-proposal)).sum()
    )
    log_scale = float(log_weights.max())
    weights = np.exp(log_weights - log_scale)
    if gains is None:
        first, cross = weights @ states, weights**2 @ states
        second = cross
    else:
        kept = np.flatnonzero(weights > _NEGLIGIBLE_WEIGHT)
        scores = _blanket_scores(causes, gains, states[kept], loads[kept])
        scores *= weights[kept]
        first, cross, second = scores.sum(axis=1), scores @ weights[kept], (scores**2).sum(axis=1)
    return _Tally(log_scale, weights.sum(), (weights**2).sum(), first, cross, second)


def _blanket_scores(causes: Causes, gains: Gains, states: csr_array, loads: Floats) -> Floats:
    """P(disease | the trial's other diseases, findings), as diseases by trials."""
    log_odds = gains.of_adding(loads)
    trials, diseases = states.nonzero()
    without = np.maximum(loads[trials] - causes.hazards[diseases], causes.leaks)
    log_odds[diseases, trials] = (
        causes.log_odds[diseases]
        + causes.log_likelihood(loads)[trials]
        - causes.log_likelihood(without)
    )
    odds = np.exp(np.minimum(log_odds, 80))  # single precision ends at e^88
    return np.asarray(odds / (1 + odds))


def _posterior(
    problem: Reduced, causes: Causes, tally: _Tally, stderr: Floats, trials: int
) -> Posterior:
    if tally.log_scale < IMPOSSIBLE / 2:
        raise CaseError(
            f"none of {trials:,} trials could have caused the findings. "
            "Use --algorithm exact or mcmc, or raise --trials."
        )
    posterior = marginal_posterior(
        problem,
        causes,
        algorithm="s",
        marginals=tally.marginals,
        stderr=stderr,
        log_likelihood=float(tally.log_scale + np.log(tally.weight)),
    )
    trusted = tally.sample_size >= TRUSTED_SAMPLE_SIZE and (stderr <= TRUSTED_STDERR).all()
    warning = (
        f"the sampler has not converged: {trials:,} trials weigh as much as "
        f"{tally.sample_size:,.0f}, so the probabilities and their errors are unreliable. "
        "Use --algorithm auto, or raise --trials."
    )
    warnings = () if trusted or not len(causes.diseases) else (warning,)
    return replace(posterior, effective_sample_size=float(tally.sample_size), warnings=warnings)
