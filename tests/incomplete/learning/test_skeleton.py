import numpy as np
import pytest
from scipy.stats import chi2_contingency
from scipy.stats.contingency import crosstab

from kbtools.incomplete.draws import generator, sample
from kbtools.incomplete.learning.skeleton import IndependenceTests, find_skeleton

NOISY = [[0.85, 0.15], [0.15, 0.85]]


def test_g_squared_is_scipys_summed_over_strata_of_the_rows_without_gaps():
    sizes = [3, 2, 4, 2]
    codes = generator(0).integers(-1, sizes, size=(400, 4))
    others = np.array([1, 2])
    results = IndependenceTests(codes, sizes).g_squared(0, others, [3])
    for other, g2, freedom, rows in zip(others, *results, strict=True):
        whole = codes[(codes[:, [0, other, 3]] >= 0).all(axis=1)]
        tables = [crosstab(*whole[whole[:, 3] == z][:, [0, other]].T).count for z in (0, 1)]
        strata = [chi2_contingency(t, False, "log-likelihood") for t in tables]
        assert g2 == pytest.approx(sum(stratum.statistic for stratum in strata))
        assert (freedom, rows) == (sum(stratum.dof for stratum in strata), len(whole))


def test_the_ends_of_a_chain_are_separated_and_a_constant_stands_alone(make_net):
    net = make_net(((), [0.5, 0.5]), ((0,), NOISY), ((1,), NOISY), ((), [1.0]))
    assert find_skeleton(sample(net, 2000, generator(0)), [2, 2, 2, 1]) == [(0, 1), (1, 2)]


def test_a_test_with_too_few_rows_separates_nothing():
    codes = generator(0).integers(3, size=(100, 3))
    assert IndependenceTests(codes, [3] * 3).association(0, np.array([1]), [2]) == np.inf


def test_a_column_that_stands_many_times_still_reaches_its_effect(make_net):
    codes = sample(make_net(((), [0.5, 0.5]), ((0,), NOISY)), 500, generator(0))
    assert (0, 30) in find_skeleton(codes[:, [0] * 30 + [1]], [2] * 31)
