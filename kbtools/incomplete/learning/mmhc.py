"""Max-Min Hill-Climbing: a Bayesian network from a table of patients, which may have gaps."""

from collections.abc import Sequence

import numpy as np

from kbtools.incomplete.bayes_net import UNOBSERVED, BayesNet, Patients, Variable, state_codes
from kbtools.incomplete.draws import generator, redraw_gaps
from kbtools.incomplete.learning.skeleton import find_skeleton
from kbtools.incomplete.learning.tabu import family_counts, find_parents
from kbtools.model.arrays import Floats, Ints
from kbtools.model.errors import InputError

MAX_VARIABLES = 10_000
_SMOOTHING_ROWS = 1.0
_SEARCHES = 4
_SWEEPS = 15


def learn_network(patients: Patients, seed: int) -> BayesNet:
    """The skeleton from G² tests, arcs from a search on BDeu, and smoothed tables from counts.

    With gaps, each test uses the rows that it can, and the rest is stochastic EM: the network
    draws values for the gaps, and is learned again from the completed table.
    """
    variables = patients.variables
    if len(variables) > MAX_VARIABLES:
        raise InputError(f"MMHC takes {MAX_VARIABLES:,} columns at most. Leave some out.")
    codes = np.asfortranarray(state_codes(variables, patients.values))
    sizes = [len(variable.states) for variable in variables]
    skeleton = find_skeleton(codes, sizes)
    gaps = codes == UNOBSERVED
    if not gaps.any():
        return _fit(variables, find_parents(codes, sizes, skeleton), codes)
    rng = generator(seed, "gaps")
    for column, gap in zip(codes.T, gaps.T, strict=True):
        column[gap] = 0 if gap.all() else rng.choice(column[~gap], gap.sum())
    for _ in range(_SEARCHES):
        parents = find_parents(codes, sizes, skeleton)
        fits = []
        for _ in range(_SWEEPS):
            fits.append(_fit(variables, parents, codes))
            redraw_gaps(fits[-1], codes, gaps, rng)
    draws = zip(*(fit.tables for fit in fits), strict=True)
    return BayesNet(variables, parents, tuple(np.mean(tables, axis=0) for tables in draws))


def _fit(
    variables: tuple[Variable, ...], parents: Sequence[tuple[int, ...]], codes: Ints
) -> BayesNet:
    sizes = [len(variable.states) for variable in variables]
    counts = (family_counts(codes, sizes, (*own, child)) for child, own in enumerate(parents))
    return BayesNet(variables, tuple(parents), tuple(map(_smoothed, counts)))


def _smoothed(counts: Ints) -> Floats:
    """Each row gets one more patient, spread as the child is over all rows, so none is zero."""
    overall = counts.reshape(-1, counts.shape[-1]).sum(axis=0) + 1
    weights = counts + _SMOOTHING_ROWS * overall / overall.sum()
    table: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return table
