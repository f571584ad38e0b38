import json
from pathlib import Path

import pytest

import kbtools
from kbtools.formats.tables import read_table
from kbtools.model.errors import CaseError
from kbtools.reading.other_languages import NOT_ENGLISH, LanguageCheck

TABLE = Path(__file__).parents[2] / "mappings" / "language" / "common_words.csv"


def checker(kb):
    table = read_table(TABLE, {"language": "str", "words": "str"})
    rows = list(zip(table["language"], table["words"], strict=True))
    return LanguageCheck({"common_words": rows}, kb).check


@pytest.fixture(scope="module")
def check(starter):
    return checker(starter)


@pytest.mark.parametrize(
    "text",
    [
        "Mujer de 45 años con dolor abdominal y fiebre. No edema.",
        "PACIENTE CON FIEBRE Y ANEMIA",
        "Homem de 60 anos com anemia e edema há três dias.",
        "Patient de 30 ans, fatigue et constipation depuis deux mois.",
        "Fieber, Husten, Tremor. CRP 120 mg/l",
        "Uomo di 70 anni con anemia e nausea da tre giorni.",
        "Vrouw van 33 jaar met koorts en tremor.",
        "Pacient má horečku a kašel, anemia, CRP 90.",
        "Больной 50 лет, кашель. CRP 120, Hb 7.",
        "Ασθενής με πυρετό και βήχα",
        "患者发热咳嗽三天 WBC 15, CRP 100 mg/L",
        "حمى وسعال منذ ثلاثة أيام",
    ],
)
def test_text_in_another_language_is_refused(check, text):
    with pytest.raises(CaseError, match="not in English"):
        check(text)


@pytest.mark.parametrize(
    "text",
    [
        "45M c/o SOB, DOE x3d. s/p CABG, DES. LE edema. IM ketorolac. IL-6 high. DOS 3/4",
        "Na 128, K 5.9, Cr 180 μmol/L, γGT 90, β-hCG neg, α1-AT low, TNFα",
        "Pes cavus, genu valgum, situs inversus, pectus excavatum, dolor, rubor et calor",
        "Café-au-lait macules, peau d'orange, déjà vu, torsades de pointes, cri du chat",
        "Sjögren, Ménière, Behçet, Guillain-Barré, œdema, diarrhœa, ﬁbrosis, reﬂux",
        "HP:0001250 HP:0001263 OMIM:154700",
        'He says "tengo fiebre y tos" and has had a rash for two days.',
        "Иван Петров, 45, fever, cough",
        "75 y M, UNa 45, cx +ve, aspirin od, est GFR 30, sem 2/6, del(5q)",
    ],
)
def test_terse_notes_values_latin_and_ids_are_read(check, text):
    assert check(text) is None


def test_no_reference_text_is_refused(check, reference_data):
    names = ["cases/tune/*", "vignettes/tune*", "hard/*", "hpo/gsc-dev*"]
    files = [file for name in names for file in reference_data.glob(f"{name}.jsonl")]
    lines = [line for file in files for line in file.read_text(encoding="utf-8").split("\n")]
    texts = [json.loads(line).get("text", "") for line in lines if line]
    assert len(texts) > 500
    for text in texts:
        check(text)


def test_a_knowledge_base_with_wordings_in_a_language_reads_it(make_kb):
    kb = make_kb(
        {
            "diseases.csv": "id,name,prior\nflu,Gripe,0.1\n",
            "findings.csv": "id,name,leak\nfever,Fiebre,0.01\n",
            "links.csv": "disease,finding,probability\nflu,fever,0.9\n",
        }
    )
    assert checker(kb)("Paciente con fiebre desde hace tres días") is None


def test_a_case_in_another_language_fails_and_gets_no_differential(starter):
    (result,) = kbtools.diagnose(starter, [kbtools.Case(text="Paciente con anemia y edema")])
    assert result.error == NOT_ENGLISH
