"""The elements of FHIR R4 that kbtools reads."""

import re
from typing import Any, Literal

from pydantic import AliasChoices, Field

from kbtools.formats.documents import Record

VOID = frozenset(("entered-in-error", "cancelled", "registered"))
"""Statuses of a resource that says nothing of the patient."""

_ABATEMENTS = [f"abatement{kind}" for kind in ("DateTime", "Age", "Period", "Range", "String")]
_SNOMED_TAG = re.compile(r" \((?:finding|disorder|situation|qualifier value|observable entity)\)$")


class Coding(Record):
    system: str = ""
    code: str = ""
    display: str = ""


class Concept(Record):
    coding: list[Coding] = Field(default_factory=list)
    text: str = ""

    @property
    def codes(self) -> set[str]:
        """Its codes or, where it has none, its text."""
        return {each.code for each in self.coding if each.code} or {self.text.lower()} - {""}

    @property
    def name(self) -> str:
        names = [self.text, *(c.display for c in self.coding), *(c.code for c in self.coding)]
        return _SNOMED_TAG.sub("", next(filter(None, names), ""))

    @property
    def loinc(self) -> str | None:
        return next((each.code for each in self.coding if "loinc" in each.system.lower()), None)

    @property
    def is_snomed(self) -> bool:
        return any("snomed" in each.system.lower() for each in self.coding)

    @property
    def term(self) -> str:
        """What to look up in a knowledge base: an HPO id if there is one, or else the name."""
        return next((each.code for each in self.coding if each.code.startswith("HP:")), self.name)


class Quantity(Record):
    value: float | None = None
    comparator: Literal["<", "<=", ">=", ">"] | None = None
    unit: str = ""
    system: str = ""
    code: str = ""

    @property
    def unit_name(self) -> str:
        """Its UCUM code, or else the unit as written: another system's code is only a number."""
        is_ucum = not self.system or "unitsofmeasure" in self.system
        return (self.code if is_ucum else "") or self.unit


class Range(Record):
    low: Quantity = Field(default_factory=Quantity)
    high: Quantity = Field(default_factory=Quantity)
    type: Concept = Field(default_factory=Concept)
    text: str = ""


class Reference(Record):
    reference: str = ""


class Period(Record):
    start: str = ""
    end: str = ""


class Result(Record):
    """What an Observation and each of its components have in common."""

    code: Concept = Field(default_factory=Concept)
    value_quantity: Quantity | None = None
    value_range: Range = Field(default_factory=Range)
    value_integer: float | None = None
    value_boolean: bool | None = None
    value_string: str = ""
    value_codeable_concept: Concept = Field(default_factory=Concept)
    interpretation: list[Concept] = Field(default_factory=list)
    reference_range: list[Range] = Field(default_factory=list)


class Observation(Result):
    status: str = ""
    category: list[Concept] = Field(default_factory=list)
    subject: Reference = Field(default_factory=Reference)
    focus: list[Reference] = Field(default_factory=list)
    has_member: list[Reference] = Field(default_factory=list)
    component: list[Result] = Field(default_factory=list)
    effective_date_time: str = ""
    effective_instant: str = ""
    effective_period: Period = Field(default_factory=Period)
    issued: str = ""

    @property
    def time(self) -> str:
        period = self.effective_period.end or self.effective_period.start
        return self.effective_date_time or self.effective_instant or period or self.issued


class Condition(Record):
    code: Concept = Field(default_factory=Concept)
    subject: Reference = Field(default_factory=Reference)
    clinical_status: Concept = Field(default_factory=Concept)
    verification_status: Concept = Field(default_factory=Concept)
    onset_date_time: str = ""
    abatement: Any = Field(None, validation_alias=AliasChoices(*_ABATEMENTS))
    recorded_date: str = ""

    @property
    def time(self) -> str:
        return self.recorded_date or self.onset_date_time


class Patient(Record):
    id: str = ""
    gender: str = ""
    birth_date: str = ""


class Entry(Record):
    full_url: str = ""
    resource: dict[str, Any] = Field(default_factory=dict)


class Bundle(Record):
    id: str = ""
    timestamp: str = ""
    entry: list[Entry] = Field(default_factory=list)
