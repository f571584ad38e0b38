"""FHIR R4 bundles as cases: Patient, Observation and Condition."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from kbtools.formats import fhir_resources as r4
from kbtools.formats.ages import DAYS_A_YEAR, OLDEST
from kbtools.formats.documents import validated
from kbtools.formats.tables import parse_sex
from kbtools.model.case import Case, Level, Observation
from kbtools.model.errors import InputError, Place

_STANDARD = "FHIR R4"
_NEVER = datetime.min.replace(tzinfo=UTC)

# Codes of the specification's own value sets.
_VOID = {"entered-in-error", "cancelled", "registered"}
_UNSURE = {"unconfirmed", "provisional", "differential"}
_PAST = {"inactive", "remission", "resolved"}
_LEVELS: dict[str, Level] = {
    **dict.fromkeys(("L", "LL", "LU", "<", "low"), "low"),
    **dict.fromkeys(("H", "HH", "HU", ">", "high"), "high"),
    **dict.fromkeys(("N", "normal"), "normal"),
}
_DETECTED = {"POS": "positive", "DET": "positive", "NEG": "negative", "ND": "negative"}


@dataclass
class _Chart:
    """One patient's resources, and what has been made of them."""

    patient: r4.Patient
    resources: list[r4.Observation | r4.Condition] = field(default_factory=list)
    positive: list[r4.Concept] = field(default_factory=list)
    negative: list[r4.Concept] = field(default_factory=list)
    observations: list[Observation] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def is_fhir(document: dict[str, Any]) -> bool:
    return "resourceType" in document


def fhir_cases(document: dict[str, Any], place: Place, default_id: str) -> Iterator[Case]:
    """A case for each Patient of a bundle, or one case if it has none."""
    if document["resourceType"] != "Bundle":
        raise InputError("this FHIR resource is not a Bundle. Put a patient's resources in one.")
    bundle = validated(r4.Bundle, document, _STANDARD, place)
    charts, notes = _charts(bundle, place)
    for number, chart in enumerate(charts, start=1):
        _read_chart(chart)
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


def _charts(bundle: r4.Bundle, place: Place) -> tuple[list[_Chart], list[str]]:
    charts: list[_Chart] = []
    by_reference: dict[str, _Chart] = {}
    resources: list[r4.Observation | r4.Condition] = []
    unread: Counter[str] = Counter()
    for number, entry in enumerate(bundle.entry, start=1):
        kind = entry.resource.get("resourceType")
        standard = f"{_STANDARD}, in entry {number}"
        if kind == "Patient":
            charts.append(chart := _Chart(validated(r4.Patient, entry.resource, standard, place)))
            by_reference |= {_target(entry.full_url): chart, chart.patient.id: chart}
        elif kind == "Observation":
            resources.append(validated(r4.Observation, entry.resource, standard, place))
        elif kind == "Condition":
            resources.append(validated(r4.Condition, entry.resource, standard, place))
        elif isinstance(kind, str):
            unread[kind] += 1
    if not charts:
        for subject in dict.fromkeys(_target(each.subject.reference) for each in resources):
            by_reference[subject] = _Chart(r4.Patient(id=subject))
        named = [chart for subject, chart in by_reference.items() if subject]
        charts = named or [_Chart(r4.Patient())]
    for resource in resources:
        subject = _target(resource.subject.reference)
        if subject and subject in by_reference:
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


def _read_chart(chart: _Chart) -> None:
    results: list[tuple[datetime, r4.Result]] = []
    for resource in chart.resources:
        if isinstance(resource, r4.Condition):
            _read_condition(resource, chart)
        elif resource.status not in _VOID:
            time = _instant(resource.time) if resource.time else _NEVER
            results += [(time, result) for result in (resource, *resource.component)]
            if not resource.component and not _is_answered(resource):
                chart.notes.append(f"the Observation {resource.code.name!r} has no value.")
    answered = [(time, r.code.loinc or r.code.term, r) for time, r in results if _is_answered(r)]
    latest = {test: time for time, test, _ in sorted(answered, key=lambda result: result[0])}
    current = [result for time, test, result in answered if time == latest[test]]
    for result in current:
        _read_result(result, chart)
    if earlier := len(answered) - len(current):
        chart.notes.append(f"only a test's latest result is read: {earlier} earlier set aside.")


