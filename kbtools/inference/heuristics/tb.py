"""Tabular Bayes: Bayes' rule when the patient has exactly one disease."""

import numpy as np

from kbtools.inference.logs import finite_log, log, normalised
from kbtools.inference.reduced import Reduced, impossible, ruling_out
from kbtools.inference.weighing import independence
from kbtools.model.arrays import Floats
from kbtools.model.errors import CaseError
from kbtools.model.results import Posterior

_LIKENESS, _ANY_FINDING = 0.7, 1.8
"""An unknown look-alike has a disease's likelihood ratios to this power, and times this."""


def tabular_bayes(problem: Reduced) -> Posterior:
    """P(only d | F) in proportion to P(F | only d) P(d): Middleton et al., equation 4."""
    links, count = problem.links, len(problem.log_present)
    leakless = problem.leaks == 0
    ratios = log_likelihoods(problem) - log(np.where(leakless, 1, problem.leaks))[links.findings]
    merits = problem.log_present + np.bincount(links.diseases, ratios, count)
    if leakless.any():
        covered = np.bincount(links.diseases[leakless[links.findings]], minlength=count)
        merits[covered < leakless.sum()] = -np.inf
    if merits.max() == -np.inf:
        raise _no_single_disease(problem)
    values, other = normalised(merits), _chance_unknown(problem, merits)
    if other is not None:
        values *= 1 - other
    return Posterior(
        algorithm="tb", kind="exclusive", values=values, merits=merits, other_disease=other
    )


def _chance_unknown(problem: Reduced, merits: Floats) -> float | None:
    """Each disease stands for look-alikes that the knowledge base lacks.

    A look-alike fits the disease's findings less sharply, and any finding a little. So it wins
    where no disease accounts for most of the case.
    """
    weighing = problem.network.weighing
    if not weighing.unknown_share:
        return None
    possible = merits > -np.inf
    known, before = merits[possible], problem.log_present[possible]
    alike = before + _LIKENESS * (known - before)
    alike += np.log(_ANY_FINDING) * independence(problem.network, problem.evidence.present).sum()
    top = max(known.max(), alike.max())
    unknown = weighing.unknown_share * np.exp(alike - top).sum()
    return float(unknown / (unknown + (1 - weighing.unknown_share) * np.exp(known - top).sum()))


def log_likelihoods(problem: Reduced) -> Floats:
    """ln P(finding | only the disease), the leak included, for each link of a present finding."""
    leaks = problem.leaks[problem.links.findings]
    return finite_log(leaks + (1 - leaks) * problem.links.probabilities)


def log_ratios(problem: Reduced) -> Floats:
    """For each link, ln(P(finding | only the disease) / P(finding | no disease))."""
    return log_likelihoods(problem) - finite_log(problem.leaks)[problem.links.findings]


def _no_single_disease(problem: Reduced) -> CaseError:
    denials = ruling_out(problem, np.flatnonzero(problem.evidence.priors))
    blamed = np.concatenate([problem.evidence.present[problem.leaks == 0], denials])
    if not len(blamed):
        return CaseError("every disease has a prior of zero for this age and sex. Check them.")
    why = "no single disease allows them all; exact and mcmc allow several diseases"
    return impossible(problem.network, blamed, why)
