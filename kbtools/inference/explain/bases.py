"""What the numbers behind a reason rest on."""

import pandas as pd

from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.strata import ALL
from kbtools.model.results import Basis

_COLUMNS = ["finding", "basis", "source", "n"]


class Bases:
    """Looks up a disease's links, risks and prior. What no table holds was derived."""

    def __init__(self, kb: KnowledgeBase) -> None:
        overall = kb.priors[(kb.priors["sex"] == ALL) & (kb.priors["age_band"] == ALL)]
        tables = {"links": kb.links, "risks": kb.risks, "priors": overall.assign(finding="")}
        self._tables = {
            name: (table[_COLUMNS].to_numpy(object), table.groupby("disease").indices)
            for name, table in tables.items()
        }

    def of(self, table: str, disease: str) -> dict[str, Basis]:
        """A disease's `links` or `risks` by finding, or its `priors` under the empty string."""
        rows, places = self._tables[table]
        return {
            finding: Basis(kind=basis, source=source or None, n=None if pd.isna(n) else int(n))
            for finding, basis, source, n in rows[places.get(disease, [])].tolist()
        }
