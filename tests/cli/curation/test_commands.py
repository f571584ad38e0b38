import json

import duckdb
import numpy as np
import pytest
import yaml

from kbtools import export, open_kb
from kbtools.workflows.curation.build import build_kb
from tests.samples import COUNTED_PROFILES, NETWORK, PAPERS_BUG, PROFILES

ODD_NAMES = ["=1+1", "x'); drop table links;--", "[bold]<b>\x1b[2J"]
ODD = NETWORK | {
    "diseases.csv": f"id,name,prior\nflu,{ODD_NAMES[0]},0.1\ngout,{ODD_NAMES[1]},0.02\n",
    "findings.csv": NETWORK["findings.csv"].replace("Fever", ODD_NAMES[2]),
}


def in_folder(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


def test_a_man_can_be_diagnosed_with_aldosteronism_though_none_was_reported(write, cli):
    write(PAPERS_BUG)
    ingested = cli("ingest")
    assert ingested.status == 0
    assert (
        "warning [repaired-cell] PRIMARY ALDOSTERONISM (1) would have a zero prior for male"
        in ingested.err
    )
    assert "repaired to 1,000 discharges" in ingested.err
    result = cli("diagnose", "--present", "hypokalemia", "--sex", "male", "--format", "jsonl")
    ranking = {row["disease"]: row["probability"] for row in json.loads(result.out)["ranking"]}
    assert ranking["1"] > 0.1


def test_profiles_alone_ingest_with_a_warning(write, cli):
    write(PROFILES)
    result = cli("ingest")
    assert result.status == 0
    assert "takes the default prior 0.001" in result.err


def test_a_failed_ingest_names_the_fault_and_keeps_the_store(write, cli, tmp_path):
    write(NETWORK)
    cli("ingest")
    before = (tmp_path / "kb.duckdb").read_bytes()
    write({"links.csv": NETWORK["links.csv"] + "flu,fevver,0.5\n"})
    result = cli("ingest")
    assert result.status == 1
    assert (
        "links.csv:6: error [dangling-reference] there is no finding 'fevver'. Did you mean fever?"
        in result.err
    )
    assert (tmp_path / "kb.duckdb").read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ingest", "nowhere"], "nowhere: no such folder"),
        (["ingest", "--discharges", "none.csv"], "none.csv: no such file"),
        (["ingest", ".", "--builtin", "starter"], "Give one of them"),
        (["ingest", "--db", "links.csv"], "links.csv: this is not a kbtools store"),
        (["show", "flu", "--db", "none.duckdb"], "Build it with `kbtools ingest`"),
        (["aggregate", "x", "--out", "links.csv"], "links.csv: this file exists"),
        (["aggregate", "links.csv", "--out", "x.csv"], "links.csv:1: no header row was found"),
    ],
)
def test_bad_usage_gives_status_two_and_a_message(write, cli, arguments, message):
    write(NETWORK)
    result = cli(*arguments)
    assert (result.status, message in result.err) == (2, True)


def test_validate_fails_on_the_severity_that_is_asked_for_and_writes_nothing(write, cli, tmp_path):
    write(PROFILES)
    assert [cli("validate", "--fail-on", level).status for level in ("error", "warning")] == [0, 1]
    assert {path.name for path in tmp_path.iterdir()} == set(PROFILES)


def test_validate_writes_json_and_annotations(write, cli):
    write(in_folder("a,b", NETWORK | {"diseases.csv": "id,name,prior\nflu,Flu,0.1\ngout,100%,0\n"}))
    result = cli("validate", "a,b", "--format", "json")
    expected = {"rule": "zero-prior", "severity": "error", "subject": "gout", "line": 3}
    assert result.status == 1
    assert json.loads(result.out)[0].items() >= (expected | {"file": "a,b/diseases.csv"}).items()
    assert cli("validate", "a,b", "--format", "github").out.startswith(
        "::error file=a%2Cb/diseases.csv,line=3,title=zero-prior::100%25 (gout) has a prior of zero"
    )


