"""A knowledge base: the tables that the store keeps, one data frame each."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import pandas as pd

from kbtools.model.errors import InputError, Place
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.lineages import Lineages
from kbtools.model.kb.network import Network, build_network
from kbtools.model.kb.settings import Settings
from kbtools.model.kb.strata import AGE_BANDS, SEXES

Columns = dict[str, str]
"""Column names and their types: str, float, or int (which may be missing)."""

Tables = dict[str, pd.DataFrame]

Row = dict[Any, Any]
"""A row of one of the tables."""

ORIGIN: Columns = {"file": "str", "line": "int"}
STRENGTHS: Columns = {"evoking_strength": "int", "frequency": "int"}
BASIS: Columns = {"basis": "str", "source": "str", "n": "int"}

USUAL_AGES = ("youngest", "oldest")
ESTIMATES = ("expected", *SEXES, *AGE_BANDS, *USUAL_AGES)
"""A disease's rate among patients, and its relative rates by sex and by age, before any count.

Nine in ten of its patients are between the usual ages.
"""

_PRIORS: Columns = (
    {"disease": "str", "sex": "str", "age_band": "str", "prior": "float"}
    | {"basis": "str", "discharges": "float", "records": "int", "method": "str", "rate": "float"}
    | BASIS
)
_STRATA: Columns = {"sex": "str", "age_band": "str", "discharges": "float"}

TABLES: dict[str, Columns] = {
    "diseases": {"id": "str", "name": "str", "system": "str", "broader": "str", "sex": "str"}
    | {"mondo": "str", "urgency": "str", "course": "str"}
    | ORIGIN,
    "findings": {"id": "str", "name": "str", "leak": "float", "basis": "str", "detail": "str"}
    | {"import": "int", "type": "int", "sex": "str", "hpo": "str", "method": "str"}
    | BASIS
    | ORIGIN,
    "links": {"disease": "str", "finding": "str", "probability": "float", "basis": "str"}
    | STRENGTHS
    | {"publications": "str", "method": "str", "rate": "float"}
    | BASIS
    | ORIGIN,
    "risks": {"disease": "str", "finding": "str", "ratio": "float"} | BASIS | ORIGIN,
    "causes": {"disease": "str", "effect": "str", "share": "float"} | BASIS | ORIGIN,
    "exclusions": {"finding": "str", "group": "str"} | ORIGIN,
    "denials": {"disease": "str", "finding": "str", "basis": "str", "publications": "str"} | ORIGIN,
    "neighbours": {"disease": "str", "neighbour": "str", "share": "float"},
    "disease_links": {"disease": "str", "target": "str", "name": "str", "kind": "str"}
    | STRENGTHS
    | ORIGIN,
    "priors": _PRIORS,
    "strata": _STRATA,
    "other_priors": {"setting": "str"} | _PRIORS,
    "other_strata": {"setting": "str"} | _STRATA,
    "estimates": {"disease": "str"} | dict.fromkeys(ESTIMATES, "float") | ORIGIN,
    "icd9": {"disease": "str", "icd9": "str", "share": "float", "discharges": "float"}
    | {"counted_at": "str"}
    | ORIGIN,
    "icd10": {"disease": "str", "icd10": "str"} | ORIGIN,
    "parents": {"finding": "str", "parent": "str"} | ORIGIN,
    "synonyms": {"finding": "str", "synonym": "str"} | ORIGIN,
    "disease_synonyms": {"disease": "str", "synonym": "str"} | ORIGIN,
    "replacements": {"id": "str", "replacement": "str", "kind": "str"} | ORIGIN,
    "rules": {"kind": "str", "phrase": "str", "finding": "str", "polarity": "str"} | ORIGIN,
    "bands": {"measurement": "str", "finding": "str", "low": "float", "high": "float"}
    | {"sex": "str"}
    | ORIGIN,
    "sources": {"name": "str", "hash": "str", "version": "str"},
}
"""Each table's columns. Missing text is the empty string; a missing number is NaN or NA."""


def place(row: Row) -> str:
    """Where a row was written, as file:line."""
    return str(Place(row["file"], row["line"]))


def rows_of(table: pd.DataFrame) -> list[Row]:
    """A table's rows as plain values, with None for a missing number."""
    return table.astype(object).where(table.notna(), None).to_dict("records")


def conform(frame: pd.DataFrame | None, columns: Columns) -> pd.DataFrame:
    """Give a frame exactly these columns and types, blank where it lacks one."""
    table = (pd.DataFrame() if frame is None else frame).reset_index(drop=True)
    blank = pd.Series(index=table.index, dtype=float)
    return pd.DataFrame(
        {name: _typed(table.get(name, blank), kind) for name, kind in columns.items()}
    )


