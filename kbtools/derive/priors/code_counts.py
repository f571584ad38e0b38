"""What the discharge counts say of each ICD-9-CM code on its own, for checks and provenance."""

import pandas as pd

from kbtools.derive.priors.published_counts import rows_under
from kbtools.derive.priors.survey_counts import survey_counts
from kbtools.model.kb.discharges import (
    AggregatedCounts,
    Discharges,
    FirstListedCounts,
    PublishedCounts,
)
from kbtools.model.kb.knowledge_base import place


def count_codes(counts: Discharges | None, codes: pd.Series) -> pd.DataFrame:
    """By code: its `discharges`, 0 if it matches nothing, and the first line that counts it."""
    found = pd.DataFrame(index=pd.Index(codes.unique(), dtype=object))
    if counts is None or isinstance(counts, FirstListedCounts) or codes.empty:
        return found
    if isinstance(counts, PublishedCounts):
        rows = counts.rows.drop_duplicates("code").set_index("code")
        published = rows.index.tolist()
        parts = [rows.loc[rows_under(code, published)] for code in found.index]
        return found.assign(
            discharges=[part["total"].sum(skipna=False) for part in parts],
            counted_at=[next(iter(_places(part)), "") for part in parts],
        )
    alone = pd.DataFrame({"disease": found.index, "code": found.index, "share": 1.0})
    by_stratum, _ = survey_counts(counts, alone, "any")
    totals = by_stratum.groupby("disease", observed=True)["discharges"].sum()
    found["discharges"] = totals.reindex(found.index, fill_value=0)
    if isinstance(counts, AggregatedCounts):
        first = counts.rows[counts.rows["icd9"].isin(found.index)].drop_duplicates("icd9")
        found["counted_at"] = pd.Series(_places(first), index=first["icd9"], dtype=object)
    return found


def _places(rows: pd.DataFrame) -> list[str]:
    return list(map(place, rows.to_dict("records")))
