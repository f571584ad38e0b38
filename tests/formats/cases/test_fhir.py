import json
from base64 import b64encode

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


def said(case, *attributes):
    return {
        each.code or each.text: tuple(getattr(each.attributes, name) for name in attributes)
        for each in case.statements
    }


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
    assert case.observations[0].attributes.subject == "other"


def test_components_are_observations_of_their_own(read):
    pressure = observation(
        "85354-9",
        interpretation=[coded("H", "")],
        component=[observation("8480-6", 178), observation("8462-4", 110)],
    )
    found = read(pressure)[0].observations
    assert [(each.loinc, each.value) for each in found] == [("8480-6", 178), ("8462-4", 110)]


def test_values_keep_their_dates_and_one_entered_in_error_is_void(read):
    (case,) = read(
        observation("2823-3", 9, effectiveDateTime="2020-01-03", status="entered-in-error"),
        observation("2823-3", 3, effectiveDateTime="2020-01-01T23:00:00-05:00"),
        observation("2823-3", 4, effectivePeriod={"start": "2020-01-02T01:00:00Z"}),
    )
    assert [(each.value, each.days_ago) for each in case.observations] == [(3, 0), (4, 3 / 24)]


def test_a_conditions_statuses_category_and_dates_give_its_attributes(read):
    problem = {"category": [coded("problem-list-item", "")]}
    diagnosis = {"category": [coded("encounter-diagnosis", "")]}
    (case,) = read(
        observation("2823-3", 4, effectiveDateTime="2024-03-10"),
        condition("fever", verification="confirmed", clinical="active"),
        condition("cough", verification="refuted"),
        condition("rash", verification="entered-in-error"),
        condition("gout", verification="differential"),
        condition("stroke") | {"abatementString": "in 2013"},
        condition("vomiting", clinical="resolved") | {"abatementDateTime": "2024-03-08"},
        condition("asthma", clinical="active") | problem,
        condition("diabetes", clinical="active") | diagnosis | {"onsetDateTime": "2010"},
        condition("pneumonia", clinical="active") | diagnosis | {"recordedDate": "2024-03-10"},
        condition("edema") | {"modifierExtension": [{"url": "x"}]},
    )
    assert said(case, "section", "assertion", "time") == {
        "fever": (None, "present", "now"),
        "cough": (None, "absent", "now"),
        "gout": (None, "uncertain", "now"),
        "stroke": ("past", "present", "resolved"),
        "vomiting": (None, "present", "this illness"),
        "asthma": ("past", "present", "now"),
        "diabetes": ("past", "present", "now"),
        "pneumonia": ("assessment", "present", "now"),
        "edema": (None, "uncertain", "now"),
    }


def test_medicines_are_taken_stopped_ordered_or_given(read):
    def use(kind, name, status, **more):
        medicine = {"medicationCodeableConcept": {"text": name}} if name else {}
        return {"resourceType": f"Medication{kind}", "status": status, **medicine, **more}

    inner = [{"resourceType": "Medication", "id": "m", "code": {"text": "digoxin"}}]
    (case,) = read(
        {"resourceType": "Encounter", "id": "e", "period": {"start": "2024-03-10"}},
        {"resourceType": "Medication", "id": "w", "code": {"text": "warfarin"}},
        use("Statement", "", "active", medicationReference={"reference": "Medication/w"}),
        use("Request", "", "active", medicationReference={"reference": "#m"}, contained=inner),
        use("Statement", "lithium", "stopped"),
        use("Statement", "aspirin", "not-taken"),
        use("Request", "opioid", "active", doNotPerform=True),
        use("Request", "ceftriaxone", "active", encounter={"reference": "Encounter/e"}),
        use("Administration", "heparin", "completed"),
    )
    assert said(case, "section", "assertion", "time") == {
        "warfarin": ("medicines", "present", "now"),
        "digoxin": ("medicines", "present", "now"),
        "lithium": ("medicines", "present", "remote"),
        "aspirin": ("medicines", "absent", "now"),
        "opioid": ("plan", "hypothetical", "now"),
        "ceftriaxone": ("plan", "hypothetical", "now"),
        "heparin": ("course", "present", "after treatment"),
    }


def test_allergies_relatives_and_procedures_have_their_sections(read):
    def member(code, name):
        fields = {"relationship": coded(code, ""), "condition": [{"code": {"text": name}}]}
        return {"resourceType": "FamilyMemberHistory", **fields}

    reaction = [{"manifestation": [{"text": "rash"}]}]
    (case,) = read(
        {"resourceType": "AllergyIntolerance", "code": {"text": "sulfa"}, "reaction": reaction},
        member("FTH", "colon cancer"),
        member("STPFTH", "gout"),
        {"resourceType": "Procedure", "status": "completed", "code": {"text": "splenectomy"}},
    )
    assert said(case, "section", "subject") == {
        "sulfa": ("allergies", "patient"),
        "rash": ("allergies", "patient"),
        "colon cancer": ("family", "relative"),
        "gout": ("family", "other"),
        "splenectomy": ("past", "patient"),
    }


