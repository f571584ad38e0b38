import json
import subprocess
import sys

import pytest

EITHER = """
variable lung { type discrete [2] { yes, no }; }
variable tub { type discrete [2] { yes, no }; }
variable either { type discrete [2] { yes, no }; }
variable smoke { type discrete [2] { "=[red]yes", no }; }
probability (smoke) { table 0.5 0.5; }
probability (lung | smoke) { ("=[red]yes") 0.1 0.9; (no) 0.01 0.99; }
probability (tub) { table 0.01 0.99; }
probability (either | lung, tub) { default 1 0; (no, no) 0 1; }
"""
NEW = "either,lung,tub\nyes,no,no\n,yes,\n,,\n"
PREDICT = ("net", "predict", "new.csv", "--target", "smoke", "--model", "either.bif")


@pytest.fixture(autouse=True)
def files(write):
    write({"either.bif": EITHER, "new.csv": NEW})


def test_impossible_evidence_fails_its_own_row_and_an_empty_row_gives_the_prior(cli):
    done = cli(*PREDICT, "--format", "jsonl")
    impossible, lung, empty = map(json.loads, done.out.splitlines())
    assert done.status == 1
    assert impossible.keys() == {"row", "error"} and "probability zero" in impossible["error"]
    assert lung == {"row": 1, "probabilities": pytest.approx({"=[red]yes": 10 / 11, "no": 1 / 11})}
    assert empty["probabilities"] == {"=[red]yes": 0.5, "no": 0.5}


def test_tied_states_keep_their_declared_order_and_stay_text(cli):
    assert cli(*PREDICT).out.split()[-5:] == ["2", "=[red]yes", "0.5000", "no", "0.5000"]
    assert cli(*PREDICT, "--format", "csv").out.endswith("2,'=[red]yes,0.5,\n2,no,0.5,\n")


def test_the_example_goes_through_every_command(cli, tmp_path):
    cli("net", "example", "--out", "cough.bif")
    cli("net", "tile", "cough.bif", "--copies", 2, "--out", "two.bif")
    for name, seed in (("past", 1), ("same", 1), ("other", 2)):
        cli("net", "sample", "two.bif", "--rows", 400, "--seed", seed, "--out", f"{name}.csv")
    past, same, other = ((tmp_path / f"{n}.csv").read_text() for n in ("past", "same", "other"))
    assert past == same != other
    assert "24 variables" in cli("net", "learn", "past.csv", "--out", "learned.bif").err
    ask = ("net", "predict", "other.csv", "--target", "diagnosis_2", "--format", "jsonl")
    saved, direct = (
        [json.loads(line)["probabilities"]["cold"] for line in cli(*ask, *how).out.splitlines()]
        for how in (("--model", "learned.bif"), ("--train", "past.csv"))
    )
    assert len(saved) == 400 and saved == pytest.approx(direct)
    compare = ("net", "compare", "past.csv", "--target", "diagnosis_2", "--method", "bn")
    row = cli(*compare, "--observed", "50%", "--folds", 2).out.splitlines()[2].split()
    assert row[:3] + row[-1:] == ["50%", "bn", "300", "best"]
    study = cli("net", "study", "cough.bif", "--quick", "--method", "bn", "--out", "study")
    assert "40 of 1,000 queries" in study.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("learn", "new.csv", "--out", "new.csv"), "replace the input"),
        (("learn", "absent.csv", "--out", "out"), "no such file"),
        (("sample", "new.csv", "--out", "out"), "new.csv:1: found 'either'"),
        (("sample", "either.bif", "--rows", 10**12, "--out", "out"), "cannot be drawn"),
        (("study", "either.bif", "--sizes", "a", "--out", "out"), "whole numbers"),
        (("compare", "new.csv", "--target", "lung", "--method", "bn"), "5 folds cannot"),
    ],
)
def test_bad_usage_writes_nothing(cli, tmp_path, arguments, message):
    done = cli("net", *arguments)
    assert done.status == 2 and message in done.err
    assert not (tmp_path / "out").exists() and (tmp_path / "new.csv").read_text() == NEW


def test_without_scikit_learn_the_network_works_and_an_svm_gives_the_install_line(tmp_path):
    script = """
import contextlib, sys
sys.modules["sklearn"] = None
from kbtools.cli.app import main
for method in ("bn", "lazy"):
    with contextlib.suppress(SystemExit):
        main([*sys.argv[1:], "--method", method])
"""
    ask = ["net", "predict", "new.csv", "--target=lung", "--train=new.csv", "--format=jsonl"]
    done = subprocess.run(
        [sys.executable, "-c", script, *ask], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout.count("probabilities") == 3
    assert done.stderr.endswith('pip install ".[learn]"\n')
