import csv
import json
from dataclasses import replace
from threading import Event

import duckdb
import pytest

from kbtools import evaluate
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import CancelledError, InputError, Place
from kbtools.workflows.study.compare import compare
from kbtools.workflows.study.scoring import Scorer
from kbtools.workflows.study.simulate import simulate
from tests.samples import HPO, NETWORK, PROFILES

FLU = Case(id="flu", positive=("fever", "cough"), reference=("Influenza",))
GOUT = Case(id="gout", positive=("toe",), reference=("gout",))
MISLED = Case(id="misled", positive=("fever",), reference=("gout",))


@pytest.fixture
def kb(make_kb):
    return make_kb(NETWORK)


@pytest.fixture
def no_report(monkeypatch):
    """Spares a test of other files the drawing of figures."""
    monkeypatch.setattr("kbtools.reports.study.page.study_page", lambda *_: "")


def test_ranks_calibration_and_confusions_are_those_worked_by_hand(kb):
    result = evaluate(kb, [FLU, GOUT, MISLED], algorithms="tb")
    assert result.ranks["tb"].to_dict() == {"flu": 1, "gout": 1, "misled": 2}
    assert result.systems["tb"].mrr == pytest.approx(2.5 / 3)
    # With fever alone, influenza has 0.1 * 0.802 against gout's 0.02 * 0.208: 0.95, and wrong.
    assert (result.calibration["tb"].confident.cases, result.calibration["tb"].confident.right) == (
        3,
        2,
    )
    assert [vars(each) for each in result.confusions["tb"]] == [
        {"reference": "Gout", "leader": "Influenza", "cases": 1}
    ]


def test_whatever_has_no_rank_is_a_miss_and_is_shown(kb):
    cases = [
        FLU,
        replace(FLU, id="foreign", reference=("plague",)),
        Case(id="empty", reference=("flu",)),
        CaseFailure("torn", "not JSON. It starts with a secret."),
        replace(FLU, id="open", reference=()),
    ]
    result = evaluate(kb, cases, algorithms="tb,exact")
    assert (result.systems["tb"].cases, result.systems["tb"].top[20]) == (4, 1)
    assert (result.failed, result.without_reference) == (2, 1)
    assert {miss.kind: miss.examples for miss in result.misses} == {
        "not in the knowledge base": ("foreign (plague)",),
        "failed": ("empty (no usable finding, so no differential)", "torn (not JSON)"),
    }


def test_a_reference_that_an_algorithm_leaves_unranked_is_shown(make_kb):
    rarer = "".join(f"d{n},Disease {n},{0.01 / n}\n" for n in range(1, 30))
    kb = make_kb(NETWORK | {"diseases.csv": NETWORK["diseases.csv"] + rarer})
    result = evaluate(kb, [replace(FLU, reference=("d29",))], algorithms="tb,itb")
    assert [(miss.kind, miss.system) for miss in result.misses] == [("unranked", "itb")]
    assert (result.systems["itb"].unranked, result.systems["itb"].mrr) == (1, 0)


def test_every_diagnosis_of_a_case_counts_among_those_with_several(kb):
    both = Case(id="both", positive=("fever", "cough", "toe"), reference=("flu", "gout"))
    half = replace(FLU, reference=("flu", "Influenza", "plague"))
    several = evaluate(kb, [both, half, GOUT], algorithms="exact").several["exact"]
    assert (several.each.cases, several.each.top[1]) == (4, 3)
    assert (several.last.cases, several.last.top[1]) == (2, 1)


def test_a_broader_diagnosis_is_ranked_beside_the_reference_and_not_in_its_place(make_kb):
    kb = make_kb(NETWORK | {"classes.csv": "disease,system,broader\ngout,,flu\n"})
    result = evaluate(kb, [MISLED], algorithms="tb")
    assert result.first_cases[0].answers["tb"].broader_rank == 1
    assert (result.systems["tb"].top[1], result.with_broader["tb"].top[1]) == (0, 1)


def test_the_papers_protocol_has_a_second_seed_and_errors_against_the_exact(make_kb):
    kb = make_kb(PROFILES)
    cases = [Case(id=str(n), positive=("11", "12"), reference=("2",)) for n in range(2)]
    result = evaluate(kb, cases, paper=True, trials=500)
    assert " ".join(result.systems) == "internist tb itb s s-ud s-ul s2 s-nsi s-nitb"
    assert result.baseline == "s"
    assert {"s-nsi", "s-nitb"} <= set(result.t_tests)
    assert set(result.sampling_error) == {"s", "s2", "s-nsi", "s-nitb"}
    assert 0 < result.sampling_error["s"].worst < 0.2
    assert result.sampling_error["s"] != result.sampling_error["s2"]


