import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from kbtools.incomplete.tiling import tile_network
from kbtools.incomplete.variable_elimination import posterior
from kbtools.model.errors import InputError


@pytest.mark.parametrize("seed", range(5))
def test_each_copy_keeps_its_joint_distribution_yet_depends_on_the_earlier(make_net, joint, seed):
    collider = [[[0.9, 0.1], [0.4, 0.6], [1, 0]], [[0.2, 0.8], [0.5, 0.5], [0.05, 0.95]]]
    net = make_net(((), [0.3, 0.7]), ((), [0.6, 0, 0.4]), ((0, 1), collider))
    table = joint(tile_network(net, copies=4, seed=seed)).reshape([12] * 4)
    own = joint(net).ravel()
    for copy in range(4):
        assert np.moveaxis(table, copy, 0).reshape(12, -1).sum(axis=1) == pytest.approx(own)
    for copy in range(1, 4):
        with_earlier = table.reshape(12**copy, 12, -1).sum(axis=2)
        assert abs(with_earlier - np.outer(with_earlier.sum(axis=1), own)).sum() > 0.01


@pytest.mark.parametrize(("name", "copies", "size"), [("alarm", 5, 185), ("child", 10, 200)])
def test_the_papers_tilings_are_connected_and_keep_their_marginals(published, name, copies, size):
    net = published(name)
    tiled = tile_network(net, copies=copies)
    adjacent = np.zeros((size, size))
    for child, parents in enumerate(tiled.parents):
        adjacent[list(parents), child] = 1
    assert connected_components(adjacent, directed=False)[0] == 1
    assert len({variable.name for variable in tiled.variables}) == len(tiled.order) == size
    own = len(net.variables)
    for v in range(own):
        expected = posterior(net, v, np.full(own, -1))
        assert posterior(tiled, size - own + v, np.full(size, -1)) == pytest.approx(expected)


def test_too_many_copies_and_a_network_that_never_varies_are_refused(cough, make_net):
    with pytest.raises(InputError, match="8,333"):
        tile_network(cough, copies=10**9)
    with pytest.raises(InputError, match="varies"):
        tile_network(make_net(((), [1, 0])), copies=2)
