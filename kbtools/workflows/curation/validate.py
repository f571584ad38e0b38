"""Checking a project: its sources, its mappings and its cases."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from kbtools.checks.rule import Checked
from kbtools.checks.run import run_checks
from kbtools.derive.knowledge_base import derive_kb
from kbtools.formats.cases.files import case_files, read_or_fail
from kbtools.model.case import Case, CaseFailure
from kbtools.model.kb.problems import Problem
from kbtools.workflows.curation.build import load_sources
from kbtools.workflows.diagnosis.algorithms import algorithm_names
from kbtools.workflows.diagnosis.map_cases import known_tests, language_folders, make_mapper


def problems_of(folder: Path, mappings: Path | None, discharges: Path | None) -> list[Problem]:
    return run_checks(replace(to_check(folder, mappings, discharges), cases=list(_cases(folder))))


def to_check(folder: Path, mappings: Path | None, discharges: Path | None) -> Checked:
    """A folder as the rules see it, without its cases."""
    sources = load_sources(folder, discharges=discharges)
    kb = derive_kb(sources)
    algorithm_names(kb, None)  # Refuses a default that every diagnosis would fail on.
    return Checked(
        sources=sources,
        kb=kb,
        mapper=cache(lambda: make_mapper(kb, mappings=mappings)),
        tests=cache(lambda: known_tests(language_folders(mappings)).tables.measurements),
    )


def _cases(folder: Path) -> Iterator[tuple[str, Case | CaseFailure]]:
    return (
        (str(path), case) for path in case_files(folder / "cases") for case in read_or_fail(path)
    )
