"""Jumps between rival explanations, across valleys that single steps would never cross."""

import numpy as np

from kbtools.inference.logs import log, log_sigmoid
from kbtools.inference.sampling.chains import Landscape
from kbtools.inference.sampling.modes import Modes
from kbtools.model.arrays import Bools, Floats, Ints


class Jumps:
    """Metropolis moves that exchange the diseases in which two modes differ: one for two, say."""

    def __init__(self, landscape: Landscape, modes: Modes) -> None:
        self._landscape = landscape
        self._diseases = np.flatnonzero(modes.states.any(axis=0))
        states = modes.states[:, self._diseases].astype(np.int8)
        found: dict[bytes, tuple[Floats, float]] = {}
        for better, worse in zip(*np.triu_indices(len(states), 1), strict=True):
            change = states[worse] - states[better]
            needs_jump = max((change > 0).sum(), (change < 0).sum()) > 1
            if needs_jump and (-change).tobytes() not in found:
                log_ratio = modes.log_weights[worse] - modes.log_weights[better]
                found.setdefault(change.tobytes(), (change.astype(float), log_ratio))
        changes = np.reshape(
            [change for change, _ in found.values()], (len(found), states.shape[1])
        )
        log_ratios = np.array([log_ratio for _, log_ratio in found.values()])
        # Move m is undone by move m + len(found), and the reverse.
        self._changes = np.vstack([changes, -changes]).astype(np.float32)
        self._best_fit = -(self._changes < 0).sum(axis=1, dtype=np.float32)
        self._appeal = np.exp(log_sigmoid(np.concatenate([log_ratios, -log_ratios])) / 2)

    def attempt(self, states: Bools, generator: np.random.Generator) -> None:
        """Offer each chain one of the moves that fit it, in place."""
        if not len(self._changes):
            return
        owners, offers = self._offers(states)
        if not len(offers):
            return
        chains, firsts = np.unique(owners, return_index=True)
        draws, tests = generator.random((2, len(chains)))
        ladder = np.append(0, self._appeal[offers].cumsum())
        ends = np.append(firsts[1:], len(offers))
        totals = ladder[ends] - ladder[firsts]
        rungs = np.searchsorted(ladder, ladder[firsts] + draws * totals, side="right")
        moves = offers[np.minimum(rungs, ends) - 1]
        doing = self._appeal[moves] / totals
        before = states[chains]
        after = before.copy()
        after[:, self._diseases] ^= self._changes[moves] != 0
        owners, offers = self._offers(after)
        undoing = self._appeal[moves - len(self._changes) // 2]
        undoing /= np.bincount(owners, self._appeal[offers])
        new, old = self._landscape.log_weights(np.vstack([after, before])).reshape(2, -1)
        accepted = log(tests) < new - old + np.log(undoing / doing)
        states[chains[accepted]] = after[accepted]

    def _offers(self, states: Bools) -> tuple[Ints, Ints]:
        """Chains, and moves that fit: all that a move drops is present, and all it adds absent."""
        fits = states[:, self._diseases].astype(np.float32) @ self._changes.T == self._best_fit
        return np.divmod(np.flatnonzero(fits), len(self._changes))
