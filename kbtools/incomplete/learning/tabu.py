"""Tabu search for the graph of best BDeu score within a skeleton."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from scipy.special import gammaln

from kbtools.model.arrays import Ints

EQUIVALENT_ROWS = 5.0
"""The weight of BDeu's uniform prior, in rows."""
_TABU_LENGTH = 500
_PATIENCE = 500
_MAX_FAMILY_CELLS = 100_000
_DECIMALS = 6
"""Equivalent graphs tie but for rounding, which must not choose among them."""


def family_counts(codes: Ints, sizes: Sequence[int], family: Sequence[int]) -> Ints:
    """How many rows have each combination of the family's states, an axis a member."""
    shape = [sizes[member] for member in family]
    cell = np.ravel_multi_index([codes[:, member] for member in family], shape)
    return np.bincount(cell, minlength=math.prod(shape)).reshape(shape)


def bdeu(counts: Ints) -> float:
    """ln P(child's column | parents' columns), for counts with the child on the last axis."""
    rows = counts.reshape(-1, counts.shape[-1])
    per_cell, per_row = EQUIVALENT_ROWS / rows.size, EQUIVALENT_ROWS / len(rows)
    cells = gammaln(rows + per_cell) - math.lgamma(per_cell)
    totals = gammaln(rows.sum(axis=1) + per_row) - math.lgamma(per_row)
    return float(cells.sum() - totals.sum())


def find_parents(
    codes: Ints, sizes: Sequence[int], skeleton: list[tuple[int, int]]
) -> tuple[tuple[int, ...], ...]:
    """Add, drop or reverse the best arc, even at a loss, never returning to a recent graph."""
    graph = _Graph(codes, sizes, skeleton)
    recent = deque([graph.fingerprint], maxlen=_TABU_LENGTH)
    best, lead, stale = list(graph.parents), 0.0, 0
    while stale < _PATIENCE:
        allowed = (
            move
            for move in graph.moves()
            if graph.fingerprint_after(move) not in recent and graph.stays_acyclic(move)
        )
        if (move := next(allowed, None)) is None:
            break
        lead += sum(graph.toggle(arc) for arc in move)
        recent.append(graph.fingerprint)
        stale += 1
        if round(lead, _DECIMALS) > 0:
            best, lead, stale = list(graph.parents), 0.0, 0
    return tuple(tuple(sorted(parents)) for parents in best)


class _Graph:
    """A graph with the gain of toggling each allowed arc. Arc `i ^ 1` is the reverse of arc `i`."""

    def __init__(self, codes: Ints, sizes: Sequence[int], skeleton: list[tuple[int, int]]) -> None:
        self._codes, self._sizes = np.asfortranarray(codes), sizes
        self._score = cache(self._family_score)
        self._arcs = [arc for a, b in skeleton for arc in ((a, b), (b, a))]
        self._into: list[list[int]] = [[] for _ in sizes]
        for arc, (_, child) in enumerate(self._arcs):
            self._into[child].append(arc)
        self._present = np.zeros(len(self._arcs), dtype=bool)
        self._gain = np.zeros(len(self._arcs))
        self._keys: list[int] = (
            np.random.default_rng(0).integers(2**62, size=len(self._arcs)).tolist()
        )
        self.fingerprint = 0
        self.parents: list[frozenset[int]] = [frozenset() for _ in sizes]
        for child in range(len(sizes)):
            self._rescore(child)

    def moves(self) -> Iterator[tuple[int, ...]]:
        """Moves as the arcs that they toggle, best first."""
        count = len(self._arcs)
        reverse = np.arange(count) ^ 1
        toggles = np.where(self._present[reverse], -np.inf, self._gain)
        reversals = np.where(self._present, self._gain + self._gain[reverse], -np.inf)
        gains = np.concatenate([toggles, reversals]).round(_DECIMALS)
        while count and gains[move := int(gains.argmax())] > -np.inf:
            yield (move,) if move < count else (move - count, (move - count) ^ 1)
            gains[move] = -np.inf

    def fingerprint_after(self, move: tuple[int, ...]) -> int:
        signed = (-self._keys[arc] if self._present[arc] else self._keys[arc] for arc in move)
        return self.fingerprint + sum(signed)

    def stays_acyclic(self, move: tuple[int, ...]) -> bool:
        if self._present[move[-1]]:
            return True
        parent, child = self._arcs[move[-1]]
        ancestors: set[int] = set()
        front = set(self.parents[parent] - {child})
        while front and child not in front:
            ancestors |= front
            front = {above for v in front for above in self.parents[v]} - ancestors
        return not front

    def toggle(self, arc: int) -> float:
        """Add or drop an arc, and return the change in score."""
        parent, child = self._arcs[arc]
        gain = float(self._gain[arc])
        self.fingerprint = self.fingerprint_after((arc,))
        self._present[arc] ^= True
        self.parents[child] ^= {parent}
        self._rescore(child)
        return gain

    def _rescore(self, child: int) -> None:
        parents = self.parents[child]
        for arc in self._into[child]:
            toggled = parents ^ {self._arcs[arc][0]}
            self._gain[arc] = self._score(child, toggled) - self._score(child, parents)

    def _family_score(self, child: int, parents: frozenset[int]) -> float:
        family = (*sorted(parents), child)
        if math.prod(self._sizes[member] for member in family) > _MAX_FAMILY_CELLS:
            return -math.inf
        return bdeu(family_counts(self._codes, self._sizes, family))
