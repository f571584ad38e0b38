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


def test_a_counterpart_lends_only_the_terms_that_a_disease_has_no_row_for(make_kb):
    own = [("OMIM:1", FEVER, "90%"), ("OMIM:1", SEIZURE, "", "NOT", "P")]
    lent = [("ORPHA:1", term, "50%") for term in (FEVER, CLONIC, "HP:0008209")]
    links = make_kb(release(*own, *lent)).links.set_index("finding")
    assert links["method"].to_dict() == {
        FEVER: "stated frequency",
        "HP:0008209": "borrowed from ORPHA:1",
    }
    assert 0.4 <= links["probability"]["HP:0008209"] / (0.7 * 0.5) <= 1


def test_exported_tables_give_the_same_posteriors(write, cli, tmp_path):
    write(release(*THREE, ("OMIM:2", SEIZURE, "0/7")))
    assert cli("ingest").status == cli("export", "out").status == 0
    case = Case(id="c", positive=(CLONIC, FEVER))
    (before,), (after,) = (diagnose(build_kb(f), [case]) for f in (tmp_path, tmp_path / "out"))
    assert after.posterior.values == pytest.approx(before.posterior.values)
