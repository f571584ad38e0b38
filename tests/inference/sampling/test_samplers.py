from functools import partial

import numpy as np
import pytest

from kbtools import diagnose
from kbtools.inference.sampling.jumps import Jumps
from kbtools.inference.sampling.mcmc import mcmc
from kbtools.inference.sampling.s import likelihood_weighting
from kbtools.inference.sampling.shared import Sampling, Suspicions
from kbtools.model.errors import CaseError
from kbtools.workflows.curation.build import build_kb
from tests.inference.networks import (
    enumerated,
    network_of,
    one_against_two,
    problem_of,
    random_problem,
)

pytestmark = pytest.mark.filterwarnings("error")

SAMPLERS = {
    "s": likelihood_weighting,
    "s-nsi": partial(likelihood_weighting, self_importance=False),
    "s-nitb": partial(likelihood_weighting, heuristic_set=False),
    "s-mbs": partial(likelihood_weighting, markov_blanket=True),
    "mcmc": mcmc,
}


@pytest.fixture(params=SAMPLERS)
def sampler(request):
    return SAMPLERS[request.param]


def test_a_sampler_approaches_enumeration(sampler):
    problem = random_problem(3, positives=3, negatives=2)
    marginals, log_evidence = enumerated(problem)
    posterior = sampler(problem, Sampling(trials=30_000 if sampler is mcmc else 200_000))
    assert posterior.values == pytest.approx(marginals, abs=0.02)
    assert (np.abs(posterior.values - marginals) <= 4.5 * posterior.stderr + 1e-12).all()
    assert sampler is mcmc or posterior.log_evidence == pytest.approx(log_evidence, abs=0.05)


@pytest.mark.parametrize(
    "shape",
    [
        {"extremes": 0.3, "positives": 4, "negatives": 2},
        {"positives": 0},
        {"positives": 4, "negatives": 300, "diseases": 6, "density": 0.05},
    ],
)
@pytest.mark.parametrize("name", ["s", "s-mbs", "mcmc"])
def test_awkward_networks_give_a_right_answer_a_warning_or_a_message(name, shape):
    right = 0
    for seed in range(6):
        try:
            problem = random_problem(seed, **shape)
        except CaseError:
            continue
        marginals, _ = enumerated(problem)
        if marginals is None:
            with pytest.raises(CaseError, match="probability zero"):
                SAMPLERS[name](problem, Sampling())
            continue
        posterior = SAMPLERS[name](problem, Sampling(trials=8_000))
        assert np.isfinite([posterior.values, posterior.stderr]).all()
        if not posterior.warnings:
            assert posterior.values == pytest.approx(marginals, abs=0.05)
            right += 1
    assert right >= 2


@pytest.mark.parametrize("name", ["s", "mcmc"])
def test_without_a_warning_intervals_cover_the_truth_about_95_times_in_100(name):
    misses = []
    for seed in range(20):
        problem = random_problem(seed, diseases=10, positives=4, negatives=1, density=0.5)
        marginals, _ = enumerated(problem)
        posterior = SAMPLERS[name](problem, Sampling(seed=seed, trials=6_000))
        if posterior.warnings:
            continue
        sampled = (marginals > 0.01) & (marginals < 0.99) & (posterior.stderr > 1e-9)
        misses += list(np.abs(posterior.values - marginals)[sampled] / posterior.stderr[sampled])
    assert len(misses) > 50
    assert np.mean(np.array(misses) < 1.96) > 0.88
    assert np.mean(np.array(misses) < 0.67) < 0.7  # nor are they needlessly wide


def test_parallel_blocks_change_no_digit_and_a_seed_does(sampler, monkeypatch):
    monkeypatch.setattr("kbtools.inference.sampling.mcmc._WORK_FOR_PROCESSES", 5e6)
    monkeypatch.setattr("kbtools.inference.sampling.s._WIDTH_FOR_THREADS", 0)
    problem = random_problem(1)
    trials = 2_000 if sampler is mcmc else 50_000
    one, three, other = (
        sampler(problem, Sampling(seed=seed, trials=trials, threads=threads)).values.tolist()
        for seed, threads in [(1, 1), (1, 3), (2, 1)]
    )
    assert one == three != other


def test_twin_diseases_get_equal_probabilities(sampler):
    network = network_of([0.05, 0.05, 0.1], [[0.5, 0.5, 0.2], [0.8, 0.8, 0]], [0.01, 0.01])
    values = sampler(problem_of(network, [0, 1]), Sampling(trials=2_000)).values
    assert values[0] == values[1] != values[2]


def test_odds_past_single_precision_give_certainty(sampler):
    network = network_of([0.05, 0.05], [[0.9, 0.0]] * 12 + [[0.5, 0.5]], [1e-5] * 13)
    problem = problem_of(network, range(13))
    values = sampler(problem, Sampling(trials=20_000)).values
    assert values == pytest.approx(enumerated(problem)[0], abs=0.02)


def test_a_short_run_warns_that_it_has_not_converged(sampler):
    problem = random_problem(2, diseases=30, positives=6, density=0.6)
    assert "has not converged" in sampler(problem, Sampling(trials=100)).warnings[0]


@pytest.mark.parametrize("name", ["s", "mcmc"])
def test_misleading_hints_change_the_run_but_not_the_posterior(name):
    problem = random_problem(3, positives=3, negatives=2)
    marginals, _ = enumerated(problem)
    worst = np.argsort(marginals)
    wrong = Suspicions(diseases=worst[:2], classes=(worst[2:6],), count=4)
    posterior = SAMPLERS[name](problem, Sampling(suspicions=wrong))
    assert posterior.values == pytest.approx(marginals, abs=0.02)


def test_a_good_hint_raises_the_effective_sample_size():
    links = np.full((2, 20), 1e-6)
    links[0, 0] = links[1, 1] = 0.5
    problem = problem_of(network_of([1e-4] * 20, links, [1e-9] * 2), [0, 1])
    plain, hinted = (
        SAMPLERS["s-nsi"](problem, Sampling(trials=4_000, suspicions=hints)).effective_sample_size
        for hints in (Suspicions(), Suspicions(diseases=np.array([0, 1])))
    )
    assert hinted > 10 * plain


def test_mcmc_weighs_one_disease_against_a_pair():
    marginals, _ = enumerated(one_against_two())
    assert 0.2 < marginals[0] < 0.8
    posterior = mcmc(one_against_two(), Sampling())
    assert posterior.values == pytest.approx(marginals, abs=0.015)
    assert not posterior.warnings


def test_chains_that_cannot_leave_their_modes_are_reported(monkeypatch):
    monkeypatch.setattr(Jumps, "attempt", lambda *_: None)
    assert "chains still disagree" in mcmc(one_against_two(), Sampling(trials=5_000)).warnings[0]


def test_mcmc_estimates_a_disease_too_rare_for_any_chain_to_visit():
    network = network_of([0.1, 1e-9], [[0.5, 0.2], [0.5, 0.8]], [0.01, 0.01])
    problem = problem_of(network, [0, 1])
    assert mcmc(problem, Sampling()).values[1] == pytest.approx(enumerated(problem)[0][1], rel=0.1)


def test_mcmc_escapes_the_traps(reference_data):
    folder = reference_data / "oracle/traps"
    results = list(diagnose(build_kb(folder), [folder / "cases.jsonl"], algorithms="exact,mcmc"))
    for truth, sampled in zip(results[::2], results[1::2], strict=True):
        assert sampled.posterior.values == pytest.approx(truth.posterior.values, abs=0.03)
