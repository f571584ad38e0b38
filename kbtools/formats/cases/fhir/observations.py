"""A patient's FHIR Observations, as measurements, findings and lines of prose."""

import re
from dataclasses import dataclass, field
from datetime import timedelta

from kbtools.formats.cases.fhir import resources as r4
from kbtools.model.ages import parse_time
from kbtools.model.case import Level, Observation

CURRENT_DAYS = 365
"""A record may span a lifetime. A result this long before the last one is not of this illness."""

# Codes of FHIR's interpretations, and LOINC's and SNOMED CT's answers, with their display names.
_LEVELS: dict[str, Level] = {
    **dict.fromkeys(("l", "ll", "lu", "<", "low"), "low"),
    **dict.fromkeys(("h", "hh", "hu", ">", "high"), "high"),
    **dict.fromkeys(("n", "normal"), "normal"),
}
_FOUND = {
    **dict.fromkeys(("pos", "det", "positive", "detected", "present", "yes", "la33-6"), True),
    **dict.fromkeys(("neg", "nd", "negative", "not detected", "absent", "no", "la32-8"), False),
}
_NUMBER = r"(\d{1,9}(?:\.\d{1,9})?)"
_WRITTEN_QUANTITY = re.compile(rf"([<>]=?)? ?{_NUMBER} ?(\+|%|[^\W\d]*/\w+|)")
_WRITTEN_RANGE = re.compile(rf"(?:{_NUMBER} ?-|<=?) ?{_NUMBER}")


@dataclass
class Chart:
    """One patient's resources, and what has been made of them."""

    patient: r4.Patient
    resources: list[r4.Observation | r4.Condition] = field(default_factory=list)
    positive: list[r4.Concept] = field(default_factory=list)
    negative: list[r4.Concept] = field(default_factory=list)
    observations: list[Observation] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_observations(chart: Chart) -> None:
    """Add each test's latest result to the chart, unless it is too old."""
    valid = [
        each
        for each in chart.resources
        if isinstance(each, r4.Observation) and each.status not in r4.VOID
    ]
    last = max((parse_time(each.time) for each in valid if each.time), default=None)
    results = []
    for each in valid:
        # An undated result is current, but gives way to a dated one.
        days = (last - parse_time(each.time)) / timedelta(1) if last and each.time else CURRENT_DAYS
        # A panel's own flag only repeats that of some component.
        whole = each.model_copy(update={"interpretation": []}) if each.component else each
        answered = [result for result in (whole, *each.component) if _is_answered(result)]
        results += [
            (days, result.code.loinc or result.code.term, result, each) for result in answered
        ]
        if not answered and not each.has_member:
            chart.notes.append(f"the Observation {each.code.name!r} has no value that is read.")
    latest: dict[str, float] = {}
    for days, test, _, _ in results:
        latest[test] = min(days, latest.get(test, CURRENT_DAYS))
    current = [(days, result, each) for days, test, result, each in results if days == latest[test]]
    for days, result, each in current:
        is_survey = any("survey" in category.codes for category in each.category)
        _read_result(result, chart, days if last else 0, is_survey=is_survey)
    if earlier := len(results) - len(current):
        chart.notes.append(
            f"only a test's latest result is read, within a year of the last Observation: "
            f"{earlier} earlier set aside."
        )


def _is_answered(result: r4.Result) -> bool:
    stated = _quantity(result).value, _level(result), _found(result)
    return any(each is not None for each in stated) or bool(_answer(result))


def _read_result(result: r4.Result, chart: Chart, days_ago: float, *, is_survey: bool) -> None:
    code, found, answer = result.code, _found(result), _answer(result)
    is_measured = _quantity(result).value is not None or _level(result) is not None
    # A LOINC name or a question is no prose: "Nitrite [Presence] in Urine" would read as present.
    is_named_in_prose = not code.loinc and not is_survey
    is_finding = result.value_boolean is not None or code.term.startswith("HP:") or is_survey
    if result.value_codeable_concept.term.startswith("HP:"):
        chart.positive.append(result.value_codeable_concept)
    elif found is not None and is_finding:
        (chart.positive if found else chart.negative).append(code)
    elif is_measured or (found is not None and code.loinc):
        chart.observations.append(_measured(result, days_ago))
    elif is_named_in_prose:
        chart.lines.append(f"{code.name}: {answer or ('positive' if found else 'negative')}.")
    elif " " in answer and (not is_survey or result.value_codeable_concept.is_snomed):
        chart.lines.append(f"{answer}.")
    else:
        chart.notes.append(f"the Observation {code.name!r} is {answer!r}, which is not read.")


def _measured(result: r4.Result, days_ago: float) -> Observation:
    quantity, level, found = _quantity(result), _level(result), _found(result)
    if level is None and quantity.value is None:
        level = "high" if found else "normal"
    normal = _normal_range(result, quantity)
    return Observation(
        text=result.code.name,
        loinc=result.code.loinc,
        value=quantity.value,
        unit=quantity.unit_name or None,
        comparator=quantity.comparator,
        low=normal.low.value,
        high=normal.high.value,
        interpretation=level,
        days_ago=days_ago,
    )


def _answer(result: r4.Result) -> str:
    return (result.value_codeable_concept.name or result.value_string).strip()


def _flags(result: r4.Result) -> list[str]:
    return [code.lower() for concept in result.interpretation for code in sorted(concept.codes)]


def _level(result: r4.Result) -> Level | None:
    said = [*_flags(result), _answer(result).lower() if result.code.loinc else ""]
    return next((_LEVELS[each] for each in said if each in _LEVELS), None)


def _found(result: r4.Result) -> bool | None:
    codes = map(str.lower, sorted(result.value_codeable_concept.codes))
    said = [_answer(result).lower(), *codes, *_flags(result)]
    return next((_FOUND[each] for each in said if each in _FOUND), result.value_boolean)


def _quantity(result: r4.Result) -> r4.Quantity:
    """The number, which a laboratory may send as a string: "<0.01 ng/mL", "3+"."""
    if result.code.loinc and (written := _WRITTEN_QUANTITY.fullmatch(_answer(result))):
        fields = zip(("comparator", "value", "unit"), written.groups(), strict=True)
        return result.value_quantity or r4.Quantity.model_validate(dict(fields))
    low, high = result.value_range.low, result.value_range.high
    if low.value is not None and high.value is not None:
        return high.model_copy(update={"value": (low.value + high.value) / 2})
    return result.value_quantity or r4.Quantity(value=result.value_integer)


def _normal_range(result: r4.Result, quantity: r4.Quantity) -> r4.Range:
    """The one normal range in the value's own unit. Of several, none is known to apply."""
    ranges = [
        each
        for each in result.reference_range
        if each.type.codes <= {"normal"}
        and {each.low.unit_name, each.high.unit_name} <= {"", quantity.code, quantity.unit}
    ]
    if len(ranges) != 1:
        return r4.Range()
    if written := _WRITTEN_RANGE.fullmatch(ranges[0].text):
        low, high = (r4.Quantity(value=float(end) if end else None) for end in written.groups())
        return r4.Range(low=low, high=high)
    return ranges[0]
