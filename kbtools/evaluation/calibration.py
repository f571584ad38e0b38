"""Whether the leading disease is right as often as its probability says."""

from dataclasses import dataclass

import numpy as np

from kbtools.evaluation.accuracy import Interval, share_interval
from kbtools.model.arrays import Floats

EDGES = (0.0, 0.3, 0.5, 0.7, 0.9, 1.0)


@dataclass(frozen=True, kw_only=True)
class Band:
    """The cases whose leader was given more than `low` and at most `high`."""

    low: float
    high: float
    cases: int
    right: int
    mean_probability: float | None
    interval: Interval | None


@dataclass(frozen=True, kw_only=True)
class Calibration:
    """`confident` is the band above 0.9.

    `brier` is the leader's mean squared error, and `gap` the distance between probability and
    share right, averaged over the bands by their cases: the expected calibration error.
    """

    cases: int
    confident: Band
    bands: tuple[Band, ...]
    brier: float
    gap: float


def calibration_of(probabilities: Floats, right: Floats) -> Calibration:
    """From each case's leading probability, and 1 where that disease was a known diagnosis."""
    places = np.digitize(probabilities, EDGES[1:-1], right=True)
    bands = tuple(
        _band(place, probabilities[places == place], right[places == place])
        for place in range(len(EDGES) - 1)
    )
    return Calibration(
        cases=len(right),
        confident=bands[-1],
        bands=bands,
        brier=float(np.mean((probabilities - right) ** 2)),
        gap=float(np.abs(np.bincount(places, probabilities - right)).sum() / len(right)),
    )


def _band(place: int, probabilities: Floats, right: Floats) -> Band:
    return Band(
        low=EDGES[place],
        high=EDGES[place + 1],
        cases=len(right),
        right=int(right.sum()),
        mean_probability=float(probabilities.mean()) if len(right) else None,
        interval=share_interval(int(right.sum()), len(right)),
    )