def test_the_oracle_has_no_error(reference_data, cli):
    assert cli("validate", reference_data / "oracle").status == 0


def test_init_writes_a_project_with_a_workflow_and_never_overwrites(cli, tmp_path):
    assert cli("init", "mine").status == 0
    workflow = yaml.safe_load((tmp_path / "mine/.github/workflows/kb.yml").read_text())
    commands = [step.get("run", "") for step in workflow["jobs"]["check"]["steps"]]
    assert "kbtools validate --fail-on warning --format github" in commands
    (tmp_path / "mine/kb_sources/kb.toml").write_text("# mine")
    again = cli("init", "mine")
    assert (again.status, "never overwrites" in again.err) == (2, True)
    assert (tmp_path / "mine/kb_sources/kb.toml").read_text() == "# mine"


def test_show_traces_a_prior_to_its_counts_and_a_link_to_its_line(write, cli):
    write(PAPERS_BUG)
    cli("ingest")
    lines = [line.split() for line in cli("show", "Primary", "aldosteronism").out.splitlines()]
    assert ["male", "all", "8.33e-05", "1,000", "12,000,000", "derived", "repaired"] in lines
    assert ["255.1", "1", "3,000", "icd9.csv:2", "discharges.csv:3"] in lines
    assert ["0.985", "HYPOKALEMIA", "10", "3", "estimated", "frequency", "5", "2"] in lines
    assert (
        "derived, from its import: diseases cause it with chance 9.85e-05" in cli("show", "10").out
    )


def test_a_misspelt_name_gets_suggestions_and_search_finds_synonyms(write, cli):
    write(NETWORK | {"synonyms.csv": "finding,synonym\ntoe,{sore|aching} hallux\n"})
    cli("ingest")
    assert "Did you mean: Influenza?" in cli("show", "influensa").err
    hits = json.loads(cli("search", "hallxu", "ach", "--format", "json").out)
    assert [(hit["id"], hit["matched"]) for hit in hits] == [("toe", "aching hallux")]


@pytest.fixture
def edited(write):
    edit = {
        "diseases.csv": "id,name,prior\nflu,Influenza,0.001\ngout,Gout,0.02\n",
        "findings.csv": "id,name,leak\nfever,Fever,0.02\ntoe,Painful toe,0.001\nnew,New,0.1\n",
        "links.csv": "disease,finding,probability\ngout,fever,0.2\nflu,fever,0.7\ngout,toe,0.9\n",
    }
    case = {"case.yaml": "id: hot\npositive: [fever]\nreference: [influenza]\n"}
    write(in_folder("old", NETWORK) | in_folder("new", edit) | case)


def test_diff_lists_each_change_and_nothing_for_a_row_that_only_moved(edited, cli):
    cli("ingest", "old")
    changes = json.loads(cli("diff", "kb.duckdb", "new", "--format", "json").out)["changes"]
    assert [(c["kind"], c["change"], c["subject"], c["old"], c["new"]) for c in changes] == [
        ("finding", "added", "new", None, None),
        ("finding", "removed", "cough", None, None),
        ("link", "removed", "flu/cough", 0.5, None),
        ("link", "changed", "flu/fever", 0.8, 0.7),
        ("prior", "changed", "flu/all/all", 0.1, 0.001),
        ("leak", "changed", "fever", 0.01, 0.02),
    ]
    assert "are the same" in cli("diff", "kb.duckdb", "old").out


def test_diff_fails_on_request_when_a_reference_falls_but_not_when_it_rises(edited, cli):
    fell = cli("diff", "old", "new", "--cases", "case.yaml", "--fail-on-fall")
    assert fell.status == 1
    assert fell.out.splitlines()[-1].split() == ["hot", "influenza", "1", "2", "fell"]
    assert cli("diff", "old", "new", "--cases", "case.yaml").status == 0
    assert cli("diff", "new", "old", "--cases", "case.yaml", "--fail-on-fall").status == 0


def test_diff_fails_on_a_reference_that_neither_side_can_rank(edited, write, cli):
    write({"case.yaml": "positive: [fever]\nreference: [influensa]\n"})
    result = cli("diff", "old", "new", "--cases", "case.yaml")
    assert (result.status, "influensa was never ranked" in result.err) == (1, True)


