"""The rival explanations of a case, and jumps between them that single steps could not make."""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.chains import OPEN_PLACES, Landscape
from kbtools.inference.logs import chance, log, log_sigmoid
from kbtools.inference.sampling import Suspicions
from kbtools.model.arrays import Bools, Floats, Ints

_RANDOM_STARTS = 32
_SEEDED_STARTS = 16
_RIVALS_SOUGHT = 64
_SEARCH_ROUNDS = 3
_MODES_KEPT = 24
_LOG_RANGE = 12.0
"""An explanation this far below the best is not worth a jump."""


@dataclass(frozen=True, eq=False)
class Modes:
    """Distinct states that the search ended in, best first."""

    states: Bools
    log_weights: Floats


def find_modes(
    landscape: Landscape, suspicions: Suspicions, generator: np.random.Generator
) -> Modes:
    """Climb from dispersed starts; then, for each disease of a good state, do without it."""
    if not landscape.nobody:
        return _best(landscape, np.zeros((1, 0), dtype=bool))
    starts = np.vstack([_covers(landscape, generator), _seeds(landscape, suspicions, generator)])
    modes = _best(landscape, _climb(landscape, starts, np.full(len(starts), landscape.nobody)))
    tried: set[tuple[bytes, int]] = set()
    for _ in range(_SEARCH_ROUNDS):
        bans = [
            (row, disease)
            for row, disease in np.argwhere(modes.states).tolist()[:_RIVALS_SOUGHT]
            if (modes.states[row].tobytes(), disease) not in tried
        ]
        if not bans:
            break
        tried.update((modes.states[row].tobytes(), disease) for row, disease in bans)
        rows, banned = np.array(bans).T
        starts = modes.states[rows]
        starts[np.arange(len(bans)), banned] = False
        rivals = np.vstack([modes.states, _climb(landscape, starts, banned)])
        modes, before = _best(landscape, rivals), modes.log_weights[0]
        if modes.log_weights[0] <= before:
            break
    return modes


def _covers(landscape: Landscape, generator: np.random.Generator) -> Bools:
    """States that give each finding, in random order, a cause of its own unless it has one."""
    causes, count = landscape.causes, _RANDOM_STARTS
    log_chances = log_sigmoid(causes.log_odds)[:, None] + log(chance(causes.hazards))
    log_chances = np.vstack([log_chances, log(chance(causes.leaks))]).T
    # Square roots give the rarer causes a hearing.
    ladders = np.exp((log_chances - log_chances.max(axis=1, keepdims=True)) / 2).cumsum(axis=1)
    ladders /= ladders[:, -1:]
    states = np.zeros((count, landscape.nobody), dtype=bool)
    loads, every = np.zeros((count, len(causes.leaks))), np.arange(count)
    for findings in generator.permuted(np.tile(np.arange(len(ladders)), (count, 1)), axis=1).T:
        chosen = (ladders[findings] < generator.random((count, 1))).sum(axis=1)
        wanted = np.flatnonzero((loads[every, findings] == 0) & (chosen < landscape.nobody))
        states[wanted, chosen[wanted]] = True
        loads[wanted] += causes.hazards[chosen[wanted]]
    return states


def _seeds(landscape: Landscape, suspicions: Suspicions, generator: np.random.Generator) -> Bools:
    """The best single diseases, then sets drawn from the physician's suspicions."""
    causes = landscape.causes
    best = np.argsort(-landscape.gains.of_adding(causes.leaks[None])[:, 0])[:_SEEDED_STARTS]
    singles = best[:, None] == np.arange(landscape.nobody)
    chances = suspicions.chances(causes.diseases)
    if suspicions.count:
        chances[best] += max(0, suspicions.count - chances.sum()) / len(best)
    hinted = generator.random((_SEEDED_STARTS, landscape.nobody)) < chances
    return np.vstack([singles, hinted[hinted.any(axis=1)]])


def _climb(landscape: Landscape, states: Bools, banned: Ints) -> Bools:
    """Refill each place in turn with its best disease, until a whole turn changes nothing."""
    states = states.copy()
    sizes = states.sum(axis=1)
    place, unchanged = sizes.copy(), np.zeros(len(states), dtype=np.intp)
    while len(moving := np.flatnonzero(unchanged <= sizes)):
        some, every = states[moving], np.arange(len(moving))
        vacancy = landscape.vacate(some, (place[moving] + 0.5) / (sizes[moving] + OPEN_PLACES))
        gains = np.vstack([vacancy.gains, np.zeros(len(moving))])
        barred = np.flatnonzero(banned[moving] < landscape.nobody)
        gains[banned[moving[barred]], barred] = -np.inf
        # The incumbent keeps its place in a tie, so that the climb ends.
        gains[vacancy.vacated, every] += 1e-6
        chosen = gains.argmax(axis=0)
        landscape.fill(some, chosen)
        states[moving] = some
        sizes[moving] = vacancy.sizes + (chosen < landscape.nobody)
        same = chosen == vacancy.vacated
        unchanged[moving] = np.where(same, unchanged[moving] + 1, 0)
        place[moving] = (place[moving] + same) % (sizes[moving] + 1)
    return states


def _best(landscape: Landscape, states: Bools) -> Modes:
    states = np.array(list({state.tobytes(): state for state in states}.values()))
    log_weights = landscape.log_weights(states)
    order = np.argsort(-log_weights, kind="stable")[:_MODES_KEPT]
    order = order[log_weights[order] >= log_weights.max() - _LOG_RANGE]
    return Modes(states[order], log_weights[order])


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
        self._changes = np.vstack([changes, -changes])
        self._leaving = (self._changes < 0).sum(axis=1)
        self._appeal = np.exp(log_sigmoid(np.concatenate([log_ratios, -log_ratios])) / 2)

    def attempt(self, states: Bools, generator: np.random.Generator) -> None:
        """Offer each chain one of the moves that fit it, in place."""
        if not len(self._changes):
            return
        ladders = self._offers(states).cumsum(axis=1)
        chains = np.flatnonzero(ladders[:, -1])
        if not len(chains):
            return
        ladders, before = ladders[chains], states[chains]
        draws, tests = generator.random((2, len(chains)))
        moves = (ladders <= (draws * ladders[:, -1])[:, None]).sum(axis=1)
        after = before.copy()
        after[:, self._diseases] ^= self._changes[moves] != 0
        undoing = self._appeal[moves - len(self._changes) // 2] / self._offers(after).sum(axis=1)
        doing = self._appeal[moves] / ladders[:, -1]
        new, old = np.split(self._landscape.log_weights(np.vstack([after, before])), 2)
        accepted = log(tests) < new - old + np.log(undoing / doing)
        states[chains[accepted]] = after[accepted]

    def _offers(self, states: Bools) -> Floats:
        """A move fits where all that it drops is present, and all that it adds is absent."""
        fits = states[:, self._diseases].astype(float) @ self._changes.T == -self._leaving
        return np.asarray(fits * self._appeal)
