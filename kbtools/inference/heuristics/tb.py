"""Tabular Bayes: Bayes' rule when the patient has exactly one disease."""

import numpy as np

from kbtools.inference.logs import finite_log, log, normalised
from kbtools.inference.reduced import Reduced, impossible, ruling_out
from kbtools.model.arrays import Floats
from kbtools.model.errors import CaseError
from kbtools.model.results import Posterior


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
    return Posterior(algorithm="tb", kind="exclusive", values=normalised(merits), merits=merits)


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
