"""The store's tables and keys, its format version, and the steps from each older format."""

from collections.abc import Callable

from kbtools.model.kb.knowledge_base import TABLES, Tables

FORMAT_VERSION = 1

MIGRATIONS: dict[int, Callable[[Tables], Tables]] = {}
"""The step from a format's tables to the next format's. Readers apply them in memory."""

MARKER = "kbtools"
"""The table of one row, format_version and settings, by which a store is known."""

PRIMARY_KEYS = {
    "diseases": ("id",),
    "findings": ("id",),
    "links": ("disease", "finding"),
    "priors": ("disease", "sex", "age_band"),
    "strata": ("sex", "age_band"),
    "icd9": ("disease", "icd9"),
    "parents": ("finding", "parent"),
}

FAULT_QUERIES = (
    "SELECT 1 FROM links ANTI JOIN diseases ON disease = diseases.id LIMIT 1",
    "SELECT 1 FROM links ANTI JOIN findings ON finding = findings.id LIMIT 1",
    "SELECT 1 FROM priors ANTI JOIN diseases ON disease = diseases.id LIMIT 1",
    "SELECT 1 FROM diseases ANTI JOIN priors ON disease = diseases.id LIMIT 1",
    "SELECT 1 FROM (SELECT probability FROM links UNION ALL SELECT prior FROM priors UNION ALL "
    "SELECT leak FROM findings) WHERE coalesce(probability NOT BETWEEN 0 AND 1, true) LIMIT 1",
)
"""Each finds a row only in a store that was edited into something that is no network."""

_SQL_TYPES = {"str": "VARCHAR", "float": "DOUBLE", "int": "BIGINT"}


def create_statement(table: str) -> str:
    parts = [f'"{column}" {_SQL_TYPES[kind]}' for column, kind in TABLES[table].items()]
    if table in PRIMARY_KEYS:
        parts.append(f"PRIMARY KEY ({', '.join(PRIMARY_KEYS[table])})")
    return f"CREATE TABLE {table} ({', '.join(parts)})"
