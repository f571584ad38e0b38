"""Risks: findings that precede a disease, and multiply its odds."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from kbtools.model.arrays import Bools, Floats
from kbtools.model.kb.hierarchy import Hierarchy

_LEAST_EXCESS = -0.9
"""Bounds what the absence of protective findings can do, however their rates add up."""


@dataclass(frozen=True, eq=False)
class Risks:
    """`ratios`, findings by diseases, says how many times likelier a finding makes a disease.

    `rates` are the findings' background rates.
    """

    ratios: csr_array
    rates: Floats
    hierarchy: Hierarchy

    @cached_property
    def bearing(self) -> Bools:
        """The findings that are a risk, or that imply or are implied by one."""
        own = (np.diff(self.ratios.indptr) > 0).astype(float)
        lineage = self.hierarchy.lineage
        return np.asarray((lineage @ own + lineage.T @ own) > 0)

    @cached_property
    def as_links(self) -> csr_array:
        """The links at which a disease's patients would have each risk as often as its ratio says.

        That is rate * ratio / (1 + rate * (ratio - 1)) of them. A protective finding has no link.
        """
        links = self._excess.copy()
        excess = np.maximum(links.data, 0)
        links.data = excess / (1 + excess)
        links.eliminate_zeros()
        return links

    def log_ratios(self, present: list[int], absent: list[int]) -> Floats:
        """What each finding, the present ones first, does to each disease's log odds.

        A present finding gives its ratio, or else its nearest ancestor's, and an ancestor counts
        once. A prior is the whole population's, so an absent finding divides it by
        1 + rate * (ratio - 1), summed over the finding and its descendants.
        """
        table = np.zeros((len(present) + len(absent), self.ratios.shape[1]))
        implied = self.hierarchy.implied
        owners = {risk: row for row, f in enumerate(present) for risk in (f, *implied(f))}
        rows = {risk: _row(self.ratios, risk) for risk in sorted(owners)}
        rows = {risk: row for risk, row in rows.items() if row.any()}
        for risk, ratios in rows.items():
            counts = ratios > 0
            for narrower in (other for other in rows if risk in implied(other) and other != risk):
                counts &= rows[narrower] == 0
            table[owners[risk], counts] += np.log(ratios[counts])
        for row, finding in enumerate(absent, len(present)):
            table[row] = _row(self._log_spared, finding)
        return table

    @cached_property
    def _excess(self) -> csr_array:
        excess = self.ratios.copy()
        excess.data = np.repeat(self.rates, np.diff(excess.indptr)) * (excess.data - 1)
        return excess

    @cached_property
    def _log_spared(self) -> csr_array:
        spared = csr_array(self.hierarchy.lineage.T @ self._excess)
        spared.data = -np.log1p(np.maximum(spared.data, _LEAST_EXCESS))
        return spared


def _row(matrix: csr_array, row: int) -> Floats:
    dense, entries = np.zeros(matrix.shape[1]), slice(*matrix.indptr[row : row + 2])
    dense[matrix.indices[entries]] = matrix.data[entries]
    return dense
