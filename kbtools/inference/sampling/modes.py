"""The rival explanations of a case: sets of diseases that no single step improves."""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.causes import Causes
from kbtools.inference.logs import chance, log, log_sigmoid
from kbtools.inference.sampling.chains import OPEN_PLACES, Landscape
from kbtools.inference.sampling.shared import Suspicions
from kbtools.model.arrays import Bools, Floats, Ints

_PROMISING = 48
_HINTED_STARTS = 16
_BASES_A_ROUND = 6
_SEARCH_ROUNDS = 5
_MODES_KEPT = 40
_TIE = 1e-3
_SERIOUS_RANGE = 3.0
"""An explanation this near the best, in log probability, has its neighbours searched."""

_LOG_RANGE = 12.0
"""An explanation this far below the best is not worth a jump."""


@dataclass(frozen=True, eq=False)
class Modes:
    """Distinct states that the search ended in, best first."""

    states: Bools
    log_weights: Floats

    @property
    def undisputed(self) -> Ints:
        """The diseases that every good explanation has."""
        return np.flatnonzero(self.states.all(axis=0))


def find_modes(
    landscape: Landscape, suspicions: Suspicions, generator: np.random.Generator
) -> Modes:
    """Climb from dispersed starts, and from good states that lose or gain a disease.

    Rounds go on while they find serious rivals, so a rugged posterior gets a longer search.
    """
    if not landscape.nobody:
        return _best(landscape, np.zeros((1, 0), dtype=bool))
    causes = landscape.causes
    promising = np.argsort(-landscape.gains.of_adding(causes.leaks[None])[:, 0])[:_PROMISING]
    starts = np.vstack(
        [
            _covers(landscape, promising, generator),
            _hinted(causes, promising, suspicions, generator),
        ]
    )
    modes = _best(landscape, _climb(landscape, starts, np.zeros_like(starts)))
    searched: set[bytes] = set()
    for _ in range(_SEARCH_ROUNDS):
        fresh = [row for row, state in enumerate(modes.states) if state.tobytes() not in searched]
        if not fresh or modes.log_weights[fresh[0]] < modes.log_weights[0] - _SERIOUS_RANGE:
            break
        bases = modes.states[fresh[:_BASES_A_ROUND]]
        searched.update(state.tobytes() for state in bases)
        starts, flipped = _neighbours(bases, promising, generator)
        starts = np.vstack(
            [_climb(landscape, starts, flipped), _covers(landscape, promising, generator)]
        )
        found = starts[: len(flipped)], _climb(landscape, starts, np.zeros_like(starts))
        modes = _best(landscape, np.vstack([modes.states, *found]))
    return modes


def _neighbours(
    bases: Bools, promising: Ints, generator: np.random.Generator
) -> tuple[Bools, Bools]:
    """Each base less each of its diseases, and some base with each promising one; and the flips."""
    rows, diseases = np.nonzero(bases)
    rows = np.append(rows[:_PROMISING], generator.integers(len(bases), size=len(promising)))
    flipped = np.append(diseases[:_PROMISING], promising)[:, None] == np.arange(bases.shape[1])
    return bases[rows] ^ flipped, flipped


def _covers(landscape: Landscape, seeds: Ints, generator: np.random.Generator) -> Bools:
    """For each seed disease, a state that gives the other findings, in random order, a cause."""
    causes, every = landscape.causes, np.arange(len(seeds))
    log_chances = log_sigmoid(causes.log_odds)[:, None] + log(chance(causes.hazards))
    log_chances = np.vstack([log_chances, log(chance(causes.leaks))]).T
    # Cube roots give the rarer causes a hearing.
    ladders = np.exp((log_chances - log_chances.max(axis=1, keepdims=True)) / 3).cumsum(axis=1)
    ladders /= ladders[:, -1:]
    states: Bools = seeds[:, None] == np.arange(landscape.nobody)
    loads = causes.hazards[seeds]
    orders = generator.permuted(np.tile(np.arange(len(ladders)), (len(seeds), 1)), axis=1)
    for findings in orders.T:
        wanting = np.flatnonzero(loads[every, findings] == 0)
        chosen = (ladders[findings[wanting]] < generator.random((len(wanting), 1))).sum(axis=1)
        wanting, chosen = wanting[chosen < landscape.nobody], chosen[chosen < landscape.nobody]
        states[wanting, chosen] = True
        loads[wanting] += causes.hazards[chosen]
    return states


def _hinted(
    causes: Causes, promising: Ints, suspicions: Suspicions, generator: np.random.Generator
) -> Bools:
    """The empty state, and sets drawn from the physician's suspicions."""
    chances = suspicions.chances(causes.diseases)
    if suspicions.count:
        chances[promising] += max(0, suspicions.count - chances.sum()) / len(promising)
    hinted = generator.random((_HINTED_STARTS, len(chances))) < chances
    hinted[0] = False
    return np.vstack([hinted[0], hinted[hinted.any(axis=1)]])


def _climb(landscape: Landscape, states: Bools, fixed: Bools) -> Bools:
    """Refill each place in turn with its best disease, until a whole turn changes nothing.

    Where `fixed` is set, a state keeps the disease, or goes without it, as it started.
    """
    states = states.copy()
    sizes = states.sum(axis=1)
    place, unchanged = sizes.copy(), np.zeros(len(states), dtype=np.intp)
    while len(moving := np.flatnonzero(unchanged <= sizes)):
        some, every = states[moving], np.arange(len(moving))
        vacancy = landscape.vacate(some, (place[moving] + 0.5) / (sizes[moving] + OPEN_PLACES))
        gains = np.vstack([vacancy.gains, np.zeros(len(moving), vacancy.gains.dtype)])
        chains, diseases = np.divmod(np.flatnonzero(fixed[moving]), landscape.nobody)
        gains[diseases, chains] = np.where(vacancy.vacated[chains] == diseases, np.inf, -np.inf)
        # The incumbent keeps its place in a tie, so that the climb ends.
        gains[vacancy.vacated, every] += _TIE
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
