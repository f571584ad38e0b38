import math

import numpy as np
import pytest

from kbtools.inference.exact.marginals import exact
from kbtools.inference.explain.reasons import explain
from kbtools.inference.heuristics.tb import tabular_bayes
from kbtools.inference.sampling.shared import Sampling
from kbtools.model.results import leaders, ranks_of
from tests.inference.networks import enumerated, log_joints, network_of, problem_of, random_problem


def explained(problem, solve=exact):
    posterior = solve(problem)
    return explain(problem, posterior, leaders(ranks_of(posterior.merits), 4), 3, Sampling())


def test_reasons_are_likelihood_ratios_by_hand():
    network = network_of([0.1, 0.001], [[0.5, 0], [0, 0.2], [0.8, 0]], [0.01, 0.1, 0.1])
    first = explained(problem_of(network, [0, 1], [2])).diseases[0]
    assert [(r.finding, 10**r.log10_ratio) for r in (*first.supporting, *first.opposing)] == [
        ("f0", pytest.approx(50.5)),
        ("f2", pytest.approx(0.2)),
    ]
    assert [reason.finding for reason in first.unexplained] == ["f1"]


@pytest.mark.parametrize("seed", range(3))
def test_the_contrast_with_the_runner_up_multiplies_out_to_their_ratio_under_tb(seed):
    problem = random_problem(seed)
    best, second = np.sort(tabular_bayes(problem).values)[::-1][:2]
    contrast = explained(problem, tabular_bayes).diseases[0].runner_up
    total = contrast.log10_prior_ratio + sum(reason.log10_ratio for reason in contrast.findings)
    assert total == pytest.approx(math.log10(best / second))


@pytest.mark.parametrize("seed", range(12))
def test_the_likeliest_combination_is_the_best_state_by_enumeration(seed):
    problem = random_problem(seed, diseases=10, positives=12, density=0.45)
    states, joints = log_joints(problem)
    combination = explained(problem).combination
    assert set(combination.diseases) == {f"d{d}" for d in np.flatnonzero(states[joints.argmax()])}
    assert combination.probability == pytest.approx(np.exp(joints.max() - enumerated(problem)[1]))


def test_a_reason_names_the_relative_that_the_profile_holds():
    # f0 is an f1 is an f2. d0 has the most specific one, d1 the most general, d2 the one seen.
    links = [[0.9, 0, 0], [0, 0, 0.5], [0, 0.9, 0]]
    network = network_of([0.1] * 3, links, [0.01, 0.02, 0.03], [(0, 1), (1, 2)])
    reasons = explained(problem_of(network, [1])).diseases
    assert {r.disease: r.supporting[0].via for r in reasons} == {"d0": "f0", "d1": "f2", "d2": None}


def test_a_decisive_finding_has_an_infinite_ratio():
    network = network_of([0.1, 0.1], [[0.5, 0], [0, 1]], [0, 0.1])
    first, second = explained(problem_of(network, [0], [1])).diseases
    assert (first.supporting[0].log10_ratio, second.opposing[0].log10_ratio) == (np.inf, -np.inf)
