"""The messages of the GA4GH Phenopacket schema, version 2, that kbtools reads."""

from urllib.parse import unquote

from pydantic import AliasChoices, Field, model_validator

from kbtools.formats.documents import Record
from kbtools.model.ages import age_between, parse_age, parse_time

LOCAL_PREFIX = "KBTOOLS"
"""Makes a CURIE of an id that is none, as the schema asks. It is taken off again on reading."""

# Version 1 says "negated". Passing over any of these would make an absent finding a present one.
_EXCLUDED = AliasChoices("excluded", "negated", "Excluded", "exclude", "isExcluded", "is_excluded")


class Message(Record):
    """As in Protocol Buffers' JSON, a null is a field left out."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: object) -> object:
        if isinstance(fields, dict) and None in fields.values():
            return {key: value for key, value in fields.items() if value is not None}
        return fields


class Term(Message):
    id: str = ""
    label: str = ""

    @property
    def term(self) -> str:
        prefix, _, local = self.id.strip().partition(":")
        return unquote(local) if prefix == LOCAL_PREFIX else self.id.strip() or self.label

    def code(self, prefix: str) -> str | None:
        system, _, local = self.id.partition(":")
        return local if system.upper() == prefix else None


class Age(Message):
    iso8601duration: str = Field(alias="iso8601duration")


class AgeRange(Message):
    start: Age
    end: Age


class Interval(Message):
    start: str = ""
    end: str = ""


class Time(Message):
    age: Age | None = None
    age_range: AgeRange | None = None
    timestamp: str = ""
    interval: Interval = Field(default_factory=Interval)

    @property
    def date(self) -> str:
        return self.timestamp or self.interval.end or self.interval.start

    @property
    def years(self) -> float | None:
        if self.age_range:
            ends = self.age_range.start, self.age_range.end
            return sum(parse_age(end.iso8601duration) for end in ends) / 2
        return parse_age(self.age.iso8601duration) if self.age else None


class Subject(Message):
    sex: str = ""
    date_of_birth: str = ""
    time_at_last_encounter: Time = Field(default_factory=Time)

    @property
    def years(self) -> float | None:
        seen = self.time_at_last_encounter
        if self.date_of_birth and seen.timestamp:
            return age_between(parse_time(self.date_of_birth), parse_time(seen.timestamp))
        return seen.years


class Course(Message):
    """What a phenotypic feature and a disease have in common."""

    excluded: bool = Field(False, validation_alias=_EXCLUDED)
    onset: Time = Field(default_factory=Time)
    resolution: Time | None = None


class Feature(Course):
    type: Term


class Range(Message):
    unit: Term = Field(default_factory=Term)
    low: float | None = None
    high: float | None = None


class Quantity(Record):
    unit: Term = Field(default_factory=Term)
    value: float = 0  # Protocol Buffers leave a zero out, but a null is not taken for one.
    reference_range: Range | None = None


class Value(Message):
    quantity: Quantity | None = None
    ontology_class: Term | None = None


class TypedQuantity(Message):
    type: Term
    quantity: Quantity


class ComplexValue(Message):
    typed_quantities: list[TypedQuantity] = Field(default_factory=list)


class Measurement(Message):
    assay: Term
    value: Value = Field(default_factory=Value)
    complex_value: ComplexValue = Field(default_factory=ComplexValue)
    time_observed: Time = Field(default_factory=Time)


class Disease(Course):
    term: Term


class Dose(Message):
    interval: Interval = Field(default_factory=Interval)


class Treatment(Message):
    agent: Term
    dose_intervals: list[Dose] = Field(default_factory=list)


class Procedure(Message):
    code: Term = Field(default_factory=Term)
    performed: Time = Field(default_factory=Time)


class Action(Message):
    procedure: Procedure | None = None
    treatment: Treatment | None = None
    treatment_target: Term = Field(default_factory=Term)
    treatment_termination_reason: Term | None = None
    adverse_events: list[Term] = Field(default_factory=list)


class Diagnosis(Message):
    disease: Term = Field(default_factory=Term)


class Interpretation(Message):
    diagnosis: Diagnosis = Field(default_factory=Diagnosis)


class MetaData(Message):
    external_references: list[Term] = Field(default_factory=list)


class Phenopacket(Message):
    id: str = ""
    subject: Subject = Field(default_factory=Subject)
    phenotypic_features: list[Feature] = Field(default_factory=list)
    measurements: list[Measurement] = Field(default_factory=list)
    diseases: list[Disease] = Field(default_factory=list)
    interpretations: list[Interpretation] = Field(default_factory=list)
    medical_actions: list[Action] = Field(default_factory=list)
    meta_data: MetaData = Field(default_factory=MetaData)


class TopLevel(Phenopacket):
    """A phenopacket, a family or a cohort."""

    proband: Phenopacket | None = None
    relatives: list[Phenopacket] = Field(default_factory=list)
    members: list[Phenopacket] | None = None
