"""Conditions, medicines, allergies, procedures and relatives, as statements with attributes."""

import re
from dataclasses import replace

from kbtools.formats.cases.fhir import resources as r4
from kbtools.formats.cases.fhir.chart import Chart
from kbtools.model.attributes import Assertion, Attributes, Section, Time

# Codes of the specification's own value sets.
_ASSERTIONS: dict[str, Assertion] = {
    **dict.fromkeys(("refuted", "not-taken"), "absent"),
    **dict.fromkeys(("unconfirmed", "provisional", "differential"), "uncertain"),
    **dict.fromkeys(("intended", "draft", "preparation", "not-done"), "hypothetical"),
    **dict.fromkeys(("proposal", "option"), "hypothetical"),
}
_ENDED = ("completed", "stopped", "on-hold")
_NOT_BY_BLOOD = re.compile(
    r"^STP|step|adopt|fost|in.?law|SPS|spouse|husb|wife|partner|DOMPART|SIGOTHR", re.IGNORECASE
)


def read_history(chart: Chart) -> None:
    for encounter in chart.all(r4.Encounter):
        time, date = chart.time_at(encounter.time), encounter.time or None
        for reason in encounter.reason_code:
            chart.state(reason, encounter, Attributes(section="complaint", time=time, date=date))
    for condition in chart.all(r4.Condition):
        chart.state(condition.code, condition, _of_condition(condition, chart))
    for use in chart.all(r4.MedicationUse):
        name = use.medication_codeable_concept.name
        name = name or chart.name_of("Medication", use.medication_reference, use)
        chart.state(name, use, _of_medicine(use, chart))
    for procedure in chart.all(r4.Procedure):
        chart.state(procedure.code, procedure, _of_procedure(procedure, chart))
    for allergy in chart.all(r4.AllergyIntolerance):
        listed = Attributes(section="allergies", assertion=_assertion(*_verification(allergy)))
        reactions = (each for reaction in allergy.reaction for each in reaction.manifestation)
        for concept in (allergy.code, *reactions):
            chart.state(concept, allergy, listed)
    for member in chart.all(r4.FamilyMemberHistory):
        _read_relative(member, chart)


def _verification(resource: r4.Verified) -> list[str]:
    return sorted(resource.verification_status.codes)


def _assertion(*codes: str) -> Assertion:
    return next((_ASSERTIONS[code] for code in codes if code in _ASSERTIONS), "present")


def _of_condition(condition: r4.Condition, chart: Chart) -> Attributes:
    """A diagnosis made in this illness is an assessment. An older one is past history."""
    categories = {code for category in condition.category for code in category.codes}
    is_diagnosis = "encounter-diagnosis" in categories
    is_old = chart.time_at(condition.time) == "remote"
    time: Time = "now"
    if condition.clinical_status.codes & {"inactive", "remission"}:
        time = "remote"
    elif condition.is_over:
        came_and_went = not is_old and chart.time_of_ended(condition.end) != "remote"
        time = "this illness" if came_and_went else "resolved"
    elif is_old and is_diagnosis and not condition.clinical_status.codes:
        time = "remote"  # Nothing says that it outlasted its encounter.
    section: Section | None = None
    if time in ("remote", "resolved"):
        section = "past"
    elif is_diagnosis and (not is_old or chart.is_current_encounter(condition.encounter)):
        section = "assessment"
    elif is_old or "problem-list-item" in categories:
        section = "past" if is_old or not condition.time else "assessment"
    assertion = _assertion(*_verification(condition))
    return Attributes(section=section, assertion=assertion, time=time, date=condition.time or None)


def _of_medicine(use: r4.MedicationUse, chart: Chart) -> Attributes:
    """What is ordered or given for this illness is its treatment, and no drug that was taken."""
    taken = Attributes(section="medicines", assertion=_assertion(use.status), date=use.time or None)
    if isinstance(use, r4.MedicationAdministration):
        is_old = chart.time_at(use.end or use.time) == "remote"
        return replace(taken, section="course", time="remote" if is_old else "after treatment")
    if isinstance(use, r4.MedicationRequest):
        is_new = chart.is_current_encounter(use.encounter) and not use.reported
        if is_new or use.do_not_perform or _assertion(use.status, use.intent) != "present":
            return replace(taken, section="plan", assertion="hypothetical")
    if use.status in _ENDED or chart.days_ago(use.end) >= 1:
        return replace(taken, time=chart.time_of_ended(use.end or use.time))
    return taken


def _of_procedure(procedure: r4.Procedure, chart: Chart) -> Attributes:
    assertion, date = _assertion(procedure.status), procedure.time or None
    if chart.is_current_encounter(procedure.encounter):
        return Attributes(section="course", assertion=assertion, time="after treatment", date=date)
    time = chart.time_at(date) if date else "remote"
    return Attributes(section="past", assertion=assertion, time=time, date=date)


def _read_relative(member: r4.FamilyMemberHistory, chart: Chart) -> None:
    relationship = (*member.relationship.codes, *member.relationship.names)
    is_kin = not any(map(_NOT_BY_BLOOD.search, relationship))
    for condition in member.condition:
        attributes = Attributes(
            section="family",
            subject="relative" if is_kin else "other",
            assertion="uncertain" if condition.modifier_extension else "present",
        )
        chart.state(condition.code, member, attributes)
