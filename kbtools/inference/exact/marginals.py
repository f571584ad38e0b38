"""Exact marginals and log evidence, at a cost that is known beforehand."""

import numpy as np

from kbtools.inference.causes import Causes, causes_of, marginal_posterior
from kbtools.inference.exact.branches import Branching, branches, plan_branches
from kbtools.inference.exact.elimination import plan_elimination
from kbtools.inference.exact.folding import Folding, fold
from kbtools.inference.exact.programme import Solution, Workspace, solve
from kbtools.inference.reduced import Reduced
from kbtools.model.errors import CaseError
from kbtools.model.results import Posterior

MAX_SECONDS = 10.0
MAX_BYTES = 1.7e9

_LONG_DOUBLE_SLOWDOWN = 20


class TooCostlyError(CaseError):
    """Exact inference would pass its limit of time or memory."""


def exact(problem: Reduced, *, max_seconds: float = MAX_SECONDS) -> Posterior:
    """Every marginal and the log evidence, or a refusal before the work starts."""
    causes = causes_of(problem)
    folding = fold(causes)
    branching = plan_branches(causes, plan_elimination(folding.core.hazards > 0))
    if branching.seconds > max_seconds or branching.plan.memory > MAX_BYTES:
        raise TooCostlyError(
            f"exact inference on {len(causes.leaks):,} present findings would pass its limit of "
            f"{max_seconds:g} s and 2 GB. Use --algorithm mcmc, or auto."
        )
    solution = _summed(causes, folding, branching, Workspace(np.float64))
    if solution is None and branching.seconds * _LONG_DOUBLE_SLOWDOWN <= max_seconds:
        solution = _summed(causes, folding, branching, Workspace(np.longdouble))
    if solution is None:
        raise TooCostlyError(
            "the findings are too improbable for exact arithmetic. Use --algorithm mcmc, or auto."
        )
    return marginal_posterior(
        problem,
        causes,
        algorithm="exact",
        marginals=solution.marginals,
        log_likelihood=solution.log_likelihood,
    )


def _summed(
    causes: Causes, folding: Folding, branching: Branching, space: Workspace
) -> Solution | None:
    """The branches' solutions, each by its share of the likelihood."""
    if branching.count == 1:
        return solve(folding, branching.plan, space)
    signs, log_weights, marginals = [], [], []
    for branch in branches(causes, branching.diseases, branching.findings):
        solution = solve(fold(branch.causes), branching.plan, space)
        if solution is None:
            return None
        branch.marginals[branch.rows] = solution.marginals
        signs.append(branch.sign)
        log_weights.append(branch.log_weight + solution.log_likelihood)
        marginals.append(branch.marginals)
    peak = max(log_weights)
    weights = np.array(signs) * np.exp(np.array(log_weights) - peak)
    return Solution(
        weights @ np.array(marginals) / weights.sum(), float(peak + np.log(weights.sum()))
    )