def _read_condition(condition: r4.Condition, chart: _Chart) -> None:
    verification = condition.verification_status.codes
    if verification & _VOID or not condition.code.name:
        return
    if "refuted" in verification:
        chart.negative.append(condition.code)
    elif unsure := verification & _UNSURE:
        chart.notes.append(f"the Condition {condition.code.name!r} is {min(unsure)}: left out.")
    elif condition.clinical_status.codes & _PAST or condition.abatement_date_time:
        chart.lines.append(f"Past history of {condition.code.name}.")
    else:
        chart.positive.append(condition.code)


def _is_answered(result: r4.Result) -> bool:
    value = result.value_quantity.value if result.value_quantity else result.value_integer
    flags = _flags(result)
    return (
        value is not None
        or result.value_boolean is not None
        or bool(result.value_string or result.value_codeable_concept.name)
        or any(flag in _LEVELS or flag in _DETECTED for flag in flags)
    )


def _flags(result: r4.Result) -> list[str]:
    return [code for concept in result.interpretation for code in sorted(concept.codes)]


def _read_result(result: r4.Result, chart: _Chart) -> None:
    quantity = result.value_quantity or r4.Quantity(value=result.value_integer)
    level = next((_LEVELS[flag] for flag in _flags(result) if flag in _LEVELS), None)
    detected = next((_DETECTED[flag] for flag in _flags(result) if flag in _DETECTED), "")
    words = result.value_codeable_concept.name or result.value_string or detected
    if result.value_boolean is not None:
        (chart.positive if result.value_boolean else chart.negative).append(result.code)
    elif result.value_codeable_concept.term.startswith("HP:"):
        chart.positive.append(result.value_codeable_concept)
    elif detected and result.code.term.startswith("HP:"):
        (chart.positive if detected == "positive" else chart.negative).append(result.code)
    elif quantity.value is None and level is None:
        chart.lines.append(f"{result.code.name}: {words}.")
    else:
        normal = _normal_range(result, quantity)
        chart.observations.append(
            Observation(
                text=result.code.name,
                loinc=result.code.loinc,
                value=quantity.value,
                unit=quantity.code or quantity.unit or None,
                comparator=quantity.comparator,
                low=normal.low.value,
                high=normal.high.value,
                interpretation=level,
            )
        )


def _normal_range(result: r4.Result, quantity: r4.Quantity) -> r4.Range:
    """The one normal range in the value's own unit. Of several, none is known to apply."""
    ranges = [
        each
        for each in result.reference_range
        if each.type.codes <= {"normal"}
        and {end.code or end.unit for end in (each.low, each.high)}
        <= {"", quantity.code, quantity.unit}
    ]
    return ranges[0] if len(ranges) == 1 else r4.Range()


def _instant(text: str) -> datetime:
    """A FHIR date or dateTime, which may stop at the year or the month."""
    try:
        time = datetime.fromisoformat(text + {4: "-01-01", 7: "-01"}.get(len(text), ""))
    except ValueError:
        raise InputError(f"{text[:40]!r} is not a FHIR date. Write it as 2024-03-31.") from None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _age(chart: _Chart, bundle: r4.Bundle) -> float | None:
    """Years at the chart's last entry, so that the answer does not change with the day."""
    if not chart.patient.birth_date:
        return None
    times = [each.time for each in chart.resources if each.time] or [bundle.timestamp]
    if not any(times):
        chart.notes.append("the bundle holds no date, so the age is today's.")
    last = max(map(_instant, times)) if any(times) else datetime.now(UTC)
    years = (last - _instant(chart.patient.birth_date)).days / DAYS_A_YEAR
    if not -1 / DAYS_A_YEAR <= years <= OLDEST:
        raise InputError(f"birthDate gives an age outside 0 to {OLDEST} years. Correct it.")
    return round(max(years, 0), 2)
