"""Of several values of one test, which counts, and what becomes of the others."""

import pytest

from kbtools.model.case import Case
from kbtools.workflows.diagnosis.map_cases import make_mapper


@pytest.fixture(scope="module")
def mapper(starter):
    return make_mapper(starter)


@pytest.mark.parametrize(
    ("text", "findings"),
    [
        ("Hb 14.1 (Jan 2020), 7.2 (Mar 2024)", "severe-anemia"),
        ("Hb 7.2 (Jan 2020), 14.1 (Mar 2024)", ""),
        ("Labs 2019-03-01: Hb 7. Labs 2024-05-02: Hb 14, Na 128", "hyponatremia"),
        ("12/01/2023\nHb 8.9\nK 6.0\n\n15/06/2024\nHb 14\nK 2.9", "hypokalemia"),
        ("Hb was 7 on 3/2/2019. Seen again on 5/1/2024.", ""),
        ("Six months ago his creatinine was 2.4.", ""),
        (
            "Chest pain began 3 months ago, and BP is 170/100",
            "course-months elevated-blood-pressure",
        ),
        ("Baseline creatinine 2.0, potassium 6.1", "hyperkalemia"),
        ("Cr 2.9 baseline 0.8", "high-creatinine"),
        ("Cr 0.8 (baseline 2.9)", ""),
        ("K 4.3 yesterday 2.6 today", "hypokalemia"),
        ("Cr 1.0 -> 1.6 -> 4.2", "very-high-creatinine"),
        ("Platelets were normal a year ago but are now 18.", "severe-thrombocytopenia"),
        ("Bilirubin was normal in January; today it is elevated.", "hyperbilirubinemia"),
        ("Na 141 (03/2022), 128 (today)", "hyponatremia"),
        ("Hgb 12/3: 13.8; 12/9: 7.4", "severe-anemia"),
        ("Hb fell from 18.5 to 9", "anemia"),
        ("Hb 10 on admission, 7 on day 5", "anemia"),
        ("Potassium improved from 2.5 to 4.0", "hypokalemia"),
        ("Na 118 on admission, corrected to 149 by day 2", "severe-hyponatremia"),
        ("Glucose 620. After insulin, glucose 50.", "extreme-hyperglycemia"),
        ("K 4.2 on arrival; after insulin and fluids K 2.9", ""),
        ("Troponin 0.01 at arrival, 2.3 after 3 hours", "high-troponin"),
        ("After 3 days of vomiting, K 2.8", "course-days hypokalemia"),
        ("SpO2 97% at rest, 86% after walking", "hypoxemia"),
        ("A 30-pack-year history (quit 10 years ago)", "heavy-smoking"),
    ],
)
def test_the_value_that_the_patient_presented_with_counts(present, text, findings):
    assert present(text) == findings


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("K 6.4 at 08:00, K 2.9 at 14:00.", "another value of this test counts"),
        ("K 6.4 on arrival, 2.9 after dialysis.", "after treatment"),
        ("K 6.4 (baseline 2.9).", "before this illness"),
        ("K 6.4. Her sister's potassium was 2.9.", "a relative's"),
        ("K 6.4. Hold furosemide for K < 3.", "only planned, asked about or supposed"),
        ("K 6.4. Urine potassium 2.9 mmol/L.", "it is of another specimen"),
    ],
)
def test_a_value_that_does_not_count_is_left_out_with_its_reason(mapper, text, reason):
    mapped = mapper.map(Case(text=text))
    assert "hyperkalemia" in {m.finding for m in mapped.findings if m.status == "present"}
    low = [m for m in mapped.left_out if (m.finding, m.status) == ("hypokalemia", "present")]
    assert [m.reason for m in low] == [reason]


def test_a_level_told_in_the_history_does_not_deny_the_other_side(mapper):
    texts = ("HPI: She has had low blood sugars.", "Labs: low glucose.")
    said = [{m.finding for m in mapper.map(Case(text=text)).findings} for text in texts]
    assert said == [{"hypoglycemia"}, {"hypoglycemia", "hyperglycemia"}]


def test_a_value_has_its_date_and_specimen(mapper):
    found = mapper.map(Case(text="CSF glucose 20 mg/dL on 14 March 2024.")).findings
    assert [(m.attributes.date, m.attributes.specimen) for m in found] == [("2024-03-14", "spinal")]


def test_a_normal_value_of_one_test_does_not_deny_what_another_shows(mapper):
    text = "ALT 400, AST 30. Pulse is 120, and vital signs are otherwise normal."
    said = {(m.finding, m.status) for m in mapper.map(Case(text=text)).findings}
    assert {("marked-transaminases", "present"), ("tachycardia", "present")} <= said
    assert said.isdisjoint({("high-transaminases", "absent"), ("tachycardia", "absent")})
