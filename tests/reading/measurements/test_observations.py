import pytest

from kbtools.model.case import Observation


@pytest.mark.parametrize(
    ("text", "value", "unit", "sign"),
    [
        ("Potassium [Moles/volume] in Serum, Plasma or Blood", 2.8, "mmol/L", "+hypokalemia"),
        ("Sodium [Moles/volume] in Urine", 10, "mmol/L", "+low-urine-sodium"),
        ("Glucose [Mass/volume] in Body fluid", 20, "mg/dL", "?"),
        ("eGFR", 41, "mL/min/{1.73_m2}", "+low-gfr"),
        ("D-dimer", 1.4, "ug/mL{FEU}", "+high-d-dimer"),
        ("Heart rate", 110, "{beats}/min", "+tachycardia"),
    ],
)
def test_loinc_names_and_annotated_units_are_read(reader, signs, text, value, unit, sign):
    said = signs(reader.read_observations([Observation(text=text, value=value, unit=unit)], None))
    assert {each for each in said if each[0] != "-"} == {sign}


def test_a_value_from_before_the_illness_is_a_baseline_under_any_code(reader, signs):
    earlier = Observation(text="", loinc="2339-0", value=300, unit="mg/dL", days_ago=60)
    later = Observation(text="", loinc="2345-7", value=90, unit="mg/dL")
    said = signs(reader.read_observations([earlier, later], None))
    assert said == {"-hyperglycemia", "-hypoglycemia"}


def test_the_earliest_abnormal_value_of_the_illness_counts_in_any_order(reader, signs):
    values = [
        Observation(text="Potassium", value=value, unit="mmol/L", days_ago=days)
        for value, days in ((4, 0), (2.9, 1), (6.5, 2), (4.4, 3))
    ]
    for ordered in (values, values[::-1]):
        assert signs(reader.read_observations(ordered, None)) == {"+hyperkalemia", "-hypokalemia"}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, {"+high-creatinine"}),
        ({"specimen": "Venous blood specimen"}, {"+high-creatinine"}),
        ({"specimen": "Urine"}, set()),
        ({"loinc": "2160-0", "specimen": "Urine"}, set()),
        ({"loinc": "0-0", "aliases": ("2160-0",)}, {"+high-creatinine"}),
        ({"loinc": "2161-8", "aliases": ("Creatinine [Mass/volume] in Urine",)}, set()),
        ({"loinc": "2161-8"}, {"?"}),
        ({"specimen": "Swab"}, {"?"}),
    ],
)
def test_the_specimen_comes_from_its_own_field_or_else_a_code_or_a_name(
    reader, signs, fields, expected
):
    creatinine = Observation(text="Creatinine", value=2, unit="mg/dL", **fields)
    assert signs(reader.read_observations([creatinine], None)) == expected
