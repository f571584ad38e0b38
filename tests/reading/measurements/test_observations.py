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


def test_a_later_result_outranks_an_earlier_under_another_code(reader, signs):
    earlier = Observation(text="", loinc="2339-0", value=300, unit="mg/dL", days_ago=30)
    later = Observation(text="", loinc="2345-7", value=90, unit="mg/dL")
    said = signs(reader.read_observations([earlier, later], None))
    assert said == {"-hyperglycemia", "-hypoglycemia"}
