"""The store's tables and keys, and its format version."""

from kbtools.model.kb.knowledge_base import TABLES

FORMAT_VERSION = 3

_FIRST_IN = dict.fromkeys(
    ("risks", "causes", "exclusions", "icd10", "estimates", "other_priors", "other_strata"), 2
)
"""The format that brought each table that format 1 lacks."""

MARKER = "kbtools"
"""The table of one row, format_version, settings and built_from, by which a store is known."""

PRIMARY_KEYS = {
    "diseases": ("id",),
    "findings": ("id",),
    "links": ("disease", "finding"),
    "risks": ("disease", "finding"),
    "causes": ("disease", "effect"),
    "priors": ("disease", "sex", "age_band"),
    "strata": ("sex", "age_band"),
    "icd9": ("disease", "icd9"),
    "parents": ("finding", "parent"),
}

_REFERENCES = (
    ("links", "disease", "diseases", "id"),
    ("links", "finding", "findings", "id"),
    ("risks", "disease", "diseases", "id"),
    ("risks", "finding", "findings", "id"),
    ("causes", "disease", "diseases", "id"),
    ("causes", "effect", "diseases", "id"),
    ("priors", "disease", "diseases", "id"),
    ("other_priors", "disease", "diseases", "id"),
    ("diseases", "id", "priors", "disease"),
)
_PROBABILITIES = (
    ("links", "probability"),
    ("priors", "prior"),
    ("other_priors", "prior"),
    ("findings", "leak"),
)

FAULT_QUERIES = (
    *(
        (table, f"SELECT 1 FROM {table} a ANTI JOIN {other} b ON a.{column} = b.{key} LIMIT 1")
        for table, column, other, key in _REFERENCES
    ),
    *(
        (table, f"SELECT 1 FROM {table} WHERE coalesce({column} NOT BETWEEN 0 AND 1, true) LIMIT 1")
        for table, column in _PROBABILITIES
    ),
)
"""By table. Each finds a row only in a store that was edited into something that is no network."""

_SQL_TYPES = {"str": "VARCHAR", "float": "DOUBLE", "int": "BIGINT"}


def tables_of(version: int) -> list[str]:
    return [table for table in TABLES if _FIRST_IN.get(table, 1) <= version]


def create_statement(table: str) -> str:
    parts = [f'"{column}" {_SQL_TYPES[kind]}' for column, kind in TABLES[table].items()]
    if table in PRIMARY_KEYS:
        parts.append(f"PRIMARY KEY ({', '.join(PRIMARY_KEYS[table])})")
    return f"CREATE TABLE {table} ({', '.join(parts)})"
