import gc
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

import kbtools
from kbtools import Case, CaseError, CaseFailure, InputError, Project
from kbtools.reading.mapper import Mapper
from tests.samples import NETWORK

FLU_GIVEN_FEVER = 0.1 * 0.802 / (0.1 * 0.802 + 0.02 * 0.208)


@pytest.fixture
def project(write):
    files = NETWORK | {"kb.toml": 'kb.algorithm = "tb"\nkb.standing = "Made <up>."'}
    return Project(write({f"kb/kb_sources/{name}": text for name, text in files.items()}) / "kb")


@pytest.mark.parametrize(
    "case",
    [
        "She has a fever.",
        {"text": "She has a fever."},
        {"Positive": ("fever",), "age": 44, "sex": "F", "negative": None},
        pd.Series({"positive": "fever", "age": float("nan")}),
        Case(positive="fever", sex="M", age="44 years"),
    ],
    ids=lambda case: type(case).__name__,
)
def test_a_case_in_any_form_gives_one_result(project, case):
    assert project.diagnose(case).ranking[0].probability == pytest.approx(FLU_GIVEN_FEVER)
    assert project.diagnose(project.map_case(case)).to_dict() == project.diagnose(case).to_dict()


def test_a_case_takes_what_people_type():
    case = Case(id=7, sex="M", age="6 months", positive="fever; cough", negative=["rash"])
    assert case == Case(
        id="7", sex="male", age=0.5, positive=("fever", "cough"), negative=("rash",)
    )
    with pytest.raises(InputError, match="Write male, female or unknown"):
        Case(sex="x")


@pytest.mark.parametrize(
    ("case", "error", "message"),
    [
        ("Nothing of note.", CaseError, "no usable finding"),
        ({"postive": ["fever"]}, CaseError, "Did you mean 'positive'"),
        ("cases/fever.yaml", InputError, r"give Path\('cases/fever.yaml'\)"),
        (7, InputError, "type int is no case"),
        ([None], InputError, "type NoneType is no case"),
    ],
)
def test_what_has_no_answer_raises_with_the_cause(project, case, error, message):
    with pytest.raises(error, match=message):
        project.diagnose(case)


def test_a_case_mapped_for_another_vocabulary_is_refused(project):
    mention = kbtools.Mention(finding="fevr", name="", status="present", text="", method="id")
    with pytest.raises(CaseError, match="Did you mean fever"):
        project.diagnose(kbtools.MappedCase(id="a", findings=(mention,)))


def test_a_result_as_a_dict_is_the_commands_line(project, cli):
    project.ingest()
    options = ["--db", project.store, "--explain", "--questions", 2, "--format", "jsonl"]
    line = cli("diagnose", "--text", "Fever, no cough.", *options).out
    result = project.diagnose(Case(id="inline", text="Fever, no cough."), explain=True, questions=2)
    assert result.to_dict() == json.loads(line)
    frame = result.to_frame()
    assert list(frame) == [*json.loads(line)["ranking"][0], "no_disease", "other_disease"]
    assert frame["disease"].tolist() == ["flu", "gout"]


def test_a_batch_is_a_list_a_path_or_a_data_frame(project, write):
    table = pd.DataFrame({"Text": ["Fever.", "Painful toe.", None]}, index=["a", "b", "c"])
    path = write({"ward.csv": "id,text\na,Fever.\nb,Painful toe.\nc,Well.\n"}) / "ward.csv"
    listed = [{"id": "a", "text": "Fever."}, Case(id="b", text="Painful toe."), {"id": "c"}]
    for cases in (table, path, listed):
        batch = project.diagnose(cases, top=1)
        assert isinstance(batch[2], CaseFailure)
        assert batch.to_frame()[["case", "disease"]].fillna("").to_numpy().tolist() == [
            ["a", "flu"],
            ["b", "gout"],
            ["c", ""],
        ]


def test_the_one_call_functions_take_dicts_and_still_take_strings_as_paths(project, write):
    path = write({"case.txt": "Fever."}) / "case.txt"
    results = kbtools.diagnose(project.kb, [{"text": "Fever."}, str(path)])
    assert [r.ranking[0].probability for r in results] == pytest.approx([FLU_GIVEN_FEVER] * 2)


