from pathlib import Path

import pytest

from kbtools import Case
from kbtools.model.attributes import Attributes, Statement
from kbtools.workflows.diagnosis.map_cases import make_mapper

# Model-written: a plain name, then other ways to write it.
SAME = {
    "myocardial infarction": "Inferior STEMI|acute MI|I21.9|ICD-10: I219|410.71|Heart attack (MI)",
    "gout": "acute gouty arthritis|Gout flare, left foot|M10.9|274.01|Gout (M10.9)|M10.9 - gout",
    "cystic fibrosis": "OMIM:219700|MIM #219700|E84.0|277.00|mondo_0009061",
    "pulmonary embolism": "PE|massive bilateral pulmonary emboli|Pulmonary embolus, acute",
    "iron deficiency anemia": "Iron-deficiency anaemia|anemia, iron deficiency|severe IDA",
    "Crohn disease": "Crohn’s disease flare|CROHNS DISEASE|Crohn's disease without complications",
    "chronic kidney disease": "CKD stage 3|Stage IV chronic renal disease|585.9",
    "appendicitis": "perforated appendicitis|Abdominal pain due to appendicitis|K35.80",
    "hepatitis A": "acute hepatitis A|Probable hepatitis A",
    "pneumonia": "RLL pneumonia|Right lower lobe pneumonia|Pneumonia J18.9|486",
    "multiple sclerosis": "MS|Multiple sclerosis relapse",
    "COPD": "Severe COPD|J44.9|A 70-year-old man with COPD",
}
DRESS = ["{}", "1. {}", "- **{}**", "2) _{}_.", "• {}", "Most likely: {}"]
NOT = {
    "hypothyroidism": "hyperthyroidism|severe hyperthyroidism|hypoparathyroidism",
    "gout": "pseudogout|pseudo-gout|pseudo gout|gout-like arthritis|no gout|gout (ruled out)|"
    "gout unlikely|rule out gout|family history of gout|gout diet",
    "Hodgkin lymphoma": "non-Hodgkin lymphoma|relapsed non Hodgkin's lymphoma",
    "diabetes mellitus": "diabetes insipidus|prediabetes|pre-diabetes",
    "hypertension": "portal hypertension|ocular hypertension|hypotension|abdominal hypertension",
    "chronic hepatitis B": "hepatitis A|chronic hepatitis C|hepatitis B vaccination",
    "acute pancreatitis": "chronic pancreatitis|severe chronic pancreatitis",
    "stroke": "heat stroke|stroke mimic",
    "measles": "German measles",
    "COPD": "subcutaneous emphysema",
}


@pytest.fixture(scope="module")
def mapper(starter):
    return make_mapper(starter)


def counts_for(mapper, text, name):
    kb, disease = mapper.kb, mapper.diagnoses.resolve(text).disease
    rows = kb.network.disease_index
    return bool(disease) and rows[mapper.reference_id(name)] in kb.lineages.paths[rows[disease]]


@pytest.mark.parametrize("name", SAME)
def test_a_diagnosis_is_read_however_it_is_written(mapper, name):
    texts = [dress.format(text) for text in SAME[name].split("|") for dress in DRESS]
    assert [text for text in texts if not counts_for(mapper, text, name)] == []
    assert [text for text in SAME[name].split("|") if not mapper.reference_id(text)] == []


@pytest.mark.parametrize("name", NOT)
def test_a_look_alike_is_never_taken(mapper, name):
    texts = [dress.format(text) for text in NOT[name].split("|") for dress in DRESS]
    assert [text for text in texts if counts_for(mapper, text, name)] == []


def test_a_form_with_no_entry_counts_as_an_answer_but_is_no_covered_reference(mapper):
    assert counts_for(mapper, "Kocuria rosea sepsis", "sepsis")
    assert mapper.reference_id("Kocuria rosea sepsis") is None


def test_every_name_survives_marks_and_a_qualifier(mapper):
    names = mapper.kb.diseases["name"].tolist()[::4]
    assert [n for n in names if not counts_for(mapper, f"3. **Probable {n}**", n)] == []


def test_written_statements_settle_on_their_disease_or_go_to_review(mapper):
    rows, paths = mapper.kb.network.disease_index, mapper.kb.lineages.paths
    count, unsettled, wrong = 0, [], []
    for block in Path(__file__).with_name("statements.txt").read_text("utf-8").split("\n\n")[1:]:
        heading, *texts = block.splitlines()
        for text in texts:
            count, found = count + 1, mapper.diagnoses.resolve(text).disease
            if found and rows.get(heading.strip("[]")) not in paths[rows[found]]:
                wrong.append(text)
            elif not found and heading != "[review]":
                unsettled.append(text)
    assert len(wrong) <= 0.01 * count, wrong
    assert len(unsettled) <= 0.02 * count, unsettled


@pytest.mark.parametrize(
    ("written", "disease"),
    [
        ("I48.0", "atrial-fibrillation"),
        ("OMIM:219700", "cystic-fibrosis"),
        ("adenocarcinoma of the sigmoid colon", "colorectal-cancer"),
    ],
)
def test_a_known_disease_is_resolved_in_a_list_and_in_a_record(mapper, written, disease):
    def known(**fields):
        return [each.disease for each in mapper.map(Case(**fields)).known]

    def stated(**attributes):
        return known(statements=(Statement(text=written, attributes=Attributes(**attributes)),))

    assert known(known=(written,)) == stated(section="past") == [disease]
    assert stated(section="past", assertion="absent") == stated(section="assessment") == []


@pytest.mark.parametrize(
    ("lead", "known"),
    [
        ("She has a history of", ["gastric-cancer"]),
        ("Past medical history:", ["gastric-cancer"]),
        ("She has no history of", []),
        ("Her father has a history of", []),
        ("Biopsy showed", []),
    ],
)
def test_a_known_disease_is_resolved_in_prose(mapper, lead, known):
    mapped = mapper.map(Case(text=f"She has a cough.\n{lead} adenocarcinoma of the stomach."))
    assert [each.disease for each in mapped.known] == known


def test_a_code_that_is_wider_than_its_rare_claimant_goes_to_review(mapper):
    assert mapper.diagnoses.resolve("Q04.3").disease is None
    assert "joubert-syndrome" in [each.finding for each in mapper.diagnoses.candidates("Q04.3")]
    assert mapper.diagnoses.resolve("E05.91").disease == "thyroid-storm"
