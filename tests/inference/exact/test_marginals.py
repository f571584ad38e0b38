import json
from dataclasses import replace

import numpy as np
import pytest

from kbtools import diagnose
from kbtools.inference.auto import auto
from kbtools.inference.causes import causes_of
from kbtools.inference.exact.branches import Branching, branches, common_findings
from kbtools.inference.exact.elimination import plan_elimination
from kbtools.inference.exact.folding import fold
from kbtools.inference.exact.marginals import exact
from kbtools.inference.sampling.shared import Sampling
from kbtools.model.errors import CaseError
from kbtools.workflows.curation.build import build_kb
from tests.inference.networks import enumerated, network_of, problem_of, random_problem

SHAPES = {
    "plain": {},
    "zeros and ones": {"extremes": 0.15},
    "mostly zeros and ones": {"extremes": 0.5, "positives": 3, "negatives": 1},
    "no positives": {"positives": 0, "extremes": 0.1},
    "hundreds of negatives": {"negatives": 300, "diseases": 7},
    "sparse, in independent parts": {"positives": 14, "density": 0.12},
    "dense": {"positives": 11, "density": 0.9},
}


@pytest.fixture(params=["planned", "no head", "shuffled"])
def any_plan(request, monkeypatch):
    """Small networks would otherwise be enumerated whole, and never reach the table."""

    def plan(linked):
        planned = plan_elimination(linked)
        order = np.random.default_rng(0).permutation(planned.order).tolist()
        return {
            "planned": planned,
            "no head": replace(planned, head=0),
            "shuffled": replace(planned, head=min(1, len(order)), order=tuple(order)),
        }[request.param]

    monkeypatch.setattr("kbtools.inference.exact.marginals.plan_elimination", plan)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("shape", SHAPES)
def test_exact_equals_enumeration_or_says_that_the_evidence_is_impossible(shape, any_plan):
    answered = 0
    for seed in range(15):
        try:
            problem = random_problem(seed, **SHAPES[shape])
        except CaseError as error:
            assert "leak of 1" in str(error)
            continue
        marginals, log_evidence = enumerated(problem)
        if marginals is None:
            with pytest.raises(CaseError, match=r"probability zero: f\d"):
                exact(problem)
            continue
        posterior = exact(problem)
        assert posterior.values == pytest.approx(marginals, rel=1e-9, abs=1e-300)
        assert posterior.log_evidence == pytest.approx(log_evidence, abs=1e-9)
        answered += 1
    assert answered >= 4


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("shape", ["plain", "dense", "hundreds of negatives"])
@pytest.mark.parametrize(("diseases", "findings"), [(2, 0), (0, 3), (1, 2)])
def test_branches_add_up_to_enumeration(shape, diseases, findings, monkeypatch):
    def plan(causes, _):
        chosen = np.arange(diseases), common_findings(causes)[:findings]
        core = fold(next(branches(causes, *chosen)).causes).core
        return Branching(*chosen, plan_elimination(core.hazards > 0))

    monkeypatch.setattr("kbtools.inference.exact.marginals.plan_branches", plan)
    for seed in range(4):
        problem = random_problem(seed, **SHAPES[shape])
        marginals, log_evidence = enumerated(problem)
        posterior = exact(problem)
        assert posterior.values == pytest.approx(marginals, rel=1e-9, abs=1e-300)
        assert posterior.log_evidence == pytest.approx(log_evidence, abs=1e-9)


def test_only_findings_likely_enough_to_spare_twelve_digits_are_subtracted():
    # By (2 - P) / P, errors grow 3, 19, 99 and 1,999 times: the first three by 5,643 in all.
    network = network_of([0.1], [[1e-9]] * 4, [0.001, 0.1, 0.5, 0.02])
    assert common_findings(causes_of(problem_of(network, range(4)))).tolist() == [2, 1, 3]


def test_four_hundred_rare_findings_do_not_underflow():
    network = network_of([0.1, 0.1], [[0.001, 0.001001]] * 400, [1e-9] * 400)
    problem = problem_of(network, range(400))
    marginals, log_evidence = enumerated(problem)
    assert log_evidence < -2000
    assert exact(problem).values == pytest.approx(marginals)
    assert exact(problem).log_evidence == pytest.approx(log_evidence, abs=1e-9)


@pytest.mark.skipif(np.finfo(np.longdouble).minexp > -2000, reason="no extended precision")
def test_the_only_cause_of_a_finding_survives_hundreds_of_negatives(any_plan):
    links = [[0.5, 0], [0.5, 0.5]] + [[0.985, 0]] * 300
    problem = problem_of(network_of([0.01, 0.01], links, [0] * 302), [0, 1], range(2, 302))
    marginals, log_evidence = enumerated(problem)
    assert exact(problem).values == pytest.approx(marginals)
    assert exact(problem).log_evidence == pytest.approx(log_evidence, abs=1e-9)


def test_impossible_evidence_names_both_sides():
    # Either tuberculosis or cancer is present, yet each would certainly show a sign that is absent.
    network = network_of([0.01, 0.05], [[1, 1], [1, 0], [0, 1]], [0, 0, 0])
    with pytest.raises(CaseError, match=r"probability zero: f0 .* absent: f1, f2"):
        exact(problem_of(network, [0], [1, 2]))


def test_a_long_chain_of_findings_is_cheap_because_each_leaves_the_table_early():
    links = 0.5 * (np.eye(200, 201) + np.eye(200, 201, 1))
    posterior = exact(problem_of(network_of([0.1] * 201, links, [0.01] * 200), range(200)))
    transfer = (1 - 0.99 * np.outer([1, 0.5], [1, 0.5])) * [0.9, 0.1]
    expected = np.array([0.9, 0.1]) @ np.linalg.matrix_power(transfer, 200) @ [1, 1]
    assert posterior.log_evidence == pytest.approx(np.log(expected), abs=1e-9)


def test_exact_refuses_a_costly_case_and_auto_samples_it():
    problem = random_problem(0, diseases=60, positives=40, density=0.6)
    with pytest.raises(CaseError, match=r"40 present findings .* --algorithm mcmc"):
        exact(problem)
    assert auto(problem, Sampling(trials=128)).algorithm == "mcmc"
    assert auto(random_problem(0), Sampling()).algorithm == "exact"


@pytest.mark.parametrize("folder", ["oracle", "oracle/traps"])
def test_exact_matches_the_oracle(reference_data, oracle, folder):
    folder = reference_data / folder
    kb = oracle if folder.name == "oracle" else build_kb(folder)
    answers = map(json.loads, (folder / "exact.jsonl").read_text().splitlines())
    results = diagnose(kb, [folder / "cases.jsonl"], algorithms="exact")
    for result, answer in zip(results, answers, strict=True):
        expected = [answer["marginals"][disease] for disease in kb.network.disease_ids]
        assert result.posterior.values == pytest.approx(np.array(expected), rel=1e-9)
        assert result.posterior.log_evidence == pytest.approx(answer["log_evidence"], abs=1e-9)
