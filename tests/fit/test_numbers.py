import numpy as np
import pytest

from kbtools import MappedCase, Mention, Project
from kbtools.fit.examples import Labelled
from kbtools.workflows.study.learning import taught

DISEASES, FINDINGS = 5, 16
_DRAWS = np.random.default_rng(1)
TRUE = _DRAWS.uniform(0.1, 0.9, (DISEASES, FINDINGS)) * (_DRAWS.random((DISEASES, FINDINGS)) < 0.5)
WRONG = _DRAWS.uniform(0.1, 0.9, TRUE.shape) * (TRUE > 0)


def fit_numbers(kb, cases, learn):
    return taught(kb, cases, learn).numbers


def tables(links):
    return {
        "diseases.csv": "id,name,prior\n" + "".join(f"d{d},D{d},0.01\n" for d in range(DISEASES)),
        "findings.csv": "id,name,leak\n" + "".join(f"f{f},F{f},0.03\n" for f in range(FINDINGS)),
        "links.csv": "disease,finding,probability\n"
        + "".join(f"d{d},f{f},{links[d, f]}\n" for d, f in zip(*np.nonzero(links), strict=True)),
    }


def patients(each, told=1.0, denied=1.0, second=0.0, links=TRUE):
    random, cases = np.random.default_rng(2), []
    for first in np.repeat(np.arange(DISEASES), each).tolist():
        own = sorted({first, int(random.integers(DISEASES)) if random.random() < second else first})
        has = random.random(FINDINGS) > 0.97 * np.prod(1 - links[own], axis=0)
        said = np.flatnonzero(random.random(FINDINGS) < np.where(has, told, denied))
        findings = tuple(
            Mention(
                finding=f"f{f}",
                name="",
                status=("absent", "present")[int(has[f])],
                text="",
                method="id",
            )
            for f in said
        )
        case = MappedCase(id="x", findings=findings, reference=tuple(f"d{d}" for d in own))
        cases.append(Labelled(case, tuple(own), False))
    return cases


def error(numbers):
    links = numbers[numbers["kind"] == "link"]
    assert links["value"][links["before"] == 0].sum() < 0.05  # Those added by chance.
    links = links[links["before"] > 0]
    assert len(links) == np.count_nonzero(TRUE)
    true = TRUE[links["disease"].str[1:].astype(int), links["finding"].str[1:].astype(int)]
    return np.abs(links["value"] - true).mean()


@pytest.mark.parametrize(
    "recording",
    [
        {},
        {"second": 0.5},
        {"told": 0.5, "denied": 0.5},
        {"told": 0.8, "denied": 0.2},
        {"told": 0.6, "denied": 0.3},
    ],
)
def test_500_cases_a_disease_correct_wrong_links_however_they_are_recorded(make_kb, recording):
    assert np.abs(WRONG - TRUE)[TRUE > 0].mean() > 0.2
    assert error(fit_numbers(make_kb(tables(WRONG)), patients(500, **recording), ["links"])) < 0.04


def test_the_cases_of_simulate_correct_wrong_links(make_kb):
    truth = Project.of(make_kb(tables(TRUE)))
    cases = [
        Labelled(truth.map_case(case), (int(case.reference[0][1:]),), False)
        for case in truth.simulate(cases=500 * DISEASES, negatives=4)
    ]
    assert error(fit_numbers(make_kb(tables(WRONG)), cases, ["links"])) < 0.04


def test_few_cases_move_the_numbers_little(make_kb):
    numbers = fit_numbers(make_kb(tables(WRONG)), patients(1)[:2], ["links", "priors"])
    assert (numbers["value"] - numbers["before"]).abs().max() < 0.1
    priors = numbers[numbers["kind"] == "prior"]
    assert (priors["value"] / priors["before"]).between(0.6, 1.7).all()


def test_many_cases_bring_the_priors_to_their_shares(make_kb):
    numbers = fit_numbers(make_kb(tables(TRUE)), patients([500, 250, 100, 100, 50]), ["priors"])
    overall = numbers[(numbers["sex"] == "all") & (numbers["age_band"] == "all")]
    assert overall["value"].tolist() == pytest.approx(
        [0.025, 0.0125, 0.005, 0.005, 0.0025], rel=0.1
    )


def test_a_missing_link_is_suggested_and_no_other(make_kb):
    lacking, (d, f) = TRUE.copy(), np.unravel_index(TRUE.argmax(), TRUE.shape)
    lacking[d, f] = 0
    found = taught(make_kb(tables(lacking)), patients(60), ["links"]).suggested
    assert [(each.disease, each.finding) for each in found] == [(f"d{d}", f"f{f}")]


def test_a_fit_is_shown_yields_to_a_later_edit_and_is_undone_by_deleting_it(write, cli):
    folder = write(tables(WRONG))
    project, cases = Project(folder), [each.case for each in patients(40)]
    before = project.ingest().kb
    fit = project.fit(cases, learn="links,priors")
    assert fit.held_out_after.log_loss < fit.held_out_before.log_loss
    assert set(project.ingest().kb.links["basis"]) == {"fitted"}
    assert "fitted (fitted.toml, n = 40)" in " ".join(cli("show", "d0").out.split())
    text = fit.file.read_text()
    assert project.fit(cases, learn="links,priors").file.read_text() == text
    write(tables(WRONG * 0.9))
    assert project.ingest().kb.links["probability"].tolist() == pytest.approx(
        0.9 * WRONG[WRONG > 0]
    )
    write(tables(WRONG))
    fit.file.unlink()
    assert project.ingest().kb.links.equals(before.links)


def test_one_case_moves_little_a_link_that_its_child_outweighs(make_kb):
    links = np.zeros(TRUE.shape)
    links[:, :2] = 0.2, 0.9
    kb = make_kb(tables(links) | {"parents.csv": "finding,parent\nf1,f0\n"})
    assert kb.network.links[0, 0] == pytest.approx(0.9)
    numbers = fit_numbers(kb, patients(1, links=np.sign(links)), ["links"])
    assert (numbers["value"] - numbers["before"]).abs().max() < 0.1