def test_a_sweep_gives_every_finding_the_leak(kb):
    result = evaluate(kb, [GOUT], algorithms="tb", leaks=[0.5])
    # Influenza 0.1 * 0.5 against gout 0.02 * 0.95.
    assert result.first_cases[0].answers["tb@0.5"].probability == pytest.approx(0.05 / 0.069)
    assert result.ranks.loc["gout"].to_dict() == {"tb": 1, "tb@0.5": 2}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"leaks": [2]}, "no probability"),
        ({"leaks": [0.1], "algorithms": "s-ul"}, "cannot be swept"),
        ({"pheval": True}, "--out"),
        ({"baseline": "qmr"}, "is no system"),
    ],
)
def test_options_that_cannot_work_are_refused(kb, options, message):
    with pytest.raises(InputError, match=message):
        evaluate(kb, [FLU], **options)


def test_cases_without_any_reference_are_refused(kb):
    with pytest.raises(InputError, match="none of the cases has a reference"):
        evaluate(kb, [replace(FLU, reference=())])


def test_a_case_is_leaked_only_if_its_paper_is_cited_for_its_own_disease(make_kb):
    case = Case(positive=("HP:0002069",), reference=("OMIM:1",))
    cases = [
        replace(case, id="PMID_2_proband"),
        replace(case, id="cited", publication="pmid: 2"),
        replace(case, id="PMID_3_cited_for_another"),
        replace(case, id="PMID_22_uncited"),
    ]
    result = evaluate(make_kb(HPO), cases, algorithms="tb")
    assert list(result.ranks.index) == ["PMID_3_cited_for_another", "PMID_22_uncited"]
    assert (result.systems["tb"].cases, result.leaked["tb"].cases) == (2, 2)
    assert result.calibration["tb"].cases == 2


def test_only_leaked_cases_give_a_report_without_a_headline(make_kb, tmp_path):
    case = Case(id="PMID_2_a", positive=("HP:0002069",), reference=("OMIM:1",))
    result = evaluate(make_kb(HPO), [case], algorithms="tb,exact", out=tmp_path / "out")
    assert result.systems["tb"].mrr is None
    page = (tmp_path / "out/report.html").read_text()
    assert "Leaked cases" in page
    assert "Rank of the reference diagnosis" not in page


def test_compare_on_the_written_ranks_repeats_the_statistics(kb, tmp_path, no_report):
    cases = [FLU, FLU, MISLED, replace(GOUT, id="=1+1"), Case(id="empty", reference=("flu",))]
    result = evaluate(kb, cases, algorithms="tb", leaks=[0.5], out=tmp_path / "out")
    again = compare(tmp_path / "out/ranks.csv")
    assert (again.systems, again.wilcoxon) == (result.systems, result.wilcoxon)
    assert list(result.ranks.index[:2]) == ["flu", "flu#2"]


def test_a_formula_in_a_case_stays_text_in_the_tables(kb, tmp_path, no_report):
    evaluate(kb, [replace(FLU, id="=1+1", reference=("@SUM(A1)",))], out=tmp_path / "out")
    for name, expected in [("ranks.csv", {"'=1+1"}), ("cases.csv", {"'=1+1", "'@SUM(A1)"})]:
        _, row = csv.reader((tmp_path / "out" / name).read_text().splitlines())
        assert expected <= set(row)


def test_control_characters_and_markup_stay_text_in_every_file(kb, write):
    folder = write({"$\\frac$.csv": "case,rank,diagnosis\nflu,1,=cmd|\x1b[2J\n"})
    odd = replace(GOUT, id="a\x1b[31m\r=1+1\ud800", reference=("<b>\x07</b>",))
    evaluate(kb, [FLU, odd], answers=folder / "$\\frac$.csv", out=folder / "out")
    texts = {file.name: file.read_bytes().decode() for file in (folder / "out").iterdir()}
    assert [name for name, text in texts.items() if set(text) & set("\x1b\x07\r")] == []
    assert ",'=cmd|" in texts["cases.csv"]
    assert "<b>" not in texts["report.html"]
    assert ">$\\frac$</text>" in texts["report.html"]


def test_a_cancelled_run_resumes_to_the_same_files(kb, tmp_path, monkeypatch, no_report):
    cases = list(simulate(kb, cases=6))
    options = {"algorithms": "tb,s", "trials": 200}

    cancel, steps = Event(), []

    def watch(step):
        steps.append((step.done, step.total, step.outcome.case))
        if step.done == 4:
            cancel.set()

    evaluate(kb, cases, out=tmp_path / "whole", **options)
    with pytest.raises(CancelledError):
        evaluate(kb, cases, out=tmp_path / "resumed", progress=watch, cancel=cancel, **options)
    assert steps == [(done, 6, cases[done - 1].id) for done in (1, 2, 3, 4)]
    scored, score = [], Scorer.score
    monkeypatch.setattr(
        Scorer, "score", lambda self, case: scored.append(case) or score(self, case)
    )
    evaluate(kb, cases, out=tmp_path / "resumed", **options)
    assert scored == cases[4:]
    for name in ("results.jsonl", "ranks.csv", "cases.csv", "summary.json"):
        assert (tmp_path / "resumed" / name).read_text() == (tmp_path / "whole" / name).read_text()


