"""Mapped cases and differentials, printed as they come."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from kbtools.formats.results.diagnoses import CSV_COLUMNS, diagnosis_rows
from kbtools.model.case import Candidate, CaseFailure, MappedCase
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.results import Diagnosis
from kbtools.reports.differential import (
    describe_briefly,
    describe_case,
    describe_differential,
    heading,
)
from kbtools.reports.terminal import print_rows, tell


@dataclass
class DiagnosisPrinter:
    """`output` is table, brief, jsonl or csv.

    `explain` and `questions` say what to print: a page or an interview may have needed more.
    With None for `questions`, a differential keeps those that it has.
    """

    kb: KnowledgeBase
    output: str = "table"
    explain: bool = False
    questions: int | None = 0
    printed: int = 0
    failures: int = 0
    _previous: Diagnosis | None = None

    def show(self, result: Diagnosis | CaseFailure) -> Diagnosis | CaseFailure:
        """Print a result, with its warnings on standard error, and pass it on whole."""
        shown = result if isinstance(result, CaseFailure) else self._as_asked(result)
        if self.output == "jsonl":
            print(json.dumps(shown.to_dict(), allow_nan=False))
        elif self.output == "csv":
            print_rows([CSV_COLUMNS] * (not self.printed) + diagnosis_rows(shown))
        self.printed += 1
        if isinstance(shown, CaseFailure):
            self.failures += 1
            tell(f"error: case {shown.case}: {shown.error}")
        else:
            self._narrate(shown)
        return result

    def _as_asked(self, diagnosis: Diagnosis) -> Diagnosis:
        if diagnosis.questions is None:
            return diagnosis
        count = self.questions
        if count is None:
            count = len(diagnosis.questions) + 1 if diagnosis.problems is not None else 0
        return replace(
            diagnosis,
            explanation=diagnosis.explanation if self.explain else None,
            questions=diagnosis.questions[:count] if count else None,
        )

    def _narrate(self, diagnosis: Diagnosis) -> None:
        """The table and the warnings, less what was just said of the same case."""
        previous, self._previous = self._previous, diagnosis
        same_case = previous is not None and previous.case is diagnosis.case
        if self.output == "table":
            if previous is None:
                print(heading(self.kb, brief=diagnosis.problems is not None and not self.explain))
            if not same_case:
                print(
                    describe_case(
                        diagnosis.case, brief=diagnosis.problems is not None and not self.explain
                    )
                )
            print(describe_differential(diagnosis), flush=True)
        elif self.output == "brief":
            if previous is None:
                tell(heading(self.kb, brief=True))
            print(describe_briefly(diagnosis), flush=True)
        told = previous.warnings if previous and same_case else ()
        for warning in diagnosis.warnings:
            if warning not in told:
                tell(f"warning: case {diagnosis.case.id}: {warning}")


def print_mapped_cases(
    cases: Iterable[MappedCase | CaseFailure],
    kb: KnowledgeBase,
    surrogates: Callable[[str, MappedCase], Sequence[Candidate]],
    output: str = "table",
) -> int:
    """As a `table`, `jsonl` or `phenopacket`, then the batch's to-do list. Counts the failures."""
    from kbtools.reports.mapped_case import ToDo, show_mapped_case

    failures, to_do = 0, ToDo()
    for case in cases:
        if output == "jsonl":
            print(json.dumps(case.to_dict()))
        if isinstance(case, CaseFailure):
            failures += 1
            tell(f"error: case {case.case}: {case.error}")
            continue
        if output == "phenopacket":
            from kbtools.formats.cases.phenopacket import phenopacket_of

            print(json.dumps(phenopacket_of(case, version=kb.settings.kb.version)))
        elif output == "table":
            show_mapped_case(case, lambda phrase: surrogates(phrase, case))  # noqa: B023
        for warning in case.warnings:
            tell(f"warning: case {case.id}: {warning}")
        to_do.add(case)
    if report := to_do.report():
        tell(report)
    return failures
