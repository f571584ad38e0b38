"""Fitted numbers, laid over the curated ones."""

from dataclasses import replace

import numpy as np
import pandas as pd

from kbtools.derive.grades import graded_links
from kbtools.model.errors import Place
from kbtools.model.kb.knowledge_base import TABLES, KnowledgeBase, conform

_TARGETS = {
    "link": ("links", "probability", {"disease": "disease", "finding": "finding"}),
    "risk": ("risks", "ratio", {"disease": "disease", "finding": "finding"}),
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
        if kind in ("link", "risk") and len(new := _lacking(kb, own[own["before"] == 0])):
            rows = conform(new.assign(**{column: 0}, file=source, line=1), TABLES[name])
            table = pd.concat([table, rows], ignore_index=True) if len(table) else rows
        fit = table[on].merge(own.rename(columns=keys).drop_duplicates(on), how="left", on=on)
        is_same = np.isclose(table[column], fit["before"], rtol=1e-3, atol=0)
        is_typed = table.get("method", pd.Series("given", table.index)) == "given"
        is_typed |= kind == "link"
        taken = is_same | (~is_typed & (fit["before"] > 0))
        value = fit["value"].where(is_same, table[column] * fit["value"] / fit["before"])
        table.loc[taken, column] = value if kind == "risk" else value.clip(upper=_MOST)
        table.loc[taken, "n"] = fit["n"]
        method = "fitted" if kind == "prior" else "given"
        table.loc[taken, ["basis", "source", "method"]] = ["fitted", source, method]
        if kind == "link":
            table.loc[taken, "rate"] = np.nan
        elif kind == "leak":
            table.loc[taken, "detail"] = str(Place(source, 1))
        changed[name] = conform(table, TABLES[name])
    kb = replace(kb, **changed)  # type: ignore[arg-type]
    if kb.links["frequency"].isna().any():
        priors = pd.Series(kb.network.population_priors, index=kb.diseases["id"])
        links = graded_links(kb.links, kb.findings, kb.network.links, priors, kb.settings.links)
        kb = replace(kb, links=links)
    return kb


def _lacking(kb: KnowledgeBase, added: pd.DataFrame) -> pd.DataFrame:
    """The pairs that a fit added, less those that a curator has since typed, denied or removed."""
    pair = ["disease", "finding"]
    if added.empty:
        return added
    typed = pd.MultiIndex.from_frame(pd.concat([t[pair] for t in (kb.links, kb.risks, kb.denials)]))
    is_known = added["disease"].isin(kb.diseases["id"]) & added["finding"].isin(kb.findings["id"])
    return added.loc[is_known & ~pd.MultiIndex.from_frame(added[pair]).isin(typed), pair]
