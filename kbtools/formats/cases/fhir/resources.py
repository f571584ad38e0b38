"""The elements of FHIR R4 that kbtools reads."""

import re
from typing import Any, Literal

from pydantic import AliasChoices, AliasPath, Field

from kbtools.formats.documents import Record

_SNOMED_TAG = re.compile(
    r" \((?:finding|disorder|situation|qualifier value|observable entity|procedure|product"
    r"|substance|specimen|event)\)$"
)
_DISEASE_CODE = re.compile(r"(?:HP|MONDO|OMIM):\d+")


def _first(*paths: str, default: Any = "") -> Any:
    """A field that takes the first of these elements that is given, as in `period.start`."""
    choices = AliasChoices(*(AliasPath(*path.split(".")) for path in paths))
    return Field(default, validation_alias=choices)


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
    def names(self) -> list[str]:
        names = [self.text, *(each.display for each in self.coding)]
        return [_SNOMED_TAG.sub("", name.strip()) for name in names if name.strip()]

    @property
    def name(self) -> str:
        return next(iter(self.names or [each.code for each in self.coding]), "")

    @property
    def loincs(self) -> list[str]:
        return [each.code for each in self.coding if "loinc" in each.system.lower()]

    @property
    def curie(self) -> str | None:
        """An id that a knowledge base may have."""
        return next((each.code for each in self.coding if _DISEASE_CODE.fullmatch(each.code)), None)

    def is_in(self, system: str) -> bool:
        return any(system in each.system.lower() for each in self.coding)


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
    display: str = ""


class Attachment(Record):
    content_type: str = ""
    data: str = ""


class Resource(Record):
    """`time` is when a resource holds: each type says which of its elements give that."""

    id: str = ""
    status: str = ""
    time: str = ""
    encounter: Reference = Field(default_factory=Reference)
    contained: list[dict[str, Any]] = Field(default_factory=list)
    modifier_extension: list[Any] = Field(default_factory=list)

    @property
    def is_void(self) -> bool:
        """Whether it says nothing of the patient."""
        return self.status in ("entered-in-error", "cancelled", "registered")


class Patient(Resource):
    gender: str = ""
    birth_date: str = ""


class Encounter(Resource):
    time: str = _first("period.start", "period.end")
    end: str = _first("period.end")
    reason_code: list[Concept] = Field(default_factory=list)

    @property
    def is_void(self) -> bool:
        return super().is_void or self.status == "planned"


class Result(Record):
    """What an Observation and each of its components have in common."""

    code: Concept = Field(default_factory=Concept)
    value_quantity: Quantity | None = None
    value_range: Range = Field(default_factory=Range)
    value_integer: float | None = None
    value_boolean: bool | None = None
    value_string: str = ""
    value_codeable_concept: Concept = Field(default_factory=Concept)
    data_absent_reason: Concept | None = None
    interpretation: list[Concept] = Field(default_factory=list)
    reference_range: list[Range] = Field(default_factory=list)
    modifier_extension: list[Any] = Field(default_factory=list)


_EFFECTIVE = "effectiveDateTime", "effectiveInstant", "effectivePeriod.end", "effectivePeriod.start"


class Observation(Resource, Result):
    time: str = _first(*_EFFECTIVE, "issued")
    category: list[Concept] = Field(default_factory=list)
    focus: list[Reference] = Field(default_factory=list)
    specimen: Reference = Field(default_factory=Reference)
    has_member: list[Reference] = Field(default_factory=list)
    component: list[Result] = Field(default_factory=list)


class DiagnosticReport(Resource):
    time: str = _first(*_EFFECTIVE, "issued")
    code: Concept = Field(default_factory=Concept)
    specimen: list[Reference] = Field(default_factory=list)
    result: list[Reference] = Field(default_factory=list)
    conclusion: str = ""
    conclusion_code: list[Concept] = Field(default_factory=list)
    presented_form: list[Attachment] = Field(default_factory=list)


class Content(Record):
    attachment: Attachment = Field(default_factory=Attachment)


