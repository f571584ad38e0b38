"""A patient's Observations, reports and notes, as measured values, statements and prose."""

import re
from base64 import b64decode
from dataclasses import replace

from kbtools.formats.cases.answers import ASSERTIONS, DETECTIONS, LEVELS, meaning_of
from kbtools.formats.cases.fhir import resources as r4
from kbtools.formats.cases.fhir.chart import Chart, with_doubts
from kbtools.model.attributes import Attributes, Section
from kbtools.model.case import Level, Observation

_SECTIONS: dict[str, Section] = {
    "social-history": "social",
    **dict.fromkeys(("vital-signs", "exam"), "examination"),
    **dict.fromkeys(("laboratory", "imaging"), "results"),
}
_NUMBER = r"(\d{1,9}(?:\.\d{1,9})?)"
_WRITTEN_QUANTITY = re.compile(rf"([<>]=?)? ?{_NUMBER} ?(\+|%|[^\W\d]*/[^\W\d]\w*|)")
_WRITTEN_RANGE = re.compile(rf"(?:{_NUMBER} ?-|<=?) ?{_NUMBER}")


def read_results(chart: Chart) -> None:
    reports = chart.all(r4.DiagnosticReport)
    report_of = {chart.id_of(each): report for report in reports for each in report.result}
    for observation in chart.all(r4.Observation):
        _read_observation(observation, report_of.get(observation.id), chart)
    for report in reports:
        time, date = chart.time_at(report.time), report.time or None
        attributes = Attributes(section="results", time=time, date=date)
        for concept in report.conclusion_code:
            chart.state(concept, report, attributes)
        _read_prose(report.conclusion, report, attributes, chart)
        _read_attachments(report.presented_form, report, chart)
    for note in chart.all(r4.DocumentReference):
        _read_attachments([each.attachment for each in note.content], note, chart)


def _read_observation(
    observation: r4.Observation, report: r4.DiagnosticReport | None, chart: Chart
) -> None:
    specimen = chart.name_of("Specimen", observation.specimen, observation)
    if report:
        observation.time = observation.time or report.time
        if not specimen and len(report.specimen) == 1:
            specimen = chart.name_of("Specimen", report.specimen[0], report)
    categories = sorted(code for category in observation.category for code in category.codes)
    is_own = all(chart.id_of(each) == chart.patient_id != "" for each in observation.focus)
    attributes = Attributes(
        section=next((_SECTIONS[each] for each in categories if each in _SECTIONS), None),
        subject="patient" if is_own else "other",
        time=chart.time_at(observation.time),
        date=observation.time or None,
    )
    if observation.component:  # A panel's own flag only repeats that of some component.
        observation.interpretation = []
    answered = [each for each in (observation, *observation.component) if _is_answered(each)]
    for result in answered:
        given = with_doubts(attributes, observation, result)
        if measured := _measured(result):
            days = chart.days_ago(observation.time)
            chart.measured.append(
                replace(measured, specimen=specimen, days_ago=days, attributes=given)
            )
        else:
            _read_answer(result, observation, given, chart, is_survey="survey" in categories)
    if not answered and not observation.has_member and attributes.time != "remote":
        chart.notes.append(f"the Observation {observation.code.name!r} has no value that is read.")


def _answer(result: r4.Result) -> str:
    return next(iter(result.value_codeable_concept.names), result.value_string).strip()


def _flag(result: r4.Result) -> str:
    return meaning_of(
        each for concept in result.interpretation for each in (*sorted(concept.codes), concept.name)
    )


def _meaning(result: r4.Result) -> str:
    """What the value means or, if it is none of the usual answers, what its flag means."""
    value = result.value_codeable_concept
    if result.value_boolean is not None:
        return "present" if result.value_boolean else "absent"
    if value.is_in("data-absent-reason") or value.is_in("nullflavor"):
        return "unknown"
    if value.is_in("v2-0136"):  # Its N is no, where a flag's is normal.
        return "present" if "Y" in value.codes else "absent"
    said = [*value.names, *sorted(value.codes), result.value_string]
    return meaning_of(said) or _flag(result)


