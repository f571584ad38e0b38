from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest

from kbtools.incomplete.bif import read_bif, write_bif
from kbtools.incomplete.tasks import (
    compare_strategies,
    example_network,
    learn_network,
    predict_patients,
    sample_network,
)
from kbtools.model.errors import InputError

needs_svms = pytest.mark.skipif(not find_spec("sklearn"), reason="needs the learn extra")
each_method = pytest.mark.parametrize(
    "method", ["bn", *(pytest.param(name, marks=needs_svms) for name in ("lazy", "impute"))]
)
PAST = pd.DataFrame(
    {
        "id": [f"p{i}" for i in range(61)],
        "ward": "A",
        "level": ["low"] * 40 + ["mid"] * 21,
        "outcome": ["well"] * 40 + ["ill"] * 20 + ["rare"],
    }
)


def predict(patients, target="outcome", **options):
    notes = []
    answers = predict_patients(
        pd.DataFrame(patients), target=target, notify=notes.append, **options
    )
    return list(answers), " ".join(notes)


@each_method
def test_unseen_states_constants_rare_classes_and_blank_patients_get_sound_answers(method):
    new = {"Level": ["MID", "high", None], "ward": ["A", None, None], "bed": 1, "outcome": "well"}
    (seen, unseen, blank), notes = predict(new, train=PAST, method=method)
    assert seen.probabilities["ill"] > 0.8 > 0.1 > seen.probabilities["rare"] > 0
    assert not seen.warnings
    assert unseen.warnings[0] == "level is 'high', not one of low, mid: taken as unobserved."
    prior = {"ill": 20 / 61, "rare": 1 / 61, "well": 40 / 61}
    assert unseen.probabilities == blank.probabilities == pytest.approx(prior, abs=0.005)
    assert blank.warnings == ("nothing is observed, so this is the prior.",)
    for told in ("texts: id.", "no evidence: ward.", "others: rare (1).", "cannot use: bed."):
        assert told in notes


@each_method
def test_a_single_training_row_gives_its_class(method):
    (answer,), notes = predict({"level": ["low"]}, train=PAST[:1], method=method)
    assert answer.probabilities == {"well": 1}
    assert "Constant" in notes


def test_odd_states_and_numeric_columns_match_after_a_save_and_a_load(tmp_path):
    codes = np.repeat(["01", "1", "1.0"], 30)
    past = pd.DataFrame(
        {"code": codes, "Age (years)": range(90), "outcome": np.char.add("o", codes)}
    )
    write_bif(learn_network(past[["code", "outcome"]]), tmp_path / "codes.bif")
    answers, _ = predict({"code": ["01", "1", "1.0"]}, model=read_bif(tmp_path / "codes.bif"))
    assert [max(a.probabilities, key=a.probabilities.get) for a in answers] == ["o01", "o1", "o1.0"]
    with pytest.warns(UserWarning, match="Read as numbers: Age"):
        write_bif(learn_network(past, ignore=["CODE"]), tmp_path / "ages.bif")
    net = read_bif(tmp_path / "ages.bif")
    assert net.variables[0].states == ("-inf..30", "30..60", "60..inf")
    answers, _ = predict({"age (years)": [29.9, 30, 500, "-inf..30"]}, model=net)
    best = [max(a.probabilities, key=a.probabilities.get) for a in answers]
    assert best == ["o01", "o1", "o1.0", "o01"]


def test_ids_are_left_out_and_an_assays_limit_is_a_number():
    troponin = ["<0.02"] * 10 + [str(n) for n in range(1, 21)]
    past = {"Patient ID": range(30), "trop": troponin, "outcome": [*"n" * 10, *"y" * 20]}
    notes = []
    net = learn_network(pd.DataFrame(past), notify=notes.append)
    assert [variable.name for variable in net.variables] == ["trop", "outcome"]
    assert "Patient ID" in notes[0]
    low, high = predict({"trop": ["< 0.01", ">50"]}, model=net)[0]
    assert low.probabilities["n"] > 0.8 > 0.2 > high.probabilities["n"]


