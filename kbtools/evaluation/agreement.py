"""How closely one posterior follows another: the paper's r(A,B), and error against the exact."""

from dataclasses import dataclass

import numpy as np

from kbtools.model.arrays import Floats
from kbtools.model.results import Diagnosis, leaders

COMPARED = 10
RECORDED = 20


@dataclass(frozen=True, kw_only=True)
class Correlation:
    """r(baseline, system): its mean over the `cases` where it is defined, and over pooled pairs."""

    cases: int
    mean: float | None
    pooled: float | None


@dataclass(frozen=True, kw_only=True)
class SamplingError:
    """A case's error is the largest of any disease's probability from its exact value."""

    cases: int
    median: float
    mean: float
    worst: float


def paired_probabilities(first: Diagnosis, second: Diagnosis) -> list[list[float]]:
    """What each gives to the ten leaders of the first (section 2.3.2).

    The paper kept 20 diseases of each run. One that the second ranks lower is given half of the
    probability of the second's 20th: the middle of what it could have been.
    """
    rows, recorded = leaders(first.ranks, COMPARED), leaders(second.ranks, RECORDED)
    values = second.posterior.values
    unrecorded = values[recorded[-1]] / 2 if len(recorded) == RECORDED else 0.0
    seconds = np.where(np.isin(rows, recorded), values[rows], unrecorded)
    return [first.posterior.values[rows].tolist(), seconds.tolist()]


def correlation(first: Floats | list[float], second: Floats | list[float]) -> float | None:
    """Pearson's r, or None if either side is constant."""
    if len(first) < 2 or not (np.ptp(first) and np.ptp(second)):
        return None
    # Scaled first, since the squares of very small probabilities would underflow.
    return float(np.corrcoef([np.divide(side, np.ptp(side)) for side in (first, second)])[0, 1])


def correlation_of(by_case: Floats, pooled: float | None = None) -> Correlation:
    defined = by_case[~np.isnan(by_case)]
    mean = float(defined.mean()) if len(defined) else None
    return Correlation(cases=len(defined), mean=mean, pooled=pooled)


def largest_error(sampled: Diagnosis, exact: Diagnosis) -> float:
    return float(np.abs(sampled.posterior.values - exact.posterior.values).max())


def sampling_error_of(errors: Floats) -> SamplingError:
    return SamplingError(
        cases=len(errors),
        median=float(np.median(errors)),
        mean=float(errors.mean()),
        worst=float(errors.max()),
    )
