"""Exact inference where its cost, known beforehand, is small; otherwise sampling."""

from kbtools.inference.exact import TooCostlyError, exact
from kbtools.inference.mcmc import mcmc
from kbtools.inference.reduced import Reduced
from kbtools.inference.sampling import Sampling
from kbtools.model.results import Posterior

EXACT_SECONDS = 0.6
"""About what sampling takes on a case that is hard for exact inference."""


def auto(problem: Reduced, sampling: Sampling) -> Posterior:
    try:
        return exact(problem, max_seconds=EXACT_SECONDS)
    except TooCostlyError:
        return mcmc(problem, sampling)
