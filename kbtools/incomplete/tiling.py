"""Large networks from copies of a small one, in the manner of TileBN."""

from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np

from kbtools.incomplete.bayes_net import UNOBSERVED, BayesNet
from kbtools.incomplete.draws import generator
from kbtools.incomplete.variable_elimination import posterior
from kbtools.model.arrays import Floats
from kbtools.model.errors import InputError

MAX_VARIABLES = 100_000
_ARCS_PER_COPY = 2
_STRENGTH = 0.8
"""How far a joined root's table goes from independence towards the tightest dependence."""


def tile_network(net: BayesNet, *, copies: int, seed: int = 0) -> BayesNet:
    """Join copies of a network, each keeping its joint distribution. Names end in _1, _2, ...

    One root of each later copy gets two parents in earlier copies, under a table that averages
    back to its prior. It stays independent of the copy's other roots, so the copy is unchanged.
    """
    size = len(net.variables)
    if not 1 <= copies <= MAX_VARIABLES // size:
        raise InputError(f"copies is {copies}. Give from 1 to {MAX_VARIABLES // size:,}.")
    if copies == 1:
        return net
    roots = [v for v in range(size) if not net.parents[v] and net.tables[v].max() < 1]
    if not roots:
        raise InputError("no parentless variable of the network varies, so none can join copies.")
    marginal = cache(lambda v: posterior(net, v, np.full(size, UNOBSERVED)))
    rng = generator(seed, "tile")
    parents = [tuple(p + c * size for p in own) for c in range(copies) for own in net.parents]
    tables = list(net.tables * copies)
    for start in range(size, copies * size, size):
        root = int(rng.choice(roots))
        varying = (v for v in map(int, rng.permutation(start)) if marginal(v % size).max() < 1)
        sources = tuple(islice(varying, _ARCS_PER_COPY))
        parents[start + root] = sources
        tables[start + root] = _joining_table(
            net.tables[root], [marginal(source % size) for source in sources], rng
        )
    variables = (replace(v, name=f"{v.name}_{c + 1}") for c in range(copies) for v in net.variables)
    return BayesNet(tuple(variables), tuple(parents), tuple(tables))


def _joining_table(prior: Floats, sources: list[Floats], rng: np.random.Generator) -> Floats:
    """The mean of one table a source. It averages to the prior even if the sources are related."""
    states = np.ix_(*(np.arange(len(source)) for source in sources))
    coupled = sum(_coupling(prior, s, rng)[at] for s, at in zip(sources, states, strict=True))
    return (1 - _STRENGTH) * prior + _STRENGTH * coupled / len(sources)


def _coupling(prior: Floats, source: Floats, rng: np.random.Generator) -> Floats:
    """P(root | source) when both are read off one uniform number, the source's states shuffled."""
    order = rng.permutation(len(source))
    source_end = source[order].cumsum()[order.argsort(), None]
    root_end = prior.cumsum()
    start = np.maximum(source_end - source[:, None], root_end - prior)
    overlap = (np.minimum(source_end, root_end) - start).clip(min=0)
    total = overlap.sum(axis=1, keepdims=True)
    table: Floats = np.divide(overlap, total, out=np.tile(prior, (len(source), 1)), where=total > 0)
    return table
