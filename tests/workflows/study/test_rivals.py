import json

import pandas as pd
import pytest

from kbtools import InputError, Project
from tests.inference.differential.ward import WARD

TABLE = pd.DataFrame(
    {
        "Record": [1, 2, 3, 4],
        "Story": ["crushing and sweating", "heartburn", "rash and plaques", "cough"],
        "Final Dx": ["Acute infarction", "Reflux", "Psoriasis", "Pneumonic plague"],
        "Site": ["North", "north ", "South", "South"],
    }
)
COLUMNS = ["id=Record", "Story=text", "reference=final dx"]
ANSWERS = """case,rank,diagnosis
1,1,1. **Reflux**
1,2,2. Inferior infarction
1,3,the vapours
3,1,Severe plaque psoriasis
4,1,"plague, pneumonic"
"""


@pytest.fixture
def folder(write):
    folder = write(WARD | {"model.csv": ANSWERS})
    TABLE.to_excel(folder / "ward.xlsx", index=False)
    return folder


def test_a_workbook_and_a_file_of_answers_give_a_report(folder, cli, caplog):
    cli("ingest")
    options = [word for pair in COLUMNS for word in ("--column", pair)]
    options += ["--answers", "model.csv", "--by", "site", "--out", "study", "--format", "json"]
    ran = cli("evaluate", "ward.xlsx", *options)
    result = json.loads(ran.out)
    assert (ran.status, "no answer for 1 case ('2')" in ran.err + caplog.text) == (0, True)
    assert result["systems"]["differential"]["top"]["1"] == 3
    assert pd.read_csv("study/ranks.csv")["model"].fillna(0).tolist() == [2, 0, 1, 1]
    assert result["wilcoxon"]["model"]["n"] == 3
    assert {g: s["model"]["top"]["1"] for g, s in result["groups"].items()} == {
        "North": 0,
        "South": 2,
    }
    assert result["wordings"]["model"] == {"written": 5, "unresolved": 2, "omitted": 1}
    assert "South: model" in (folder / "study/report.html").read_text()


def test_a_reviewed_diagnosis_counts_in_the_next_run(folder):
    project = Project(folder)
    cases = [{"positive": "cough; wheeze", "reference": "Asthmatic"}]
    assert project.evaluate(cases, out=folder / "study").coverage.count == 0
    list(project.review(folder / "study/unresolved.jsonl", lambda doubt: doubt.candidates[:1]))
    assert project.evaluate(cases, out=folder / "study").coverage.count == 1


def test_another_system_can_be_the_baseline_of_a_data_frame(folder):
    options = {"answers": folder / "model.csv", "baseline": "model"}
    result = Project(folder).evaluate(TABLE, columns=COLUMNS, **options)
    assert (result.systems["model"].top[5], list(result.wilcoxon)) == (3, ["differential"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": [*COLUMNS, "age=Years"]}, "no column 'Years'"),
        ({"columns": ["Story"]}, "FIELD=HEADING"),
        ({"columns": COLUMNS, "by": "ward"}, "Choose from: age, sex, reference, site"),
    ],
)
def test_a_wrong_column_is_named(folder, options, message):
    with pytest.raises(InputError, match=message):
        Project(folder).evaluate(folder / "ward.xlsx", **options)
