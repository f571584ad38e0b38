"""Max-Min Parents and Children: the pairs of variables that no conditioning set separates."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd
from scipy.special import chdtrc

from kbtools.incomplete.bayes_net import UNOBSERVED
from kbtools.model.arrays import Floats, Ints

ALPHA = 0.05
_ROWS_PER_CELL = 5
"""A conditional test with fewer rows than this for each cell of its table separates nothing."""
_MAX_GIVEN = 3
_VALUES_PER_PASS = 2**18


class IndependenceTests:
    """G² tests of one variable against many at once, each on the rows where all are known."""

    def __init__(self, codes: Ints, sizes: Sequence[int]) -> None:
        self.sizes = np.array(sizes)
        self.rows = len(codes)
        self._columns = np.ascontiguousarray(codes.T - UNOBSERVED)  # a gap is 0
        self.partitions = [hash(pd.factorize(column)[0].tobytes()) for column in self._columns]
        """Equal for columns that differ only in the names of their states."""
        counts = np.arange(self.rows + 1)
        self._n_log_n = counts * np.log(counts.clip(min=1))

    def association(self, target: int, others: Ints, given: Sequence[int]) -> Floats:
        """Each one's G² as a normal deviate: -inf if independent, inf if the test cannot tell.

        It cannot with too few rows, or if what is given fixes either variable. Else a column that
        is worked out from others, or stands twice, would part them from everything.
        """
        cells = math.prod(self.sizes[[target, *given]].tolist())
        strength = np.full(len(others), np.inf)
        room = self.rows / _ROWS_PER_CELL if given else np.inf
        testable = np.flatnonzero(cells * self.sizes[others] <= room)
        step = max(1, _VALUES_PER_PASS // self.rows)
        for start in range(0, len(testable), step):
            part = testable[start : start + step]
            g2, freedom, rows = self.g_squared(target, others[part], given)
            # Wilson and Hilferty's deviate ranks associations whose p-values underflow.
            variance = 2 / (9 * freedom.clip(min=1))
            deviate = (np.cbrt(g2 / freedom.clip(min=1)) - 1 + variance) / np.sqrt(variance)
            deviate[(freedom == 0) | (chdtrc(freedom, g2) >= ALPHA)] = -np.inf
            if given:
                too_few = rows < _ROWS_PER_CELL * cells * self.sizes[others[part]]
                deviate[too_few | (freedom == 0)] = np.inf
            strength[part] = deviate
        return strength

    def g_squared(
        self, target: int, others: Ints, given: Sequence[int]
    ) -> tuple[Floats, Ints, Ints]:
        """G², its degrees of freedom without empty margins, and the rows that were counted."""
        counts = self._count(target, others, given)
        by_other, by_target = counts.sum(axis=1), counts.sum(axis=0)
        strata = by_other.sum(axis=0)
        f = self._n_log_n
        half = f[counts].sum(axis=(0, 1)) - f[by_other].sum(axis=0) - f[by_target].sum(axis=0)
        free = ((by_other > 0).sum(axis=0) - 1) * ((by_target > 0).sum(axis=0) - 1) * (strata > 0)
        return 2 * (half + f[strata]).sum(axis=0).clip(min=0), free.sum(axis=0), strata.sum(axis=0)

    def _count(self, target: int, others: Ints, given: Sequence[int]) -> Ints:
        """Counts by the other's state, the target's state, the stratum, and which other."""
        fixed = [target, *given]
        shape = self.sizes[fixed]
        cells, levels = int(shape.prod()), int(self.sizes[others].max()) + 1
        known = self._columns[fixed]
        cell = np.ravel_multi_index(tuple(known - 1), shape, mode="clip")
        cell[known.min(axis=0) == 0] = cells
        index = self._columns[others] * ((cells + 1) * len(others))
        index += cell * len(others)
        index += np.arange(len(others))[:, None]
        counts = np.bincount(index.ravel(), minlength=levels * (cells + 1) * len(others))
        without_gaps = counts.reshape(levels, cells + 1, -1)[1:, :-1]
        return without_gaps.reshape(levels - 1, shape[0], -1, len(others))


def find_skeleton(codes: Ints, sizes: Sequence[int]) -> list[tuple[int, int]]:
    """Pairs, lower position first, in which each is among the other's parents and children."""
    tests = IndependenceTests(codes, sizes)
    count = len(sizes)
    marginal = np.full((count, count), -np.inf, dtype=np.float32)
    for v in range(count - 1):
        later = np.arange(v + 1, count)
        marginal[v, later] = marginal[later, v] = tests.association(v, later, ())
    near = [_parents_and_children(tests, v, marginal[v].astype(float)) for v in range(count)]
    return [(a, b) for a in range(count) for b in sorted(near[a]) if a < b and a in near[b]]


def _parents_and_children(tests: IndependenceTests, target: int, weakest: Floats) -> set[int]:
    """Admit the variable whose weakest association is strongest, until none is left.

    Members are tested along with candidates, which does the backward phase in the same pass.
    """
    alive = np.flatnonzero(weakest > -np.inf)
    members: list[int] = []
    is_member = np.zeros(len(weakest), dtype=bool)
    while len(candidates := alive[~is_member[alive]]):
        newest = int(candidates[weakest[candidates].argmax()])
        for given in _conditioning_sets(tests, target, members, newest):
            if weakest[list(given)].min() > -np.inf:
                others = alive[(alive[:, None] != given).all(axis=1)]
                strength = tests.association(target, others, given)
                weakest[others] = np.minimum(weakest[others], strength)
                alive = alive[weakest[alive] > -np.inf]
        is_member[newest] = True
        members = [member for member in (*members, newest) if weakest[member] > -np.inf]
    return set(members)


def _conditioning_sets(
    tests: IndependenceTests, target: int, members: list[int], newest: int
) -> Iterator[tuple[int, ...]]:
    """The sets that the newest member makes possible, smallest first, while rows suffice."""
    sizes = tests.sizes
    # Copies of a column never separate one another, and their subsets would be many.
    distinct = {tests.partitions[member]: member for member in members}
    if tests.partitions[newest] in distinct:
        return
    members = list(distinct.values())
    smallest_other = max(2, int(sizes.min()))
    room = tests.rows / (_ROWS_PER_CELL * smallest_other * sizes[target] * sizes[newest])
    own = {member: int(sizes[member]) for member in members}
    for count in range(_MAX_GIVEN):
        if math.prod(sorted(own.values())[:count]) > room:
            return
        for subset in combinations(members, count):
            if math.prod(own[member] for member in subset) <= room:
                yield (*subset, newest)
