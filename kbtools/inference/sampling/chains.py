"""Many Markov chains over sets of diseases, stepped together.

A step vacates one place in the set, or opens a new one, then fills it with any disease or with
none, from the exact conditional. Adding, dropping and swapping are thus one Gibbs move.
"""

from typing import NamedTuple

import numpy as np

from kbtools.inference.causes import Causes
from kbtools.inference.sampling.gains import Gains
from kbtools.model.arrays import Bools, Floats, Ints

OPEN_PLACES = 2
"""A step opens a new place this many times as often as it vacates any one disease's."""

NONE_HELD = np.zeros(0, dtype=np.intp)

_BUCKET = 16


class Vacancy(NamedTuple):
    """Chains with a place to fill: `gains` is diseases by chains, and -inf for those present."""

    gains: Floats
    sizes: Ints
    vacated: Ints
    loads_before: Floats


class Landscape:
    """The posterior over states, which are rows of booleans, one for each disease."""

    def __init__(self, causes: Causes) -> None:
        self.causes = causes
        self.gains = Gains(causes)
        self.nobody = len(causes.log_odds)
        self._hazards = np.vstack([causes.hazards, np.zeros(len(causes.leaks))])

    def log_weights(self, states: Bools) -> Floats:
        """ln P(state, findings), up to a constant."""
        chains, diseases = self._members(states)
        sizes = np.bincount(chains, minlength=len(states))
        odds = np.bincount(chains, self.causes.log_odds[diseases], len(states))
        places = self._places(chains, diseases, sizes)
        return odds + self.causes.log_likelihood(self._loads(places))

    def vacate(self, states: Bools, fractions: Floats, held: Ints = NONE_HELD) -> Vacancy:
        """Empty, in place, the place that lies at each fraction of its chain's places.

        The `held` diseases stay as they are: they have no place, and are not offered one.
        """
        holding = states[:, held]
        states[:, held] = False
        chains, diseases = self._members(states)
        states[:, held] = holding
        sizes = np.bincount(chains, minlength=len(states))
        places = self._places(chains, diseases, sizes)
        chosen = (fractions * (sizes + OPEN_PLACES)).astype(np.intp), np.arange(len(states))
        vacated = places[chosen]
        places[chosen] = self.nobody
        loads = self._loads(places) + holding @ self._hazards[held]
        kept = diseases != vacated[chains]
        states[chains, diseases] = kept
        gains = self.gains.of_adding(loads)
        gains[diseases[kept], chains[kept]] = gains[held] = -np.inf
        sizes -= vacated != self.nobody
        return Vacancy(gains, sizes, vacated, loads + self._hazards[vacated])

    def fill(self, states: Bools, diseases: Ints) -> None:
        """Give each chain its disease, or `nobody`."""
        chains = np.flatnonzero(diseases < self.nobody)
        states[chains, diseases[chains]] = True

    def _members(self, states: Bools) -> tuple[Ints, Ints]:
        return np.divmod(np.flatnonzero(states), max(1, self.nobody))

    def _places(self, chains: Ints, diseases: Ints, sizes: Ints) -> Ints:
        """Places by chains: each chain's diseases, then `nobody`."""
        places = np.full((sizes.max() + OPEN_PLACES, len(sizes)), self.nobody)
        places[np.arange(len(chains)) - (np.cumsum(sizes) - sizes)[chains], chains] = diseases
        return places

    def _loads(self, places: Ints) -> Floats:
        return np.asarray(self.causes.leaks + self._hazards[places].sum(axis=0))


class Step(NamedTuple):
    """`entering` is diseases by chains: an unbiased, smooth estimate of each marginal."""

    entering: Floats
    loads_before: Floats


def gibbs_step(
    landscape: Landscape, states: Bools, held: Ints, generator: np.random.Generator
) -> Step:
    """Advance each chain, in place.

    A state of n diseases gives up any one with chance 1 / (n + OPEN_PLACES), so n + OPEN_PLACES
    times the chance that a step adds a disease has that disease's marginal as its mean.
    """
    fractions, draws = generator.random((2, len(states)))
    weights, sizes, _, loads = landscape.vacate(states, fractions, held)
    places = sizes + 1 + OPEN_PLACES
    log_empty = np.log(OPEN_PLACES * places / (places - 1), dtype=weights.dtype)
    peak = np.maximum(weights.max(axis=0, initial=-np.inf), log_empty)
    weights -= peak
    np.exp(weights, out=weights)
    chosen, totals = _draw(weights, np.exp(log_empty - peak), draws)
    landscape.fill(states, chosen)
    weights *= (places / totals).astype(weights.dtype)
    weights[held] = states[:, held].T
    return Step(weights, loads)


def _draw(weights: Floats, spare: Floats, draws: Floats) -> tuple[Ints, Floats]:
    """A row for each column, or one past the last for `spare`; and the columns' totals.

    Finding a bucket of rows first spares a running sum over all of them.
    """
    count, columns = weights.shape
    whole = count - count % _BUCKET
    sums = np.zeros((whole // _BUCKET + 2, columns))
    sums[1:-1] = np.ones(_BUCKET, weights.dtype) @ weights[:whole].reshape(-1, _BUCKET, columns)
    sums[-1] = weights[whole:].sum(axis=0)
    np.cumsum(sums, axis=0, out=sums)
    totals = sums[-1] + spare
    targets, every = draws * totals, np.arange(columns)
    if not count:
        return np.zeros(columns, dtype=np.intp), totals
    buckets = (sums[1:] <= targets).sum(axis=0)
    rows = np.minimum(buckets * _BUCKET + np.arange(_BUCKET)[:, None], count - 1)
    within = (np.cumsum(weights[rows, every], axis=0) <= targets - sums[buckets, every]).sum(axis=0)
    return buckets * _BUCKET + within, totals
