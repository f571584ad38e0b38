"""Marginals from many independent chains, with errors from the differences between them.

A search from dispersed starts finds up to 40 rival explanations, and every fourth step offers a
Metropolis jump between two of them. Estimates average conditional probabilities, so a disease too
rare for any chain to visit still gets a value. A trial is one step of one chain.
"""

import math
from dataclasses import replace
from typing import Self

import numpy as np
from scipy.sparse import csr_array, vstack

from kbtools.inference.causes import Causes, causes_of, marginal_posterior
from kbtools.inference.exact.folding import Folding, fold, leaked_chance
from kbtools.inference.logs import normalised
from kbtools.inference.reduced import Reduced
from kbtools.inference.sampling.chains import NONE_HELD, Landscape, Step, gibbs_step
from kbtools.inference.sampling.jumps import Jumps
from kbtools.inference.sampling.modes import Modes, find_modes
from kbtools.inference.sampling.shared import TRUSTED_STDERR, Sampling
from kbtools.model.arrays import Bools, Floats
from kbtools.model.results import Posterior
from kbtools.parallel import run_in_order

STOPPING = ((0.005, 160e6), (0.009, 240e6), (0.012, math.inf))
"""Unless the number of trials is given: each error to aim for, and the work to spend on it.

A trial is one step of one chain, and its work is the case's links plus `_STEP_LINKS`. Work stands
in for time, so that a seed gives the same result on every machine.
"""

MOST_TRIALS = 512_000

_WORK_FOR_PROCESSES = 1.5e9
"""About 3 s. Less would not repay their start, and a step is too short for threads to share."""

_STEP_LINKS = 3_000
_BLOCK_CHAINS = 64
_TRIALS_A_BLOCK = 50_000
_FIRST_STEPS = 128
_ROUND = 4
_START_TEMPERATURE = 3
_TRUSTED_DRAWS_A_CHAIN = 4


class _Moves:
    """The round of moves that every chain makes."""

    def __init__(self, landscape: Landscape, modes: Modes) -> None:
        self.landscape = landscape
        self.work = int(np.count_nonzero(landscape.causes.hazards)) + _STEP_LINKS
        self._jumps, self._undisputed = Jumps(landscape, modes), modes.undisputed

    def make(self, number: int, states: Bools, generator: np.random.Generator) -> Step:
        """Most steps leave the undisputed diseases alone, as they would only be chosen again."""
        if number % _ROUND:
            return gibbs_step(self.landscape, states, self._undisputed, generator)
        self._jumps.attempt(states, generator)
        return gibbs_step(self.landscape, states, NONE_HELD, generator)


class _Block:
    """Chains that share a generator, with sums over their steps as chains by diseases."""

    def __init__(self, moves: _Moves, states: Bools, generator: np.random.Generator) -> None:
        self.moves, self.states, self.generator = moves, states, generator
        self.steps = 0
        self.entering = np.zeros(states.shape[::-1]).T
        self.present = np.zeros(states.shape, dtype=np.int32)
        self.leaked = np.zeros((len(states), len(moves.landscape.causes.leaks)))

    def advance(self, steps: int, record: bool) -> Self:
        for number in range(steps):
            entering, loads = self.moves.make(number, self.states, self.generator)
            if record:
                self.entering += entering.T
                self.present += self.states
                self.leaked += leaked_chance(self.moves.landscape.causes, loads)
        self.steps += steps * record
        return self


def _advanced(
    blocks: list[_Block], sampling: Sampling, steps: int, *, record: bool
) -> list[_Block]:
    """The blocks so many steps on. The old ones are not to be used again."""
    work = steps * len(blocks) * _BLOCK_CHAINS * blocks[0].moves.work
    jobs = min(sampling.threads, len(blocks)) if work >= _WORK_FOR_PROCESSES else 1
    return list(run_in_order(_advance, (steps, record), blocks, jobs=jobs))


def _advance(order: tuple[int, bool], block: _Block) -> _Block:
    return block.advance(*order)


