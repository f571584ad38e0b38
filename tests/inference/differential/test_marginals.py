"""The search against enumeration of the model, written out from docs/differential.md."""

import math
from dataclasses import replace
from itertools import combinations, product
from types import SimpleNamespace

import numpy as np
import pytest

from kbtools.inference.differential.marginals import differential
from kbtools.inference.differential.model import WEIGHTS
from kbtools.inference.reduced import reduce
from kbtools.model.evidence import evidence_from
from tests.inference.networks import case_of, model_of, network_of, random_world


def ranked(model, case):
    return differential(reduce(model.network, evidence_from(case, model.network)), model)


def enumerated(model, present, absent, known, unread):
    """Each disease's probability, then that of no disease and that of another."""
    network, w = model.network, SimpleNamespace(**dict(zip(WEIGHTS, model.weights, strict=True)))
    links, plain, roots = network.links.toarray(), network.population_priors, model.lineages.roots
    diseases, systems = range(len(plain)), range(model.systems.max() + 1)
    leak = {
        f: 1 - (1 - network.leaks[f]) * math.prod(1 - model.lasting[k] * links[f, k] for k in known)
        for f in present
    }

    def share(f, among):
        def cosine(a, b):
            return a @ b / (np.linalg.norm(a) * np.linalg.norm(b) or 1)

        return max(1, sum(cosine(links[f], links[g]) for g in among)) ** -0.5

    shares = {f: share(f, among) for among in (present, absent) for f in among}
    worth = sum(shares[f] for f in present)
    shares |= {f: shares[f] * min(1, 7 / worth) ** 0.4 for f in present}
    rise = {f: links[f] * (1 - leak[f]) for f in present}
    telling = 1 - math.prod(leak[f] / (leak[f] + rise[f].sum()) for f in present)
    denied = sum(links[f].any() for f in absent)
    fullness = 1 - (1 - telling) * math.exp(-max(denied - 1, 0) / 4)
    flares = 0.05 * np.minimum(
        1, sum((rise[f] for f in present if not model.history[f]), 0 * plain)
    )
    priors = [max(p, flares[d]) if d in known else p for d, p in enumerate(plain)]
    odds = [
        priors[d] / (1 - sum(priors[e] for e in diseases if roots[e] == roots[d])) for d in diseases
    ]
    loudness, in_tests = (links**2).sum(axis=0), (links[model.tests] ** 2).sum(axis=0)
    means = (links.sum(axis=0) + 0.1) / (1 + (links > 0).sum(axis=0))
    narrowness = np.log(means / np.median(means)).clip(-0.5, 0.5)
    workup = 1 - math.exp(-sum(model.tests[f] for f in present) / 1.5)
    lifts = model.lifts.toarray()

    def mean_link(f, system):
        return links[f, model.systems == system].sum() / (sum(model.systems == system) + 5)

    def unknown_link(f, system):
        stray = (0.1 if links[f].any() else 0.5) * math.sqrt(network.leaks[f] + 1e-9)
        return 1 - (1 - mean_link(f, system)) * (1 - stray * (not model.history[f]))

    def hallmark(d):
        rates = {f: rise[f] * plain.mean() for f in present}
        return sum(shares[f] * rates[f][d] / (leak[f] + rates[f].sum()) for f in present)

    shown = [math.tanh(10 * hallmark(d)) for d in diseases]

    def own(d):
        return (
            w.hallmark_weight * hallmark(d)
            + w.match_weight * sum(shares[f] * rise[f][d] for f in present)
            - fullness * (w.disease_cost + w.silence_cost * loudness[d] / loudness.mean())
            + telling * w.untested_weight * (1 - workup) * in_tests[d] / loudness.mean()
            - telling * w.narrow_cost * narrowness[d]
            - telling * w.workup_cost * workup
            - fullness * w.known_cost * (d in known)
            + w.cause_weight * shown[d] * max((lifts[k, d] for k in known), default=0)
        )

    def weight(members, system, alike):
        ratios = spared = 0
        for f in present:
            quiet = (1 - leak[f]) * math.prod(1 - links[f, d] for d in members)
            quiet *= 1 if system is None else 1 - unknown_link(f, system)
            ratios += shares[f] * math.log((1 - quiet) / leak[f])
        for f in absent:
            quiet = math.prod(1 - links[f, d] for d in members if d != alike)
            quiet *= 1 if system is None else 1 - mean_link(f, system)
            spared += shares[f] * math.log(quiet)
        logs = (w.present_weight if system is None else w.other_weight) * ratios
        logs += w.absent_weight * spared + sum(own(d) for d in members if d != alike)
        logs -= telling * w.further_cost * max(len(members) + (system is not None) - 1, 0)
        pairs = combinations(members, 2)
        lift = sum(max(lifts[a, b], lifts[b, a]) * shown[a] * shown[b] for a, b in pairs)
        logs += telling * w.cause_weight * lift
        prior = math.prod(odds[d] for d in members)
        if system is not None:
            prior *= plain[model.systems == system].sum() * math.exp(-w.other_cost)
        if alike is not None:
            prior *= telling * math.exp(-w.lookalike_cost)
        if not members and system is None:
            signs = [
                f for f in present if not model.history[f] and leak[f] < 1.5 * network.leaks[f]
            ]
            worth = sum(shares[f] for f in signs)
            logs -= telling * w.finding_cost * worth
            for f in signs:
                rates = links[f] * plain
                alarm = rates[model.pressing].sum() / (rates.sum() + network.leaks[f] / 10)
                logs -= telling * w.alarm_cost * shares[f] * alarm
            normal = sum(shares[f] for f in absent if links[f].any())
            logs += fullness * w.normal_weight * math.log(1 + normal) / (1 + worth / 2)
            logs -= fullness * w.unread_cost * math.log(1 + unread)
        return prior * math.exp(logs)

    sums, total = np.zeros(len(plain) + 2), 0
    for size in range(len(plain) + 1):
        for members in combinations(diseases, size):
            if len(set(roots[list(members)])) < size:
                continue
            forms = product([None, *systems], [None, *members])
            for system, alike in forms:
                value, is_plain = weight(members, system, alike), system is None and alike is None
                total += value
                sums[[d for d in members if d != alike]] += value
                sums[-2:] += value * (is_plain and not members), value * (not is_plain)
    return sums / total


