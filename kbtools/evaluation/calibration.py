"""Whether the leading disease is right as often as its probability says."""

from dataclasses import dataclass

import numpy as np

from kbtools.evaluation.accuracy import Interval, share_interval
from kbtools.model.arrays import Floats

EDGES = (0.0, 0.3, 0.5, 0.7, 0.9, 1.0)
_LIKELY = 0.5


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
    `sure_and_wrong` is the share of all cases whose leader is in that band and wrong. `likely` is
    the band from 0.5 up, and `right_and_likely` the share of right leaders that are in it.
    """

    cases: int
    confident: Band
    bands: tuple[Band, ...]
    brier: float
    gap: float
    sure_and_wrong: float
    likely: Band
    right_and_likely: float | None


def calibration_of(probabilities: Floats, right: Floats) -> Calibration:
    """From each case's leading probability, and 1 where that disease was a known diagnosis."""
    places = np.digitize(probabilities, EDGES[1:-1], right=True)
    bands = tuple(
        _band(
            EDGES[place], EDGES[place + 1], probabilities[places == place], right[places == place]
        )
        for place in range(len(EDGES) - 1)
    )
    is_likely = probabilities >= _LIKELY
    likely = _band(_LIKELY, 1, probabilities[is_likely], right[is_likely])
    return Calibration(
        cases=len(right),
        confident=bands[-1],
        bands=bands,
        brier=float(np.mean((probabilities - right) ** 2)),
        gap=float(np.abs(np.bincount(places, probabilities - right)).sum() / len(right)),
        sure_and_wrong=(bands[-1].cases - bands[-1].right) / len(right),
        likely=likely,
        right_and_likely=float(likely.right / right.sum()) if right.any() else None,
    )


def _band(low: float, high: float, probabilities: Floats, right: Floats) -> Band:
    return Band(
        low=low,
        high=high,
        cases=len(right),
        right=int(right.sum()),
        mean_probability=float(probabilities.mean()) if len(right) else None,
        interval=share_interval(int(right.sum()), len(right)),
    )
