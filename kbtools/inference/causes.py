"""The diseases that may have caused a present finding: all that is hard about a case."""

from dataclasses import dataclass, replace

import numpy as np

from kbtools.inference.logs import chance, finite_log, hazard, log, log_not, log_sigmoid
from kbtools.inference.reduced import Reduced, impossible, ruling_out, uncaused
from kbtools.model.arrays import Floats, Ints
from kbtools.model.errors import CaseError
from kbtools.model.results import Posterior

MAX_CELLS = 5_000_000
"""Present findings times their possible causes: a dense table that samplers copy freely."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Causes:
    """Independent diseases, and findings that are all present.

    `diseases` are rows of the network, with their `log_odds` given the absent findings. A finding
    is present with `chance(leaks + hazards[the diseases present].sum(0))`: both are hazards.
    """

    diseases: Ints
    log_odds: Floats
    hazards: Floats
    leaks: Floats

    def log_likelihood(self, loads: Floats) -> Floats:
        """ln P(all present), for each row of the findings' summed hazards."""
        return np.asarray(finite_log(chance(loads)).sum(axis=-1))


def check_possible(problem: Reduced) -> None:
    """Raise unless some set of diseases gives the evidence a probability above zero."""
    allowed = problem.log_present > -np.inf
    denied = np.flatnonzero((problem.evidence.priors == 1) & ~allowed)
    if len(denied):
        why = "absent, though a disease with a prior of 1 always causes it"
        raise impossible(problem.network, ruling_out(problem, denied), why)
    possible = problem.leaks > 0
    possible[problem.links.findings[allowed[problem.links.diseases]]] = True
    if not possible.all():
        raise uncaused(problem, np.flatnonzero(~possible))


def log_odds_of(problem: Reduced) -> Floats:
    """Every disease's log odds given the absent findings alone."""
    return problem.log_present - log_not(problem.evidence.priors)


def causes_of(problem: Reduced) -> Causes:
    """Keep the uncertain parents of present findings. A certain one becomes part of the leak."""
    check_possible(problem)
    links, log_odds = problem.links, log_odds_of(problem)
    hazards, odds = hazard(links.probabilities), log_odds[links.diseases]
    certain, open_ = odds == np.inf, np.isfinite(odds)
    diseases, rows = np.unique(links.diseases[open_], return_inverse=True)
    findings = len(problem.leaks)
    if len(diseases) * findings > MAX_CELLS:
        raise CaseError(
            f"{findings:,} present findings with {len(diseases):,} possible causes are past the "
            f"limit of {MAX_CELLS:,} pairs. Use --algorithm tb."
        )
    table = np.zeros((len(diseases), findings))
    table[rows, links.findings[open_]] = hazards[open_]
    leaks = hazard(problem.leaks) + np.bincount(links.findings[certain], hazards[certain], findings)
    return Causes(diseases=diseases, log_odds=log_odds[diseases], hazards=table, leaks=leaks)


def log_absent_evidence(problem: Reduced) -> float:
    """ln P(the absent findings)."""
    either = np.logaddexp(problem.log_present, log_not(problem.evidence.priors))
    return problem.log_quiet + float(either.sum())


def marginal_posterior(
    problem: Reduced,
    causes: Causes,
    *,
    algorithm: str,
    marginals: Floats,
    stderr: Floats | None = None,
    log_likelihood: float | None = None,
) -> Posterior:
    """Put the causes' marginals among those of the other diseases, which have a closed form.

    `log_likelihood` is ln P(present findings | absent ones). No `stderr` means no error.
    """
    merits = log_sigmoid(log_odds_of(problem))
    values, errors = np.exp(merits), np.zeros(len(merits))
    if stderr is not None:
        marginals, errors[causes.diseases] = _pool_twins(causes, marginals, stderr)
    values[causes.diseases] = np.clip(marginals, 0, 1)
    merits[causes.diseases] = log(values[causes.diseases])
    posterior = Posterior(
        algorithm=algorithm, kind="marginal", values=values, merits=merits, stderr=errors
    )
    if log_likelihood is None:
        return posterior
    return replace(posterior, log_evidence=log_likelihood + log_absent_evidence(problem))


def _pool_twins(causes: Causes, *estimates: Floats) -> list[Floats]:
    """Average over diseases that the case cannot tell apart, so that noise never splits a tie."""
    traits = np.column_stack([causes.log_odds.round(10), causes.hazards])
    numbers: dict[bytes, int] = {}
    twins = np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in traits], dtype=int)
    return [np.bincount(twins, values)[twins] / np.bincount(twins)[twins] for values in estimates]
