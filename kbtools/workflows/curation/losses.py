"""What a knowledge base lost on its way out to files and back."""

import numpy as np
import pandas as pd

from kbtools.model.kb.knowledge_base import ORIGIN, TABLES, KnowledgeBase
from kbtools.model.kb.sources import KEYS

_PLACES = {*ORIGIN, "detail", "counted_at"}
"""Columns that say where a row was written, which an export changes by its nature."""


def losses(kb: KnowledgeBase, again: KnowledgeBase) -> dict[str, list[str]]:
    """By table, each column with a value that did not come back, and "rows" if any is missing."""
    found = {name: _lost(name, getattr(kb, name), getattr(again, name)) for name in TABLES}
    return {name: lost for name, lost in found.items() if lost and name != "sources"}


def _lost(name: str, before: pd.DataFrame, after: pd.DataFrame) -> list[str]:
    kinds = {column: kind for column, kind in TABLES[name].items() if column not in _PLACES}
    keys = KEYS.get(name.removeprefix("other_")) or [c for c in kinds if kinds[c] == "str"]
    keys = [key for key in keys if key in kinds]
    # Rows of one key, such as a finding's two bands of a test, pair off in order.
    old, new = (
        table.assign(nth=table.groupby(keys).cumcount()).set_index([*keys, "nth"])
        for table in (before, after)
    )
    is_back = old.index.isin(new.index)
    old = old[is_back]
    new = new.reindex(old.index)
    changed = [c for c in kinds if c not in keys and _differs(old[c], new[c], kinds[c])]
    return changed if is_back.all() else ["rows", *changed]


def _differs(old: pd.Series, new: pd.Series, kind: str) -> bool:
    if kind == "str":
        return bool(((old != "") & (old != new)).any())
    was, now = (column.to_numpy(float, na_value=np.nan) for column in (old, new))
    return bool((~np.isnan(was) & ~np.isclose(was, now, rtol=1e-9, atol=0)).any())
