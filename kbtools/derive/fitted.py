"""Fitted numbers, laid over the curated ones."""

from dataclasses import replace

import numpy as np
import pandas as pd

from kbtools.model.errors import Place
from kbtools.model.kb.knowledge_base import TABLES, KnowledgeBase, conform

_TARGETS = {
    "link": ("links", "probability", {"disease": "disease", "finding": "finding"}),
    "leak": ("findings", "leak", {"finding": "id"}),
    "prior": ("priors", "prior", {key: key for key in ("disease", "sex", "age_band")}),
}
_MOST = 0.999


def with_fitted(kb: KnowledgeBase, numbers: pd.DataFrame, source: str) -> KnowledgeBase:
    """A number that a curator has changed since the fit stands as typed.

    A derived leak or a counted prior that has shifted keeps the fit's factor.
    """
    changed = {}
    for kind, (name, column, keys) in _TARGETS.items():
        own = numbers.loc[numbers["kind"] == kind, [*keys, "before", "value", "n"]]
        if own.empty:
            continue
        table, on = getattr(kb, name).copy(), list(keys.values())
        fit = table[on].merge(own.rename(columns=keys).drop_duplicates(on), how="left", on=on)
        is_same = np.isclose(table[column], fit["before"], rtol=1e-3, atol=0)
        is_typed = (table["method"] == "given") | (kind == "link")
        taken = is_same | (~is_typed & (fit["before"] > 0))
        value = fit["value"].where(is_same, table[column] * fit["value"] / fit["before"])
        table.loc[taken, column] = value.clip(upper=_MOST)
        table.loc[taken, "n"] = fit["n"]
        method = "fitted" if kind == "prior" else "given"
        table.loc[taken, ["basis", "source", "method"]] = ["fitted", source, method]
        if kind == "link":
            table.loc[taken, "rate"] = np.nan
        elif kind == "leak":
            table.loc[taken, "detail"] = str(Place(source, 1))
        changed[name] = conform(table, TABLES[name])
    return replace(kb, **changed)  # type: ignore[arg-type]
