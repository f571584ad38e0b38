import tracemalloc
from itertools import combinations, product

import numpy as np
import pytest

from kbtools.incomplete.draws import generator, sample
from kbtools.incomplete.variable_elimination import (
    ImpossibleEvidenceError,
    TooDenseError,
    posterior,
)

COIN = [0.5, 0.5]


def check_against_enumeration(net, table, target, codes):
    index = tuple(
        slice(None) if code < 0 or v == target else slice(code, code + 1)
        for v, code in enumerate(codes)
    )
    weights = np.moveaxis(table[index], target, 0).reshape(table.shape[target], -1).sum(axis=1)
    if weights.sum():
        assert np.allclose(
            posterior(net, target, np.array(codes)), weights / weights.sum(), 0, 1e-12
        )
    else:
        with pytest.raises(ImpossibleEvidenceError, match="probability zero"):
            posterior(net, target, np.array(codes))
    return bool(weights.sum())


def test_every_pattern_of_evidence_on_asia_agrees_with_enumeration(published, joint):
    asia = published("asia")
    table = joint(asia)
    possible = [
        check_against_enumeration(asia, table, number % 8, codes)
        for number, codes in enumerate(product((-1, 0, 1), repeat=8))
    ]
    assert 0 < sum(possible) < len(possible)


def test_random_networks_with_zeros_and_constants_agree_with_enumeration(make_net, joint):
    rng = generator(0)
    possible = []
    for _ in range(40):
        sizes = rng.integers(1, 4, size=7)
        families = []
        for child, size in enumerate(sizes):
            parents = tuple(rng.permutation(child)[: rng.integers(4)].tolist())
            table = rng.dirichlet(np.ones(size), sizes[list(parents)])
            table[table < 0.2] = 0
            families.append((parents, table / table.sum(axis=-1, keepdims=True)))
        net = make_net(*families)
        for target in range(7):
            codes = np.where(rng.random(7) < 0.5, -1, rng.integers(sizes))
            possible.append(check_against_enumeration(net, joint(net), target, codes))
    assert 0 < sum(possible) < len(possible)


@pytest.mark.parametrize("name", ["alarm", "child"])
def test_posteriors_agree_with_pgmpy(name, published, reference_data):
    reader = pytest.importorskip("pgmpy.readwrite").BIFReader
    engine = pytest.importorskip("pgmpy.inference").VariableElimination
    peer = engine(reader(reference_data / "networks" / f"{name}.bif").get_model())
    net, rng = published(name), generator(1)
    for case, share in zip(sample(net, 20, rng), np.linspace(0, 1, 20), strict=True):
        target = rng.integers(len(case))
        codes = np.where(rng.random(len(case)) < share, case, -1)
        codes[target] = -1
        evidence = {
            v.name: v.states[c] for v, c in zip(net.variables, codes, strict=True) if c >= 0
        }
        expected = peer.query([net.variables[target].name], evidence, show_progress=False)
        assert posterior(net, target, codes) == pytest.approx(expected.values, abs=1e-6)


def test_impossible_evidence_is_named_even_when_cut_off_from_the_target(make_net):
    net = make_net(((), COIN), ((0,), np.eye(2)), ((), COIN))
    with pytest.raises(ImpossibleEvidenceError):
        posterior(net, 2, np.array([0, 1, -1]))


def test_hundreds_of_rare_findings_that_pull_both_ways_do_not_underflow(make_net):
    against, favouring = [[0.001, 0.999], [0.5, 0.5]], [[0.5, 0.5], [0.001, 0.999]]
    net = make_net(((), COIN), *[((0,), against)] * 400, *[((0,), favouring)] * 401)
    assert posterior(net, 0, np.zeros(802, dtype=int)) == pytest.approx([500 / 501, 1 / 501])


def test_a_dense_network_is_refused_before_any_large_table_is_made(make_net):
    either = [[[0.9, 0.1], COIN], [COIN, [0.1, 0.9]]]
    net = make_net(*[((), COIN)] * 40, *[(pair, either) for pair in combinations(range(40), 2)])
    codes = np.zeros(len(net.variables), dtype=int)
    codes[:40] = -1
    tracemalloc.start()
    with pytest.raises(TooDenseError, match="lazy or impute"):
        posterior(net, 0, codes)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000
    codes[41:] = -1
    assert posterior(net, 0, codes) == pytest.approx([0.7, 0.3])  # all but one finding is pruned
