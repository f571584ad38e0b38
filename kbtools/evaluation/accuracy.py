"""How high a system ranks known diagnoses. In an array of ranks, NaN means unranked."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import binomtest

from kbtools.model.arrays import Floats

CUTOFFS = (1, 5, 10, 20)
_RESAMPLES = 2000

Interval = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Accuracy:
    """Counts in the top k and the mean reciprocal rank, with 95% intervals. Unranked is a miss."""

    cases: int
    top: dict[int, int]
    top_interval: dict[int, Interval | None]
    mrr: float | None
    mrr_interval: Interval | None
    unranked: int


def accuracy_of(ranks: Floats) -> Accuracy:
    top = {cutoff: int(np.count_nonzero(ranks <= cutoff)) for cutoff in CUTOFFS}
    reciprocals = np.nan_to_num(1 / ranks)
    return Accuracy(
        cases=len(ranks),
        top=top,
        top_interval={cutoff: share_interval(count, len(ranks)) for cutoff, count in top.items()},
        mrr=float(reciprocals.mean()) if len(ranks) else None,
        mrr_interval=_bootstrap_interval(reciprocals) if len(ranks) > 1 else None,
        unranked=int(np.isnan(ranks).sum()),
    )


def share_interval(count: int, total: int) -> Interval | None:
    """Wilson's 95% interval for a share."""
    if not total:
        return None
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return float(low), float(high)


def _bootstrap_interval(values: Floats) -> Interval:
    """Percentiles of the mean. Resampling counts of distinct values costs the same for any size."""
    distinct, counts = np.unique(values, return_counts=True)
    generator, size = np.random.default_rng(0), len(values)
    means = [
        generator.multinomial(size, counts / size) @ distinct / size for _ in range(_RESAMPLES)
    ]
    low, high = np.quantile(means, [0.025, 0.975])
    return float(low), float(high)


def best_rank(ranks: Sequence[int | None]) -> int | None:
    return min(filter(None, ranks), default=None)


def ranks_among_wrong(ranks: Sequence[int | None]) -> list[int | None]:
    """Each of a case's diagnoses ranked with the others set aside, so that all can come first."""
    ranked = list(filter(None, ranks))
    return [rank and rank + 1 - sum(other <= rank for other in ranked) for rank in ranks]
