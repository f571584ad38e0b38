import csv
import io
import json

import pytest

from tests import samples
from tests.inference.clinic import NETWORK

CASES = (
    '{"id": "=toe", "positive": ["toe", "XQ99"], "reference": ["Gout"]}\n'
    '{"id": "empty"}\n'
    '{"id": "flu", "positive": ["fever"]}\n'
)
REVIEWED = "subject_label\tpredicate_id\tobject_id\nXQ99\tskos:exactMatch\ttoe\n"
GOUT = 0.01 * 0.9001 / (0.01 * 0.9001 + 0.99 * 0.001)


@pytest.fixture
def diagnose(cli, write):
    manifest = '[kb]\nname = "Clinic"\nstanding = "Made up for tests."\n'
    write({f"kb/{name}": text for name, text in (NETWORK | {"kb.toml": manifest}).items()})
    write({"cases.jsonl": CASES})
    assert cli("ingest", "kb").status == 0
    return lambda *arguments: cli("diagnose", *arguments)


def test_the_table_names_the_kb_its_standing_the_reference_and_what_was_not_used(diagnose):
    ran = diagnose("cases.jsonl")
    for text in ("Clinic", "Made up for tests.", "not a medical device", '"XQ99"', "Gout, rank 1"):
        assert text in ran.out
    assert f"1 Gout {GOUT:.3f}" in " ".join(ran.out.split())
    assert "case empty: cases.jsonl:2: no usable finding" in ran.err
    assert ran.status == 1


def test_json_lines_have_full_precision_and_an_error_line(diagnose):
    out = diagnose("cases.jsonl", "--format", "jsonl", "--top", 1).out
    toe, empty, flu = map(json.loads, out.splitlines())
    assert toe["ranking"] == [
        {"rank": 1, "disease": "gout", "name": "Gout", "stderr": 0, "score": None}
        | {"probability": pytest.approx(GOUT, abs=1e-14)}
        | {"mondo": None, "urgency": None, "known": False, "problem": None}
        | {"subtypes": [], "broader": [], "other_forms": []}
    ]
    assert (toe["algorithm"], toe["reference_rank"], toe["unmapped"]) == ("exact", 1, ["XQ99"])
    assert list(empty) == ["case", "error"]
    assert flu["reference_rank"] is None


def test_csv_has_a_row_for_each_case_algorithm_and_disease_and_no_formula(diagnose):
    out = diagnose("cases.jsonl", "--format", "CSV", "--algorithm", "exact,itb", "--top", 0).out
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [row["case"] for row in rows] == ["'=toe"] * 6 + ["empty"] + ["flu"] * 6
    assert float(rows[0]["probability"]) == pytest.approx(GOUT, abs=1e-14)
    assert (rows[3]["probability"], bool(rows[3]["score"]), bool(rows[6]["error"])) == (
        "",
        True,
        True,
    )


def test_a_case_can_be_given_by_options_and_is_explained(diagnose):
    ran = diagnose("--present", "Fever; cough", "--absent", "sneeze", "--sex", "F", "--explain")
    assert (
        "Case inline, female, age 0.5"
        in diagnose("--text", "Fever", "--age", "6 months", "--sex", "Girl").out
    )
    assert "Likeliest combination: Influenza" in ran.out
    assert "For: Fever ×80; Cough ×10" in ran.out
    assert "Against: absent Sneezing ÷2.5" in ran.out
    assert ran.status == 0


def test_escape_codes_in_a_case_never_reach_the_terminal(diagnose):
    ran = diagnose("--present", "fever;\x1b[2J[bold]zz")
    assert "\x1b" not in ran.out + ran.err
    assert "[bold]zz" in ran.out


def test_interactive_asks_ranks_again_and_can_undo(diagnose, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("what\nno\nundo\nskip\nY\n"))
    ran = diagnose("--present", "fever;cough", "--interactive", "--format", "jsonl")
    start, denied, undone, sneezing = (json.loads(line)["ranking"] for line in ran.out.splitlines())
    assert [ranking[0]["disease"] for ranking in (start, denied)] == ["flu", "cold"]
    assert undone == start
    direct = diagnose("--present", "fever;cough;sneeze", "--format", "jsonl")
    assert sneezing == json.loads(direct.out)["ranking"]
    assert "Myalgia?" in ran.err
    assert ran.status == 0


def test_a_page_gets_the_reasons_and_leaves_standard_output_as_it_was(diagnose, tmp_path):
    plain = diagnose("cases.jsonl", "--format", "jsonl")
    paged = diagnose("cases.jsonl", "--format", "jsonl", "--html", "page.html")
    assert (paged.out, paged.status) == (plain.out, 1)
    assert "Myalgia" in (tmp_path / "page.html").read_text()  # only a question names it


def test_simulated_cases_are_read_back(diagnose, cli, write):
    write({"drawn.jsonl": cli("simulate", "--cases", 5, "--seed", 3).out})
    lines = diagnose("drawn.jsonl", "--format", "jsonl").out.splitlines()
    assert [json.loads(line)["reference_rank"] in (1, 2, 3) for line in lines] == [True] * 5


def test_a_bad_case_file_is_refused_before_the_store_is_opened(cli, write):
    write({"bad.json": "{", "kb.duckdb": "no store"})
    assert cli("diagnose", "bad.json").err.startswith("error: bad.json:1: not valid JSON")


def test_answers_reviewed_into_another_folder_are_used(diagnose, write):
    write({"mine/reviewed.sssom.tsv": REVIEWED})
    assert diagnose("--present", "XQ99").status == 1
    ran = diagnose("--present", "XQ99", "--mappings", "mine", "--format", "jsonl")
    assert json.loads(ran.out)["ranking"][0]["probability"] == pytest.approx(GOUT)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "no case given"),
        (("missing.yaml",), "missing.yaml"),
        (("cases.jsonl", "--age", 40), "without a file"),
        (("--present", "fever", "--age", "old"), "not an age"),
        (("--present", "fever", "--sex", "x"), "Write male, female"),
        (("--present", "fever", "cough"), "'cough' is taken for a case file"),
        (("A man of 70 with fever and cough. " * 9,), "put --text before it"),
        (("--html", "cases.jsonl"), "would replace cases.jsonl"),
        (("cases.jsonl", "--algorithm", "best"), "unknown algorithm"),
        (("cases.jsonl", "--explain", "--format", "csv"), "csv cannot hold"),
        (("cases.jsonl", "--interactive"), "one case"),
        (("-", "--interactive"), "as a file"),
        (("cases.jsonl", "--trials", 10_000_001), "10,000,000"),
        (("cases.jsonl", "--mappings", "nowhere"), "no folder nowhere"),
    ],
)
def test_bad_usage_exits_with_2_and_prints_no_result(diagnose, arguments, message):
    ran = diagnose(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_the_brief_format_is_a_line_for_each_case(write, cli):
    cases = "id,positive,reference\na,fever,gout\nb,toe,\n"
    write(samples.NETWORK | {"ward.csv": cases})
    cli("ingest")
    result = cli("diagnose", "ward.csv", "--algorithm", "tb", "--format", "brief")
    # 0.1 * 0.802 against 0.02 * 0.208; and 0.02 * 0.9001 against 0.1 * 0.001.
    assert result.out == "a: Influenza 0.951; reference rank 2\nb: Gout 0.994\n"
