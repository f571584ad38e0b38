"""Logarithms of probabilities that may be exactly 0 or 1."""

import numpy as np

from kbtools.model.arrays import Floats

IMPOSSIBLE = -1e6
"""Stands for ln 0 where logs are subtracted. No case within the limits reaches it honestly."""

CERTAIN_HAZARD = 750.0
"""Stands for -ln(1 - 1): exp(-750) is 0 in double precision."""


def log(probabilities: Floats) -> Floats:
    """ln p, which is -inf at 0."""
    with np.errstate(divide="ignore"):
        return np.log(probabilities)


def finite_log(probabilities: Floats) -> Floats:
    """ln p, which is `IMPOSSIBLE` at 0."""
    return np.maximum(log(probabilities), IMPOSSIBLE)


def log_not(probabilities: Floats) -> Floats:
    """ln(1 - p), which is -inf at 1."""
    with np.errstate(divide="ignore"):
        return np.log1p(-probabilities)


def hazard(probabilities: Floats) -> Floats:
    """-ln(1 - p). The hazards of a finding's causes add up, and `chance` turns the sum back."""
    return np.minimum(-log_not(probabilities), CERTAIN_HAZARD)


def chance(hazards: Floats) -> Floats:
    """1 - exp(-hazard), accurate for the smallest leaks."""
    return -np.expm1(-hazards)


def log_sigmoid(log_odds: Floats) -> Floats:
    """ln p from ln(p / (1 - p))."""
    return -np.logaddexp(0, -log_odds)


def normalised(log_weights: Floats) -> Floats:
    """Probabilities in proportion to exp(log_weights)."""
    weights = np.exp(log_weights - log_weights.max())
    return np.asarray(weights / weights.sum())


def entropy(probabilities: Floats) -> Floats:
    """Of a yes or no with each probability, in bits."""
    absent = 1 - probabilities
    nats = probabilities * finite_log(probabilities) + absent * finite_log(absent)
    return np.asarray(-nats / np.log(2))
