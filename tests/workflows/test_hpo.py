import json

import pytest

from kbtools import diagnose
from kbtools.model.case import Case
from kbtools.workflows.curation.build import build_kb
from tests.samples import HPO, hpoa

SEIZURE, CLONIC, FEVER = "HP:0001250", "HP:0002069", "HP:0001945"
ONTOLOGY = (
    HPO["hp.obo"].replace("id: HP:0002069\n", "id: HP:0002069\nname: Clonic seizure\n")
    + "\n[Term]\nid: HP:0000535\nis_obsolete: true\n"
    f"replaced_by: {SEIZURE}\nreplaced_by: {FEVER}\n"
    "\n[Term]\nid: HP:0001587\nis_obsolete: true\n"
    "\n[Term]\nid: HP:0008209\nname: Early menopause\nalt_id: HP:0001587\nis_a: HP:0000118\n"
)
THREE = [("OMIM:1", CLONIC, "3/8"), ("OMIM:2", FEVER, ""), ("OMIM:3", SEIZURE, "9/10")]


def release(*rows):
    return {"hp.obo": ONTOLOGY, "phenotype.hpoa": hpoa(*rows)}


@pytest.fixture
def run(make_kb, tmp_path):
    """Diagnoses a phenopacket of term ids, or of (id, excluded), against three diseases."""
    kb = make_kb(release(*THREE))

    def run(*terms, key="phenotypicFeatures", prefix=""):
        features = [
            {"type": {"id": term}}
            if isinstance(term, str)
            else {"type": {"id": term[0]}, "excluded": term[1]}
            for term in terms
        ]
        text = prefix + json.dumps({"id": "p", key: features}, indent=1).replace("\n", "\r\n")
        (tmp_path / "p.json").write_text(text, encoding="utf-8", newline="")
        (result,) = diagnose(kb, [tmp_path / "p.json"])
        return result

    return run


def reasons(kb, term):
    (result,) = diagnose(kb, [Case(id="c", positive=(term,))], explain=True)
    return {d.disease: [r.via for r in d.supporting] for d in result.explanation.diseases}


def test_an_alternative_id_is_read_as_its_term_and_counts_once(run):
    both = run("HP:0001275", SEIZURE)
    assert both.ranking == run(SEIZURE).ranking
    assert "HP:0001275" in " ".join(both.warnings)


def test_an_obsolete_id_takes_its_one_replacement_or_names_both(run):
    result = run("HP:0000057", "HP:0000535")
    assert result.ranking == run(FEVER).ranking
    assert any(SEIZURE in warning and FEVER in warning for warning in result.warnings)


@pytest.mark.parametrize("term", ["HP:0001587", "HP:9999999", "HPO:0001250", "MONDO:0007947"])
def test_an_unusable_id_is_named_and_the_rest_is_used(run, term):
    result = run(term, FEVER)
    assert term in " ".join(result.case.unmapped)
    assert result.ranking == run(FEVER).ranking


@pytest.mark.parametrize("observed", [SEIZURE, CLONIC])
def test_a_term_both_observed_and_excluded_is_reported_in_either_order(run, observed):
    terms = [observed, (SEIZURE, True), FEVER]
    for result in (run(*terms), run(*terms[::-1])):
        assert "Seizure" in " ".join(result.warnings)
        assert result.ranking == run(FEVER).ranking


def test_an_excluded_child_of_an_observed_term_counts_against_its_disease(run):
    plain, narrowed = run(SEIZURE), run(SEIZURE, (CLONIC, True))
    assert not narrowed.warnings
    assert narrowed.posterior.values[0] < plain.posterior.values[0]


def test_snake_case_an_explicit_false_and_a_byte_order_mark_change_nothing(run):
    odd = run((SEIZURE, False), key="phenotypic_features", prefix="\ufeff")
    assert odd.ranking == run(SEIZURE).ranking


def test_a_phenopacket_with_no_features_gets_no_differential(run):
    assert "no usable finding" in str(run())


def test_reasons_name_the_descendant_or_ancestor_that_matched(make_kb):
    kb = make_kb(release(*THREE))
    assert reasons(kb, SEIZURE)["OMIM:1"] == ["Clonic seizure"]
    assert reasons(kb, CLONIC)["OMIM:3"] == ["Seizure"]


def test_a_neighbour_lends_a_finding_unless_the_disease_denies_it(make_kb):
    rows = [("OMIM:1", CLONIC, "9/10"), *((f"OMIM:{n}", FEVER, "") for n in (1, 2, 3))]
    files = release(*rows, ("OMIM:3", SEIZURE, "0/7")) | {"kb.toml": "evidence.neighbours = 2"}
    found = reasons(make_kb(files), CLONIC)
    assert found == {"OMIM:1": [None], "OMIM:2": ["the similar disease Name 2"], "OMIM:3": []}


def test_a_near_miss_counts_a_little_and_names_the_related_finding(make_kb):
    files = release(*THREE, ("OMIM:4", "HP:0002121", "9/10"), ("OMIM:3", CLONIC, "0/4"))
    files["hp.obo"] += f"\n[Term]\nid: HP:0002121\nname: Absence\nis_a: {SEIZURE}\n"
    files["phenotype.hpoa"] += "".join(f"OMIM:{n}\tx\t\t{FEVER}\t\t\tP\n" for n in range(5, 40))
    kb = make_kb(files | {"kb.toml": "evidence.neighbour_weight = 0"})
    found = reasons(kb, CLONIC)
    assert (found["OMIM:4"], found.get("OMIM:3", [])) == (["the related finding Absence"], [])


def test_none_of_these_takes_its_share_as_a_hand_calculation_gives_it(make_kb):
    files = release(("OMIM:1", SEIZURE, "100%"), ("OMIM:2", FEVER, "100%"))
    kb = make_kb(files | {"kb.toml": "[evidence]\ncrowding = 1\nneighbour_weight = 0"})
    (result,) = diagnose(kb, [Case(id="c", positive=(FEVER,))])
    leak = 0.5 / 2
    ratio = (leak + (1 - leak) * 0.5) / leak
    near = 0.02 * 0.5 * (leak / 0.5) ** 0.5
    assert near < 0.1 * leak  # So the other disease's ratio is 1.
    known, unknown = 0.8 * (ratio + 1), 0.2 * 1.8 * (ratio**0.7 + 1)
    assert result.other_disease == pytest.approx(unknown / (known + unknown))
    assert result.ranking[0].probability == pytest.approx(0.8 * ratio / (known + unknown))
    assert result.no_disease is None


def test_none_of_these_is_printed_and_on_the_page(write, cli, tmp_path):
    write(release(*THREE))
    assert cli("ingest").status == 0
    printed = cli("diagnose", "--present", FEVER, "--html", "page.html")
    for text in (printed.out, (tmp_path / "page.html").read_text(encoding="utf-8")):
        assert "None of these: a disease that the knowledge base lacks" in text
    assert "no disease" not in printed.out


def test_exported_tables_give_the_same_posteriors(write, cli, tmp_path):
    write(release(*THREE, ("OMIM:2", SEIZURE, "0/7")))
    assert cli("ingest").status == cli("export", "out").status == 0
    case = Case(id="c", positive=(CLONIC, FEVER))
    (before,), (after,) = (diagnose(build_kb(f), [case]) for f in (tmp_path, tmp_path / "out"))
    assert after.posterior.values == pytest.approx(before.posterior.values)
