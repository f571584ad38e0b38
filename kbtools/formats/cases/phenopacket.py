"""GA4GH Phenopackets, version 2: phenopackets, families and cohorts in, and phenopackets out."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote, unquote

from pydantic import AliasChoices, Field, model_validator

from kbtools.formats.cases.native import FINDING_FIELDS
from kbtools.formats.documents import Record, validated
from kbtools.model.ages import age_between, iso_age, parse_age, parse_time
from kbtools.model.case import Case, MappedCase, Observation
from kbtools.model.demographics import stated_sex
from kbtools.model.errors import Place

LOCAL_PREFIX = "KBTOOLS"
"""Makes a CURIE of an id that is none, as the schema asks. It is taken off again on reading."""

_STANDARD = "the Phenopacket v2 schema"
_MARKS = frozenset(
    ("phenotypicFeatures", "phenotypic_features", "metaData", "meta_data", "proband", "members")
)
# Version 1 says "negated". Passing over any of these would make an absent finding a present one.
_EXCLUDED = AliasChoices("excluded", "negated", "Excluded", "exclude", "isExcluded", "is_excluded")
_SEX_NUMBERS = {"0": "unknown", "1": "female", "2": "male", "3": "other"}
_CURIE = re.compile(r"[A-Za-z][\w.]*:\S+")
_PUBMED = re.compile(r"PMID[:_](\d+)")


class _Message(Record):
    """As in Protocol Buffers' JSON, a null is a field left out."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: object) -> object:
        if isinstance(fields, dict) and None in fields.values():
            return {key: value for key, value in fields.items() if value is not None}
        return fields


class _Term(_Message):
    id: str = ""
    label: str = ""

    @property
    def term(self) -> str:
        prefix, _, local = self.id.strip().partition(":")
        return unquote(local) if prefix == LOCAL_PREFIX else self.id.strip() or self.label

    def code(self, prefix: str) -> str | None:
        system, _, local = self.id.partition(":")
        return local if system.upper() == prefix else None


class _Age(_Message):
    iso8601duration: str = Field(alias="iso8601duration")


class _AgeRange(_Message):
    start: _Age
    end: _Age


class _Time(_Message):
    age: _Age | None = None
    age_range: _AgeRange | None = None
    timestamp: str = ""

    @property
    def years(self) -> float | None:
        if self.age_range:
            ends = self.age_range.start, self.age_range.end
            return sum(parse_age(end.iso8601duration) for end in ends) / 2
        return parse_age(self.age.iso8601duration) if self.age else None


class _Subject(_Message):
    sex: str = ""
    date_of_birth: str = ""
    time_at_last_encounter: _Time = Field(default_factory=_Time)

    @property
    def years(self) -> float | None:
        seen = self.time_at_last_encounter
        if self.date_of_birth and seen.timestamp:
            return age_between(parse_time(self.date_of_birth), parse_time(seen.timestamp))
        return seen.years


class _Feature(_Message):
    type: _Term
    excluded: bool = Field(False, validation_alias=_EXCLUDED)


class _Range(_Message):
    low: float | None = None
    high: float | None = None


class _Quantity(Record):
    unit: _Term = Field(default_factory=_Term)
    value: float = 0  # Protocol Buffers leave a zero out, but a null is not taken for one.
    reference_range: _Range | None = None


class _Value(_Message):
    quantity: _Quantity | None = None
    ontology_class: _Term | None = None


class _TypedQuantity(_Message):
    type: _Term
    quantity: _Quantity


class _ComplexValue(_Message):
    typed_quantities: list[_TypedQuantity] = Field(default_factory=list)


class _Measurement(_Message):
    assay: _Term
    value: _Value = Field(default_factory=_Value)
    complex_value: _ComplexValue = Field(default_factory=_ComplexValue)
    time_observed: _Time = Field(default_factory=_Time)


class _Disease(_Message):
    term: _Term
    excluded: bool = Field(False, validation_alias=_EXCLUDED)


class _Diagnosis(_Message):
    disease: _Term = Field(default_factory=_Term)


class _Interpretation(_Message):
    diagnosis: _Diagnosis = Field(default_factory=_Diagnosis)


class _MetaData(_Message):
    external_references: list[_Term] = Field(default_factory=list)


class _Phenopacket(_Message):
    id: str = ""
    subject: _Subject = Field(default_factory=_Subject)
    phenotypic_features: list[_Feature] = Field(default_factory=list)
    measurements: list[_Measurement] = Field(default_factory=list)
    diseases: list[_Disease] = Field(default_factory=list)
    interpretations: list[_Interpretation] = Field(default_factory=list)
    meta_data: _MetaData = Field(default_factory=_MetaData)


class _TopLevel(_Phenopacket):
    """A phenopacket, a family or a cohort."""

    proband: _Phenopacket | None = None
    relatives: list[_Phenopacket] = Field(default_factory=list)
    members: list[_Phenopacket] | None = None


def is_phenopacket(document: dict[str, Any]) -> bool:
    marked = not _MARKS.isdisjoint(document) or isinstance(document.get("subject"), dict)
    return marked and document.keys().isdisjoint(FINDING_FIELDS)