def test_a_word_in_any_letter_case_is_one_state_but_a_genotype_is_not():
    past = pd.DataFrame({"smoker": ["No", "no", "no", "YES"], "gene": ["AA", "Aa", "aa", "aa"]})
    notes = []
    smoker, gene = learn_network(past, notify=notes.append).variables
    assert (smoker.states, gene.states) == (("YES", "no"), ("AA", "Aa", "aa"))
    assert "'No' as 'no' in smoker" in notes[0]


def test_text_among_numbers_is_refused_at_its_line_until_it_is_named_as_missing(write):
    rows = "".join(f"{i},{i % 2}\n" for i in range(20))
    path = write({"past.csv": f"crp,ill\n{rows}NA,1\n"}) / "past.csv"
    with pytest.raises(InputError, match=r"past.csv:22: the column crp .* 'NA'"):
        learn_network(path)
    notes = []
    assert learn_network(path, na=["NA"], notify=notes.append).variables[0].cuts
    assert "Blank in the training table: 1 of 42 cells." in notes


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either a network"),
        ({"train": PAST, "model": example_network()}, "either a network"),
        ({"model": example_network(), "method": "lazy"}, "Give --train"),
        ({"train": PAST, "method": "svm"}, "no method 'svm'"),
        ({"train": PAST, "target": "outcom"}, "such as outcome"),
        ({"train": PAST, "target": "id"}, "61 different values"),
        ({"train": PAST.drop(columns="level")}, "no column is among"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(options, message):
    with pytest.raises(InputError, match=message):
        predict({"level": ["low"]}, **options)


def test_the_priors_cross_validated_score_is_as_calculated_by_hand():
    past = pd.DataFrame({"x": list("uuuv") * 20, "y": list("aaab") * 20})
    table = compare_strategies(past, target="y", methods=["bn"], observed=[100, 0])
    rows = table.set_index(["observed", "method"])
    assert rows.brier[100, "prior"] == pytest.approx(2 * 0.75 * 0.25)
    assert rows.brier[0, "bn"] == pytest.approx(0.375, abs=0.001)
    assert rows.loc[100].accuracy.to_dict() == {"bn": 1, "prior": 0.75}
    assert rows.loc[100].verdict.to_dict() == {"bn": "best", "prior": ""}


@needs_svms
def test_no_method_beats_the_prior_on_noise():
    noise = pd.DataFrame(np.random.default_rng(0).integers(2, size=(80, 20))).add_prefix("c")
    table = compare_strategies(noise, target="c0", observed=[100], folds=2).set_index("method")
    assert table.verdict["prior"] in ("best", "close")
    assert table.brier.min() > 0.45


@needs_svms
def test_imputation_falls_behind_when_little_is_observed():
    past = sample_network(example_network(), rows=300)
    table = compare_strategies(past, target="diagnosis", observed=[20], folds=2, patients=60)
    brier = table.set_index("method").brier
    assert max(brier["bn"], brier["lazy"]) < min(brier["impute"], brier["prior"])
    assert set(table.patients) == {60}


@pytest.mark.parametrize("spelling", ["Légère", "le\u0301ge\u0300re", "légère."])
def test_a_word_typed_another_way_is_read_in_its_commonest_spelling(spelling):
    past, notes = pd.DataFrame({"pain": ["légère", "légère", spelling, "forte"]}), []
    assert learn_network(past, notify=notes.append).variables[0].states == ("forte", "légère")
    assert "commonest spelling" in notes[0]


def test_letters_that_look_alike_are_kept_apart_and_pointed_out():
    with pytest.warns(UserWarning, match="look alike.*: sex"):
        net = learn_network(pd.DataFrame({"sex": ["M", "m"], "x": ["a", "b"]}))
    assert len(net.variables[0].states) == 2
