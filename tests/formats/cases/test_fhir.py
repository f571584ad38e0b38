import json

import pytest

from kbtools.formats.cases.files import read_cases
from kbtools.model.case import Observation
from kbtools.model.errors import InputError

SNOMED = "http://snomed.info/sct"
PATIENT = {"resourceType": "Patient", "id": "p", "gender": "female", "birthDate": "1980-03"}


def coded(code, system="http://loinc.org", **more):
    return {"coding": [{"system": system, "code": code}], **more}


def observation(code, value=None, **more):
    quantity = {} if value is None else {"valueQuantity": {"value": value, "code": "mmol/L"}}
    return {"resourceType": "Observation", "code": coded(code), **quantity, **more}


def condition(name, **statuses):
    concepts = {f"{key}Status": coded(code, "") for key, code in statuses.items()}
    return {"resourceType": "Condition", "code": {"text": name}, **concepts}


@pytest.fixture
def read(write):
    def read(*resources):
        entries = [{"fullUrl": f"urn:uuid:{n}", "resource": r} for n, r in enumerate(resources)]
        bundle = {"resourceType": "Bundle", "timestamp": "2030-03-01T00:00:00Z", "entry": entries}
        return list(read_cases([write({"b.json": json.dumps(bundle)}) / "b.json"]))

    return read


def test_age_is_taken_at_the_last_entry_or_else_at_the_bundle(read):
    (case,) = read(PATIENT, observation("2823-3", 3, effectiveDateTime="2020-03-01"))
    assert (case.sex, case.age, read(PATIENT)[0].age) == ("female", 40, 50)


def test_an_observation_keeps_its_comparator_range_and_interpretation(read):
    potassium = observation(
        "2823-3",
        valueQuantity={"value": 2, "comparator": "<", "unit": "mEq/l", "code": "meq/L"},
        referenceRange=[
            {"low": {"value": 3.5, "code": "meq/L"}, "high": {"value": 5}},
            {"low": {"value": 2.5}, "type": coded("treatment", "")},
        ],
        interpretation=[coded("LL", "")],
    )
    assert read(potassium)[0].observations == (
        Observation(
            text="2823-3",
            loinc="2823-3",
            value=2,
            unit="meq/L",
            comparator="<",
            low=3.5,
            high=5,
            interpretation="low",
        ),
    )


def test_a_value_may_be_a_range_and_a_range_or_a_unit_only_text(read):
    (case,) = read(
        observation("5821-4", valueRange={"low": {"value": 10}, "high": {"value": 20}}),
        observation("2823-3", 3, referenceRange=[{"text": "3.5 - 5.1"}]),
        observation(
            "2777-1",
            valueQuantity={"value": 1, "unit": "mmol/L", "system": SNOMED, "code": "258813002"},
        ),
    )
    found = [(each.value, each.unit, each.low, each.high) for each in case.observations]
    assert found == [(15, None, None, None), (3, "mmol/L", 3.5, 5.1), (1, "mmol/L", None, None)]


def test_a_fetal_heart_rate_is_not_the_mothers(read):
    (case,) = read(PATIENT, observation("8867-4", 150, focus=[{"reference": "Patient/fetus"}]))
    assert not case.observations
    assert "1 about a fetus" in case.notes[0]


def test_components_are_observations_of_their_own(read):
    pressure = observation(
        "85354-9",
        interpretation=[coded("H", "")],
        component=[observation("8480-6", 178), observation("8462-4", 110)],
    )
    found = read(pressure)[0].observations
    assert [(each.loinc, each.value) for each in found] == [("8480-6", 178), ("8462-4", 110)]


def test_the_latest_result_counts_and_one_entered_in_error_never(read):
    (case,) = read(
        observation("2823-3", 9, effectiveDateTime="2020-01-03", status="entered-in-error"),
        observation("2823-3", 3, effectiveDateTime="2020-01-01T23:00:00-05:00"),
        observation("2823-3", 4, effectiveDateTime="2020-01-02T01:00:00Z"),
    )
    assert [each.value for each in case.observations] == [3]
    assert "1 earlier set aside" in case.notes[0]


