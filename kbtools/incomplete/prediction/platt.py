"""Probabilities from SVM decision values: Platt's sigmoid, then pairwise coupling."""

import math

import numpy as np
from scipy.special import expit

from kbtools.model.arrays import Bools, Floats

_RIDGE = np.array([0.02, 1e-9])
"""Keeps the slope modest when an SVM found nothing and its decision values barely differ."""
_NEWTON_STEPS = 50
_TOLERANCE = 1e-6


def fit_sigmoid(decisions: Floats, positive: Bools) -> tuple[float, float, float]:
    """Slope, offset and loss of P(positive) = expit(slope * decision + offset), by Platt's method.

    A slope below zero is an accident of cross-validation, and gives way to the class frequencies.
    """
    ones, zeros = int(positive.sum()), int((~positive).sum())
    targets = np.where(positive, (ones + 1) / (ones + 2), 1 / (zeros + 2))
    design = np.stack([decisions, np.ones(len(decisions))])

    def loss(weights: Floats) -> float:
        logits = weights @ design
        return float(np.logaddexp(0, logits).sum() - targets @ logits + _RIDGE @ weights**2 / 2)

    weights = flat = np.array([0, math.log(ones / zeros)])
    least = loss(weights)
    for _ in range(_NEWTON_STEPS):
        p = expit(weights @ design)
        gradient = design @ (p - targets) + _RIDGE * weights
        step = np.linalg.solve(design * (p * (1 - p)) @ design.T + np.diag(_RIDGE), gradient)
        if gradient @ step < _TOLERANCE:
            break
        while (tried := loss(weights - step)) > least:
            step /= 2
        weights, least = weights - step, tried
    slope, offset = weights if weights[0] > 0 else flat
    return float(slope), float(offset), least if slope else loss(flat)


def couple(pairwise: Floats) -> Floats:
    """Class probabilities from r[i, j] = P(i | i or j), by Wu, Lin and Weng's second method.

    Minimises the sum of (r[j, i] p[i] - r[i, j] p[j])² over p that sums to one.
    """
    count = len(pairwise)
    r = pairwise.clip(1e-7, 1 - 1e-7) * (1 - np.eye(count))
    system = np.ones((count + 1, count + 1))
    system[:count, :count] = np.diag((r**2).sum(axis=0)) - r * r.T
    system[count, count] = 0
    p: Floats = np.linalg.solve(system, np.eye(count + 1)[count])[:count].clip(min=0)
    return p / float(p.sum())
