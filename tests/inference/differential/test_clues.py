"""The words of a story, against a hand calculation."""

import math
from dataclasses import replace

import numpy as np
import pytest

from kbtools.inference.differential.clues import clue_ratios
from kbtools.inference.differential.marginals import differential
from kbtools.inference.reduced import reduce
from kbtools.model.case import Clue
from kbtools.model.evidence import Evidence
from tests.inference.networks import model_of, network_of

HEEL = Clue(word="heel", uses=(("f1", 0.5),))


@pytest.fixture
def model():
    """Two diseases that the first finding cannot tell apart."""
    network = network_of([0.01, 0.01], [[0.5, 0.5], [0.4, 0], [0, 0.4]], [0.01] * 3)
    return replace(model_of(network), tests=np.zeros(3, bool))


def answer(model, present, *clues):
    rows = np.array(present, np.intp)
    evidence = Evidence(model.network.population_priors, rows, rows[:0], clues=clues)
    return differential(reduce(model.network, evidence), model).values


def test_a_word_counts_by_its_use_in_a_profile_against_the_mean_use(model):
    by_hand = [math.log((use + 0.1 + 0.002) / 0.202) / math.sqrt(5) for use in (0.2, 0)]
    assert clue_ratios([HEEL], model)[0] == pytest.approx(by_hand)
    assert clue_ratios([replace(HEEL, count=3)], model)[0] == pytest.approx(2 * np.array(by_hand))


def test_a_word_decides_between_diseases_that_the_findings_cannot(model):
    tied, told = answer(model, [0]), answer(model, [0], HEEL)
    assert tied[0] == pytest.approx(tied[1])
    assert told[0] > 1.3 * told[1]


def test_words_alone_leave_the_priors_as_they_are(model):
    assert answer(model, [], HEEL) == pytest.approx(answer(model, []))
