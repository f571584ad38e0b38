import json

import pandas as pd
import pytest

from kbtools import InputError, Project, Upload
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


def uploaded(folder, cases, answers=None, **options):
    answers = answers and Upload("other.csv", f"case,rank,diagnosis\n{answers}".encode())
    return Project(folder).evaluate(Upload("ward.csv", cases.encode()), answers=answers, **options)


def test_answers_find_their_cases_however_a_spreadsheet_respelt_the_ids(folder):
    cases = "id,text,reference\n" + "".join(f"{i},heartburn,Reflux\n" for i in ("007", "A1", "12"))
    result = uploaded(folder, cases, "7,1st,Reflux\na1,2,Reflux\n１２.0,3,Reflux\n12,1,vapours")
    assert result.ranks["other"].to_dict() == {"007": 1, "A1": 2, "12": 3}
    assert result.unresolved == {"other": {"vapours": 1}}


def test_ids_that_differ_only_in_spelling_keep_their_own_answers(folder):
    cases = "id,text,reference\n7,heartburn,Reflux\n007,heartburn,Reflux"
    assert uploaded(folder, cases, "7,1,Reflux").ranks["other"].fillna(0).tolist() == [1, 0]


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ("Record,text,reference\n1,heartburn,Reflux", "ids such as '1'.*ids such as 'ward:2'"),
        ("id,text,reference\n1,heartburn,Reflux\n1,rash,Psoriasis", "several cases have the id"),
    ],
)
def test_answers_that_fit_no_case_or_two_are_refused_and_not_scored(folder, cases, message):
    with pytest.raises(InputError, match=message):
        uploaded(folder, cases, "1,1,Reflux")


def test_groups_are_in_natural_order_and_unread_columns_are_named(folder):
    rows = [
        "Ward 10,Reflux,1",
        "Ward 2,Reflux,2",
        "ward ２.,Reflux,3",
        "Ward 3,n/a,4",
        "A,Reflux,x",
    ]
    cases = "text,Bed,Ward,reference,Age (years)\n" + "".join(f"heartburn,1,{r}\n" for r in rows)
    told = []
    result = uploaded(folder, cases, by="ward", notify=told.append)
    sizes = [(group, each["differential"].cases) for group, each in result.groups.items()]
    assert sizes == [("Ward 2", 2), ("Ward 10", 1), ("(unreadable)", 1)]
    assert (result.without_reference, told[0][:14]) == (1, "Not read: bed.")


@pytest.mark.parametrize(("by", "groups"), [("age", ["<15", "65+"]), ("sex", ["female", "male"])])
def test_an_age_or_sex_that_only_the_text_gives_makes_a_group(folder, by, groups):
    cases = (
        "text,reference\nA 70-year-old man with heartburn,Reflux\nA 9-year-old girl: rash,Eczema"
    )
    assert list(uploaded(folder, cases, by=by).groups) == groups


def test_a_low_rank_does_not_beat_a_short_list_that_misses_too(folder):
    cases = [{"id": "a", "positive": "crushing; sweating", "reference": "Reflux"}]
    answers = Upload("model.csv", b"case,rank,diagnosis\na,1,Psoriasis\n")
    result = Project(folder).evaluate(cases, answers=answers)
    assert result.ranks.at["a", "differential"] > 1
    assert result.wilcoxon["model"].n == 0
