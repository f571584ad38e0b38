"""The links of a few findings, taken out of a sparse matrix without building another."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from kbtools.model.arrays import Bools, Floats, Ints


class Links(NamedTuple):
    """Parallel arrays, one entry a link. `findings` counts among the findings asked for."""

    findings: Ints
    diseases: Ints
    probabilities: Floats

    def only(self, kept: Bools | Ints) -> "Links":
        return Links(self.findings[kept], self.diseases[kept], self.probabilities[kept])


def links_of(matrix: csr_array, findings: Ints) -> Links:
    """These rows of a matrix of findings by diseases; five times as quick as indexing it."""
    starts = matrix.indptr[findings]
    counts = matrix.indptr[findings + 1] - starts
    owners = np.arange(len(findings)).repeat(counts)
    entries = np.arange(len(owners)) + (starts - counts.cumsum() + counts).repeat(counts)
    return Links(owners, matrix.indices[entries].astype(np.intp, copy=False), matrix.data[entries])
