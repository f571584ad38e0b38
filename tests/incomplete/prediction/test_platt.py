import math

import numpy as np
import pytest
from scipy.special import expit

from kbtools.incomplete.draws import generator
from kbtools.incomplete.prediction.platt import couple, fit_sigmoid


def test_the_sigmoid_that_made_the_labels_is_recovered():
    rng = generator(0)
    decisions = rng.normal(size=20_000)
    positive = rng.random(20_000) < expit(2 * decisions - 1)
    assert fit_sigmoid(decisions, positive)[:2] == pytest.approx((2, -1), abs=0.08)


def test_separable_classes_get_platts_targets_and_not_certainty():
    positive = np.arange(12) < 4
    slope, offset, _ = fit_sigmoid(np.where(positive, 1.0, -1.0), positive)
    assert expit([slope + offset, offset - slope]) == pytest.approx([5 / 6, 1 / 10], abs=0.01)


def test_decisions_that_point_the_wrong_way_give_the_class_odds():
    positive = np.arange(12) < 4
    assert fit_sigmoid(np.where(positive, -1.0, 1.0), positive)[:2] == (0, math.log(4 / 8))


def test_consistent_pairs_couple_to_the_probabilities_behind_them():
    p = np.array([0.5, 0.3, 0.15, 0.05])
    assert couple(p[:, None] / (p[:, None] + p)) == pytest.approx(p)