def mcmc(problem: Reduced, sampling: Sampling) -> Posterior:
    """Sample until the errors are small, or for the trials asked."""
    causes = causes_of(problem)
    folding = fold(causes)
    # More trials buy both more chains, for more cores, and longer ones, to mix better.
    count = max(2, round(math.sqrt((sampling.trials or 0) / _TRIALS_A_BLOCK)))
    blocks, chains = _warm_blocks(folding.core, sampling, count), count * _BLOCK_CHAINS
    steps, work = 0, blocks[0].moves.work
    wanted = math.ceil(sampling.trials / chains) if sampling.trials else _FIRST_STEPS
    while wanted > steps:
        blocks = _advanced(blocks, sampling, wanted - steps, record=True)
        steps = wanted
        marginals, stderr = _estimate(folding, blocks)
        if not sampling.trials:
            wanted = _steps_wanted(steps, stderr.max(initial=0), chains, work)
    posterior = marginal_posterior(
        problem, causes, algorithm="mcmc", marginals=marginals, stderr=stderr
    )
    return _diagnosed(posterior, chains, steps * chains)


def _steps_wanted(steps: int, stderr: float, chains: int, work: int) -> int:
    """Errors fall with the root of the steps; a tenth more spares another round."""
    wishes = [
        min(1.1 * steps * (stderr / aim) ** 2, budget / work / chains, MOST_TRIALS / chains)
        for aim, budget in STOPPING
        if stderr > aim
    ]
    return int(max(wishes, default=steps))


def draw_posterior_states(causes: Causes, sampling: Sampling, *, sweeps: int) -> csr_array:
    """States by diseases from the joint posterior: each chain's, `sweeps` times over."""
    blocks, draws = _warm_blocks(causes, sampling, 2), []
    for _ in range(sweeps):
        blocks = _advanced(blocks, sampling, 2 * _ROUND, record=False)
        draws.append(csr_array(np.vstack([block.states for block in blocks]), dtype=float))
    return csr_array(vstack(draws))


def _warm_blocks(causes: Causes, sampling: Sampling, count: int) -> list[_Block]:
    """Chains spread over the modes more evenly than the posterior is, then left to settle."""
    landscape = Landscape(causes)
    modes = find_modes(landscape, sampling.suspicions, sampling.generator())
    moves, spread = _Moves(landscape, modes), normalised(modes.log_weights / _START_TEMPERATURE)
    blocks = [
        _Block(moves, generator.choice(modes.states, _BLOCK_CHAINS, p=spread), generator)
        for generator in map(sampling.generator, range(count))
    ]
    steps = 12 * (int(modes.states[0].sum()) - len(modes.undisputed) + 6)
    return _advanced(blocks, sampling, steps, record=False)


def _estimate(folding: Folding, blocks: list[_Block]) -> tuple[Floats, Floats]:
    """Marginals and their standard errors.

    A disease's odds are the smooth estimate of its presence over the share of steps without it:
    precise for a rare disease, which no chain need visit, and for a certain one alike.
    """
    steps = blocks[0].steps
    entering = np.vstack([block.entering for block in blocks]) / steps
    either = entering + 1 - np.vstack([block.present for block in blocks]) / steps
    leaked = np.vstack([block.leaked for block in blocks]) / steps
    total = either.mean(axis=0)
    ratio = np.divide(entering.mean(axis=0), total, out=np.ones_like(total), where=total > 0)
    by_chain = ratio + (entering - ratio * either) / np.where(total > 0, total, 1)
    every = folding.unfold(by_chain, leaked)
    return every.mean(axis=0), every.std(axis=0, ddof=1) / math.sqrt(len(every))


def _diagnosed(posterior: Posterior, chains: int, trials: int) -> Posterior:
    """Warn if an error is large, or if chains differ as though each had hardly left its start."""
    assert posterior.stderr is not None
    variance = posterior.values * (1 - posterior.values)
    open_ = (variance > 0.01) & (posterior.stderr > 0)
    size = float((variance[open_] / posterior.stderr[open_] ** 2).min(initial=trials))
    worst = posterior.stderr.max(initial=0)
    if size >= _TRUSTED_DRAWS_A_CHAIN * chains and worst <= TRUSTED_STDERR:
        return replace(posterior, effective_sample_size=size)
    warning = (
        f"the sampler has not converged: after {trials:,} trials its chains still disagree, "
        f"with errors up to {worst:.2f}. Raise --trials."
    )
    return replace(posterior, effective_sample_size=size, warnings=(warning,))
