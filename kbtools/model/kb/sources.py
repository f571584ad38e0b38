"""A knowledge base as its curator wrote it: read, but neither checked nor derived."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import pandas as pd

from kbtools.model.errors import InputError
from kbtools.model.kb.discharges import CountTable, Microdata
from kbtools.model.kb.knowledge_base import BASIS, ORIGIN, STRENGTHS, TABLES, USUAL_AGES, Columns
from kbtools.model.kb.settings import Settings
from kbtools.model.kb.strata import AGE_BANDS, SEXES

SOURCE_TABLES: dict[str, Columns] = {
    "diseases": {"id": "str", "name": "str", "prior": "float"} | BASIS | ORIGIN,
    "findings": {"id": "str", "name": "str", "leak": "float", "import": "int", "type": "int"}
    | {"hpo": "str", "method": "str", "leak_line": "int"}
    | BASIS
    | ORIGIN,
    "links": {"disease": "str", "finding": "str", "name": "str", "probability": "float"}
    | STRENGTHS
    | {"publications": "str", "method": "str", "rate": "float"}
    | BASIS
    | ORIGIN,
    "priors": {"disease": "str", "sex": "str", "age_band": "str", "prior": "float"}
    | {"setting": "str"}
    | BASIS
    | ORIGIN,
    "strata": TABLES["other_strata"] | ORIGIN,
    "icd9": {"disease": "str", "icd9": "str", "share": "float", "written": "str"} | ORIGIN,
    "classes": {"disease": "str", "system": "str", "broader": "str"}
    | {"mondo": "str", "urgency": "str", "course": "str"}
    | ORIGIN,
    "restrictions": {"kind": "str", "id": "str", "sex": "str"} | ORIGIN,
    "leaks": {"finding": "str", "leak": "float"} | ORIGIN,
} | {
    name: TABLES[name]
    for name in (
        "risks",
        "causes",
        "exclusions",
        "icd10",
        "estimates",
        "denials",
        "disease_links",
        "parents",
        "synonyms",
        "disease_synonyms",
        "replacements",
        "rules",
        "bands",
        "sources",
    )
}

REFERENCES = {
    ("links", "disease"): "diseases",
    ("links", "finding"): "findings",
    ("risks", "disease"): "diseases",
    ("risks", "finding"): "findings",
    ("causes", "disease"): "diseases",
    ("causes", "effect"): "diseases",
    ("exclusions", "finding"): "findings",
    ("icd10", "disease"): "diseases",
    ("estimates", "disease"): "diseases",
    ("denials", "disease"): "diseases",
    ("denials", "finding"): "findings",
    ("disease_links", "disease"): "diseases",
    ("priors", "disease"): "diseases",
    ("icd9", "disease"): "diseases",
    ("classes", "disease"): "diseases",
    ("disease_synonyms", "disease"): "diseases",
    ("leaks", "finding"): "findings",
    ("parents", "finding"): "findings",
    ("parents", "parent"): "findings",
    ("synonyms", "finding"): "findings",
    ("rules", "finding"): "findings",
    ("bands", "finding"): "findings",
}
"""Each column that holds ids, and the table that must define them."""

KEYS = {
    "diseases": ["id"],
    "findings": ["id"],
    "links": ["disease", "finding"],
    "risks": ["disease", "finding"],
    "causes": ["disease", "effect"],
    "exclusions": ["finding", "group"],
    "icd10": ["disease", "icd10"],
    "estimates": ["disease"],
    "disease_links": ["disease", "kind", "target"],
    "priors": ["disease", "sex", "age_band", "setting"],
    "strata": ["sex", "age_band", "setting"],
    "icd9": ["disease", "icd9"],
    "classes": ["disease"],
    "restrictions": ["kind", "id"],
    "leaks": ["finding"],
    "parents": ["finding", "parent"],
}
"""The columns that may stand together only once in a table."""

RANGES = {
    ("diseases", "prior"): (0, 1),
    ("priors", "prior"): (0, 1),
    ("estimates", "expected"): (1e-12, 1),
    **{("estimates", column): (1e-9, 1e9) for column in (*SEXES, *AGE_BANDS)},
    **{("estimates", column): (0, 120) for column in USUAL_AGES},
    ("findings", "leak"): (0, 1),
    ("leaks", "leak"): (0, 1),
    ("links", "probability"): (0, 1),
    ("links", "rate"): (0, 1),
    ("causes", "share"): (0, 1),
    ("risks", "ratio"): (0.001, 10_000),
    ("icd9", "share"): (0, 1),
    ("findings", "import"): (1, 5),
    ("findings", "type"): (1, 6),
    ("links", "evoking_strength"): (0, 5),
    ("links", "frequency"): (1, 5),
    ("disease_links", "evoking_strength"): (0, 5),
    ("disease_links", "frequency"): (1, 5),
    ("strata", "discharges"): (0, float("inf")),
}
"""The least and the greatest value of each number."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Sources:
    """`tables` follows `SOURCE_TABLES`. `faults` are the lines that could not be read.

    `misnamed` holds each file that was not read, with the name that it was perhaps meant to have.
    `fitted` holds the numbers that `fit` learned, by the name of their file, earliest first.
    """

    settings: Settings
    settings_file: str
    tables: Mapping[str, pd.DataFrame]
    counts: tuple[CountTable, ...]
    faults: tuple[InputError, ...]
    misnamed: Mapping[str, str]
    fitted: Mapping[str, pd.DataFrame] = field(default_factory=dict)

    def __getitem__(self, table: str) -> pd.DataFrame:
        return self.tables[table]

    def with_files_renamed(self, names: Mapping[str, str]) -> Self:
        def renamed(table: pd.DataFrame) -> pd.DataFrame:
            column = "file" if "file" in table else "name"
            paths = {path: names.get(path, path) for path in table[column].unique()}
            return table.assign(**{column: table[column].map(paths).astype(object)})

        counts = tuple(
            table
            if isinstance(table.counts, Microdata)
            else replace(table, counts=replace(table.counts, rows=renamed(table.counts.rows)))
            for table in self.counts
        )
        tables = {name: renamed(table) for name, table in self.tables.items()}
        return replace(self, tables=tables, counts=counts)

    def dangling(self, table: str, column: str) -> pd.Series:
        """Which rows name an id that nothing defines."""
        return ~self[table][column].isin(self[REFERENCES[table, column]]["id"])

    def out_of_range(self, table: str, column: str) -> pd.Series:
        """Which rows give a number outside its range."""
        numbers = self[table][column].astype(float)
        least, greatest = RANGES[table, column]
        return (numbers < least) | (numbers > greatest)
