import numpy as np
import pytest

from kbtools.incomplete.bayes_net import Patients, Variable
from kbtools.incomplete.prediction.features import FeatureSpace

NAN = np.nan
STATES = [Variable(name, ("a", "b", "c")) for name in "tuvw"]


def space(rows, variables=STATES):
    return FeatureSpace(Patients(tuple(variables), np.array(rows, dtype=float)), 0)


def test_a_mismatch_counts_as_much_as_two_standard_deviations_and_the_target_not_at_all():
    variables = [*STATES[:2], Variable.numeric("age", [50])]
    features = space([[0, 0, 40], [1, 2, 60]], variables)
    assert features.between_rows(features.useful) == pytest.approx(np.array([[0, 4], [4, 0]]))
    assert features.from_patient(np.array([0, NAN, 60])) == pytest.approx([2, 0])


def test_a_number_counts_by_its_rank_and_an_outlier_as_the_nearest_seen():
    variables = [STATES[0], Variable.numeric("troponin", [1])]
    features = space([[0, 0.01], [0, 0.1], [1, 500]], variables)
    # Ranks -1, 0 and 1 have variance 2/3, so a step is 1 / (2 * 2/3) when squared.
    assert features.from_patient(np.array([NAN, 1e9])) == pytest.approx([3, 0.75, 0])


def test_a_training_gap_takes_the_value_of_the_nearest_row_that_has_one():
    features = space([[0, 0, 0, 0], [0, 1, 1, 2], [0, 1, 1, NAN]])
    assert features.from_patient(np.array([NAN, NAN, NAN, 2])).tolist() == [2, 0, 0]


def test_of_equally_near_rows_the_most_typical_fills_a_patient():
    features = space([[0, 1, 0, 0], [0, 1, 2, 1], [0, 1, 2, 1], [0, 0, 1, 2]])
    assert features.imputed(np.array([NAN, 1, NAN, NAN]))[1:].tolist() == [1, 2, 1]
