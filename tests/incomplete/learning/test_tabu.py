import math

import numpy as np
import pytest

from kbtools.incomplete.draws import generator, sample
from kbtools.incomplete.learning.tabu import bdeu, find_parents


def test_bdeu_is_the_probability_of_the_sequence_under_the_prior():
    # Five equivalent rows give each cell 5/4: a, a, b has 1/2 * 9/14 * 5/18, and b has 1/2.
    assert bdeu(np.array([[2, 1], [0, 1]])) == pytest.approx(
        math.log(1 / 2 * 9 / 14 * 5 / 18 * 1 / 2)
    )


def test_a_collider_is_oriented_and_a_needless_edge_left_out(make_net):
    either = [[[0.95, 0.05], [0.2, 0.8]], [[0.2, 0.8], [0.05, 0.95]]]
    net = make_net(((1, 2), either), ((), [0.5, 0.5]), ((), [0.5, 0.5]))
    codes = sample(net, 1000, generator(0))
    assert find_parents(codes, [2] * 3, [(0, 1), (0, 2), (1, 2)]) == ((1, 2), (), ())
    assert find_parents(codes, [2] * 3, []) == ((), (), ())
