"""Differentials as one page for a clinician: the marked text, the ranking, reasons, questions."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kbtools.inference.sampling.shared import Z_95
from kbtools.model.case import CaseFailure, MappedCase, is_well
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.results import Diagnosis, RankedDisease
from kbtools.reports.clinical import by_problem, relatives_of, tags_of
from kbtools.reports.html import render
from kbtools.reports.marked_text import left_out_of, pieces
from kbtools.reports.plain_text import ratio_text


@dataclass
class _Patient:
    """A case with each algorithm's differential, or its reason for giving none."""

    id: str
    case: MappedCase | None = None
    diagnoses: list[Diagnosis] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(text for each in self.diagnoses for text in each.warnings))


def diagnosis_page(
    kb: KnowledgeBase, results: Iterable[Diagnosis | CaseFailure], *, left_out: int = 0
) -> str:
    """`left_out` counts the further cases of the same run, which the page then mentions."""
    return render(
        "diagnosis.html",
        kb=kb,
        patients=_patients(results),
        left_out=left_out,
        pieces=pieces,
        left_out_of=left_out_of,
        percent=percent,
        interval=_interval,
        ratio=ratio_text,
        by_problem=by_problem,
        relatives_of=relatives_of,
        tags_of=tags_of,
        is_well=is_well,
    )


def percent(probability: float) -> str:
    """Never rounds a possible thing to 0% or an uncertain one to 100%."""
    if 0 < probability < 0.001:
        return "<0.1%"
    if probability > 0.999:
        return ">99.9%"
    return f"{probability:.0%}" if 0.1 <= probability < 0.99 else f"{probability:.1%}"


def _interval(line: RankedDisease) -> tuple[float, float] | None:
    """The 95% interval of a sampled probability."""
    if line.probability is None or not line.stderr:
        return None
    margin = Z_95 * line.stderr
    return max(0, line.probability - margin), min(1, line.probability + margin)


def _patients(results: Iterable[Diagnosis | CaseFailure]) -> list[_Patient]:
    """Results gathered by case. Two cases that share an id stay apart."""
    patients: list[_Patient] = []
    for result in results:
        last = patients[-1] if patients else None
        name = result.case if isinstance(result, CaseFailure) else result.case.id
        other = isinstance(result, Diagnosis) and last and last.case not in (None, result.case)
        if not last or last.id != name or other:
            patients.append(last := _Patient(name))
        if isinstance(result, CaseFailure):
            last.errors.append(result.error)
        else:
            last.case = result.case
            last.diagnoses.append(result)
    return patients
