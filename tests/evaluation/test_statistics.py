from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import rankdata

from kbtools.evaluation.accuracy import accuracy_of, ranks_among_wrong, share_interval
from kbtools.evaluation.agreement import correlation, paired_probabilities
from kbtools.evaluation.calibration import calibration_of
from kbtools.evaluation.significance import critical_t, paired_t, wilcoxon
from kbtools.model.results import ranks_of

NAN = float("nan")


def test_an_unranked_case_stays_in_the_denominator():
    accuracy = accuracy_of(np.array([1, 2, 10, 21, NAN]))
    assert (accuracy.cases, accuracy.unranked) == (5, 1)
    assert accuracy.top == {1: 1, 5: 2, 10: 3, 20: 3}
    assert accuracy.mrr == pytest.approx((1 + 1 / 2 + 1 / 10 + 1 / 21) / 5)


def test_interval_of_a_share_is_wilsons():
    assert share_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998


def test_interval_of_the_mrr_is_the_normal_one_for_many_cases():
    accuracy = accuracy_of(np.tile([1.0, 2.0], 5000))
    margin = 1.96 * 0.25 / 100
    assert accuracy.mrr_interval == pytest.approx((0.75 - margin, 0.75 + margin), abs=5e-4)


@pytest.mark.parametrize(
    ("ranks", "expected"),
    [([1, 2], [1, 1]), ([5, 2, None], [4, 2, None]), ([2, 2], [1, 1]), ([3, 3], [2, 2])],
)
def test_a_cases_diagnoses_do_not_push_each_other_down(ranks, expected):
    assert ranks_among_wrong(ranks) == expected


def test_wilcoxon_agrees_with_trying_every_sign():
    differences = np.array([3.0, -1, 4, 1, 5, 9, -2, 0])
    sizes = rankdata(np.abs(differences[:-1]))
    smaller = [min(sizes @ s, sizes.sum() - sizes @ s) for s in product((0, 1), repeat=7)]
    test = wilcoxon(10 + differences, np.full(8, 10.0))
    assert (test.t, test.n, test.better, test.worse) == (4.5, 7, 2, 5)
    assert test.p == pytest.approx(np.mean(np.array(smaller) <= 4.5))


def test_wilcoxon_takes_unranked_for_the_largest_loss_and_both_unranked_for_a_tie():
    test = wilcoxon(np.array([NAN, 1, 1, NAN]), np.array([400, 300, 2, NAN]))
    assert (test.t, test.n, test.worse) == (3, 3, 1)


@pytest.mark.parametrize("ranks", [[1.0, 2.0], [1.0, 3.0]])
def test_one_difference_or_none_shows_nothing(ranks):
    assert wilcoxon(np.array(ranks), np.array([1.0, 2.0])).p == 1


def test_critical_values_are_those_of_the_published_two_sided_table():
    published = {5: None, 6: 0, 10: 8, 13: 17, 14: 21, 15: 25, 25: 89, 50: 434}
    assert {n: critical_t(n) for n in published} == published


def test_paired_t_leaves_out_undefined_pairs():
    test = paired_t(np.array([2, 4, 6, NAN]), np.array([1.0, 2, 3, 4]))
    assert (test.n, test.t) == (3, pytest.approx(2 * 3**0.5))
    assert paired_t(np.ones(3), np.ones(3)).p is None


def posterior(values):
    values = np.array(values)
    return SimpleNamespace(ranks=ranks_of(values), posterior=SimpleNamespace(values=values))


def test_a_disease_below_the_twentieth_gets_half_of_the_twentieths_probability():
    first = np.linspace(0.9, 0.1, 25)
    second = [0.0001, *np.linspace(0.2, 0.01, 20), 0.004, 0.003, 0.002, 0.001]
    firsts, seconds = paired_probabilities(posterior(first), posterior(second))
    assert firsts == first[:10].tolist()
    assert seconds == [0.005, *second[1:10]]  # The example of section 2.3.2


def test_correlation_survives_tiny_probabilities_and_is_undefined_for_constant_ones():
    assert correlation([1e-200, 2e-200, 3e-200], [0.1, 0.3, 0.2]) == pytest.approx(0.5)
    assert correlation([0.1, 0.2], [0.5, 0.5]) is None


def test_calibration_counts_as_confident_only_what_is_above_nine_tenths():
    result = calibration_of(np.array([0.9, 0.95, 1.0, 0.2]), np.array([1.0, 1, 0, 0]))
    assert (result.confident.cases, result.confident.right) == (2, 1)
    assert result.brier == pytest.approx((0.01 + 0.0025 + 1 + 0.04) / 4)
    assert result.gap == pytest.approx((0.1 + 0.95 + 0.2) / 4)
