"""Differentials written as a page."""

from collections.abc import Iterable
from itertools import groupby, islice
from pathlib import Path

from kbtools.model.case import CaseFailure
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.results import Diagnosis
from kbtools.outputs import PAGE
from kbtools.reports.diagnosis_page import diagnosis_page

PAGE_CASES = 200


def write_diagnosis_page(
    kb: KnowledgeBase, results: Iterable[Diagnosis | CaseFailure], path: Path | str
) -> None:
    """Write `diagnose`'s results as self-contained HTML, with any reasons and questions in them.

    Every result is read, and those of the first 200 cases are shown. The only file that it
    replaces is a page of ours that has not been edited.
    """
    PAGE.check(Path(path))
    cases = groupby(
        results, lambda each: each.case if isinstance(each, CaseFailure) else each.case.id
    )
    shown = [result for _, own in islice(cases, PAGE_CASES) for result in own]
    left_out = sum(1 for _ in cases)
    PAGE.write(Path(path), diagnosis_page(kb, shown, left_out=left_out))