def test_only_the_corrected_cases_are_ranked_again(kb, tmp_path, monkeypatch, no_report):
    faulty = [FLU, CaseFailure("a:2", "not JSON."), replace(MISLED, reference=("guot",)), FLU]
    corrected = [FLU, GOUT, MISLED, FLU, replace(GOUT, id="more")]
    evaluate(kb, corrected, out=tmp_path / "whole")
    evaluate(kb, faulty, out=tmp_path / "mended")
    scored, score = [], Scorer.score
    monkeypatch.setattr(
        Scorer, "score", lambda self, case: scored.append(case.id) or score(self, case)
    )
    evaluate(kb, corrected, out=tmp_path / "mended")
    assert scored == ["gout", "misled", "more"]
    whole, mended = (
        {file.name: file.read_text() for file in (tmp_path / name).iterdir()}
        for name in ("whole", "mended")
    )
    assert mended == whole


def test_a_study_replaces_no_file_that_it_did_not_write(kb, write):
    folder = write({"cases.csv": "positive,reference\nfever,flu\n"})
    with pytest.raises(InputError, match=r"cases\.csv: this file exists"):
        evaluate(kb, [folder / "cases.csv"], out=folder)


def test_results_of_another_run_are_neither_reused_nor_lost(kb, tmp_path, no_report):
    out = tmp_path / "out"
    evaluate(kb, [FLU, GOUT], out=out)
    before = {file: file.read_bytes() for file in out.iterdir()}
    edited = replace(kb, findings=kb.findings.assign(leak=0.2))
    for other_kb, cases, seed, message in [
        (edited, [FLU, GOUT], 0, "knowledge base"),
        (kb, [FLU, GOUT], 1, "another run"),
        (kb, [FLU, replace(GOUT, positive=("fever",))], 0, "other cases"),
        (kb, [FLU], 0, "other cases"),
    ]:
        with pytest.raises(InputError, match=message):
            evaluate(other_kb, cases, seed=seed, out=out)
    assert {file: file.read_bytes() for file in out.iterdir()} == before


def test_pheval_gets_a_file_for_each_case_and_rank_0_for_a_miss(kb, tmp_path, no_report):
    packet = replace(MISLED, place=Place("corpus/PMID_1_a.json"))
    failed = Case(id="../empty", reference=("flu",))
    evaluate(kb, [packet, failed], algorithms="tb", out=tmp_path / "out", pheval=True)
    folder = tmp_path / "out/pheval/tb/pheval_disease_results"
    ranked = duckdb.read_parquet(str(folder / "PMID_1_a-disease_result.parquet"))
    assert ranked.columns == [
        "rank",
        "score",
        "disease_identifier",
        "mondo_identifier",
        "true_positive",
    ]
    assert ranked.fetchall() == [
        (1, pytest.approx(0.0802 / 0.08436), "flu", "flu", False),
        (2, pytest.approx(0.00416 / 0.08436), "gout", "gout", True),
    ]
    missed = duckdb.read_parquet(str(folder / "_._empty-disease_result.parquet"))
    assert missed.fetchall() == [(0, 0.0, "flu", "flu", True)]


def test_pheval_counts_an_unreadable_case_as_a_miss_until_it_is_corrected(kb, write, no_report):
    folder = write({"packets/torn.json": '{"id": ', "packets/open.yaml": "positive: fever"})
    lines = write({"more.jsonl": "{not json}"}) / "more.jsonl"

    def written():
        evaluate(kb, [folder / "packets", lines], algorithms="tb", out=folder / "out", pheval=True)
        files = (folder / "out/pheval/tb/pheval_disease_results").iterdir()
        tables = {file.name.split("-")[0]: duckdb.read_parquet(str(file)) for file in files}
        types = {tuple(map(str, table.types)) for table in tables.values()}
        assert types == {("BIGINT", "DOUBLE", "VARCHAR", "VARCHAR", "BOOLEAN")}
        return {n: t.filter("true_positive").project("rank").fetchall() for n, t in tables.items()}

    assert written() == {"open": [], "torn": [(0,)], "more_1": [(0,)]}
    lines.write_text('{"id": "mended", "positive": "toe", "reference": "gout"}')
    assert written() == {"open": [], "torn": [(0,)], "mended": [(1,)]}


def test_the_summary_quotes_nothing_of_a_case_and_a_failure_sets_the_status(cli, write):
    cases = [
        {"id": "a", "positive": ["fever"], "reference": ["gout"]},
        {"id": "b", "positive": ["xylophonic murmur"], "reference": ["flu"]},
    ]
    write(NETWORK | {"given.jsonl": "\n".join(map(json.dumps, cases))})
    cli("ingest")
    run = cli("evaluate", "given.jsonl", "--algorithm", "tb")
    assert run.status == 1
    assert "b (given.jsonl:2: no usable finding" in run.out
    assert not any(word in (run.out + run.err).lower() for word in ("xylophonic", "gout"))
    assert "Gout" in cli("evaluate", "given.jsonl", "--details").out
    printed = json.loads(cli("evaluate", "given.jsonl", "--format", "json").out)
    assert printed["systems"]["auto"]["top"] == {"1": 0, "5": 1, "10": 1, "20": 1}
