"""Each task in one call, with the current folder as the project. A string here is a path."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from kbtools.model.case import CaseFailure, MappedCase
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.results import Diagnosis
from kbtools.workflows.diagnosis.diagnose import DiagnoseOptions
from kbtools.workflows.diagnosis.given import Cases, as_cases
from kbtools.workflows.diagnosis.map_cases import MapOptions
from kbtools.workflows.project import STORE, PathLike, Project, named_store

if TYPE_CHECKING:
    from kbtools.evaluation.summary import Evaluation
    from kbtools.model.kb.problems import Problem
    from kbtools.workflows.curation.ingest import Ingested
    from kbtools.workflows.study.evaluate import EvaluateOptions


def open_kb(db: PathLike | None = None) -> KnowledgeBase:
    """The knowledge base of a store, or else of `Project.here()`."""
    return Project.here(db).kb


def ingest(
    folder: PathLike | None = None,
    *,
    db: PathLike | None = None,
    builtin: str | None = None,
    discharges: PathLike | None = None,
) -> "Ingested":
    """`Project.ingest`, into `db`, else KBTOOLS_DB, else the current folder's kb.duckdb."""
    store = named_store(db) or STORE
    sources = folder or (None if builtin else ".")
    return Project(sources, db=store, builtin=builtin, discharges=discharges).ingest()


def validate(
    folder: PathLike | None = None,
    *,
    builtin: str | None = None,
    discharges: PathLike | None = None,
) -> "list[Problem]":
    """Every problem of a project or source folder, gravest first. Nothing is written."""
    sources = folder or (None if builtin else ".")
    return Project(sources, builtin=builtin, discharges=discharges).validate()


def export(kb: KnowledgeBase, folder: PathLike, *, format: str = "tables") -> list[Path]:
    """`Project.export` for a knowledge base."""
    return Project.of(kb).export(folder, format=format)


def map_cases(
    kb: KnowledgeBase,
    cases: Cases,
    *,
    mappings: PathLike | None = None,
    **options: Unpack[MapOptions],
) -> Iterator[MappedCase | CaseFailure]:
    """`Project.map_each` for a knowledge base."""
    given = as_cases(cases, strings_are_paths=True)
    return Project.of(kb, mappings=mappings).map_each(given, **options)


def diagnose(
    kb: KnowledgeBase,
    cases: Cases,
    *,
    algorithms: str | Sequence[str] | None = None,
    jobs: int = 1,
    mappings: PathLike | None = None,
    **options: Unpack[DiagnoseOptions],
) -> Iterator[Diagnosis | CaseFailure]:
    """`Project.diagnose_each` for a knowledge base."""
    given = as_cases(cases, strings_are_paths=True)
    return Project.of(kb, mappings=mappings).diagnose_each(given, algorithms, jobs=jobs, **options)


def evaluate(
    kb: KnowledgeBase,
    cases: Cases,
    *,
    mappings: PathLike | None = None,
    **options: "Unpack[EvaluateOptions]",
) -> "Evaluation":
    """`Project.evaluate` for a knowledge base."""
    return Project.of(kb, mappings=mappings).evaluate(cases, **options)
