import pandas as pd
import pytest

from kbtools.workflows.curation.build import build_kb
from scripts.counting import __main__ as counting
from scripts.counting.entry_lines import as_written

FINDINGS = """\
cough: {name: Cough, background: 0.02}
dyspnea: {name: Dyspnea, background: 0.02}
vomiting: {name: Vomiting, background: 0.02}
cataract: {name: Cataract, hpo: "HP:0000518", background: 0.01}
tachycardia:
  name: Tachycardia
  background: 0.1
  measured: {pulse: {from: 101}}
abnormal-sugar:
  name: Abnormal sugar
  background: 0.1
hyperglycemia:
  name: Hyperglycemia
  is_a: abnormal-sugar
  background: 0.08  # A guess.
  measured: {glucose: {from: 200}}
"""
ENTRY = "name: {0}\nicd10cm: {1}\nexpected: 0.1\nfindings:\n  cough: 0.8\n  {2}: 0.2  # Check.\n"
RARE = "name: Rare\nmondo: MONDO:0000001\nexpected: 1e-6\nfindings:\n  cough: 0.5\n"
SOURCES = {
    "findings/all.yaml": FINDINGS,
    "diseases/pneumonia.yaml": ENTRY.format("Pneumonia", "J18", "dyspnea") + "  tachycardia: 0.9",
    "diseases/diabetes-mellitus.yaml": ENTRY.format("Diabetes", "E11", "hyperglycemia"),
    "diseases/twin.yaml": ENTRY.format("Twin", "E11", "dyspnea"),
    "diseases/rare.yaml": RARE,
}
ANNOTATIONS = (
    "#version: 1\ndatabase_id\tqualifier\thpo_id\tfrequency\nORPHA:7\t\tHP:0000518\tHP:0040282\n"
)


def survey(columns, *groups):
    return pd.DataFrame([row for n, row in groups for _ in range(n)]).reindex(columns=columns)


def visit(code, reasons, pulse, age=50, year=2018):
    cells = {"diagnosis": code, "reasons": reasons, "pulse": pulse, "age": age, "year": year}
    return cells | {"weight": 1, "sex": "male"}


@pytest.fixture
def counted(write, tmp_path, monkeypatch):
    """A folder of entries, and a function that counts two small surveys into it."""
    folder, public = write(SOURCES), tmp_path / "public"
    public.mkdir()
    person = {"sex": "male", "exam_weight": 1, "hx_diabetes": 0, "glucose_mg_dl": 250}
    tables = {
        "nhanes": survey(
            ["sex", "exam_weight", *counting.nhanes.mapping("nhanes")["column"]],
            (10, person),
            (20, person | {"glucose_mg_dl": 90, "exam_weight": 2}),
            (50, person | {"hx_diabetes": 1}),
        ),
        "nhamcs": survey(
            list({*visit("", "", 0), *counting.emergency.mapping("vital_signs")["column"]}),
            (10, visit("J18.9", "1440.0|1530.0", 120)),
            (30, visit("J18.9", "1415.0", 80)),
            (10, visit("J18.9", "1415.0", 130, age=2)),
            (99, visit("J18.9", "1440.0", 120, year=2019)),
            (200, visit("E11.9", "1415.0", 80)),
        ),
        "diseases": pd.DataFrame({"mondo": ["MONDO:0000001"], "orphanet": ["7"]}),
    }
    for name, table in tables.items():
        table.to_csv(public / f"{name}.tsv.bz2", sep="\t", index=False)
    (public / "phenotype.hpoa").write_text(ANNOTATIONS)
    monkeypatch.setattr(counting, "builtin_folder", lambda _: public)
    return folder, lambda: counting.count_into_entries(public, folder, counting.PARTS)


def test_counts_equal_a_hand_calculation(counted):
    folder, count = counted
    count()
    kb = build_kb(folder)
    sugar = kb.findings.set_index("id").loc[["hyperglycemia", "abnormal-sugar"]]
    assert sugar[["leak", "basis"]].to_numpy().tolist() == [[0.2, "counted"], [0.2, "derived"]]
    links = kb.links[kb.links["source"] != ""].set_index(["disease", "finding"])
    assert links["rate"].fillna(links["probability"]).to_dict() == {
        ("pneumonia", "dyspnea"): 0.8,  # Raised, as cough is not lowered.
        ("pneumonia", "tachycardia"): 0.25,  # Of the 40 adults outside 2019.
        ("pneumonia", "vomiting"): 0.2,
        ("rare", "cataract"): 0.1,
    }


def test_counting_again_changes_nothing_and_every_written_line_is_kept(counted):
    folder, count = counted
    count()
    once = {name: (folder / name).read_text() for name in SOURCES}
    count()
    assert {name: (folder / name).read_text() for name in SOURCES} == once != SOURCES
    assert {name: as_written(text) for name, text in once.items()} == SOURCES
