"""What labelled cases record, as matrices with a row for each case."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from kbtools.fit.examples import Labelled
from kbtools.fit.priors import stratum_of
from kbtools.model.arrays import Bools, Ints
from kbtools.model.kb.network import Network
from kbtools.model.kb.strata import AGE_LEVELS

_MANY = 10


@dataclass(frozen=True, eq=False)
class Records:
    """A present finding implies its ancestors, and an absent one denies its descendants.

    A finding that is in neither matrix was not mentioned, or was contradicted. A finding is
    `named` if some case has it, or denies it in so many words: of the rest the cases tell nothing.
    """

    diseases: csr_array
    present: csr_array
    absent: csr_array
    named: Bools
    bands: Ints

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
        named = (present @ lineage + absent).sum(axis=0) > 0
        bands = np.array([stratum_of(each.case)[1] for each in cases], np.intp)
        present, absent = (present @ lineage).sign(), (absent @ lineage.T).sign()
        both = present.multiply(absent)
        diseases = marks((case.diseases for case in cases), len(network.disease_ids))
        return cls(diseases, csr_array(present - both), csr_array(absent - both), named, bands)

    def asked(self) -> Bools:
        """Age bands by findings: False where one is plainly not asked, as a baby's blood pressure.

        That is where no case answers, though at the other bands' rate many would have denied it.
        """
        members = marks(self.bands[:, None], len(AGE_LEVELS)).T
        answers = (members @ (self.present + self.absent)).toarray()
        expected = np.outer(members.sum(axis=1), self.absent.sum(axis=0)) / max(len(self.bands), 1)
        return np.asarray((answers > 0) | (expected < _MANY))


def marks(rows: Iterable[Iterable[int]], width: int) -> csr_array:
    """1 in the listed columns of each row."""
    listed = [sorted(row) for row in rows]
    columns = np.array([column for row in listed for column in row], np.intp)
    starts = np.cumsum([0, *map(len, listed)])
    return csr_array((np.ones(len(columns)), columns, starts), shape=(len(listed), width))