def _typed(column: pd.Series, kind: str) -> pd.Series:
    if kind == "str":
        return pd.Series(column.to_numpy(object, na_value=""), dtype=object)
    return column.astype("float64" if kind == "float" else "Int64")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class KnowledgeBase:
    """Diseases, findings and what joins them. `TABLES` lists each frame's columns.

    `links` holds the profiles as curated; `network` adds what the hierarchy implies. `priors` and
    `strata` are those of one setting, and `other_priors` and `other_strata` those of the rest.
    """

    settings: Settings
    diseases: pd.DataFrame
    findings: pd.DataFrame
    links: pd.DataFrame
    risks: pd.DataFrame
    causes: pd.DataFrame
    exclusions: pd.DataFrame
    denials: pd.DataFrame
    neighbours: pd.DataFrame
    disease_links: pd.DataFrame
    priors: pd.DataFrame
    strata: pd.DataFrame
    other_priors: pd.DataFrame
    other_strata: pd.DataFrame
    estimates: pd.DataFrame
    icd9: pd.DataFrame
    icd10: pd.DataFrame
    parents: pd.DataFrame
    synonyms: pd.DataFrame
    disease_synonyms: pd.DataFrame
    replacements: pd.DataFrame
    rules: pd.DataFrame
    bands: pd.DataFrame
    sources: pd.DataFrame

    @classmethod
    def of(cls, settings: Settings, tables: Mapping[str, pd.DataFrame | None]) -> Self:
        return cls(settings=settings, **{n: conform(tables.get(n), TABLES[n]) for n in TABLES})

    def __repr__(self) -> str:
        return f"<KnowledgeBase {self.title}: {self.size}>"

    @property
    def title(self) -> str:
        """The name and version that reports show."""
        return f"{self.settings.kb.name} {self.settings.kb.version}".strip()

    @property
    def size(self) -> str:
        return (
            f"{len(self.diseases):,} diseases, {len(self.findings):,} findings, "
            f"{len(self.links):,} links"
        )

    @property
    def all_priors(self) -> pd.DataFrame:
        """The priors of every setting, which a column names."""
        return self._of_every_setting("priors")

    @property
    def all_strata(self) -> pd.DataFrame:
        return self._of_every_setting("strata")

    @property
    def setting_names(self) -> list[str]:
        """The settings that there are counts for."""
        has_counts = len(self.other_priors) or self.priors["discharges"].notna().any()
        own = self.settings.priors.setting
        return sorted({own, *self.other_priors["setting"].unique()}) if has_counts else []

    def in_setting(self, setting: str | None) -> Self:
        """The same knowledge base with the priors of a setting, such as emergency."""
        if setting is None:
            return self
        name, own = fold(setting), self.settings.priors.setting
        known = self.setting_names
        if name not in known:
            remedy = f"Use one of: {', '.join(known)}" if known else "Leave the setting out"
            raise InputError(
                f"this knowledge base has no counts for the setting {setting[:40]!r}. {remedy}; "
                "or add a table of counts to its sources, in counts/."
            )
        if name == own:
            return self
        changed: dict[str, Any] = {}
        for table in ("priors", "strata"):
            rows = self._of_every_setting(table)
            chosen = rows["setting"] == name
            changed[table] = conform(rows[chosen], TABLES[table])
            changed[f"other_{table}"] = conform(rows[~chosen], TABLES[f"other_{table}"])
        priors = self.settings.priors.model_copy(update={"setting": name})
        return replace(
            self, settings=self.settings.model_copy(update={"priors": priors}), **changed
        )

    def _of_every_setting(self, table: str) -> pd.DataFrame:
        own = getattr(self, table).assign(setting=self.settings.priors.setting)
        others = getattr(self, f"other_{table}")
        return pd.DataFrame(pd.concat([own, others], ignore_index=True) if len(others) else own)

    @cached_property
    def hierarchy(self) -> Hierarchy:
        return Hierarchy.of(self.findings["id"], self.parents)

    @cached_property
    def lineages(self) -> Lineages:
        return Lineages.of(self.diseases)

    @cached_property
    def network(self) -> Network:
        """The arrays that inference sees, in the order of `diseases` and `findings`."""
        return build_network(
            diseases=self.diseases,
            findings=self.findings,
            links=self.links,
            priors=self.priors,
            strata=self.strata,
            hierarchy=self.hierarchy,
            weighing=self.settings.evidence,
            neighbours=self.neighbours,
            denials=self.denials,
            risks=self.risks,
            estimates=self.estimates,
        )

    def disease_id(self, term: str) -> str | None:
        """The disease with this id, name, synonym or Mondo id, letter case and spacing aside."""
        return term if term in self.network.disease_index else self._disease_ids.get(fold(term))

    @cached_property
    def _disease_ids(self) -> dict[str, str]:
        # Later entries win: an id outranks a name, and a name a synonym.
        columns = [
            (self.diseases["mondo"], self.diseases["id"]),
            (self.disease_synonyms["synonym"], self.disease_synonyms["disease"]),
            (self.diseases["name"], self.diseases["id"]),
            (self.diseases["id"], self.diseases["id"]),
        ]
        return {
            fold(term): disease
            for terms, diseases in columns
            for term, disease in zip(terms.tolist(), diseases.tolist(), strict=True)
            if term
        }


def fold(name: str) -> str:
    """A name without its letter case and runs of spaces, and with accents in one form."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
