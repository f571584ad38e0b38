"""The CSV tables of a source folder: a ready network, and what a curator adds to any profiles."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import pandas as pd

from kbtools.formats.sources.cell_values import icd_codes, one_of, respell, sexes, shaped
from kbtools.formats.tables import read_table
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.basis import Basis
from kbtools.model.kb.classes import HPO_ID, ICD10_CODE, MONDO_ID, Course, Urgency
from kbtools.model.kb.knowledge_base import BASIS, ESTIMATES, fold
from kbtools.model.kb.sources import SOURCE_TABLES
from kbtools.model.kb.strata import AGE_LEVELS, ALL
from kbtools.model.limits import MAX_WORDINGS
from kbtools.model.wordings import choices_of

Faults = list[InputError]
Refine = Callable[[pd.DataFrame, Faults], pd.DataFrame]


@dataclass(frozen=True)
class CsvTable:
    """Which source table a file fills. Its `required` columns must stand, text ones filled."""

    fills: str
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    refine: Refine = lambda rows, _: rows

    @property
    def columns(self) -> list[str]:
        return [*self.required, *self.optional]

    def read(self, path: Path, faults: Faults) -> dict[str, pd.DataFrame]:
        types = {column: SOURCE_TABLES[self.fills][column] for column in self.columns}
        is_sourced = "source" in types  # A note beside a number may be meant as its source.
        rows = read_table(
            path,
            types,
            optional=self.optional,
            filled=self.required,
            name_notes=is_sourced,
            faults=faults,
        )
        for column in self.required:
            if types[column] == "str" and column != "name":
                rows = respell(rows, column, lambda value: value or None, "Fill it in.", faults)
        for column in {"synonym", "phrase"} & set(self.required):
            remedy = f"Its braces give over {MAX_WORDINGS:,} wordings: split it into several rows."
            rows = respell(rows, column, _if_few_wordings, remedy, faults)
        if "source" in self.optional:
            rows = _with_provenance(rows, faults)
        return {self.fills: self.refine(rows, faults)}


def _if_few_wordings(phrase: str) -> str | None:
    try:
        choices_of(phrase)
    except InputError:
        return None
    return phrase


def _with_provenance(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    for row in rows[rows["n"].fillna(0) < 0].to_dict("records"):
        faults.append(InputError("n is negative. Correct it.", Place(row["file"], row["line"])))
    rows = rows.assign(n=rows["n"].where(rows["n"].fillna(0) > 0))
    return one_of(rows, "basis", (*get_args(Basis), ""), faults)


def _stratum(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    rows = rows.assign(setting=rows["setting"].map(fold))
    return one_of(sexes(rows, faults, also=ALL), "age_band", AGE_LEVELS, faults)


def _restrictions(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    return one_of(sexes(rows, faults), "kind", ("disease", "finding"), faults)


def _surrogates(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    rows = rows.assign(kind="surrogate", polarity=rows["polarity"].replace("", "both"))
    return one_of(rows, "polarity", ("present", "absent", "both"), faults)


def _normals(rows: pd.DataFrame, _: Faults) -> pd.DataFrame:
    return rows.assign(kind="normal", polarity="absent")


def _replacements(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    return one_of(rows, "kind", ("alternative", "obsolete"), faults)


def _bands(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    return sexes(rows, faults, also="")


def _findings(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    return shaped(rows, "hpo", HPO_ID, "HP: and seven digits", faults)


def _icd9(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    return icd_codes(rows.assign(written=rows["icd9"]), faults)


def _icd10(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    return shaped(rows, "icd10", ICD10_CODE, "an ICD-10-CM code with its dot", faults)


def _classes(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
    rows = one_of(rows, "urgency", (*get_args(Urgency), ""), faults)
    rows = one_of(rows, "course", (*get_args(Course), ""), faults)
    return shaped(rows, "mondo", MONDO_ID, "MONDO: and seven digits", faults)


def _numbered(column: str) -> Refine:
    """For a number that nothing could derive."""

    def refine(rows: pd.DataFrame, faults: Faults) -> pd.DataFrame:
        for row in rows[rows[column].isna()].to_dict("records"):
            place = Place(row["file"], row["line"])
            faults.append(InputError(f"{column} is blank. Fill it in.", place))
        return rows.dropna(subset=column)

    return refine


CSV_TABLES = {
    "diseases": CsvTable("diseases", ("id", "name"), ("prior", *BASIS)),
    "findings": CsvTable(
        "findings", ("id", "name"), ("leak", "import", "type", "hpo", *BASIS), _findings
    ),
    "links": CsvTable(
        "links",
        ("disease", "finding", "probability"),
        ("evoking_strength", "frequency", "publications", *BASIS),
    ),
    "risks": CsvTable("risks", ("disease", "finding", "ratio"), (*BASIS,), _numbered("ratio")),
    "causes": CsvTable("causes", ("disease", "effect", "share"), (*BASIS,), _numbered("share")),
    "exclusions": CsvTable("exclusions", ("finding", "group")),
    "icd10": CsvTable("icd10", ("disease", "icd10"), refine=_icd10),
    "estimates": CsvTable("estimates", ("disease",), ESTIMATES),
    "denials": CsvTable("denials", ("disease", "finding"), ("basis", "publications")),
    "disease_links": CsvTable(
        "disease_links", ("disease", "target", "kind"), ("name", "evoking_strength", "frequency")
    ),
    "priors": CsvTable(
        "priors", ("disease", "sex", "age_band", "prior"), ("setting", *BASIS), _stratum
    ),
    "strata": CsvTable("strata", ("sex", "age_band", "discharges"), ("setting",), _stratum),
    "icd9": CsvTable("icd9", ("disease", "icd9"), ("share",), _icd9),
    "classes": CsvTable(
        "classes", ("disease",), ("system", "broader", "mondo", "urgency", "course"), _classes
    ),
    "restrictions": CsvTable("restrictions", ("kind", "id", "sex"), refine=_restrictions),
    "leaks": CsvTable("leaks", ("finding", "leak")),
    "parents": CsvTable("parents", ("finding", "parent")),
    "synonyms": CsvTable("synonyms", ("finding", "synonym")),
    "disease_synonyms": CsvTable("disease_synonyms", ("disease", "synonym")),
    "replacements": CsvTable("replacements", ("id", "kind"), ("replacement",), _replacements),
    "surrogates": CsvTable("rules", ("phrase", "finding"), ("polarity",), _surrogates),
    "normals": CsvTable("rules", ("phrase", "finding"), refine=_normals),
    "bands": CsvTable("bands", ("measurement", "finding", "low", "high"), ("sex",), _bands),
}
"""Each is found as NAME.csv, or as the files of a folder NAME/, unless kb.toml says where."""
