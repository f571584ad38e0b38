"""GA4GH Phenopackets, version 2: phenopackets, families and cohorts in, and phenopackets out."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote

from kbtools.formats.cases import phenopacket_schema as v2
from kbtools.formats.cases.answers import DETECTIONS, LEVELS, meaning_of
from kbtools.formats.cases.phenopacket_schema import LOCAL_PREFIX
from kbtools.formats.documents import validated
from kbtools.model.ages import DAYS_A_YEAR, iso_age, parse_time
from kbtools.model.attributes import Attributes, Statement, Time
from kbtools.model.case import Case, MappedCase, Observation
from kbtools.model.demographics import stated_sex
from kbtools.model.errors import Place
from kbtools.model.illness import illness_days, time_of

_STANDARD = "the Phenopacket v2 schema"
_SEX_NUMBERS = {"0": "unknown", "1": "female", "2": "male", "3": "other"}
_CURIE = re.compile(r"[A-Za-z][\w.]*:\S+")
_PUBMED = re.compile(r"PMID[:_](\d+)")


def phenopacket_cases(document: dict[str, Any], place: Place, default_id: str) -> Iterator[Case]:
    """The case of a phenopacket, of a family's proband, or of each member of a cohort."""
    top = validated(v2.TopLevel, document, _STANDARD, place)
    if top.members is not None:
        for number, member in enumerate(top.members, start=1):
            yield _case(member, top, place, f"{top.id or default_id}#{number}")
    else:
        yield _case(top.proband or top, top, place, top.id or default_id)


class _Clock:
    """A packet's times as days before its last entry. Ages and dates meet through the birth."""

    def __init__(self, packet: v2.Phenopacket) -> None:
        self._birth = packet.subject.date_of_birth
        observed = [each.time_observed for each in packet.measurements]
        entries = map(self._day, (packet.subject.time_at_last_encounter, *observed))
        self._last = dict(sorted(filter(None, entries)))
        ongoing = [each for each in packet.phenotypic_features if not each.resolution]
        onsets = (self.days_ago(each.onset) or 0 for each in ongoing if not each.excluded)
        days = (self.days_ago(each) or 0 for each in observed)
        self._illness = illness_days(days, max(onsets, default=0))

    def days_ago(self, time: v2.Time) -> float | None:
        day = self._day(time)
        return self._last[day[0]] - day[1] if day and day[0] in self._last else None

    def time_at(self, time: v2.Time, undated: Time = "now") -> Time:
        days = self.days_ago(time)
        return undated if days is None else time_of(days, self._illness)

    def time_of_ended(self, end: v2.Time) -> Time:
        days = self.days_ago(end)
        if days is not None and days < 0:
            return "now"
        return "remote" if days is None or days > illness_days(()) else "resolved"

    def _day(self, time: v2.Time) -> tuple[str, float] | None:
        """The day on one of two scales: the patient's age, or else the calendar."""
        if time.date and self._birth:
            return "age", (parse_time(time.date) - parse_time(self._birth)) / timedelta(1)
        if time.date:
            return "date", parse_time(time.date).timestamp() / timedelta(1).total_seconds()
        return None if time.years is None else ("age", time.years * DAYS_A_YEAR)


def _case(packet: v2.Phenopacket, top: v2.TopLevel, place: Place, default_id: str) -> Case:
    clock, diagnoses = _Clock(packet), _diagnoses(packet)
    # A feature that has not resolved has no attribute to give but its status.
    features = [each for each in packet.phenotypic_features if each.excluded or not each.resolution]
    cited = [*packet.meta_data.external_references, *top.meta_data.external_references]
    pubmed = _PUBMED.search(" ".join([*(reference.id for reference in cited), packet.id]))
    sex = packet.subject.sex.casefold().removesuffix("_sex")
    results = [result for each in packet.measurements for result in _results(each, clock)]
    return Case(
        id=packet.id or default_id,
        age=packet.subject.years,
        sex=stated_sex(_SEX_NUMBERS.get(sex, sex)),
        positive=tuple(each.type.term for each in features if not each.excluded),
        negative=tuple(each.type.term for each in features if each.excluded),
        reference=tuple(dict.fromkeys(each.term for each in diagnoses)),
        observations=tuple(each for each in results if isinstance(each, Observation)),
        statements=(
            *_history(packet, diagnoses, clock),
            *_actions(packet, diagnoses, clock),
            *(each for each in results if isinstance(each, Statement)),
        ),
        labels={each.type.term: each.type.label for each in features if each.type.label},
        publication=f"PMID:{pubmed[1]}" if pubmed else None,
        notes=("of this family, only the proband is read.",) if top.relatives else (),
        place=place,
    )


