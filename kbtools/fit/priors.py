"""Priors moved toward a site's own mix of diseases."""

from collections.abc import Sequence

import numpy as np
from scipy.special import wrightomega

from kbtools.fit.examples import Labelled
from kbtools.model.arrays import Floats
from kbtools.model.kb.network import Network
from kbtools.model.kb.strata import AGE_LEVELS, ALL, SEX_LEVELS, bands_of

_VARIANCE = 0.5
"""Of the log of a site's rate about the curated one: one case raises a prior by 65% at most."""

_ROUNDS = 8


def fit_priors(cases: Sequence[Labelled], network: Network) -> tuple[Floats, Floats]:
    """Factors for `network.priors`, and each stratum's number of diagnoses.

    A disease has an overall factor, and one for each sex and age band. Cases tell the shares of
    diseases among the sick, not how many are sick, so the factors keep the sum of the priors.
    """
    seen = np.zeros(network.priors.shape)
    for each in cases:
        band = ALL if each.case.age is None else str(bands_of([each.case.age])[0])
        seen[
            SEX_LEVELS.index(each.case.sex or ALL), AGE_LEVELS.index(band), list(each.diseases)
        ] += 1
    sizes = seen.sum(axis=2, keepdims=True)

    def expected(factors: Floats) -> Floats:
        shares = network.priors * factors
        return np.asarray(sizes * shares / np.maximum(shares.sum(axis=2, keepdims=True), 1e-300))

    overall = np.ones(len(network.disease_ids))
    for _ in range(_ROUNDS):
        overall = _factor(seen.sum(axis=(0, 1)), expected(overall).sum(axis=(0, 1)) / overall)
    factors = overall * _factor(_with_margins(seen), _with_margins(expected(overall)))
    factors[-1, -1] = overall
    before, after = ((network.priors * f).sum(axis=2, keepdims=True) for f in (1, factors))
    return factors * before / np.maximum(after, 1e-300), _with_margins(sizes)[:, :, 0]


def _factor(seen: Floats, expected: Floats) -> Floats:
    """The mode of a normal log factor x, for a Poisson count: seen - expected e^x = x / var."""
    level = np.log(np.maximum(expected, 1e-300) * _VARIANCE) + seen * _VARIANCE
    # A disease that the priors rule out stays so, and must not overflow.
    return np.asarray(np.exp(np.minimum(seen * _VARIANCE - wrightomega(level).real, 30)))


def _with_margins(counts: Floats) -> Floats:
    whole = counts.copy()
    whole[-1] = whole.sum(axis=0)
    whole[:, -1] = whole.sum(axis=1)
    return whole
