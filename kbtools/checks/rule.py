"""What a rule is, and what it is given to check."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from kbtools.model.case import Case, CaseFailure
from kbtools.model.kb.knowledge_base import KnowledgeBase, Row
from kbtools.model.kb.problems import Severity
from kbtools.model.kb.sources import Sources

if TYPE_CHECKING:
    from kbtools.reading.mapper import Mapper


@dataclass(frozen=True, eq=False, kw_only=True)
class Checked:
    """The sources as written, the knowledge base derived from them, and the cases by file.

    `tests` gives the ids of the catalogue of measurements.
    """

    sources: Sources
    kb: KnowledgeBase
    mapper: Callable[[], "Mapper"]
    tests: Callable[[], Collection[str]]
    cases: Sequence[tuple[str, Case | CaseFailure]] = ()


@dataclass(frozen=True)
class Fault:
    """What a rule found. `origin` is any row with a `file` and a `line`."""

    subject: str
    message: str
    origin: Row


Check = Callable[[Checked], Iterable[Fault]]


@dataclass(frozen=True, kw_only=True)
class Rule:
    """`at_ingest` marks the rules that `ingest` runs even when they are not errors."""

    name: str
    severity: Severity
    remedy: str
    at_ingest: bool
    check: Check


RULES: dict[str, Rule] = {}


def rule(
    name: str, severity: Severity, remedy: str, *, at_ingest: bool = False
) -> Callable[[Check], Check]:
    """Register a check. Its docstring gives the reason for the rule."""

    def register(check: Check) -> Check:
        RULES[name] = Rule(
            name=name, severity=severity, remedy=remedy, at_ingest=at_ingest, check=check
        )
        return check

    return register


def rows(table: pd.DataFrame, where: Any = None) -> list[Row]:
    """A table's rows, or those that a mask selects."""
    if table.empty or (where is not None and not where.any()):
        return []  # The usual case, which pandas is slow to find out.
    return (table if where is None else table[where]).to_dict("records")


def repeats(table: pd.DataFrame, key: list[str]) -> Iterator[tuple[Row, Row]]:
    """Each row that repeats a key, with the first row that has it."""
    first: dict[tuple[object, ...], Row] = {}
    for row in rows(table, table.duplicated(key, keep=False)):
        earlier = first.setdefault(tuple(row[column] for column in key), row)
        if earlier is not row:
            yield row, earlier


def link_id(row: Row) -> str:
    """The subject of a problem with a link."""
    return f"{row['disease']}/{row['finding']}"


def at(where: str) -> Row:
    """The origin that file:line names."""
    file, _, line = where.rpartition(":")
    return {"file": file, "line": int(line)}


def label(row: Row) -> str:
    """A disease or finding by name and id."""
    return row["id"] if row["name"] in ("", row["id"]) else f"{row['name']} ({row['id']})"


def with_diseases(table: pd.DataFrame, project: Checked) -> list[Row]:
    """Rows that name a `disease`, with its id, its name and the line that defines it."""
    diseases = project.kb.diseases[["id", "name", "file", "line"]]
    return rows(table.merge(diseases, left_on="disease", right_on="id"))