def _diagnoses(packet: v2.Phenopacket) -> list[v2.Term]:
    """An interpretation outranks `diseases`, which may list the patient's other illnesses too."""
    interpreted = [each.diagnosis.disease for each in packet.interpretations]
    had = [each for each in packet.diseases if not each.excluded]
    listed = [each.term for each in [each for each in had if not each.resolution] or had]
    return [each for each in interpreted if each.term] or [each for each in listed if each.term]


def _may_be_among(term: v2.Term, diagnoses: list[v2.Term]) -> bool:
    """Another vocabulary's id may well name the same disease, which must not be given away."""
    prefix = term.id.partition(":")[0]
    is_comparable = any(each.id.partition(":")[0] == prefix for each in diagnoses)
    return bool(diagnoses) and (not is_comparable or term.term in {d.term for d in diagnoses})


def _statement(term: v2.Term, attributes: Attributes) -> Statement:
    return Statement(text=term.label or term.term, code=term.term, attributes=attributes)


def _history(
    packet: v2.Phenopacket, diagnoses: list[v2.Term], clock: _Clock
) -> Iterator[Statement]:
    for feature in packet.phenotypic_features:
        if (end := feature.resolution) and not feature.excluded:
            time = clock.time_of_ended(end)
            if time == "resolved" and clock.time_at(feature.onset) != "remote":
                time = "this illness"
            ended = Attributes(time=time, date=end.date or None)
            yield _statement(feature.type, ended)
    for disease in packet.diseases:
        if disease.excluded:
            yield _statement(disease.term, Attributes(section="past", assertion="absent"))
        elif disease.resolution and disease.term not in diagnoses:
            time = "now" if clock.time_of_ended(disease.resolution) == "now" else "resolved"
            yield _statement(disease.term, Attributes(section="past", time=time))
        elif not _may_be_among(disease.term, diagnoses):
            yield _statement(disease.term, Attributes(section="past"))


def _actions(
    packet: v2.Phenopacket, diagnoses: list[v2.Term], clock: _Clock
) -> Iterator[Statement]:
    """What is done for the diagnosis is the course of the illness. The rest is its history."""
    treated = Attributes(section="course", time="after treatment")
    for action in packet.medical_actions:
        is_treatment = action.treatment_target.term in {each.term for each in diagnoses}
        if drug := action.treatment:
            ends = [each.interval.end for each in drug.dose_intervals]
            end = v2.Time(timestamp=max(ends) if ends and all(ends) else "")
            has_ended = end.date or action.treatment_termination_reason
            time = clock.time_of_ended(end) if has_ended else "now"
            taken = Attributes(section="medicines", time=time)
            yield _statement(drug.agent, treated if is_treatment else taken)
        if done := action.procedure:
            past = Attributes(section="past", time=clock.time_at(done.performed, "remote"))
            yield _statement(done.code, treated if is_treatment else past)
        yield from (_statement(event, treated) for event in action.adverse_events)


def _results(measurement: v2.Measurement, clock: _Clock) -> Iterator[Observation | Statement]:
    observed, assay = measurement.time_observed, measurement.assay
    attributes = Attributes(time=clock.time_at(observed), date=observed.date or None)

    def of(test: v2.Term, **result: Any) -> Observation:
        return Observation(
            text=test.label or test.id,
            loinc=test.code("LOINC"),
            days_ago=clock.days_ago(observed) or 0,
            attributes=attributes,
            **result,
        )

    parts = [(part.type, part.quantity) for part in measurement.complex_value.typed_quantities]
    if measurement.value.quantity:
        parts.append((assay, measurement.value.quantity))
    for test, quantity in parts:
        normal, unit = quantity.reference_range or v2.Range(), quantity.unit
        if normal.unit.term not in ("", unit.term):
            normal = v2.Range()
        spelling = unit.code("UCUM") or unit.label or unit.id or None
        yield of(test, value=quantity.value, unit=spelling, low=normal.low, high=normal.high)
    if answer := measurement.value.ontology_class:
        meaning = meaning_of([answer.label])
        if level := LEVELS.get(meaning) or DETECTIONS.get(meaning):
            yield of(assay, interpretation=level)
        elif answer.code("HP"):
            yield _statement(answer, attributes)
        elif not meaning:
            text = f"{assay.label or assay.id}: {answer.label or answer.id}"
            yield Statement(text=text, attributes=attributes)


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
