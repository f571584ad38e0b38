"""Priors moved toward a site's own mix of diseases."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import wrightomega

from kbtools.fit.examples import Labelled
from kbtools.model.arrays import Floats
from kbtools.model.case import MappedCase
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.network import Network, positions, stratum_positions
from kbtools.model.kb.strata import AGE_LEVELS, ALL, SEX_LEVELS, bands_of

_VARIANCE = 0.5
"""Of the log of a site's rate about the curated one: one case raises a prior by 65% at most."""

_ROUNDS, _MOST = 8, 0.9


def stratum_of(case: MappedCase) -> tuple[int, int]:
    """The patient's place in an array of priors."""
    band = ALL if case.age is None else str(bands_of([case.age])[0])
    return SEX_LEVELS.index(case.sex or ALL), AGE_LEVELS.index(band)


def prior_rows(kb: KnowledgeBase, factors: Floats, n: int) -> pd.DataFrame:
    """Rows of `NUMBERS`, from factors for `network.priors`.

    Cases tell the shares of diseases among the sick, not how many are sick, so the sum is kept.
    """
    old, new = ((kb.network.priors * f).sum(axis=2, keepdims=True) for f in (1, factors))
    cells = *stratum_positions(kb.priors), positions(kb.priors["disease"], kb.diseases["id"])
    before = kb.priors["prior"].to_numpy(float)
    value = before * (factors * old / np.maximum(new, 1e-300))[cells]
    return kb.priors[["disease", "sex", "age_band"]].assign(
        kind="prior", before=before, value=value.clip(max=np.maximum(before, _MOST)), n=n
    )


def fit_priors(cases: Sequence[Labelled], network: Network) -> Floats:
    """Factors for `network.priors`: a disease has an overall one, and one for each stratum."""
    seen = np.zeros(network.priors.shape)
    for each in cases:
        seen[(*stratum_of(each.case), list(each.diseases))] += 1
    sizes = seen.sum(axis=2, keepdims=True)

    def expected(factors: Floats) -> Floats:
        shares = network.priors * factors
        return np.asarray(sizes * shares / np.maximum(shares.sum(axis=2, keepdims=True), 1e-300))

    overall = np.ones(len(network.disease_ids))
    for _ in range(_ROUNDS):
        overall = _factor(seen.sum(axis=(0, 1)), expected(overall).sum(axis=(0, 1)) / overall)
    factors = overall * _factor(_with_margins(seen), _with_margins(expected(overall)))
    factors[-1, -1] = overall
    return np.asarray(factors)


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