def phenopacket_cases(document: dict[str, Any], place: Place, default_id: str) -> Iterator[Case]:
    """The case of a phenopacket, of a family's proband, or of each member of a cohort."""
    top = validated(_TopLevel, document, _STANDARD, place)
    if top.members is not None:
        for number, member in enumerate(top.members, start=1):
            yield _case(member, top, place, f"{top.id or default_id}#{number}")
    else:
        yield _case(top.proband or top, top, place, top.id or default_id)


def _case(packet: _Phenopacket, top: _TopLevel, place: Place, default_id: str) -> Case:
    features = packet.phenotypic_features
    # A diagnosis outranks `diseases`, which may list the patient's other illnesses too.
    diagnoses = [each.diagnosis.disease.term for each in packet.interpretations]
    if not any(diagnoses):
        diagnoses = [disease.term.term for disease in packet.diseases if not disease.excluded]
    cited = [*packet.meta_data.external_references, *top.meta_data.external_references]
    pubmed = _PUBMED.search(" ".join([*(reference.id for reference in cited), packet.id]))
    sex = packet.subject.sex.casefold().removesuffix("_sex")
    measurements = _latest(packet.measurements)
    return Case(
        id=packet.id or default_id,
        age=packet.subject.years,
        sex=stated_sex(_SEX_NUMBERS.get(sex, sex)),
        text="\n".join(
            f"{each.assay.label or each.assay.id}: {result.label or result.id}"
            for each in measurements
            if (result := each.value.ontology_class)
        ),
        positive=tuple(each.type.term for each in features if not each.excluded),
        negative=tuple(each.type.term for each in features if each.excluded),
        reference=tuple(dict.fromkeys(filter(None, diagnoses))),
        observations=tuple(part for each in measurements for part in _observations(each)),
        labels={each.type.term: each.type.label for each in features if each.type.label},
        publication=f"PMID:{pubmed[1]}" if pubmed else None,
        notes=("of this family, only the proband is read.",) if top.relatives else (),
        place=place,
    )


def _latest(measurements: list[_Measurement]) -> list[_Measurement]:
    def time(measurement: _Measurement) -> tuple[str, float]:
        return measurement.time_observed.timestamp, measurement.time_observed.years or 0

    last = {each.assay.term: time(each) for each in sorted(measurements, key=time)}
    return [each for each in measurements if time(each) == last[each.assay.term]]


def _observations(measurement: _Measurement) -> Iterator[Observation]:
    parts = [(part.type, part.quantity) for part in measurement.complex_value.typed_quantities]
    if measurement.value.quantity:
        parts.append((measurement.assay, measurement.value.quantity))
    for assay, quantity in parts:
        normal = quantity.reference_range or _Range()
        yield Observation(
            text=assay.label or assay.id,
            loinc=assay.code("LOINC"),
            value=quantity.value,
            unit=quantity.unit.code("UCUM") or quantity.unit.label or quantity.unit.id or None,
            low=normal.low,
            high=normal.high,
        )


def phenopacket_of(
    case: MappedCase, *, version: str = "", created: datetime | None = None
) -> dict[str, Any]:
    """A mapped case as a phenopacket, ready for JSON. `version` is its knowledge base's."""
    subject: dict[str, Any] = {"id": case.id, "sex": (case.sex or "unknown_sex").upper()}
    if case.age is not None:
        subject["timeAtLastEncounter"] = {"age": {"iso8601duration": iso_age(case.age)}}
    features = {
        (mention.finding, mention.status): {
            "type": _term(mention.finding, mention.name),
            "description": mention.text,
            **({"excluded": True} if mention.status == "absent" else {}),
        }
        for mention in case.findings
    }
    ids = [*(finding for finding, _ in features), *case.reference]
    prefixes = sorted({_curie(each).partition(":")[0] for each in ids})
    return {
        "id": case.id,
        "subject": subject,
        "phenotypicFeatures": list(features.values()),
        "diseases": [{"term": _term(disease, disease)} for disease in case.reference],
        "metaData": {
            "created": f"{(created or datetime.now(UTC)).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}",
            "createdBy": "kbtools",
            "resources": [_resource(prefix, version or "unknown") for prefix in prefixes],
            "phenopacketSchemaVersion": "2.0",
            "externalReferences": [{"id": case.publication}] if case.publication else [],
        },
    }


def _curie(identifier: str) -> str:
    return identifier if _CURIE.fullmatch(identifier) else f"{LOCAL_PREFIX}:{quote(identifier)}"


def _term(identifier: str, label: str) -> dict[str, str]:
    return {"id": _curie(identifier), "label": label}


def _resource(prefix: str, version: str) -> dict[str, str]:
    obo = "http://purl.obolibrary.org/obo"
    name, url, iri = {
        "HP": ("Human Phenotype Ontology", f"{obo}/hp.owl", f"{obo}/HP_"),
        "OMIM": ("OMIM", "https://www.omim.org", "https://www.omim.org/entry/"),
    }.get(prefix, (prefix, f"urn:{prefix.lower()}", f"urn:{prefix.lower()}:"))
    return {
        "id": prefix.lower(),
        "name": name,
        "url": url,
        "version": version,
        "namespacePrefix": prefix,
        "iriPrefix": iri,
    }
