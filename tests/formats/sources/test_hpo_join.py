import pytest

from kbtools import diagnose
from kbtools.model.case import Case
from kbtools.workflows.curation.build import build_kb
from tests.samples import HPO, hpoa

SEIZURE, CLONIC, FEVER = "HP:0001250", "HP:0002069", "HP:0001945"
MARFAN, ORPHA_MARFAN, NEONATAL_MARFAN = "OMIM:154700", "ORPHA:558", "ORPHA:284979"
LOEYS_DIETZ, TYPE_1, TYPE_2 = "ORPHA:60030", "OMIM:609192", "OMIM:610168"
TWICE = [(ORPHA_MARFAN, SEIZURE, "50%"), (ORPHA_MARFAN, FEVER, "20%"), (MARFAN, SEIZURE, "7/8")]
SERIES = [(TYPE_1, FEVER, "90%"), (TYPE_2, FEVER, "90%"), (LOEYS_DIETZ, CLONIC, "50%")]


def release(*rows, settings="", genes=()):
    files = HPO | {"phenotype.hpoa": hpoa(*rows), "kb.toml": settings}
    if genes:
        lines = ["gene_symbol\tdisease_id", *("\t".join(pair) for pair in genes)]
        files["genes_to_phenotype.txt"] = "\n".join(lines)
    return files


def profile(kb, disease):
    return kb.links[kb.links["disease"] == disease].set_index("finding")["probability"].to_dict()


def test_one_disease_is_one_row_under_its_omim_id_or_else_its_orpha_id(make_kb):
    kb = make_kb(release(*TWICE, (NEONATAL_MARFAN, FEVER, ""), ("OMIM:1", FEVER, "")))
    assert kb.diseases[["id", "mondo"]].to_numpy().tolist() == [
        [MARFAN, "MONDO:0007947"],
        [NEONATAL_MARFAN, "MONDO:0017309"],
        ["OMIM:1", ""],
    ]


def test_a_disease_keeps_its_omim_id_where_only_orphanet_annotates_it(make_kb):
    assert make_kb(release(*TWICE[:2])).diseases["id"].tolist() == [MARFAN]


def test_the_catalogues_frequencies_are_pooled_by_their_patients(make_kb):
    assert profile(make_kb(release(*TWICE)), MARFAN) == pytest.approx(
        {SEIZURE: (10 * 0.8 + 4 * 0.5) / 14, FEVER: 0.2}
    )


def test_a_reference_by_any_id_or_name_matches(make_kb):
    kb = make_kb(release(*TWICE, ("OMIM:1", CLONIC, "")))
    for term in (MARFAN, ORPHA_MARFAN, "Orphanet_558", "ORPHA:284963", "MONDO:0007947", "Name 2"):
        (result,) = diagnose(kb, [Case(id="c", positive=(FEVER,), reference=(term,))])
        assert (result.references[0].disease, result.reference_rank) == (MARFAN, 1)


def test_a_group_lends_its_members_the_terms_that_they_do_not_deny(make_kb):
    kb = make_kb(release(*SERIES, (TYPE_2, SEIZURE, "0/9")))
    assert profile(kb, TYPE_1) == pytest.approx({FEVER: 0.9, CLONIC: 0.7 * 0.5})
    assert profile(kb, TYPE_2) == {FEVER: 0.9}
    assert kb.diseases["broader"].tolist() == [LOEYS_DIETZ, LOEYS_DIETZ, ""]


@pytest.mark.parametrize(
    ("settings", "diseases", "terms"),
    [
        ('hpo.databases = ["OMIM"]\nhpo.counterpart_likeness = 0.5', [MARFAN], 2),
        ('hpo.databases = ["omim"]\nhpo.borrow_from = []', [MARFAN], 1),
        ('hpo.databases = ["ORPHA"]', [ORPHA_MARFAN, LOEYS_DIETZ], 2),
    ],
)
def test_settings_choose_the_catalogues(make_kb, settings, diseases, terms):
    kb = make_kb(release(*TWICE, SERIES[2], settings=settings))
    assert kb.diseases["id"].tolist() == diseases
    assert len(profile(kb, diseases[0])) == terms


def test_priors_follow_catalogues_genes_papers_and_a_groups_size(make_kb):
    files = release(*TWICE, *SERIES, genes=[("FBN1", MARFAN), ("TGFBR1", TYPE_1)])
    priors = make_kb(files).network.population_priors
    assert priors / 1e-4 == pytest.approx([3**0.5, 1 / 3, 1 / 9, 1 / 9 / 3])
    uniform = make_kb(files | {"kb.toml": "priors.uniform = true"})
    assert set(uniform.network.population_priors) == {1e-4}


def test_a_series_and_a_gene_make_neighbours_which_an_export_keeps(write, cli, tmp_path):
    rows = [(TYPE_1, FEVER, ""), (TYPE_2, SEIZURE, ""), ("OMIM:1", CLONIC, "")]
    genes = [("TGFBR1", TYPE_1), ("TGFBR1", "OMIM:1")]
    files = release(*rows, genes=genes, settings="evidence.neighbours = 1\nevidence.name_share = 0")
    files["hp.obo"] = files["hp.obo"].replace("Fever\nis_a: HP:0000118", "Fever")
    write(files)
    assert cli("ingest").status == cli("export", "out").status == 0
    for folder in (tmp_path, tmp_path / "out"):
        shares = build_kb(folder).neighbours.set_index(["disease", "neighbour"])["share"]
        assert shares[TYPE_1].to_dict() == pytest.approx({TYPE_2: 0.75, "OMIM:1": 0.4})


def test_a_folders_own_rows_outrank_those_that_the_join_adds(write, cli, tmp_path):
    write(
        release(*TWICE, (NEONATAL_MARFAN, FEVER, ""))
        | {
            "classes.csv": f"disease,system\n{MARFAN},heart\n",
            "diseases.csv": f"id,name\n{NEONATAL_MARFAN},Ours\n",
            "links.csv": f"disease,finding,probability\n{MARFAN},{FEVER},0.6\n",
        }
    )
    assert cli("ingest").status == 0
    kb = build_kb(tmp_path)
    assert kb.diseases[["name", "system", "mondo"]].to_numpy().tolist() == [
        ["Name 4", "heart", "MONDO:0007947"],
        ["Ours", "", "MONDO:0017309"],
    ]
    assert profile(kb, MARFAN)[FEVER] == 0.6
