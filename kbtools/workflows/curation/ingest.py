"""Reading, deriving, checking and storing a knowledge base in one step."""

from dataclasses import dataclass
from pathlib import Path

from kbtools.checks.run import run_checks
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.problems import ChecksFailedError, Problem
from kbtools.store.duckdb_store import check_replaceable, save_kb
from kbtools.workflows.curation.build import chosen_folder
from kbtools.workflows.curation.validate import load_project
from kbtools.workflows.open_kb import store_path


@dataclass(frozen=True, kw_only=True)
class Ingested:
    """What was stored, where, and the warnings and notes about what had to be assumed."""

    kb: KnowledgeBase
    store: Path
    problems: tuple[Problem, ...]


def ingest(
    folder: Path | str | None = None,
    *,
    db: Path | str | None = None,
    builtin: str | None = None,
    discharges: Path | str | None = None,
) -> Ingested:
    """Replace the store with the knowledge base of a folder, or of `builtin`: starter or hpo.

    Raises ChecksFailedError if the sources have errors; the old store then stays as it was.
    """
    store = store_path(db)
    check_replaceable(store)
    kb, problems = checked_kb(chosen_folder(folder, builtin), discharges)
    save_kb(kb, store)
    return Ingested(kb=kb, store=store, problems=tuple(problems))


def checked_kb(
    folder: Path, discharges: Path | str | None = None
) -> tuple[KnowledgeBase, list[Problem]]:
    """A folder's knowledge base and its lesser problems. Raises ChecksFailedError on any error."""
    project = load_project(folder, discharges)
    problems = run_checks(project, for_ingest=True)
    if any(problem.severity == "error" for problem in problems):
        raise ChecksFailedError(problems)
    return project.kb, problems