def test_a_report_gives_its_date_and_specimen_to_its_results_and_a_note_its_text(read):
    report = {
        "resourceType": "DiagnosticReport",
        "effectiveDateTime": "2024-03-10",
        "specimen": [{"reference": "Specimen/s"}],
        "contained": [observation("2951-2", 20, id="na")],
        "result": [{"reference": "#na"}],
        "conclusion": "Dilute urine.",
    }
    attachment = {"contentType": "text/plain", "data": b64encode(b"Thirst.").decode()}
    note = {"resourceType": "DocumentReference", "content": [{"attachment": attachment}]}
    specimen = {"resourceType": "Specimen", "id": "s", "type": {"text": "Urine"}}
    (case,) = read(report, specimen, note, note | {"date": "2001-01-01", "content": []})
    (sodium,) = case.observations
    assert (sodium.specimen, sodium.attributes.date) == ("Urine", "2024-03-10")
    assert case.text == "Dilute urine.\n\nThirst."


def test_coded_and_worded_results_become_findings_and_lines(read):
    (case,) = read(
        observation("", interpretation=[coded("NEG", "")]) | {"code": coded("HP:0001250", "")},
        observation("", valueBoolean=True) | {"code": {"text": "Cough"}},
        observation("", valueString="Detected") | {"code": {"text": "Urine protein"}},
    )
    assert said(case, "assertion") == {"Cough": ("present",), "HP:0001250": ("absent",)}
    assert case.text == "Urine protein: positive."


def answered(code, name, answer, **more):
    concept = {"valueCodeableConcept": {"text": answer}}
    return observation(code, **concept, **more) | {"code": coded(code, text=name)}


def test_a_loinc_name_or_a_question_is_never_read_as_prose(read):
    survey = {"category": [coded("survey", "")]}
    (case,) = read(
        answered("5802-4", "Nitrite [Presence] in Urine", "Negative (qualifier value)"),
        answered("20454-5", "Protein [Presence] in Urine", "3+"),
        answered("72166-2", "Tobacco smoking status", "Never smoked tobacco (finding)"),
        answered("93038-8", "Are you tense or anxious?", "Most days", **survey),
        answered("64145-6", "Cough", "No", **survey),
    )
    results = [(each.value, each.unit, each.interpretation) for each in case.observations]
    assert results == [(None, None, "normal"), (3, "+", None)]
    assert (case.text, said(case, "assertion")) == ("Never smoked tobacco.", {"Cough": ("absent",)})
    assert "'Most days', which is not read" in case.notes[0]


def test_a_surveys_answer_in_snomed_stands_on_its_own(read):
    answer = {"valueCodeableConcept": coded("449868002", SNOMED, text="Smokes tobacco daily")}
    (case,) = read(observation("72166-2", category=[coded("survey", "")], **answer))
    assert list(said(case)) == ["Smokes tobacco daily"]


def test_an_illness_spans_entries_a_month_apart_and_all_of_a_long_stay(read):
    values = [
        observation("718-7", number, effectiveDateTime=date)
        for number, date in enumerate(("2009", "2023-11-01", "2024-01-05", "2024-01-31"))
    ]
    stay = {"resourceType": "Encounter", "period": {"start": "2023-10-30", "end": "2024-01-31"}}

    def times(*resources):
        return {each.value: each.attributes.time for each in read(*resources)[0].observations}

    assert times(*values) == {1: "remote", 2: "this illness", 3: "now"}
    assert times(*values, stay) == {0: "remote", 1: "this illness", 2: "this illness", 3: "now"}


def test_a_bulk_export_is_joined_by_patient_across_its_files(write):
    def of(patient, resource):
        return json.dumps(resource | {"subject": {"reference": f"Patient/{patient}"}})

    conditions = [("q", "cough"), ("p", "fever"), ("q", "rash")]
    folder = write(
        {
            "Condition.ndjson": "\n".join(of(who, condition(name)) for who, name in conditions),
            "Observation.ndjson": of("p", observation("2823-3", 3))
            + "\n"
            + of("r", observation("2823-3", "high")),
            "Patient.ndjson": "\n".join(json.dumps(PATIENT | {"id": each}) for each in "pqr"),
            "manifest.json": '{"transactionTime": "2024-01-01T00:00:00Z", "output": []}',
        }
    )
    first, second, failure = read_cases([folder])
    assert (first.id, list(said(first)), len(first.observations)) == ("p", ["fever"], 1)
    assert (second.id, list(said(second)), second.sex) == ("q", ["cough", "rash"], "female")
    assert failure.case == "r"
    assert "Observation.ndjson:2: valueQuantity.value" in failure.error


def test_each_patient_gets_only_their_own_resources(read):
    first, second = read(
        PATIENT,
        {"resourceType": "Patient", "id": "q"},
        condition("fever") | {"subject": {"reference": "Patient/p"}},
        condition("cough") | {"subject": {"reference": "urn:uuid:1"}},
        condition("rash") | {"subject": {"reference": "Patient/other"}},
        {"resourceType": "Claim"},
    )
    assert [(c.id, *said(c)) for c in (first, second)] == [("p", "fever"), ("q", "cough")]
    assert "1 Claim, 1 about no Patient" in first.notes[0]


@pytest.mark.parametrize(
    ("resource", "message"),
    [
        (observation("2823-3", "high"), r"valueQuantity.value: .* in entry 1"),
        (PATIENT | {"birthDate": "03/04/1980"}, "not an ISO date"),
        (PATIENT | {"gender": "femal"}, "sex is 'femal'"),
    ],
)
def test_a_malformed_resource_is_refused_with_its_place(read, resource, message):
    with pytest.raises(InputError, match=f"b.json:1: .*{message}"):
        read(resource)