def test_results_show_themselves_in_a_notebook_with_text_as_text(project):
    case = Case(id="<script>", text="Fever.")
    for result in (project.diagnose(case), project.diagnose([case]), project.map_case(case)):
        page = result._repr_html_()
        assert "&lt;script&gt;" in page
        assert "<script>" not in page
        assert "not a medical device" in page
    assert "Influenza" in project.diagnose(case)._repr_html_()
    assert "Made &lt;up&gt;." in project.diagnose(case)._repr_html_()


def test_threads_share_one_index_and_get_the_same_answers(project, monkeypatch):
    built, build = [], Mapper.__init__
    monkeypatch.setattr(Mapper, "__init__", lambda *a, **k: built.append(build(*a, **k)))
    texts = ["Fever and cough.", "Painful toe, no fever.", "No cough. Fever."] * 20
    collector = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda text: project.diagnose(text, "exact").to_dict(), texts))
    assert results == [project.diagnose(text, "exact").to_dict() for text in texts]
    assert len(built) == 1
    assert (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()) == collector


def test_a_project_stays_where_it_was_opened(project, write, monkeypatch):
    cue = "kind,scope,cue\nnegation,forward,kein\n"
    folder = write({"kb/mappings/language/cues.csv": cue, "elsewhere/kb.duckdb": "no store"})
    monkeypatch.chdir(folder)
    opened = Project("kb")
    monkeypatch.chdir("elsewhere")
    monkeypatch.setenv("KBTOOLS_DB", "kb.duckdb")
    assert opened.ingest().store == folder / "kb" / "kb.duckdb"
    mapped = opened.map_case("Kein fever. Denies cough.")
    assert [mention.status for mention in mapped.findings] == ["absent", "absent"]


def test_a_project_answers_from_its_sources_until_it_has_a_store(project, write):
    assert project.origin == "sources"
    project.ingest()
    write({"kb/kb_sources/diseases.csv": NETWORK["diseases.csv"].replace("Influenza", "Flu")})
    assert Project(db=project.store).diagnose("Fever.").ranking[0].name == "Influenza"
    project.ingest()
    assert project.diagnose("Fever.").ranking[0].name == "Flu"


def test_a_review_holds_at_once_and_next_time(project):
    case = Case(positive="painfull toes of sorts, maybe")
    assert not project.map_case(case).findings
    list(project.review(case, lambda doubt: [doubt.candidates[0]]))
    for each in (project, Project(project.folder), pickle.loads(pickle.dumps(project))):
        assert [mention.finding for mention in each.map_case(case).findings] == ["toe"]


def test_the_starter_ignores_the_current_folder_and_cannot_be_written(write, monkeypatch):
    monkeypatch.chdir(write({"kb.duckdb": "no store"}))
    assert Project.starter().origin == "starter"
    with pytest.raises(InputError, match="has no store"):
        Project.starter().ingest()
    assert list(Path().iterdir()) == [Path("kb.duckdb")]


def test_a_column_of_texts_is_a_batch_under_its_labels(project):
    notes = pd.Series(["Fever.", None, "Painful toe."], index=["a", "b", "c"], name="note")
    first, blank, last = project.diagnose(notes)
    assert (first.case.id, blank.case, last.ranking[0].disease) == ("a", "b", "gout")


def test_a_misspelt_known_disease_is_offered_its_near_match(project):
    mapped = project.map_case({"positive": "fever", "known": "influensa"})
    assert "Did you mean Influenza?" in mapped.warnings[0]


def test_csv_sends_a_terminal_no_control_character(write, cli):
    case = {"id": "a\x1b[2J", "positive": ["fever", "\x1b]0;x\x07"]}
    write(NETWORK | {"case.json": json.dumps(case)})
    cli("ingest")
    printed = cli("diagnose", "case.json", "--format", "csv").out
    assert "Influenza" in printed
    assert printed.replace("\n", "").isprintable()
