"""Drawing cases from a network, and values for the gaps in a table."""

import numpy as np

from kbtools.incomplete.bayes_net import BayesNet
from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.parallel import derive_seed


def generator(seed: int, *names: object) -> np.random.Generator:
    """Random numbers for one piece of work, whatever else is drawn and in whichever process."""
    return np.random.default_rng(derive_seed(seed, *names))


def sample(net: BayesNet, rows: int, rng: np.random.Generator) -> Ints:
    """Independent cases as state codes, each variable drawn after its parents."""
    codes = np.zeros((len(net.variables), rows), dtype=np.intp)
    for variable in net.order:
        given = net.tables[variable][tuple(codes[list(net.parents[variable])])]
        codes[variable] = _draw(np.broadcast_to(given, (rows, given.shape[-1])), rng)
    return codes.T


def redraw_gaps(net: BayesNet, codes: Ints, gaps: Bools, rng: np.random.Generator) -> None:
    """One Gibbs sweep, in place: draw each gap again, given the rest of its row."""
    families = [(*parents, child) for child, parents in enumerate(net.parents)]
    member_of: list[list[int]] = [[] for _ in families]
    for child, family in enumerate(families):
        for member in family:
            member_of[member].append(child)
    for variable in np.flatnonzero(gaps.any(axis=0)):
        rows = np.flatnonzero(gaps[:, variable])
        states = np.arange(len(net.variables[variable].states))
        log_weights = np.zeros((len(rows), len(states)))
        for child in member_of[variable]:
            index = (states if v == variable else codes[rows, v, None] for v in families[child])
            log_weights += net.log_tables[child][tuple(index)]
        weights = np.exp(log_weights - log_weights.max(axis=1, keepdims=True))
        codes[rows, variable] = _draw(weights, rng)


def hide(values: Floats, target: int, percent: int, rng: np.random.Generator) -> Floats:
    """A patient with the target hidden, and a random `percent` of their known values left."""
    known = np.flatnonzero(~np.isnan(values))
    known = rng.permutation(known[known != target])
    shown = known[: round(len(known) * percent / 100)]
    hidden = np.full(len(values), np.nan)
    hidden[shown] = values[shown]
    return hidden


def _draw(weights: Floats, rng: np.random.Generator) -> Ints:
    cumulative = weights.cumsum(axis=1)
    points = rng.random((len(weights), 1)) * cumulative[:, -1:]
    drawn: Ints = (cumulative[:, :-1] <= points).sum(axis=1)
    return drawn
