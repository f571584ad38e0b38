import pytest

from kbtools.formats.tables import read_table
from kbtools.model.case import Observation
from kbtools.model.measurements import ILLNESS_DURATION
from kbtools.reading.measurements import MeasurementReader
from kbtools.reading.measurements.vocabulary import Vocabulary
from kbtools.workflows.curation.build import build_kb
from kbtools.workflows.starter import starter_folder

MILD, MODERATE, SEVERE = "SGOT 40 TO 119", "SGOT 120 TO 400", "SGOT GTR THAN 400"
RAISED, LOWERED = "CHOLESTEROL BLOOD INCREASED", "CHOLESTEROL BLOOD DECREASED"
FINDINGS = [MILD, MODERATE, SEVERE, RAISED, LOWERED]


@pytest.fixture(scope="module")
def internist(tmp_path_factory):
    """The findings of the examples in Middleton et al., section 2.1."""
    files = {
        "diseases.csv": "id,name,prior\nd,d,0.1\n",
        "findings.csv": "id,name,leak\n" + "".join(f"{f},{f},0.01\n" for f in FINDINGS),
        "links.csv": "disease,finding,probability\n" + "".join(f"d,{f},0.5\n" for f in FINDINGS),
        "bands.csv": "measurement,finding,low,high\n"
        f"SGOT,{MILD},40,120\nSGOT,{MODERATE},120,401\nSGOT,{SEVERE},401,\n",
        "normals.csv": "phrase,finding\n"
        f"normal cholesterol,{RAISED}\nnormal cholesterol,{LOWERED}\n",
    }
    folder = tmp_path_factory.mktemp("internist")
    for name, text in files.items():
        (folder / name).write_text(text)
    return build_kb(folder)


@pytest.mark.parametrize(
    ("text", "negate_all", "expected"),
    [
        ("normal SGOT", False, {f"-{MILD}"}),
        ("AST 39", False, {f"-{MILD}"}),
        ("AST 39", True, {f"-{MILD}", f"-{MODERATE}", f"-{SEVERE}"}),
        ("AST 40", False, {f"+{MILD}"}),
        ("AST 120", False, {f"+{MODERATE}"}),
        ("AST 120", True, {f"-{MILD}", f"+{MODERATE}", f"-{SEVERE}"}),
        ("elevated AST", False, {"?"}),
        ("cholesterol 180 mg/dL", False, {f"-{RAISED}", f"-{LOWERED}"}),
        ("cholesterol 400 mg/dL", False, {"?"}),
    ],
)
def test_the_papers_rules_hold(internist, tables, read, signs, text, negate_all, expected):
    reader = MeasurementReader(internist, Vocabulary(tables), negate_all)
    assert signs(read(text, reader=reader)) == expected


@pytest.mark.parametrize(
    ("text", "sex", "age", "expected"),
    [
        ("K 4.0", None, None, {"-hypokalemia", "-hyperkalemia"}),
        ("K 2.9", None, None, {"+hypokalemia", "-hyperkalemia"}),
        ("potassium is not low", None, None, {"-hypokalemia"}),
        ("T 37.8", None, None, {"-hypothermia"}),
        ("Hb 12.5", "male", None, {"+anemia", "-erythrocytosis"}),
        ("Hb 12.5", "female", None, {"-anemia", "-erythrocytosis"}),
        ("Hb 12.5", None, None, {"-erythrocytosis"}),
        ("pulse 140", None, 30, {"+marked-tachycardia", "-bradycardia"}),
        ("pulse 140", None, 0.5, {"-tachycardia", "-bradycardia"}),
        ("pulse 170", None, 0.5, {"+tachycardia", "-bradycardia"}),
        ("BMI 16", None, 1, set()),
        ("lipase 300 U/L", None, None, {"+high-pancreatic-enzymes"}),
        ("lipase 300 U/L (N = 73–393)", None, None, {"-high-pancreatic-enzymes"}),
        ("lipase 300 U/L (normal < 60)", None, None, {"+marked-pancreatic-enzymes"}),
        ("TSH 4.8 (H)", None, None, {"+high-tsh", "-low-tsh"}),
    ],
)
def test_a_value_is_judged_by_sex_age_and_its_own_range(read, signs, text, sex, age, expected):
    assert signs(read(text, sex, age)) == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"loinc": "8310-5", "value": 101.3, "unit": "[degF]"}, "+fever"),
        ({"loinc": "8480-6", "value": 190, "unit": "mm[Hg]"}, "+severe-hypertension"),
        ({"loinc": "8867-4", "value": 45, "unit": "{beats}/min"}, "+bradycardia"),
        ({"loinc": "6690-2", "value": 2.1, "unit": "10*3/uL"}, "+leukopenia"),
        ({"loinc": "6301-6", "value": 3, "unit": "{INR}"}, "+prolonged-pt"),
        ({"loinc": "3016-3", "value": 0.4, "unit": "m[IU]/L", "comparator": "<"}, "+low-tsh"),
        ({"loinc": "2823-3", "interpretation": "high"}, "+hyperkalemia"),
        ({"loinc": "3040-3", "value": 300, "unit": "U/L", "high": 393}, "-high-pancreatic-enzymes"),
        ({"text": "CSF glucose", "value": 1, "unit": "mmol/L"}, "+csf-low-glucose"),
        ({"text": "Shoe size", "value": 9}, "?"),
        ({"loinc": "2823-3", "value": 3, "unit": "mg"}, "?"),
    ],
)
def test_an_observation_is_known_by_its_code_or_name(reader, signs, fields, expected):
    observation = Observation(**{"text": "result", **fields})
    assert expected in signs(reader.read_observations([observation], None))


def test_packaged_bands_name_only_known_tests(tables, starter):
    bands = read_table(starter_folder() / "mappings" / "hpo" / "bands.csv", {"measurement": "str"})
    assert {*bands["measurement"], *starter.bands["measurement"]} <= {
        *tables.measurements,
        ILLNESS_DURATION,
    }


def test_a_band_may_name_its_test_by_id_or_name(reader):
    known = [reader.knows(name) for name in ("ast", "SGOT", ILLNESS_DURATION, "shoe size")]
    assert known == [True, True, True, False]


def test_hpo_has_bands_for_the_same_tests(hpo, tables, read, signs):
    said = signs(read("potassium 2.9 mEq/L", reader=MeasurementReader(hpo, Vocabulary(tables))))
    assert said == {"+HP:0002900", "-HP:0002153"}
