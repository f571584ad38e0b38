"""The is-a hierarchy of findings: right lower quadrant pain is abdominal pain."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, eye_array

from kbtools.model.arrays import Ints


@dataclass(frozen=True, eq=False)
class Hierarchy:
    """`closure[f, a]` is 1 where finding a is an ancestor of finding f, by row number."""

    closure: csr_array
    _implied: dict[int, frozenset[int]] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, finding_ids: pd.Series, parents: pd.DataFrame) -> Self:
        """Close a table of (finding, parent). Rows that name no known finding are passed over."""
        index = pd.Index(finding_ids)
        child = index.get_indexer(pd.Index(parents["finding"]))
        parent = index.get_indexer(pd.Index(parents["parent"]))
        known = (child >= 0) & (parent >= 0)
        closure = csr_array(
            (np.ones(known.sum()), (child[known], parent[known])), shape=(len(index), len(index))
        )
        while True:
            wider = csr_array(closure + closure @ closure)
            wider.data[:] = 1
            if wider.nnz == closure.nnz:
                wider.sort_indices()
                return cls(wider)
            closure = wider

    @cached_property
    def lineage(self) -> csr_array:
        """The closure with each finding among its own ancestors."""
        return csr_array(self.closure.maximum(eye_array(self.closure.shape[0], format="csr")))

    @cached_property
    def children(self) -> frozenset[int]:
        """The findings that have a parent."""
        return frozenset(np.flatnonzero(np.diff(self.closure.indptr)).tolist())

    def ancestors(self, finding: int) -> Ints:
        """Every finding that this one implies. It is among them only if it lies on a cycle."""
        start, end = self.closure.indptr[finding : finding + 2]
        return self.closure.indices[start:end].astype(np.intp)

    def implied(self, finding: int) -> frozenset[int]:
        """The same as a set, remembered, for the few findings of one case after another."""
        if finding not in self._implied:
            self._implied[finding] = frozenset(self.ancestors(finding).tolist())
        return self._implied[finding]

    def carry_down(self, marks: csr_array) -> csr_array:
        """Extend marks, findings by diseases, to the findings' descendants."""
        return csr_array(self.lineage @ marks)

    def carry_up(self, links: csr_array) -> csr_array:
        """Extend P(finding | only disease), findings by diseases, to the findings' ancestors.

        An ancestor gets the noisy-OR of the links below it, or its own link if that is larger.
        """
        if not self.closure.nnz:
            return links
        log_absent = links.copy()
        with np.errstate(divide="ignore"):
            log_absent.data = np.log1p(-links.data)
        carried = csr_array(self.closure.T.tocsr() @ log_absent)
        carried.data = -np.expm1(carried.data)
        return csr_array(carried.maximum(links))
