import numpy as np
import pytest

from kbtools.inference.heuristics.itb import iterative_tabular_bayes
from kbtools.inference.heuristics.tb import tabular_bayes
from kbtools.model.errors import CaseError
from kbtools.model.results import ranks_of
from tests.inference.networks import network_of, problem_of


def test_tb_equals_equation_4_by_hand():
    network = network_of([0.1, 0.02, 0.3], [[0.8, 0.5, 0], [0.2, 0, 0.5]], [0.1, 0.01])
    joints = np.array([0.1 * 0.82 * 0.8 * 0.99, 0.02 * 0.55 * 0.99, 0.3 * 0.1 * 0.5 * 0.99])
    assert tabular_bayes(problem_of(network, [0], [1])).values == pytest.approx(
        joints / sum(joints)
    )


def test_tb_ranks_diseases_whose_probabilities_underflow():
    network = network_of([0.1] * 3, [[0.5, 0.001, 0.002]] * 400, [1e-6] * 400)
    posterior = tabular_bayes(problem_of(network, range(400)))
    assert posterior.values.tolist() == [1, 0, 0]
    assert ranks_of(posterior.merits).tolist() == [1, 3, 2]


def test_a_finding_without_a_leak_rules_out_diseases_that_cannot_cause_it():
    network = network_of([0.1, 0.1, 0.5], [[0.2, 0.6, 0]], [0])
    assert tabular_bayes(problem_of(network, [0])).values == pytest.approx([0.25, 0.75, 0])


def test_tb_says_when_no_single_disease_fits_and_itb_finds_both():
    problem = problem_of(network_of([0.1, 0.2], [[0.5, 0], [0, 0.5]], [0, 0]), [0, 1])
    with pytest.raises(CaseError, match=r"f0, f1 \(no single disease"):
        tabular_bayes(problem)
    assert iterative_tabular_bayes(problem).values == pytest.approx([0.5, 2 / 3])


def test_itb_finds_a_second_disease_that_tb_buries_under_the_rivals_of_the_first():
    links = np.zeros((4, 41))
    links[:3, :40], links[3, 40] = np.linspace(0.9, 0.5, 40), 0.9
    problem = problem_of(network_of([0.01] * 41, links, [1e-3] * 4), range(4))
    assert ranks_of(tabular_bayes(problem).merits)[40] == 41
    scores = iterative_tabular_bayes(problem).values
    assert scores[40] == pytest.approx(1 / 4)  # sure of its round, which has one finding of four
    assert np.flatnonzero(~np.isnan(scores)).tolist() == [*range(19), 40]


def test_itb_keeps_every_disease_of_a_tie_at_its_cut():
    problem = problem_of(network_of([0.01] * 30, [[0.5] * 30], [1e-3]), [0])
    assert iterative_tabular_bayes(problem).values == pytest.approx([1 / 30] * 30)
