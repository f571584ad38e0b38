"""Cases, as their authors gave them, to a knowledge base's findings."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from kbtools.mapping.mapper import Mapper
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import CaseError
from kbtools.model.knowledge_base import KnowledgeBase


def make_mapper(
    kb: KnowledgeBase, *, mappings: Path | None = None, negate_all_bands: bool = False
) -> Mapper:
    return Mapper(kb)


def as_cases(cases: Iterable[Case | CaseFailure | Path | str]) -> Iterator[Case | CaseFailure]:
    """Pass cases on as they are, and read those of files, folders and `-`."""
    for are_paths, run in groupby(cases, key=lambda case: isinstance(case, Path | str)):
        if are_paths:
            from kbtools.formats.cases import read_cases

            yield from read_cases([path for path in run if isinstance(path, Path | str)])
        else:
            yield from (case for case in run if isinstance(case, Case | CaseFailure))


def map_cases(
    kb: KnowledgeBase,
    cases: Iterable[Case | CaseFailure | Path | str],
    *,
    mappings: Path | None = None,
    negate_all_bands: bool = False,
) -> Iterator[MappedCase | CaseFailure]:
    """Map each case, in order. One that cannot be read or mapped gives a `CaseFailure`."""
    mapper = make_mapper(kb, mappings=mappings, negate_all_bands=negate_all_bands)
    for case in as_cases(cases):
        try:
            yield mapper.map(case) if isinstance(case, Case) else case
        except CaseError as error:
            yield CaseFailure(case.id if isinstance(case, Case) else case.case, str(error))
