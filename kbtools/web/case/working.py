"""A case as the page holds it. The server keeps none: each request brings the whole."""

from dataclasses import replace
from typing import Any, Literal

from fastapi import HTTPException
from pydantic import BaseModel, Field, model_validator

import kbtools

_SHOWN = 10
_QUESTIONS = 40
"""More than the page shows, since the user passes over some."""
_MOST_VALUES = 200_000
"""Twenty for each finding that a case may list."""


class WorkingCase(BaseModel):
    """`given` is the case as it came. The next three are None until the user sets them."""

    given: kbtools.Case = Field(default_factory=kbtools.Case)
    age: str | None = Field(default=None, max_length=100)
    sex: Literal["female", "male", "unknown"] | None = None
    setting: str | None = None
    corrections: list[kbtools.Correction] = Field(default=[], max_length=1000)
    skipped: list[str] = Field(default=[], max_length=1000)

    @model_validator(mode="before")
    @classmethod
    def _within_limit(cls, sent: object) -> object:
        """Counted first: every faulty value would get a message, while other requests wait."""
        values = [sent]
        for value in values:
            if isinstance(value, dict | list):
                values += value.values() if isinstance(value, dict) else value
            if len(values) > _MOST_VALUES:
                raise ValueError(f"the case holds over {_MOST_VALUES:,} values. Split it")
        return sent

    @classmethod
    def of(cls, case: kbtools.Case) -> "WorkingCase":
        """Without a table's other columns, which may name the patient and are never shown."""
        return cls(given=replace(case, others={}, place=None))

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def mapped(self, project: kbtools.Project) -> kbtools.MappedCase:
        """The age and sex are set before reading, for normal ranges, and after, to be unknown."""
        stated: dict[str, Any] = self.model_dump(include={"age", "sex"}, exclude_none=True)
        try:
            given = replace(self.given, **stated)
        except kbtools.InputError as error:
            raise HTTPException(422, {"error": error.message, "field": "age"}) from None
        case = replace(project.map_case(given), **{name: getattr(given, name) for name in stated})
        return project.correct(case, self.corrections)

    def view(self, project: kbtools.Project) -> dict[str, Any]:
        """All that the page shows. A case with no differential still has its reading."""
        case = self.mapped(project)
        view: dict[str, Any] = {
            "case": case.to_dict(),
            "pieces": [piece._asdict() for piece in kbtools.reports.pieces(case)],
            "warnings": case.warnings,
        }
        try:
            diagnosis = project.diagnose(
                case, top=_SHOWN, explain=_SHOWN, questions=_QUESTIONS, setting=self.setting
            )
        except (kbtools.CaseError, kbtools.InputError) as error:
            return view | {"failure": error.message}
        return view | {"diagnosis": diagnosis.to_dict(), "warnings": diagnosis.warnings}
