from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import approx_fprime

from kbtools import MappedCase, Mention
from kbtools.derive.fitted import with_fitted
from kbtools.fit.contests import Contests
from kbtools.fit.examples import Labelled
from kbtools.fit.movable import Field, MovableLinks, MovablePriors, MovableRisks
from kbtools.fit.numbers import counted, merged
from kbtools.fit.records import Records
from kbtools.fit.sharpening import Loss
from kbtools.inference.differential.model import Model
from kbtools.workflows.study.learning import scores, taught
from tests.inference.differential.ward import WARD


def patient(kb, diseases, present, absent="", age=50):
    findings = tuple(
        Mention(finding=finding, name="", status=status, text="", method="id")
        for status, listed in (("present", present), ("absent", absent))
        for finding in listed.split()
    )
    rows = tuple(kb.network.disease_index[disease] for disease in diseases.split())
    return Labelled(MappedCase(id="x", age=age, findings=findings), rows, False)


@pytest.fixture
def kb(make_kb):
    return make_kb(WARD)


def loss_of(kb, cases, is_differential):
    contests = Contests.of(cases, Model.of(kb), is_differential=is_differential)
    field = Field(kb, cases, Records.of(cases, kb.network), contests, np.arange(len(kb.diseases)))
    kinds = [MovablePriors(field), MovableLinks(field), MovableRisks(field, kb.network.risks)]
    return Loss(field, kinds), contests


def mixed(kb):
    return [
        patient(kb, "infarction", "sweating smoking", "heartburn"),
        patient(kb, "infarction", "crushing", "smoking cough"),
        patient(kb, "reflux", "chest-pain cough", "sweating"),
        patient(kb, "psoriasis", "rash", "plaques"),
        patient(kb, "wasting", "very-low-potassium sweating"),
        patient(kb, "wasting", "sweating", "low-potassium"),
    ]


@pytest.mark.parametrize("is_differential", [True, False])
def test_the_gradient_is_that_of_the_loss(kb, is_differential):
    cases = [*mixed(kb), patient(kb, "asthma failure", "wheeze cough sweating", "acute")]
    loss, _ = loss_of(kb, cases, is_differential)
    moves = np.random.default_rng(0).normal(0, 0.5, len(loss.precisions))
    loss.precisions *= 0
    slopes = approx_fprime(moves, lambda at: loss(at)[0], 1e-3)
    assert loss(moves)[1] == pytest.approx(slopes, abs=5e-3)


def test_the_loss_foresees_what_the_moved_numbers_do_in_the_network(kb):
    cases = mixed(kb)
    loss, _ = loss_of(kb, cases, False)
    loss.precisions *= 0
    moves = -loss(np.zeros(len(loss.precisions)))[1] / 2
    moved = with_fitted(kb, merged([kind.numbers(own) for kind, own in loss.split(moves)]), "")
    before, after = (
        -np.log(contests.truths.multiply(contests.chances).sum(axis=1)).sum()
        for contests in (loss_of(each, cases, False)[1] for each in (kb, moved))
    )
    assert after < before - 0.5
    assert loss(moves)[0] == pytest.approx(after, abs=0.05)


def test_records_of_a_few_complaints_are_ranked_better_than_by_counting_alone(kb):
    """At this site a cough alone is mostly asthma, though most with asthma only wheeze."""
    kinds = {"asthma cough": 90, "asthma wheeze": 300, "bronchitis cough": 60}
    cases = [patient(kb, *kind.split()) for kind, count in kinds.items() for _ in range(count)]
    cases += [patient(kb, "bronchitis", "cough acute")] * 200
    learn, alone = ["links", "priors"], cases[:1]
    by_counts = with_fitted(kb, merged(counted(kb, cases, learn)), "")
    assert scores(by_counts, alone, None)[0, 0] == 2
    assert scores(taught(kb, cases, learn).kb, alone, None)[0, 0] == 1


def test_a_lacking_link_is_added_and_history_as_a_risk_unless_a_curator_says_otherwise(kb):
    cases = [patient(kb, "bronchitis", "cough sweating smoking")] * 30
    cases += [patient(kb, "eczema", "rash")] * 60
    result = taught(kb, cases, ["links"])
    for table, finding in ((result.kb.links, "sweating"), (result.kb.risks, "smoking")):
        added = table.set_index(["disease", "finding"]).loc["bronchitis", finding]
        assert (added["basis"], added["n"]) == ("fitted", 30)
    assert result.kb.links["frequency"].notna().all()
    denial = kb.links.iloc[:1].assign(disease="bronchitis", finding="sweating")
    denying = replace(kb, denials=denial)
    assert [each.finding for each in taught(denying, cases, ["links"]).suggested] == ["smoking"]
    assert len(with_fitted(denying, result.numbers, "").links) == len(kb.links)


def test_what_comes_with_age_is_no_risk_of_a_disease_of_the_old(kb):
    cases = [
        patient(kb, disease, f"{finding} {habit}", age=70)
        for disease, finding in (("bronchitis", "cough"), ("reflux", "heartburn"))
        for habit in ("smoking", "") * 30
    ]
    cases += [patient(kb, "eczema", "rash", age=5)] * 600
    assert taught(kb, cases, ["links"]).suggested == ()


def test_a_sign_that_is_never_taken_in_children_is_not_thought_present_in_them(kb):
    cases = [patient(kb, "asthma", "cough", age=5)] * 100
    cases += [patient(kb, "bronchitis", "cough", "wheeze")] * 60
    cases += [patient(kb, "bronchitis", "cough wheeze")] * 10
    links = merged(counted(kb, cases, ["links"])).set_index(["disease", "finding"])
    assert links.loc[("asthma", "wheeze"), "value"] == pytest.approx(0.9, abs=1e-3)
