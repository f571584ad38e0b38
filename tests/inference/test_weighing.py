import numpy as np
import pytest

from kbtools.inference.exact.marginals import exact
from kbtools.inference.heuristics.tb import tabular_bayes
from kbtools.inference.weighing import present_links
from tests.inference.networks import network_of, problem_of


def test_reporting_scales_present_links_and_absent_weight_is_a_power():
    links = [[0.8, 0], [0.75, 0]]
    network = network_of([0.1, 0.1], links, [0.1, 0.1], reporting=0.5, absent_weight=0.5)
    odds = (0.1 + 0.9 * 0.4) / 0.1 * 0.25**0.5
    assert tabular_bayes(problem_of(network, [0], [1])).values[0] == pytest.approx(
        odds / (1 + odds)
    )


def test_an_absent_weight_of_zero_ignores_even_a_certain_sign():
    network = network_of([0.1, 0.3], [[1, 0]], [1], absent_weight=0)
    assert exact(problem_of(network, [], [0])).values == pytest.approx([0.1, 0.3])


def test_a_specific_finding_matches_weakly_through_its_best_ancestor():
    # f0 is an f1 is an f2, and f3 is another f2. d2 causes f0 itself, and d3 only its cousin.
    links = [[0, 0, 0.01, 0], [0.2, 0, 0.9, 0], [0.8, 0.8, 0, 0], [0, 0, 0, 0.5]]
    parents = [(0, 1), (1, 2), (3, 2)]
    network = network_of([0.1] * 4, links, [0.01, 0.005, 0.1, 0.01], parents, specific_weight=0.3)
    _, diseases, probabilities = present_links(network, np.array([0]))
    assert dict(zip(diseases, probabilities, strict=True)) == pytest.approx(
        {0: 0.3 * 0.2 * 1, 1: 0.3 * 0.8 * 0.1, 2: 0.01}
    )


def test_a_large_profile_reports_each_finding_less():
    links = [[0.5, 1], [0, 1], [0, 1]]
    network = network_of([0.1, 0.1], links, [0.1] * 3, crowding=1)
    odds = (0.1 + 0.9 * 0.5 / 1.5) / (0.1 + 0.9 / 4)
    values = tabular_bayes(problem_of(network, [0])).values
    assert values[0] / values[1] == pytest.approx(odds)


def test_siblings_count_for_less_than_independent_findings():
    links, parents = [[0.5, 0], [0.5, 0], [0, 0]], [(0, 2), (1, 2)]
    network = network_of([0.1, 0.1], links, [0.1] * 3, parents, redundancy=1)
    values = tabular_bayes(problem_of(network, [0, 1])).values
    # Each shares one of its two terms with the other: an overlap of 1.5.
    assert values[0] / values[1] == pytest.approx(5.5 ** (2 / 1.5))
