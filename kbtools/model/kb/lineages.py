"""The hierarchy of diseases: a lineage is a disease with all of its subtypes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kbtools.model.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Lineages:
    """`paths[d]` is disease d and its broader diseases, nearest first, by row number."""

    paths: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, diseases: pd.DataFrame) -> Self:
        """A broader diagnosis that is not in the table, or closes a cycle, is passed over."""
        parents = pd.Index(diseases["id"]).get_indexer(pd.Index(diseases["broader"])).tolist()

        def path(disease: int) -> tuple[int, ...]:
            rows = [disease]
            while (parent := parents[rows[-1]]) >= 0:
                if parent in rows:
                    return tuple(rows[: rows.index(parent) + 1])
                rows.append(parent)
            return tuple(rows)

        return cls(tuple(map(path, range(len(parents)))))

    @cached_property
    def roots(self) -> Ints:
        """Each disease's broadest, which names its lineage."""
        return np.array([path[-1] for path in self.paths], np.intp)

    @cached_property
    def within(self) -> csr_array:
        """1 at [a, d] where d is a, or one of its subtypes at any depth."""
        above = [broader for path in self.paths for broader in path]
        below = [path[0] for path in self.paths for _ in path]
        return csr_array((np.ones(len(above)), (above, below)), shape=(len(self.paths),) * 2)

    @cached_property
    def children(self) -> dict[int, list[int]]:
        """The direct subtypes of each disease that has any."""
        children: dict[int, list[int]] = {}
        for path in self.paths:
            if len(path) > 1:
                children.setdefault(path[1], []).append(path[0])
        return children

    @cached_property
    def branching(self) -> list[int]:
        """The roots that have subtypes."""
        return [row for row in self.children if len(self.paths[row]) == 1]

    def family(self, disease: int) -> Ints:
        """A disease and its subtypes, at any depth."""
        start, end = self.within.indptr[disease : disease + 2]
        return self.within.indices[start:end].astype(np.intp)

    def totals(self, values: Floats) -> Floats:
        """Each disease's value with those of its subtypes."""
        return np.asarray(self.within @ values) if self.children else values

    def kin(self, diseases: list[int]) -> Ints:
        """Every disease in the lineages of these."""
        return np.flatnonzero(np.isin(self.roots, self.roots[diseases]))
