import numpy as np
import pytest

from kbtools.incomplete.draws import generator, hide, redraw_gaps, sample


def test_samples_follow_the_joint_distribution_and_never_take_a_zero(make_net, joint):
    net = make_net(((1,), [[0, 0.3, 0.7], [0.6, 0.4, 0]]), ((), [0.2, 0.8]))
    counts = np.zeros((3, 2))
    np.add.at(counts, tuple(sample(net, 20_000, generator(0)).T), 1)
    assert counts / 20_000 == pytest.approx(joint(net), abs=0.01)
    assert counts[0, 0] == counts[2, 1] == 0


def test_a_gap_is_drawn_from_its_posterior_and_known_cells_stay(make_net):
    net = make_net(((), [0.2, 0.8]), ((0,), [[0.9, 0.1], [0.3, 0.7]]))
    codes = np.zeros((10_000, 2), dtype=int)
    redraw_gaps(net, codes, np.tile([True, False], (10_000, 1)), generator(0))
    assert codes[:, 0].mean() == pytest.approx(0.24 / (0.18 + 0.24), abs=0.02)
    assert not codes[:, 1].any()


@pytest.mark.parametrize(("percent", "left"), [(0, 0), (30, 3), (100, 10)])
def test_hiding_leaves_a_share_of_the_known_values_and_never_the_target(percent, left):
    hidden = hide(np.array([*range(11), np.nan]), 4, percent, generator(0))
    assert np.isnan(hidden[4])
    assert (hidden == np.arange(12)).sum() == (~np.isnan(hidden)).sum() == left