def _is_answered(result: r4.Result) -> bool:
    if _quantity(result).value is not None:
        return True
    meaning = _meaning(result)
    is_given = meaning or _answer(result) or result.value_codeable_concept.curie
    return bool(is_given) and meaning != "unknown" and not result.data_absent_reason


def _measured(result: r4.Result) -> Observation | None:
    """A number, a level, or what a LOINC-coded test detected."""
    quantity, code, meaning = _quantity(result), result.code, _meaning(result)
    level: Level | None = LEVELS.get(meaning)
    if quantity.value is None:
        is_finding = code.curie or result.value_codeable_concept.curie
        is_reply = result.value_boolean is not None or _answer(result).lower() in ("yes", "no")
        if code.loincs and not is_reply:
            level = level or DETECTIONS.get(meaning)
        if not level or is_finding or (_answer(result) and not code.loincs):
            return None
    normal = _normal_range(result, quantity)
    return Observation(
        text=code.name,
        loinc=next(iter(code.loincs), None),
        aliases=(*code.loincs[1:], *code.names[1:]),
        value=quantity.value,
        unit=quantity.unit_name or None,
        comparator=quantity.comparator,
        low=normal.low.value,
        high=normal.high.value,
        interpretation=level,
    )


def _read_answer(
    result: r4.Result, source: r4.Resource, attributes: Attributes, chart: Chart, *, is_survey: bool
) -> None:
    code, value = result.code, result.value_codeable_concept
    meaning, answer = _meaning(result), _answer(result)
    stated = replace(attributes, time="remote") if meaning == "past" else attributes
    if attributes.assertion == "present":
        stated = replace(stated, assertion=ASSERTIONS.get(meaning, "present"))
    is_value_named = bool(value.curie) or (value.is_in("snomed") and not meaning_of(value.names))
    if value.curie or (is_value_named and answer and (code.loincs or meaning in ASSERTIONS)):
        chart.state(value, source, stated)
    elif meaning in ("positive", "negative") and not code.curie and not code.is_in("snomed"):
        _read_prose(f"{code.name}: {meaning}.", source, attributes, chart)
    elif meaning in ASSERTIONS:
        chart.state(code, source, stated)
    # A LOINC name or a question is no prose: "Nitrite [Presence] in Urine" would read as present.
    elif answer and (not code.loincs or answer[0].isdigit()) and not is_survey:
        _read_prose(f"{code.name}: {answer}.", source, attributes, chart)
    elif " " in answer and not is_survey:
        _read_prose(f"{answer}.", source, attributes, chart)
    elif attributes.time != "remote":
        chart.notes.append(f"the Observation {code.name!r} is {answer!r}, which is not read.")


def _read_prose(text: str, source: r4.Resource, attributes: Attributes, chart: Chart) -> None:
    """A case's text can only say what holds for the patient in this illness."""
    given = with_doubts(attributes, source)
    if (given.subject, given.assertion) == ("patient", "present") and given.time != "remote":
        chart.paragraphs += filter(None, [text])
    else:
        chart.state(text, source, given)


def _read_attachments(attachments: list[r4.Attachment], source: r4.Resource, chart: Chart) -> None:
    if chart.time_at(source.time) == "remote" or source.status == "superseded" or not attachments:
        return
    plain = [each for each in attachments if each.content_type.startswith("text/plain")]
    try:
        texts = [b64decode(each.data).decode("utf-8-sig") for each in plain if each.data]
    except ValueError:
        texts = []
    if texts and not source.modifier_extension:
        chart.paragraphs += texts
    else:
        chart.notes.append("an attached document is not read: only plain UTF-8 text is.")


def _quantity(result: r4.Result) -> r4.Quantity:
    """The number, which a laboratory may send as a string: "<0.01 ng/mL", "3+"."""
    if result.value_quantity:
        return result.value_quantity
    if written := _WRITTEN_QUANTITY.fullmatch(_answer(result)):
        fields = zip(("comparator", "value", "unit"), written.groups(), strict=True)
        return r4.Quantity.model_validate(dict(fields))
    low, high = result.value_range.low, result.value_range.high
    if low.value is not None and high.value is not None:
        return high.model_copy(update={"value": (low.value + high.value) / 2})
    return r4.Quantity(value=result.value_integer)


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
