from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from scipy.optimize import approx_fprime

from kbtools.fit.design import design_of
from kbtools.fit.examples import Example
from kbtools.fit.weights import Loss, fit_weights
from kbtools.inference.differential.marginals import differential
from kbtools.inference.differential.model import WEIGHTS
from kbtools.inference.reduced import reduce
from kbtools.model.evidence import evidence_from
from tests.inference.networks import case_of, random_world

PLACES = count()


def example_of(model, case, diseases, other=False):
    return Example(evidence_from(case, model.network), diseases, other, 1, (next(PLACES),))


def answer(model, example):
    return differential(reduce(model.network, example.evidence), model)


@pytest.mark.parametrize(("kept", "tolerance"), [(10**6, 1e-3), (24, 0.05)])
@pytest.mark.parametrize(("diseases", "other"), [((), False), ((2, 3), False), ((4,), True)])
def test_the_loss_is_that_of_the_algorithms_own_answer(
    diseases, other, kept, tolerance, monkeypatch
):
    monkeypatch.setattr("kbtools.fit.design._KEPT", kept)
    monkeypatch.setattr("kbtools.fit.weights._SLIP", 0)
    model = random_world(1, 8)
    example = example_of(model, case_of(range(4), [8, 9], [2]), diseases, other)
    given = answer(model, example)
    lineages = [d for d in range(8) if d != 1]
    chances = np.array([*given.values[lineages], given.other_disease, given.no_disease])
    truths = [*(d in diseases for d in lineages), other, not (diseases or other)]
    expected = -np.log(np.where(truths, chances, 1 - chances)).sum()
    loss = Loss([design_of(example, model)], np.ones(1))
    assert loss(model.weights)[0] == pytest.approx(expected, rel=tolerance)


def test_the_gradient_is_that_of_finite_differences():
    model = random_world(2, 6)
    examples = [example_of(model, case_of(range(n), [9], [2]), (n,), n > 2) for n in range(5)]
    loss = Loss([design_of(example, model) for example in examples], np.arange(1.0, 6))
    numeric = approx_fprime(model.weights, lambda weights: loss(weights)[0])
    assert loss(model.weights)[1] == pytest.approx(numeric, abs=1e-3)


def test_a_fit_finds_the_constant_that_the_labels_were_drawn_with():
    start, generator, column = random_world(3, 5), np.random.default_rng(0), "other_cost"
    true = replace(start, weights=np.where(np.array(WEIGHTS) == column, -1.5, start.weights))
    examples = []
    for _ in range(200):
        example = example_of(start, case_of(generator.choice(12, 2, replace=False)), ())
        chances = answer(true, example).likeliest(10_000)
        causes = list(chances)[generator.choice(len(chances), p=list(chances.values()))]
        examples.append(
            replace(example, diseases=tuple(c for c in causes if c < 5), other=5 in causes)
        )
    fitted = fit_weights(examples, start, fixed=set(WEIGHTS) - {column})
    assert fitted.weights[column] == pytest.approx(-1.5, abs=0.4)
    assert fitted.weights["silence_cost"] == start.weights[WEIGHTS.index("silence_cost")]
    assert fitted.loss_after < fitted.loss_before
