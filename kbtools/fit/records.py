"""What labelled cases record, as matrices with a row for each case."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from kbtools.fit.examples import Labelled
from kbtools.model.kb.network import Network


@dataclass(frozen=True, eq=False)
class Records:
    """A present finding implies its ancestors, and an absent one denies its descendants.

    A finding that is in neither matrix was not mentioned, or was contradicted.
    """

    diseases: csr_array
    present: csr_array
    absent: csr_array

    @classmethod
    def of(cls, cases: Sequence[Labelled], network: Network) -> Self:
        rows, lineage = network.finding_index, network.hierarchy.lineage
        present, absent = (
            marks(
                ({rows[m.finding] for m in c.case.findings if m.status == status} for c in cases),
                len(rows),
            )
            for status in ("present", "absent")
        )
        present, absent = (present @ lineage).sign(), (absent @ lineage.T).sign()
        both = present.multiply(absent)
        diseases = marks((case.diseases for case in cases), len(network.disease_ids))
        return cls(diseases, csr_array(present - both), csr_array(absent - both))


def marks(rows: Iterable[Iterable[int]], width: int) -> csr_array:
    """1 in the listed columns of each row."""
    listed = [sorted(row) for row in rows]
    columns = np.array([column for row in listed for column in row], np.intp)
    starts = np.cumsum([0, *map(len, listed)])
    return csr_array((np.ones(len(columns)), columns, starts), shape=(len(listed), width))
