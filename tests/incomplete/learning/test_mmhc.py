import numpy as np
import pytest

from benchmarks.learning_graphs import structural_hamming_distance
from kbtools.incomplete.bayes_net import Patients
from kbtools.incomplete.draws import generator, sample
from kbtools.incomplete.learning.mmhc import learn_network
from kbtools.incomplete.variable_elimination import posterior


def cases(net, rows):
    return sample(net, rows, generator(0)).astype(float)


def test_the_distance_counts_differences_between_equivalence_classes():
    chain, reverse, collider = ((), (0,), (1,)), ((1,), (2,), ()), ((), (0, 2), ())
    assert structural_hamming_distance(chain, reverse) == 0
    assert (
        structural_hamming_distance(((), (), (0, 1), (0, 1, 2)), ((), (), (0, 1, 3), (0, 1))) == 0
    )
    assert structural_hamming_distance(chain, collider) == 2
    assert structural_hamming_distance((*collider, (1,)), ((), (0, 2, 3), (), ())) == 1


def test_alarm_is_recovered_from_a_thousand_rows_to_within_twenty_edges(published):
    alarm = published("alarm")
    learned = learn_network(Patients(alarm.variables, cases(alarm, 1000)), 0)
    assert structural_hamming_distance(alarm.parents, learned.parents) <= 20


def test_the_example_is_recovered_with_a_fifth_of_its_cells_blank(cough, joint):
    values = cases(cough, 3000)
    values[generator(1).random(values.shape) < 0.2] = np.nan
    learned = learn_network(Patients(cough.variables, values), 0)
    assert structural_hamming_distance(cough.parents, learned.parents) <= 1
    assert abs(joint(learned) - joint(cough)).sum() / 2 < 0.1


def test_a_test_that_is_mostly_done_on_the_sick_does_not_bias_its_frequency(make_net):
    net = make_net(((), [0.5, 0.5]), ((0,), [[0.9, 0.1], [0.2, 0.8]]))
    values = cases(net, 3000)
    values[(values[:, 0] == 0) & (generator(1).random(3000) < 0.7), 1] = np.nan
    assert np.nanmean(values[:, 1]) > 0.6
    learned = learn_network(Patients(net.variables, values), 0)
    assert posterior(learned, 1, np.array([-1, -1]))[1] == pytest.approx(0.45, abs=0.03)


def test_a_declared_state_that_was_never_seen_gets_a_smoothed_probability(make_net):
    net = make_net(((), [0.5, 0.5, 0]), ((0,), [[1, 0], [0, 1], [0, 1]]))
    learned = learn_network(Patients(net.variables, cases(net, 100)), 0)
    assert 0 < posterior(learned, 0, np.array([-1, 1]))[2] < 0.01
    assert posterior(learned, 1, np.array([2, -1])) == pytest.approx([0.5, 0.5], abs=0.1)
