import json

import pytest


@pytest.fixture
def paper(cli, reference_data):
    def compared(name, *options):
        run = cli("compare", reference_data / "paper" / name, "--format", "json", *options)
        return json.loads(run.out)

    return compared


def test_the_papers_ranks_give_its_table_3(paper):
    systems = paper("table2-ranks.csv", "--baseline", "S")["systems"]
    assert {
        name: [each["top"][k] for k in ("1", "5", "10", "20")] for name, each in systems.items()
    } == {
        "QMR": [11, 20, 21, 22],  # The paper prints 21 in the top 5; its Table 2 has 20.
        "TB": [13, 20, 22, 23],
        "ITB": [10, 18, 18, 23],
        "S": [12, 18, 20, 20],
        "S/UD": [10, 18, 20, 21],
        "S/UL": [12, 14, 16, 16],
    }
    assert {each["cases"] for each in systems.values()} == {23}


def test_the_papers_ranks_give_its_wilcoxon_rows_and_conclusions(paper):
    tests = paper("table2-ranks.csv", "--baseline", "s")["wilcoxon"]
    assert (tests["TB"]["t"], tests["TB"]["n"]) == (13.5, 10)
    assert (tests["S/UL"]["t"], tests["S/UL"]["n"], tests["S/UL"]["critical"]) == (14.5, 13, 17)
    assert [name for name, test in tests.items() if test["p"] < 0.05] == ["S/UL"]


def test_the_papers_correlations_show_that_self_importance_matters_and_itb_does_not(paper):
    tests = paper("table5-correlations.csv", "--correlations", "--baseline", "S2")["t_tests"]
    assert tests["S/NSI"]["p"] == pytest.approx(0.0076, abs=5e-5)
    assert tests["S/NITB"]["p"] == pytest.approx(0.152, abs=5e-4)


def test_the_table_shows_unranked_cases_and_keeps_names_as_text(cli, write):
    write({"ranks.csv": "case,[bold]A\x1b,B\none,1,\ntwo,2,7\n"})
    out = cli("compare", "ranks.csv", "--baseline", "B").out
    assert "Unranked cases, each counted as a miss: B 1." in out
    assert "[bold]A" in out
    assert "\x1b" not in out


def test_an_unknown_baseline_is_refused_with_the_choices(cli, write):
    write({"ranks.csv": "case,A,B\none,1,2\n"})
    run = cli("compare", "ranks.csv", "--baseline", "C")
    assert run.status == 2
    assert "Choose from: A, B." in run.err