@pytest.mark.parametrize("layout", ["tables", "internist"])
def test_an_export_of_profiles_ingests_back_to_the_same_network(make_kb, tmp_path, layout):
    kb = make_kb(PAPERS_BUG)
    export(kb, tmp_path / "out", format=layout)
    again = build_kb(tmp_path / "out").network
    for name in ("priors", "discharges", "leaks"):
        np.testing.assert_array_equal(getattr(again, name), getattr(kb.network, name))
    assert (again.links != kb.network.links).nnz == 0


def test_an_export_of_the_starter_ingests_back_to_the_same_network(starter, tmp_path):
    export(starter, tmp_path, format="tables")
    again = build_kb(tmp_path)
    for name in ("priors", "discharges", "leaks"):
        np.testing.assert_array_equal(getattr(again.network, name), getattr(starter.network, name))
    assert (again.network.links != starter.network.links).nnz == 0
    assert again.settings.evidence == starter.settings.evidence
    for name in ("synonyms", "rules", "bands"):
        assert len(getattr(again, name)) == len(getattr(starter, name))


def test_odd_names_stay_text_and_survive_export_with_the_same_posteriors(write, cli, tmp_path):
    write(ODD)
    cli("ingest")
    assert cli("export", "out").status == cli("ingest", "out", "--db", "again.duckdb").status == 0
    assert "flu,'=1+1," in (tmp_path / "out/diseases.csv").read_text()
    assert open_kb("again.duckdb").diseases["name"].tolist() == ODD_NAMES[:2]
    first, second = (
        cli("diagnose", "--present", "fever", "--format", "jsonl", "--db", db).out
        for db in ("kb.duckdb", "again.duckdb")
    )
    assert first == second != ""
    shown = cli("show", "fever").out
    assert "[bold]<b>\ufffd[2J" in shown
    assert ODD_NAMES[1] in shown


def test_parquet_holds_the_stores_tables_and_export_refuses_a_used_folder(write, cli, tmp_path):
    write(COUNTED_PROFILES)
    cli("ingest")
    cli("export", "out", "--format", "parquet")
    links = duckdb.read_parquet(str(tmp_path / "out/links.parquet"))
    assert links.select("probability").fetchall() == [(0.985,), (0.8,), (0.985,), (0.5,)]
    assert "not an empty folder" in cli("export", "out").err


def test_a_project_whose_cases_were_all_removed_still_validates(write, cli):
    write(NETWORK | {"cases/.gitkeep": ""})
    assert cli("validate", "--fail-on", "warning").status == 0


def test_diff_takes_one_algorithm(write, cli):
    write(NETWORK | {"a.yaml": "positive: [fever]\nreference: flu"})
    ran = cli("diff", ".", ".", "--cases", "a.yaml", "--algorithm", "tb,exact")
    assert (ran.status, "Name just one" in ran.err) == (2, True)


def test_a_long_id_is_never_folded(write, cli):
    id_ = "clostridioides-difficile-colitis-with-megacolon"
    renamed = {name: text.replace("gout,", f"{id_},") for name, text in NETWORK.items()}
    write(renamed | {"diseases.csv": renamed["diseases.csv"].replace("Gout", "Colitis " * 12)})
    cli("ingest")
    assert id_ in cli("show", "fever").out


def test_diff_only_counts_slight_changes_once_there_are_too_many_to_list(write, cli):
    leaks = "id,name,leak\nfever,Fever,0.0101\ncough,Cough,0.051\ntoe,Painful toe,0.002\n"
    write(in_folder("old", NETWORK) | in_folder("new", NETWORK | {"findings.csv": leaks}))
    brief = cli("diff", "old", "new", "--top", 2).out
    assert "3 changed, 2 of them by under 5% (1 shown" in brief
    assert ("Painful toe" in brief, "Cough" in brief) == (True, False)
    assert "Cough" in cli("diff", "old", "new").out
