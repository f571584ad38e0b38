"""A table over the subsets of some findings: the chance that exactly those have been caused.

The first finding is the most significant bit of an index. Every operation only adds and
multiplies numbers that are not negative, so no digit is lost to cancellation.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kbtools.model.arrays import Floats

Table = NDArray[np.floating[Any]]
Factors = list[tuple[Table, int]]
"""Matrices on a few adjacent findings, each with the number of cells that its last bit spans."""

_GROUP = 4
"""Findings to a matrix. A product with 16 by 16 costs about as much as one pass over the table."""


def product_tables(hazards: Floats, precision: type[np.floating[Any]]) -> Table:
    """A table for each row of hazards, where the findings are caused independently."""
    spared = np.exp(-hazards.T.astype(precision))
    caused = -np.expm1(-hazards.T.astype(precision))
    tables = np.ones((2 ** hazards.shape[1], len(hazards)), dtype=precision)
    for bit in range(hazards.shape[1]):
        half = 2**bit
        np.multiply(tables[:half], caused[-1 - bit], out=tables[half : 2 * half])
        tables[:half] *= spared[-1 - bit]
    return tables.T


def factors_of(hazards: Floats, weights: Table) -> list[Factors]:
    """For each row of hazards, the weight times the Kronecker product of [[1-p, 0], [p, 1]]."""
    count, width = hazards.shape
    groups = -(-width // _GROUP)
    padded = np.zeros((count, groups * _GROUP))
    padded[:, -width:] = hazards
    diseases, used = np.nonzero(padded.reshape(count, groups, _GROUP).any(axis=2))
    grouped = padded.reshape(count, groups, _GROUP)[diseases, used]
    matrices = _transitions(grouped).astype(weights.dtype, copy=False)
    matrices[np.searchsorted(diseases, np.arange(count))] *= weights[:, None, None]
    first = 2 ** (width - (groups - 1) * _GROUP)
    factors: list[Factors] = [[] for _ in range(count)]
    for disease, group, matrix in zip(diseases.tolist(), used.tolist(), matrices, strict=True):
        span = 2 ** (_GROUP * (groups - 1 - group))
        factors[disease].append((matrix if group else matrix[:first, :first], span))
    return factors


def _transitions(hazards: Floats) -> Floats:
    """P(subset after | subset before), for each row of a group's hazards."""
    entries = np.zeros((len(hazards), _GROUP, 2, 2))
    entries[..., 0, 0], entries[..., 1, 0] = np.exp(-hazards), -np.expm1(-hazards)
    entries[..., 1, 1] = 1
    pairs = entries[:, ::2, :, None, :, None] * entries[:, 1::2, None, :, None, :]
    high, low = pairs.reshape(-1, 2, 4, 4).swapaxes(0, 1)
    matrices: Floats = np.einsum("nab,ncd->nacbd", high, low)
    return matrices.reshape(-1, 2**_GROUP, 2**_GROUP)


class Workspace:
    """Two tables to work in by turns. Fresh memory costs more than the arithmetic that fills it."""

    def __init__(self, precision: type[np.floating[Any]]) -> None:
        self._tables = np.empty((2, 0), dtype=precision)

    def apply(self, factors: Factors, table: Table, *, backward: bool = False) -> Table:
        """The factors' product times a table; or their transpose's, valid until the next call."""
        size = len(table)
        if size > self._tables.shape[1]:
            self._tables = np.empty((2, size), dtype=table.dtype)
        for turn, (matrix, span) in enumerate(factors, 1):
            kept = turn == len(factors) and not backward
            result = np.empty_like(table) if kept else self._tables[turn % 2, :size]
            if span == 1:
                rows = (-1, len(matrix))
                operands = table.reshape(rows), matrix if backward else matrix.T
                np.matmul(*operands, out=result.reshape(rows))
            else:
                blocks = (-1, len(matrix), span)
                operands = matrix.T if backward else matrix, table.reshape(blocks)
                np.matmul(*operands, out=result.reshape(blocks))
            table = result
        return table


def widen(table: Table, held: list[bool]) -> Table:
    """Add the findings that the table has not `held`, none of them caused yet."""
    if all(held):
        return table
    wider = np.zeros(2 ** len(held), dtype=table.dtype)
    _uncaused(wider, held)[...] = table.reshape((2,) * sum(held))
    return wider


def narrow(table: Table, held: list[bool]) -> Table:
    """The transpose of `widen`."""
    return table if all(held) else _uncaused(table, held).reshape(-1).copy()


def _uncaused(table: Table, held: list[bool]) -> Table:
    return table.reshape((2,) * len(held))[*(slice(None) if kept else 0 for kept in held), ...]
