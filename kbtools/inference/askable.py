"""Which findings can be asked of a patient."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kbtools.model.arrays import Bools, Floats
from kbtools.model.case import MappedCase
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.network import Network, positions
from kbtools.model.kb.strata import SEXES
from kbtools.model.typed_values import Sex

_FROM_A_NUMBER = ("measured", "duration")

_BURDENS = (1, 1, 1.1, 1.3, 2, 4)
"""By cost, from history to an invasive test: how much more an answer must tell to be worth it."""


def askable_findings(kb: KnowledgeBase) -> dict[Sex | None, Bools]:
    """By the patient's sex: the findings that it allows, less those that only select a prior."""
    evidential = np.ones(len(kb.findings), dtype=bool)
    evidential[list(kb.network.demographic)] = False
    askable: dict[Sex | None, Bools] = {None: evidential}
    for sex in SEXES:
        barred = ~kb.findings["sex"].isin(["", sex]).to_numpy()
        askable[sex] = evidential & (kb.hierarchy.lineage @ barred.astype(float) == 0)
    return askable


@dataclass(frozen=True, eq=False, kw_only=True)
class Askable:
    """Findings by findings: `excluded` marks those that cannot hold together, and `measured` the
    bands of one measurement. `costs` are INTERNIST's types, 1 to 6, or NaN.
    """

    network: Network
    by_sex: dict[Sex | None, Bools]
    excluded: csr_array
    measured: csr_array
    costs: Floats

    @classmethod
    def of(cls, kb: KnowledgeBase) -> Self:
        ids, bands = kb.findings["id"], kb.bands.fillna({"low": -np.inf, "high": np.inf})
        spans = bands.groupby(["measurement", "finding"], as_index=False).agg(
            low=("low", "min"), high=("high", "max")
        )
        alike = spans.merge(spans, on="measurement")
        # A finding with bands of two measurements, as hypertension has, may rest on either.
        alone = spans["finding"].drop_duplicates(keep=False)
        apart = (alike["high_x"] <= alike["low_y"]) | (alike["high_y"] <= alike["low_x"])
        apart &= alike["finding_x"].isin(alone) & alike["finding_y"].isin(alone)
        grouped = kb.exclusions.merge(kb.exclusions, on="group")
        rivals = _marks(alike[apart], ids) + _marks(grouped, ids)
        return cls(
            network=kb.network,
            by_sex=askable_findings(kb),
            excluded=csr_array(rivals),
            measured=_marks(alike, ids),
            costs=kb.findings["type"].to_numpy(float, na_value=np.nan),
        )

    def open(self, case: MappedCase) -> Bools:
        """The findings that the case does not state, imply, deny, exclude or measure."""
        present, absent, measured = np.zeros((3, len(self.costs)))
        for mention in case.findings:
            row = self.network.finding_index[mention.finding]
            (present if mention.status == "present" else absent)[row] = 1
            measured[row] += mention.method in _FROM_A_NUMBER
        lineage = self.network.hierarchy.lineage
        implied = present @ lineage > 0
        settled = self.excluded @ implied.astype(float) + self.measured @ measured
        denied = absent + settled * ~implied
        return np.asarray(self.by_sex[case.sex] & ~implied & (lineage @ denied == 0))

    @cached_property
    def relative_costs(self) -> Floats:
        """`costs`, with the median for a finding that has none."""
        if np.isnan(self.costs).all():
            return np.ones(len(self.costs))
        return np.asarray(np.nan_to_num(self.costs, nan=np.nanmedian(self.costs)))

    @cached_property
    def burdens(self) -> Floats:
        return np.asarray(np.interp(self.relative_costs, range(1, len(_BURDENS) + 1), _BURDENS))


def _marks(pairs: pd.DataFrame, ids: pd.Series) -> csr_array:
    cells = positions(pairs["finding_x"], ids), positions(pairs["finding_y"], ids)
    return csr_array((np.ones(len(pairs)), cells), shape=(len(ids),) * 2)
