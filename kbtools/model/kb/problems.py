"""What a check finds wrong with a knowledge base."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kbtools.model.errors import KbtoolsError, Place

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
"""Gravest first."""


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One fault, where it stands and how to mend it. `subject` is the id that a waiver names."""

    rule: str
    severity: Severity
    subject: str
    file: str
    line: int | None
    message: str
    remedy: str

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)

    def __str__(self) -> str:
        return f"{self.place}: {self.severity} [{self.rule}] {self.message} {self.remedy}".strip()


class ChecksFailedError(KbtoolsError):
    """The sources have errors, so nothing was written. `problems` holds all that was found."""

    exit_status = 1

    def __init__(self, problems: Sequence[Problem]) -> None:
        errors = [str(problem) for problem in problems if problem.severity == "error"]
        super().__init__("\n".join([f"the sources have {len(errors):,} error(s):", *errors]))
        self.problems = tuple(problems)