def both(model, present, absent, known=(), unread=0):
    case = replace(case_of(present, absent, known), unmapped=("what",) * unread)
    result = ranked(model, case)
    found = [*result.own, result.no_disease, result.other_disease]
    return found, enumerated(model, present, absent, known, unread)


@pytest.mark.parametrize("seed", range(9))
def test_a_small_knowledge_base_equals_enumeration(seed):
    present, absent = range(seed % 6), range(7, 12)
    found, expected = both(random_world(seed, 5), present, absent, [2] * (seed % 2), seed % 3)
    assert found == pytest.approx(expected, rel=1e-9)


def test_a_long_record_equals_enumeration():
    model = model_of(network_of([0.01] * 3, np.eye(12, 3) / 2, [0.01] * 12))
    found, expected = both(model, range(12), [])
    assert found == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_the_search_that_leaves_explanations_out_stays_near_the_whole_sum(seed, monkeypatch):
    model, case = random_world(seed, 10), case_of(range(4), range(9, 12))
    whole = ranked(model, case)
    monkeypatch.setattr("kbtools.inference.differential.search.EXHAUSTIVE", 0)
    found = ranked(model, case)
    assert len(found.stems) <= 20 < len(whole.stems)
    assert found.values == pytest.approx(whole.values, abs=0.02)


@pytest.mark.parametrize("diseases", [4, 400])
@pytest.mark.parametrize("findings", [{"present": [0]}, {"absent": [0]}, {"present": [1]}])
def test_evidence_that_says_nothing_leaves_every_prior(diseases, findings):
    priors = np.linspace(0.001, 0.02, diseases)
    # No disease causes the first finding, and everyone has the second.
    network = network_of(priors, [[0] * diseases, [0.5] * diseases], [0.01, 1])
    model = model_of(network, broader={1: 0}, causes={(2, 3): 0.5})
    assert ranked(model, case_of(**findings)).own == pytest.approx(priors, rel=1e-9)


def three_apart():
    links = np.kron(np.eye(20, 20), np.full((3, 1), 0.8))
    return network_of([0.005] * 20, links, [0.001] * 60)


def test_three_diseases_are_found_where_three_are_needed():
    values = ranked(model_of(three_apart()), case_of(range(9))).values
    assert values[:3].min() > 0.5 > 0.01 > values[3:].max()


def test_a_disease_that_another_causes_is_a_cheaper_second():
    network = network_of([0.01] * 3, [[0.9, 0, 0], [0, 0.5, 0.5]], [1e-4, 0.01])
    values = ranked(model_of(network, causes={(0, 1): 0.3}), case_of([0, 1])).values
    assert values[1] > 3 * values[2]


def test_near_duplicates_count_for_less_than_unrelated_findings():
    links = [[0.5, 0.5, 0], [0.5, 0.5, 0], [0.5, 0, 0.5]]
    model = model_of(network_of([0.01] * 3, links, [0.02] * 3))
    twins, unrelated = (ranked(model, case_of(pair)).terms.shares for pair in ([0, 1], [0, 2]))
    assert (twins, unrelated) == (pytest.approx([2**-0.5] * 2), pytest.approx([1.5**-0.5] * 2))


def test_a_finding_with_no_leak_and_a_prior_of_one_give_finite_probabilities():
    network = network_of([1, 0.1, 0], [[1, 0, 1], [0, 1, 0], [0, 0, 0]], [0, 0, 0])
    result = ranked(model_of(network), case_of([0, 2], [1]))
    assert result.values[0] > 0.9 > 1e-9 > result.values[1:].max()
    assert 0.5 < result.other_disease <= 1


def test_subtypes_inherit_the_lift_of_a_cause():
    network = network_of([0.01, 0.01, 0.02, 0.01], [[0.5] * 4], [0.1])
    model = model_of(network, broader={1: 0, 3: 2}, causes={(0, 2): 0.3})
    expected = np.kron([[0, math.log(0.3 / 0.03)], [0, 0]], np.ones((2, 2)))
    assert model.lifts.toarray() == pytest.approx(expected)
