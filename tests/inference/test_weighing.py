import numpy as np
import pytest

from kbtools.inference.exact.marginals import exact
from kbtools.inference.heuristics.tb import tabular_bayes
from kbtools.inference.logs import log
from kbtools.inference.weighing import present_links, tempered
from kbtools.model.results import Posterior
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


def test_temperature_takes_a_root_of_the_odds():
    problem = problem_of(network_of([0.9, 0.1, 0, 1], [[0] * 4], [0.5]), [0])
    assert tempered(exact(problem), 2).values == pytest.approx([0.75, 0.25, 0, 1])
    roots = np.sqrt([0.9, 0.1, 0, 1])
    assert tempered(tabular_bayes(problem), 2).values == pytest.approx(roots / roots.sum())


@pytest.mark.parametrize(("marginal", "stderr"), [(0.01, 0.001), (0.4, 0.02), (0.998, 0.0002)])
def test_temperature_carries_the_standard_error_through(marginal, stderr):
    estimates = np.random.default_rng(0).normal(marginal, stderr, 10_000)
    posterior = Posterior(
        algorithm="s",
        kind="marginal",
        values=estimates,
        merits=np.log(estimates),
        stderr=np.full(len(estimates), stderr),
    )
    softened = tempered(posterior, 3)
    assert softened.stderr.mean() == pytest.approx(softened.values.std(), rel=0.1)
    low, middle, high = np.quantile(softened.values, [0.025, 0.5, 0.975])
    longer_arm = max(middle - low, high - middle)
    assert 1.96 * np.median(softened.stderr) == pytest.approx(longer_arm, rel=0.03)


@pytest.mark.parametrize("marginal", [0, 1e-30, 1 - 1e-15, 1])
def test_a_softened_interval_at_the_edge_reaches_as_far_as_the_plain_one(marginal):
    values = np.array([marginal], dtype=float)
    posterior = Posterior(
        algorithm="s",
        kind="marginal",
        values=values,
        merits=log(values),
        stderr=np.array([1 / 10_001 / 1.96]),
    )
    # The interval ends at odds of 1 to 10,000, whose root is 1 to 100.
    assert 1.96 * tempered(posterior, 2).stderr[0] == pytest.approx(1 / 101, rel=1e-4)


def test_a_large_profile_reports_each_finding_less_and_pays_for_its_silence():
    links = [[0.5, 1], [0, 1], [0, 1]]
    network = network_of([0.1, 0.1], links, [0.1] * 3, crowding=1, unreported_weight=0.2)
    odds = (0.1 + 0.9 * 0.5 / 1.5) / (0.1 + 0.9 / 4) * np.exp(0.2 * 2.5)
    values = tabular_bayes(problem_of(network, [0])).values
    assert values[0] / values[1] == pytest.approx(odds)


def test_siblings_count_for_less_than_independent_findings():
    links, parents = [[0.5, 0], [0.5, 0], [0, 0]], [(0, 2), (1, 2)]
    network = network_of([0.1, 0.1], links, [0.1] * 3, parents, redundancy=1)
    values = tabular_bayes(problem_of(network, [0, 1])).values
    # Each shares one of its two terms with the other: an overlap of 1.5.
    assert values[0] / values[1] == pytest.approx(5.5 ** (2 / 1.5))
