"""Exact inference where its cost, known beforehand, is small; otherwise sampling."""

from kbtools.inference.exact.marginals import TooCostlyError, exact
from kbtools.inference.reduced import Reduced
from kbtools.inference.sampling.mcmc import mcmc
from kbtools.inference.sampling.shared import Sampling
from kbtools.model.results import Posterior

EXACT_SECONDS = 0.6
"""About what sampling takes on a case that is hard for exact inference."""


def auto(problem: Reduced, sampling: Sampling) -> Posterior:
    try:
        return exact(problem, max_seconds=EXACT_SECONDS)
    except TooCostlyError:
        return mcmc(problem, sampling)
