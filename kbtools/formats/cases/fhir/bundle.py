"""FHIR R4 bundles as cases: Patient, Observation and Condition."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from kbtools.formats.cases.fhir import resources as r4
from kbtools.formats.cases.fhir.observations import Chart, read_observations
from kbtools.formats.documents import validated
from kbtools.model.ages import age_between, parse_time
from kbtools.model.case import Case
from kbtools.model.errors import InputError, Place
from kbtools.model.typed_values import parse_sex

_STANDARD = "FHIR R4"

# Codes of the specification's own value sets.
_UNSURE = {"unconfirmed", "provisional", "differential"}
_PAST = {"inactive", "remission", "resolved"}


def is_fhir(document: dict[str, Any]) -> bool:
    return "resourceType" in document


def fhir_cases(document: dict[str, Any], place: Place, default_id: str) -> Iterator[Case]:
    """A case for each Patient of a bundle, or one case if it has none."""
    if document["resourceType"] != "Bundle":
        raise InputError("this FHIR resource is not a Bundle. Put a patient's resources in one.")
    bundle = validated(r4.Bundle, document, _STANDARD, place)
    charts, notes = _charts(bundle, place)
    for number, chart in enumerate(charts, start=1):
        read_observations(chart)
        for resource in chart.resources:
            if isinstance(resource, r4.Condition):
                _read_condition(resource, chart)
        bundle_id = bundle.id or default_id
        age = _age(chart, bundle)
        yield Case(
            id=bundle_id if len(charts) == 1 else chart.patient.id or f"{bundle_id}#{number}",
            age=age,
            sex=parse_sex(chart.patient.gender),
            text="\n".join(dict.fromkeys(chart.lines)),
            positive=tuple(dict.fromkeys(concept.term for concept in chart.positive)),
            negative=tuple(dict.fromkeys(concept.term for concept in chart.negative)),
            observations=tuple(chart.observations),
            labels={c.term: c.name for c in chart.positive + chart.negative if c.term != c.name},
            notes=tuple(dict.fromkeys(chart.notes + notes)),
            place=place,
        )


def _charts(bundle: r4.Bundle, place: Place) -> tuple[list[Chart], list[str]]:
    charts: list[Chart] = []
    by_reference: dict[str, Chart] = {}
    resources: list[r4.Observation | r4.Condition] = []
    unread: Counter[str] = Counter()
    for number, entry in enumerate(bundle.entry, start=1):
        kind = entry.resource.get("resourceType")
        standard = f"{_STANDARD}, in entry {number}"
        if kind == "Patient":
            charts.append(chart := Chart(validated(r4.Patient, entry.resource, standard, place)))
            by_reference |= {_target(entry.full_url): chart, chart.patient.id: chart}
        elif kind == "Observation":
            resources.append(validated(r4.Observation, entry.resource, standard, place))
        elif kind == "Condition":
            resources.append(validated(r4.Condition, entry.resource, standard, place))
        elif isinstance(kind, str):
            unread[kind] += 1
    if not charts:
        for subject in dict.fromkeys(_target(each.subject.reference) for each in resources):
            by_reference[subject] = Chart(r4.Patient(id=subject))
        named = [chart for subject, chart in by_reference.items() if subject]
        charts = named or [Chart(r4.Patient())]
    for resource in resources:
        subject = _target(resource.subject.reference)
        if isinstance(resource, r4.Observation) and resource.focus:
            unread["about a fetus, a device or another focus"] += 1
        elif subject and subject in by_reference:
            by_reference[subject].resources.append(resource)
        elif len(charts) == 1 and not (subject and charts[0].patient.id):
            charts[0].resources.append(resource)
        else:
            unread["about no Patient of the bundle"] += 1
    counts = ", ".join(f"{count} {kind}" for kind, count in unread.items())
    return charts, [f"resources that are not read: {counts}."] if unread else []


def _target(reference: str) -> str:
    """The id in Patient/7, urn:uuid:7 or a full address."""
    return reference.partition("/_history/")[0].replace(":", "/").rpartition("/")[2]


def _read_condition(condition: r4.Condition, chart: Chart) -> None:
    verification = condition.verification_status.codes
    if verification & r4.VOID or not condition.code.name:
        return
    if "refuted" in verification:
        chart.negative.append(condition.code)
    elif unsure := verification & _UNSURE:
        chart.notes.append(f"the Condition {condition.code.name!r} is {min(unsure)}: left out.")
    elif condition.clinical_status.codes & _PAST or condition.abatement:
        # Worded as long past, so that a diagnosis counts as history and a symptom not at all.
        chart.lines.append(f"Past history of {condition.code.name}, years ago.")
    else:
        chart.positive.append(condition.code)


def _age(chart: Chart, bundle: r4.Bundle) -> float | None:
    """Years at the chart's last entry, so that the answer does not change with the day."""
    if not chart.patient.birth_date:
        return None
    times = [each.time for each in chart.resources if each.time] or [bundle.timestamp]
    if not any(times):
        chart.notes.append("the bundle holds no date, so the age is today's.")
    last = max(map(parse_time, times)) if any(times) else datetime.now(UTC)
    return age_between(parse_time(chart.patient.birth_date), last)
