import numpy as np
import pytest

from kbtools.inference.exact.marginals import exact
from kbtools.inference.explain.reasons import explain
from kbtools.inference.reduced import reduce
from kbtools.inference.sampling.shared import Sampling
from kbtools.inference.simulation import Simulator
from kbtools.model.evidence import evidence_from
from tests.inference.networks import case_of, network_of

COUGH, SMOKING, HEAVY, PIPE = range(4)
NETWORK = network_of(
    [0.2, 0.2],
    [[0.5, 0.5], [0, 0], [0, 0], [0, 0]],
    [0.1, 0.25, 0.1, 0.01],
    parents=[(HEAVY, SMOKING), (PIPE, SMOKING)],
    risks=[[0, 0], [4, 2], [12, 0], [0, 0]],
)


def odds(**findings):
    priors = evidence_from(case_of(**findings), NETWORK).priors
    return priors / (1 - priors)


@pytest.mark.parametrize(
    ("present", "ratios"),
    [([SMOKING], [4, 2]), ([PIPE], [4, 2]), ([HEAVY], [12, 2]), ([HEAVY, PIPE, SMOKING], [12, 2])],
)
def test_a_risk_multiplies_the_odds_once_at_its_most_specific(present, ratios):
    assert odds(present=present) == pytest.approx(0.25 * np.array(ratios))


def test_a_denied_risk_gives_the_odds_of_those_without_it():
    # A tenth of people have 12 times the odds of the rest, whose odds are so 1 / 2.1 of the mean.
    assert odds(absent=[HEAVY]) == pytest.approx([0.25 / 2.1, 0.25])


def test_a_risk_is_a_reason_and_needs_no_explaining():
    problem = reduce(NETWORK, evidence_from(case_of([COUGH, SMOKING]), NETWORK))
    (reasons,) = explain(problem, exact(problem), np.array([0]), 1, Sampling()).diseases
    assert (reasons.prior, reasons.unexplained) == (pytest.approx(0.5), ())
    assert [(r.finding, 10**r.log10_ratio) for r in reasons.risks] == [("f1", pytest.approx(4))]


def test_simulated_patients_have_a_risk_as_often_as_its_ratio_says():
    network = network_of([0.2], [[1], [0]], [0.1, 0.25], risks=[[0], [3]])
    simulator = Simulator(network, diseases=1, positives=None, negatives=0, noise=1)
    generator, allowed = np.random.default_rng(0), np.ones(2, bool)
    drawn = [simulator.draw(np.ones(1), allowed, generator).present for _ in range(600)]
    assert np.mean([1 in present for present in drawn]) == pytest.approx(0.5, abs=0.06)
