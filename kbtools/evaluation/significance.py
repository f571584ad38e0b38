"""The paper's paired tests: Wilcoxon's on ranks (Table 4), Student's on correlations (Table 5)."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import stats

from kbtools.model.arrays import Floats

LEVEL = 0.05
_LARGEST_EXACT = 50


@dataclass(frozen=True, kw_only=True)
class Wilcoxon:
    """A two-sided signed-rank test against the baseline, over the `n` cases where ranks differ.

    `t` is the smaller sum of signed ranks, and `critical` the largest that is significant at
    0.05 without ties, for n from 6 to 50. `better` and `worse` count this system's cases.
    """

    t: float
    n: int
    p: float
    critical: int | None
    better: int
    worse: int


@dataclass(frozen=True, kw_only=True)
class PairedT:
    """A two-tailed matched-pair t test. `t` and `p` are None where the differences do not vary."""

    t: float | None
    n: int
    p: float | None
    mean_difference: float | None


def wilcoxon(ranks: Floats, baseline: Floats) -> Wilcoxon:
    """A case that only one of the two ranks differs by more than any that both rank."""
    beyond = np.nanmax(np.concatenate([ranks, baseline, [0]])) + 1
    one_sided = np.isnan(ranks).astype(float) - np.isnan(baseline)
    differences = np.nan_to_num(ranks - baseline) + beyond * one_sided
    differences = differences[differences != 0]
    n, sizes = len(differences), stats.rankdata(np.abs(differences))
    t = float(min(sizes[differences < 0].sum(), sizes[differences > 0].sum()))
    if n > _LARGEST_EXACT:
        p = float(stats.wilcoxon(differences).pvalue)
    else:
        # Exact with ties too, which scipy offers only by slow resampling. Tied ranks are halves.
        p = min(1, 2 * _cumulative_chances(map(round, 2 * sizes))[round(2 * t)])
    return Wilcoxon(
        t=t,
        n=n,
        p=float(p),
        critical=critical_t(n),
        better=int(np.count_nonzero(differences < 0)),
        worse=int(np.count_nonzero(differences > 0)),
    )


def critical_t(n: int) -> int | None:
    """The largest T that is significant for n untied pairs, as tables give it."""
    if n > _LARGEST_EXACT:
        return None
    significant = int(np.count_nonzero(_cumulative_chances(range(1, n + 1)) <= LEVEL / 2))
    return significant - 1 if significant else None


def _cumulative_chances(ranks: Iterable[int]) -> Floats:
    """P(sum <= t) for each t, when each rank joins the sum with an even chance."""
    chances = np.ones(1)
    for rank in ranks:
        chances = (np.pad(chances, (0, rank)) + np.pad(chances, (rank, 0))) / 2
    return np.cumsum(chances)


def paired_t(values: Floats, baseline: Floats) -> PairedT:
    """Over the cases where neither is NaN."""
    differences = (values - baseline)[~np.isnan(values - baseline)]
    varies = len(differences) > 1 and np.ptp(differences) > 1e-12
    test = stats.ttest_1samp(differences, 0) if varies else None
    return PairedT(
        t=float(test.statistic) if test else None,
        n=len(differences),
        p=float(test.pvalue) if test else None,
        mean_difference=float(differences.mean()) if len(differences) else None,
    )