class DocumentReference(Resource):
    time: str = _first("context.period.start", "date")
    doc_status: str = ""
    content: list[Content] = Field(default_factory=list)

    @property
    def is_void(self) -> bool:
        return super().is_void or self.doc_status == "entered-in-error"


class Verified(Resource):
    """What a Condition and an AllergyIntolerance have in common."""

    code: Concept = Field(default_factory=Concept)
    clinical_status: Concept = Field(default_factory=Concept)
    verification_status: Concept = Field(default_factory=Concept)

    @property
    def is_void(self) -> bool:
        return "entered-in-error" in self.verification_status.codes


class Condition(Verified):
    time: str = _first("onsetDateTime", "onsetPeriod.start", "recordedDate")
    recorded_date: str = ""
    category: list[Concept] = Field(default_factory=list)
    end: str = _first("abatementDateTime", "abatementPeriod.end", "abatementPeriod.start")
    abatement: Any = _first("abatementAge", "abatementRange", "abatementString", default=None)

    @property
    def is_over(self) -> bool:
        statuses = self.clinical_status.codes
        if statuses & {"recurrence", "relapse"}:
            return False
        return bool(statuses & {"inactive", "remission", "resolved"} or self.end or self.abatement)


class Reaction(Record):
    manifestation: list[Concept] = Field(default_factory=list)


class AllergyIntolerance(Verified):
    reaction: list[Reaction] = Field(default_factory=list)


class Coded(Resource):
    """A Medication by its code, or a Specimen by its type."""

    code: Concept = Field(default_factory=Concept)
    type: Concept = Field(default_factory=Concept)
    ingredient: list["Ingredient"] = Field(default_factory=list)

    @property
    def name(self) -> str:
        ingredients = " and ".join(each.item_codeable_concept.name for each in self.ingredient)
        return next(iter(self.code.names or self.type.names), ingredients)


class Ingredient(Record):
    item_codeable_concept: Concept = Field(default_factory=Concept)


class MedicationUse(Resource):
    """A MedicationStatement, and what the other resources about a medicine share with it."""

    time: str = _first("effectiveDateTime", "effectivePeriod.start", "authoredOn", "dateAsserted")
    end: str = _first("effectivePeriod.end", "dispenseRequest.validityPeriod.end")
    medication_codeable_concept: Concept = Field(default_factory=Concept)
    medication_reference: Reference = Field(default_factory=Reference)


class MedicationRequest(MedicationUse):
    intent: str = ""
    do_not_perform: bool = False
    reported: Any = _first("reportedBoolean", "reportedReference", default=None)


class MedicationAdministration(MedicationUse):
    pass


class Procedure(Resource):
    time: str = _first("performedDateTime", "performedPeriod.end", "performedPeriod.start")
    code: Concept = Field(default_factory=Concept)


class FamilyCondition(Record):
    code: Concept = Field(default_factory=Concept)
    modifier_extension: list[Any] = Field(default_factory=list)


class FamilyMemberHistory(Resource):
    relationship: Concept = Field(default_factory=Concept)
    condition: list[FamilyCondition] = Field(default_factory=list)


class Entry(Record):
    full_url: str = ""
    resource: dict[str, Any] = Field(default_factory=dict)


class Bundle(Record):
    id: str = ""
    timestamp: str = ""
    entry: list[Entry] = Field(default_factory=list)


OF_A_PATIENT: dict[str, type[Resource]] = {
    "AllergyIntolerance": AllergyIntolerance,
    "Condition": Condition,
    "DiagnosticReport": DiagnosticReport,
    "DocumentReference": DocumentReference,
    "Encounter": Encounter,
    "FamilyMemberHistory": FamilyMemberHistory,
    "MedicationAdministration": MedicationAdministration,
    "MedicationRequest": MedicationRequest,
    "MedicationStatement": MedicationUse,
    "Observation": Observation,
    "Procedure": Procedure,
}
REFERRED_TO = ("Medication", "Specimen")
