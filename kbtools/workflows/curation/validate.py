"""Checking a project: its sources, its mappings and its cases."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kbtools.checks.rule import Project
from kbtools.checks.run import run_checks
from kbtools.derive.knowledge_base import derive_kb
from kbtools.model.case import Case, CaseFailure
from kbtools.model.kb.problems import Problem
from kbtools.workflows.curation.build import chosen_folder, load_sources
from kbtools.workflows.diagnosis.algorithms import algorithm_names

if TYPE_CHECKING:
    from kbtools.reading.mapper import Mapper


def validate(
    folder: Path | str | None = None,
    *,
    builtin: str | None = None,
    discharges: Path | str | None = None,
) -> list[Problem]:
    """Every problem of a project or source folder, gravest first. Nothing is written."""
    root = chosen_folder(folder, builtin)
    return run_checks(replace(load_project(root, discharges), cases=list(_cases(root))))


def load_project(folder: Path, discharges: Path | str | None) -> Project:
    """A folder as the rules see it, without its cases."""
    sources = load_sources(folder, discharges=discharges)
    kb = derive_kb(sources)
    algorithm_names(kb, None)  # Refuses a default that every diagnosis would fail on.

    @cache
    def mapper() -> "Mapper":
        from kbtools.workflows.diagnosis.map_cases import make_mapper

        return make_mapper(kb, mappings=folder / "mappings")

    return Project(sources=sources, kb=kb, mapper=mapper)


def _cases(folder: Path) -> Iterator[tuple[str, Case | CaseFailure]]:
    from kbtools.formats.cases.files import case_files, read_or_fail

    return (
        (str(path), case) for path in case_files(folder / "cases") for case in read_or_fail(path)
    )