def test_a_condition_counts_by_its_verification_and_clinical_status(read):
    (case,) = read(
        condition("fever", verification="confirmed", clinical="active"),
        condition("cough", verification="refuted"),
        condition("rash", verification="entered-in-error"),
        condition("gout", verification="differential"),
        condition("stroke", clinical="resolved"),
        condition("stroke") | {"abatementString": "in 2013"},
    )
    assert (case.positive, case.negative) == (("fever",), ("cough",))
    assert case.text == "Past history of stroke, years ago."
    assert case.notes == ("the Condition 'gout' is differential: left out.",)


def test_coded_and_worded_results_become_findings_and_lines(read):
    (case,) = read(
        observation("", interpretation=[coded("NEG", "")]) | {"code": coded("HP:0001250", "")},
        observation("", valueBoolean=True) | {"code": {"text": "Cough"}},
        observation("", valueString="2+") | {"code": {"text": "Urine protein"}},
    )
    assert (case.positive, case.negative) == (("Cough",), ("HP:0001250",))
    assert case.text == "Urine protein: 2+."


def answered(code, name, answer, **more):
    concept = {"valueCodeableConcept": {"text": answer}}
    return observation(code, **concept, **more) | {"code": coded(code, text=name)}


def test_a_loinc_name_or_a_question_is_never_read_as_prose(read):
    survey = {"category": [coded("survey", "")]}
    (case,) = read(
        answered("5802-4", "Nitrite [Presence] in Urine", "Negative (qualifier value)"),
        answered("20454-5", "Protein [Presence] in Urine", "3+"),
        answered("72166-2", "Tobacco smoking status", "Never smoked tobacco (finding)"),
        answered("93038-8", "Are you tense or anxious?", "Not at all", **survey),
        answered("64145-6", "Cough", "No", **survey),
    )
    results = [(each.value, each.unit, each.interpretation) for each in case.observations]
    assert results == [(None, None, "normal"), (3, "+", None)]
    assert (case.text, case.positive, case.negative) == ("Never smoked tobacco.", (), ("Cough",))
    assert "'Not at all', which is not read" in case.notes[0]


def test_a_surveys_answer_in_snomed_stands_on_its_own(read):
    answer = {"valueCodeableConcept": coded("449868002", SNOMED, text="Smokes tobacco daily")}
    (case,) = read(observation("72166-2", category=[coded("survey", "")], **answer))
    assert case.text == "Smokes tobacco daily."


def test_a_result_from_over_a_year_before_the_last_is_set_aside(read):
    (case,) = read(
        observation("718-7", 4, effectiveDateTime="2009-01-01"),
        observation("2339-0", 17, effectiveDateTime="2024-01-01"),
        observation("2345-7", 5, effectiveDateTime="2024-01-31"),
    )
    assert [(each.value, each.days_ago) for each in case.observations] == [(17, 30), (5, 0)]


def test_each_patient_gets_only_their_own_resources(read):
    first, second = read(
        PATIENT,
        {"resourceType": "Patient", "id": "q"},
        condition("fever") | {"subject": {"reference": "Patient/p"}},
        condition("cough") | {"subject": {"reference": "urn:uuid:1"}},
        condition("rash") | {"subject": {"reference": "Patient/other"}},
        {"resourceType": "Encounter"},
    )
    assert [(c.id, c.positive) for c in (first, second)] == [("p", ("fever",)), ("q", ("cough",))]
    assert "1 Encounter, 1 about no Patient" in first.notes[0]


@pytest.mark.parametrize(
    ("resource", "message"),
    [
        (observation("2823-3", "high"), r"valueQuantity.value: .* in entry 1"),
        (PATIENT | {"birthDate": "03/04/1980"}, "not an ISO date"),
    ],
)
def test_a_malformed_resource_is_refused_with_its_place(read, resource, message):
    with pytest.raises(InputError, match=f"b.json:1: .*{message}"):
        read(resource)
