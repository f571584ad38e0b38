"""Comparing two knowledge bases, table by table. Where a row stands in a file is no change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
import pandas as pd

from kbtools.model.kb.changes import Change, Value
from kbtools.model.kb.knowledge_base import ESTIMATES, KnowledgeBase, rows_of


@dataclass(frozen=True)
class _Aspect:
    """`whole_rows` is false where added and removed rows only echo another aspect's."""

    table: str
    key: tuple[str, ...]
    fields: tuple[str, ...] = ()
    whole_rows: bool = True


_ASPECTS = {
    "disease": _Aspect(
        "diseases", ("id",), ("name", "system", "broader", "sex", "mondo", "urgency", "course")
    ),
    "finding": _Aspect("findings", ("id",), ("name", "import", "type", "sex", "hpo")),
    "link": _Aspect("links", ("disease", "finding"), ("probability", "evoking_strength")),
    "risk": _Aspect("risks", ("disease", "finding"), ("ratio",)),
    "cause": _Aspect("causes", ("disease", "effect"), ("share",)),
    "exclusion": _Aspect("exclusions", ("finding", "group")),
    "ICD-10 code": _Aspect("icd10", ("disease", "icd10")),
    "prior": _Aspect("priors", ("disease", "sex", "age_band"), ("prior",)),
    "estimate": _Aspect("estimates", ("disease",), ESTIMATES),
    "leak": _Aspect("findings", ("id",), ("leak",), whole_rows=False),
    "parent": _Aspect("parents", ("finding", "parent")),
    "synonym": _Aspect("synonyms", ("finding", "synonym")),
    "disease synonym": _Aspect("disease_synonyms", ("disease", "synonym")),
    "rule": _Aspect("rules", ("finding", "kind", "phrase"), ("polarity",)),
    "band": _Aspect("bands", ("finding", "measurement", "sex"), ("low", "high")),
    "code": _Aspect("icd9", ("disease", "icd9"), ("share",)),
    "denial": _Aspect("denials", ("disease", "finding")),
    "replacement": _Aspect("replacements", ("id", "replacement")),
    "denominator": _Aspect("strata", ("sex", "age_band"), ("discharges",)),
    "disease link": _Aspect("disease_links", ("disease", "kind", "target"), ("frequency",)),
}
_ROUNDING = 1e-12


def changes_between(old: KnowledgeBase, new: KnowledgeBase) -> Iterator[Change]:
    """Changed settings, then each kind of row: added, removed, then changed, the largest first."""
    before, after = (
        _flat(kb.settings.model_dump(exclude={"files", "checks"})) for kb in (old, new)
    )
    for key in before:
        if before[key] != after[key]:
            yield Change(
                kind="setting",
                change="changed",
                subject=key,
                name="",
                field="value",
                old=str(before[key]),
                new=str(after[key]),
            )
    old, new = _with_typed_grades(old), _with_typed_grades(new)
    for kind, aspect in _ASPECTS.items():
        yield from _changes(kind, aspect, old, new)


def _with_typed_grades(kb: KnowledgeBase) -> KnowledgeBase:
    """A derived evoking strength only echoes the changes that it was derived from."""
    typed = kb.links["evoking_strength"].where(kb.links["method"] == "frequency")
    return replace(kb, links=kb.links.assign(evoking_strength=typed))


def _changes(
    kind: str, aspect: _Aspect, old: KnowledgeBase, new: KnowledgeBase
) -> Iterator[Change]:
    key = list(aspect.key)
    before, after = (
        getattr(kb, aspect.table)[[*key, *aspect.fields]].drop_duplicates(key) for kb in (old, new)
    )
    both = before.merge(after, on=key, how="outer", suffixes=("_old", "_new"), indicator="side")
    names = _names(old, new, aspect)

    def described(
        rows: pd.DataFrame, change: Literal["added", "removed", "changed"], field: str
    ) -> Iterator[Change]:
        for row in rows_of(rows):
            yield Change(
                kind=kind,
                change=change,
                subject="/".join(filter(None, (row[column] for column in key))),
                name=" / ".join(names[c][row[c]] for c in key if c in names),
                field=field,
                old=row.get(f"{field}_old"),
                new=row.get(f"{field}_new"),
            )

    if aspect.whole_rows:
        shown = aspect.fields[0] if aspect.fields and "name" not in aspect.fields else ""
        yield from described(both[both["side"] == "right_only"], "added", shown)
        yield from described(both[both["side"] == "left_only"], "removed", shown)
    for field in aspect.fields:
        yield from described(_differing(both[both["side"] == "both"], field), "changed", field)


def _differing(rows: pd.DataFrame, field: str) -> pd.DataFrame:
    old, new = rows[f"{field}_old"], rows[f"{field}_new"]
    if not pd.api.types.is_numeric_dtype(old):
        return rows[old != new]
    before, after = old.to_numpy(float, na_value=np.nan), new.to_numpy(float, na_value=np.nan)
    changed = ~np.isclose(before, after, rtol=_ROUNDING, atol=0, equal_nan=True)
    before, after = before[changed], after[changed]
    size = abs(after - before) / np.maximum(abs(before), abs(after))
    return rows[changed].iloc[np.argsort(-size, kind="stable")]


def _names(old: KnowledgeBase, new: KnowledgeBase, aspect: _Aspect) -> dict[str, dict[str, str]]:
    """The names of the ids in each column that holds ids."""
    tables = {
        "id": aspect.table,
        "disease": "diseases",
        "finding": "findings",
        "parent": "findings",
        "effect": "diseases",
    }
    return {
        column: dict(
            pd.concat([getattr(kb, tables[column]) for kb in (old, new)])[["id", "name"]].to_numpy()
        )
        for column in aspect.key
        if tables.get(column) in ("diseases", "findings")
    }


def _flat(settings: dict[str, Any]) -> dict[str, Value]:
    return {
        f"{section}.{k}": value for section in settings for k, value in settings[section].items()
    }
