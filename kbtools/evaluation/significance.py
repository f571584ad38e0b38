"""The paper's paired tests: Wilcoxon's on ranks (Table 4), Student's on correlations (Table 5)."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from kbtools.model.arrays import Floats

LEVEL = 0.05
_LARGEST_TABULATED = 50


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
    # One pair can show nothing, and scipy refuses to permute it.
    test = stats.wilcoxon(differences) if len(differences) > 1 else None
    return Wilcoxon(
        t=float(test.statistic) if test else 0.0,
        n=len(differences),
        p=float(test.pvalue) if test else 1.0,
        critical=critical_t(len(differences)),
        better=int(np.count_nonzero(differences < 0)),
        worse=int(np.count_nonzero(differences > 0)),
    )


def critical_t(n: int) -> int | None:
    """The largest t with P(T <= t) <= 0.025, when each of the ranks 1 to n has either sign."""
    if n > _LARGEST_TABULATED:
        return None
    chances = np.ones(1)
    for rank in range(1, n + 1):
        chances = (np.pad(chances, (0, rank)) + np.pad(chances, (rank, 0))) / 2
    significant = int(np.count_nonzero(np.cumsum(chances) <= LEVEL / 2))
    return significant - 1 if significant else None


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
