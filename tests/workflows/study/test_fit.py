import json
import tomllib

import numpy as np
import pytest

from kbtools import InputError, Project
from kbtools.fit.examples import Labelled, examples_of
from kbtools.inference.differential.model import Model
from kbtools.workflows.study.learning import ranks_worse
from tests.inference.differential.ward import WARD
from tests.samples import ENTRIES, HPO, NETWORK, PROFILES

CASES = [
    {"positive": ["crushing", "sweating"], "reference": "Infarction"},
    {"positive": ["heartburn"], "negative": ["sweating", "rash"], "reference": "Reflux"},
    {"text": "Zebediah has a rash and pustules.", "reference": "Pustular psoriasis"},
    {"positive": ["cough"], "reference": "Plague"},
    {"negative": ["cough", "rash"], "reference": "no disease"},
    {"positive": ["wheeze"]},
]


@pytest.fixture
def folder(write):
    return write(WARD | {"data/ward.jsonl": "\n".join(map(json.dumps, CASES))})


def chance(cli):
    assert cli("ingest").status == 0
    return json.loads(cli("diagnose", "--present", "cough", "--format", "jsonl").out)["ranking"]


def test_the_next_ingest_applies_a_fit_and_deleting_it_undoes_it(folder, cli):
    (folder / "fitted-earlier.toml").write_text("[differential]\nother_cost = 3\n")
    before = chance(cli)
    ran = cli("fit", folder / "data", "--learn", "weights")
    assert "Cases: 5, of which 1 are well and 1 have" in ran.out
    assert "Left out for no reference: 1." in ran.out
    assert chance(cli) != before
    written = (folder / "fitted.toml").read_text()
    assert 1.5 < tomllib.loads(written)["differential"]["other_cost"] < 3
    cli("fit", folder / "data")
    assert (folder / "fitted.toml").read_text() == written
    (folder / "fitted.toml").unlink()
    assert chance(cli) == before


def test_the_file_names_its_cases_and_holds_no_text_path_or_typed_constant(folder):
    manifest = WARD["kb.toml"] + "[differential]\nfurther_cost = 7\n"
    (folder / "kb.toml").write_text(manifest)
    project = Project(folder)
    text = project.fit(folder / "data" / "ward.jsonl").file.read_text()
    assert tomllib.loads(text)["fitted"] == {
        "command": "kbtools fit ward.jsonl --learn weights",
        "cases": ["ward.jsonl"],
        "n": 5,
    }
    assert not any(part in text for part in ("Zebediah", folder.name, "further_cost"))
    assert (folder / "kb.toml").read_text() == manifest
    assert project.ingest().kb.settings.differential.further_cost == 7


def test_a_refusal_writes_nothing(folder):
    project = Project(folder)
    for cases, learn, message in [
        (CASES, "colours", '"colours" cannot be learnt'),
        (CASES[-1:], "weights", "none of the cases has a reference"),
    ]:
        with pytest.raises(InputError, match=message):
            project.fit(cases, learn=learn)
    assert not (folder / "fitted.toml").exists()
    (folder / "fitted.toml").write_text("# Mine\n")
    with pytest.raises(InputError, match=r"cannot tell.*constants in kb.toml"):
        project.fit(CASES)
    with pytest.raises(InputError, match="built-in"):
        Project.starter().fit(CASES)


def test_a_case_serves_as_it_is_without_its_lineage_and_in_a_pair(folder):
    project = Project(folder)
    network = project.kb.network
    answers = [network.disease_index[d] for d in ("infarction", "reflux", "pustular-psoriasis")]
    labelled = [
        Labelled(project.map_case(c), (d,), False) for c, d in zip(CASES, answers, strict=False)
    ]
    *_, as_it_is, without, pair = examples_of(labelled, Model.of(project.kb))
    assert (as_it_is.diseases, as_it_is.other) == ((answers[2],), False)
    assert (without.diseases, without.other) == ((), True)
    gone = {
        d
        for d, prior in zip(network.disease_ids, without.evidence.priors, strict=True)
        if not prior
    }
    assert gone == {"psoriasis", "plaque-psoriasis", "pustular-psoriasis"}
    assert pair.diseases == tuple(answers[place] for place in pair.sources)
    assert len(pair.evidence.present) >= 3


def test_a_fit_says_so_if_the_default_algorithm_will_not_use_it(folder, cli):
    assert "Only `differential`" not in cli("fit", "data").err
    (folder / "kb.toml").write_text('kb.algorithm = "tb"')
    assert "the default here is `tb`" in cli("fit", "data").err


def test_cases_with_no_disease_of_ours_teach_leaks_alone(folder):
    fit = Project(folder).fit(CASES[3:5], learn="links,priors")
    assert (list(fit.numbers), fit.held_out_after) == (["leak"], None)


def test_everything_is_learned_at_once_from_a_table_with_its_own_headings(folder, cli):
    rows = "Seen,Dx\n" + "cough;wheeze,Severe asthma\nheartburn;cough,Reflux\n" * 6
    (folder / "data/own.csv").write_text(rows)
    columns = "--column", "positive=Seen", "--column", "reference=Dx"
    ran = cli("fit", "data/own.csv", "--learn", "links,priors,weights", *columns)
    assert all(title in ran.out for title in ("Cross-validated", "Moved most", "Weights"))
    kb = Project(folder).ingest().kb
    assert all("fitted" in set(table["basis"]) for table in (kb.links, kb.priors))


@pytest.mark.parametrize("sources", [PROFILES, NETWORK, ENTRIES, HPO])
def test_sources_of_every_format_are_fitted_from_cases_with_several_diagnoses(write, cli, sources):
    project = Project(write(sources))
    before = project.ingest().kb
    diseases, links = before.network.disease_ids, before.links
    profiles = [links["finding"][links["disease"] == each].tolist() for each in diseases[:2]]
    lacked = next(finding for finding in profiles[1] if finding not in profiles[0])
    cases = [{"positive": [profiles[0][0], lacked], "reference": diseases[0]}] * 40
    cases += [{"positive": profiles[1][:1], "reference": diseases[1]}] * 5
    cases += [{"positive": [each[0] for each in profiles], "reference": list(diseases[:2])}] * 2
    fit = project.fit(cases, learn="links,priors")
    assert (diseases[0], lacked) in {(each.disease, each.finding) for each in fit.suggested}
    assert cli("ingest").status == 0
    shown = json.loads(cli("show", diseases[0], "--format", "json").out)[0]["links"]
    assert (lacked, "fitted", 42) in [(each["finding"], each["basis"], each["n"]) for each in shown]
    ran = cli("diagnose", "--present", lacked, "--algorithm", "exact,internist,differential")
    assert ran.status == 0
    fit.file.unlink()
    after = project.ingest().kb
    assert all(getattr(after, t).equals(getattr(before, t)) for t in ("links", "risks", "priors"))


@pytest.mark.parametrize(
    ("fell", "rose", "worse"), [(0, 0, False), (4, 0, False), (5, 0, True), (12, 8, False)]
)
def test_ranks_are_worse_only_if_more_fell_than_chance_allows(fell, rose, worse):
    """Four falls in four have a chance of 1/16, and five in five of 1/32."""
    before = np.array([1] * fell + [2] * rose + [np.inf])
    after = np.array([2] * fell + [1] * rose + [np.inf])
    assert ranks_worse(before, after) is worse
