"""Reading, deriving, checking and storing a knowledge base in one step."""

from dataclasses import dataclass
from pathlib import Path

from kbtools.checks.run import run_checks
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.problems import ChecksFailedError, Problem
from kbtools.store.duckdb_store import check_replaceable, save_kb
from kbtools.workflows.curation.source_changes import built_from
from kbtools.workflows.curation.validate import to_check
from kbtools.workflows.diagnosis.map_cases import check_mappings


@dataclass(frozen=True, kw_only=True)
class Ingested:
    """What was stored, where, and the warnings and notes about what had to be assumed."""

    kb: KnowledgeBase
    store: Path
    problems: tuple[Problem, ...]


def store_sources(
    folder: Path, mappings: Path | None, discharges: Path | None, store: Path, *, is_packaged: bool
) -> Ingested:
    check_replaceable(store)
    if mappings:
        check_mappings(mappings)
    kb, problems = checked_kb(folder, mappings, discharges)
    save_kb(kb, store, built_from(kb, None if is_packaged else folder, discharges, store))
    return Ingested(kb=kb, store=store, problems=tuple(problems))


def checked_kb(
    folder: Path, mappings: Path | None = None, discharges: Path | None = None
) -> tuple[KnowledgeBase, list[Problem]]:
    """A folder's knowledge base and its lesser problems. Raises ChecksFailedError on any error."""
    checked = to_check(folder, mappings, discharges)
    problems = run_checks(checked, for_ingest=True)
    if any(problem.severity == "error" for problem in problems):
        raise ChecksFailedError(problems)
    return checked.kb, problems
