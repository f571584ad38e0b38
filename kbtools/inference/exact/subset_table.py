"""A table over the subsets of some findings: the chance that exactly those have been caused.

The first finding is the most significant bit of an index. Every operation only adds and
multiplies numbers that are not negative, so no digit is lost to cancellation.
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kbtools.inference.logs import chance
from kbtools.model.arrays import Floats, Ints

Table = NDArray[np.floating[Any]]
Factors = list[tuple[Table, int]]
"""Matrices on a few adjacent findings, each with the number of cells that its last bit spans."""

_GROUP = 4
"""Findings to a matrix. A product with 16 by 16 costs about as much as one pass over the table."""

_CELLS = np.array(
    [
        sum((after * 2**_GROUP + before) << bit for bit, (after, before) in enumerate(fates[::-1]))
        for fates in product([(0, 0), (1, 0), (1, 1)], repeat=_GROUP)
    ]
)
"""A matrix's cells other than 0: each finding is spared, is caused, or was caused before."""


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


def factors_of(diseases: Ints, bits: Ints, hazards: Floats, odds: Table) -> list[Factors]:
    """For each disease, its odds times the Kronecker product of [[1-p, 0], [p, 1]] over its links.

    A link is a disease, the bit that its finding has in that disease's table, and a hazard.
    """
    groups = bits.max(initial=0) // _GROUP + 1
    keys, rows = np.unique(diseases * groups + bits // _GROUP, return_inverse=True)
    owners, used = np.divmod(keys, groups)
    grouped, sizes = np.zeros((_GROUP, len(keys))), np.zeros(len(keys), dtype=np.intp)
    grouped[bits % _GROUP, rows] = hazards
    np.maximum.at(sizes, rows, 2 << bits % _GROUP)
    weights = np.where(np.diff(owners, prepend=-1), odds[owners], 1)
    spans = 1 << _GROUP * used
    factors: list[Factors] = [[] for _ in odds]
    for disease, matrix, size, span in zip(
        owners.tolist(), _transitions(grouped, weights), sizes.tolist(), spans.tolist(), strict=True
    ):
        factors[disease].append((matrix[:size, :size], span))
    return factors


def _transitions(hazards: Floats, weights: Table) -> Table:
    """A weight times P(subset after | subset before), for each column of a group's hazards."""
    entries = weights[None]
    for fates in np.stack([np.exp(-hazards), chance(hazards), np.ones_like(hazards)], axis=1):
        entries = (fates[:, None] * entries).reshape(3 * len(entries), -1)
    matrices = np.zeros((len(weights), 4**_GROUP), dtype=weights.dtype)
    matrices[:, _CELLS] = entries.T
    return matrices.reshape(-1, 2**_GROUP, 2**_GROUP)


def apply(
    factors: Factors, table: Table, out: Table, spare: Table, *, backward: bool = False
) -> None:
    """Write the factors' product times a table, or its transpose's, to `out`, working in `spare`.

    Most tables are so small that the call is the cost, and `dot` is a cheaper call than `matmul`.
    """
    if not len(factors) % 2:
        out, spare = spare, out
    for factor, span in factors:
        matrix, size = factor.T if backward else factor, len(factor)
        if size == len(table):
            matrix.dot(table, out)
        elif span == 1:
            table.reshape(-1, size).dot(matrix.T, out.reshape(-1, size))
        elif size * span == len(table):
            matrix.dot(table.reshape(size, span), out.reshape(size, span))
        else:
            np.matmul(matrix, table.reshape(-1, size, span), out.reshape(-1, size, span))
        table, out, spare = out, spare, out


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
