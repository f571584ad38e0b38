import pytest

from kbtools.model.errors import InputError
from tests.samples import HPO, hpoa

SEIZURE = "HP:0001250"


def links(make_kb, *rows):
    kb = make_kb(HPO | {"phenotype.hpoa": hpoa(*(("OMIM:1", *row) for row in rows))})
    return dict(zip(kb.links["finding"], kb.links["probability"], strict=True))


def test_terms_become_findings_but_for_inheritance_and_obsolete_ones(make_kb):
    kb = make_kb(HPO)
    assert kb.findings["name"].tolist() == [
        "Phenotypic abnormality",
        "Seizure",
        "HP:0002069",
        "Fever",
    ]
    assert 'Fit, "epileptic"' in kb.synonyms["synonym"].tolist()
    assert kb.replacements[["id", "replacement", "kind"]].to_numpy().tolist() == [
        ["HP:0001275", SEIZURE, "alternative"],
        ["HP:0000057", "HP:0001945", "obsolete"],
    ]
    assert kb.title == "Human Phenotype Ontology 2030-01-01"


@pytest.mark.parametrize(
    ("frequencies", "probability"),
    [
        (["12.5%"], 0.125),
        (["3/8"], 4 / 10),
        (["HP:0040284"], 0.025),
        ([""], 0.5),
        (["1/2", "3/8"], 5 / 12),
        (["0/4", "2/3"], 3 / 9),
        (["", "90%", "1/2"], 2 / 4),
    ],
)
def test_frequencies_pool_to_one_link_in_any_order(make_kb, frequencies, probability):
    for order in (frequencies, frequencies[::-1]):
        rows = [(SEIZURE, frequency) for frequency in order]
        assert links(make_kb, *rows) == {SEIZURE: pytest.approx(probability)}


@pytest.mark.parametrize(
    "row",
    [
        (SEIZURE, "", "NOT", "P"),
        (SEIZURE, "0/7"),
        (SEIZURE, "HP:0040285"),
        ("HP:0000007", "", "", "I"),
    ],
)
def test_denied_terms_and_inheritance_give_no_link(make_kb, row):
    assert list(links(make_kb, row, ("HP:0001945", ""))) == ["HP:0001945"]


@pytest.mark.parametrize("frequency", ["9/7", "0/0", "140%", "often"])
def test_an_impossible_frequency_is_named_by_line(make_kb, frequency):
    with pytest.raises(
        InputError, match=f"phenotype.hpoa:3: the frequency '{frequency}' is imposs"
    ):
        links(make_kb, (SEIZURE, frequency))


def test_a_retired_id_is_pooled_with_its_replacement_and_says_so(make_kb):
    rows = hpoa(("OMIM:1", "HP:0001275", "1/2"), ("OMIM:1", SEIZURE, "1/2"))
    kb = make_kb(HPO | {"phenotype.hpoa": rows})
    assert len(kb.diseases) == 1
    assert kb.links[["method", "publications"]].to_numpy().tolist() == [
        ["2 of 4 patients, annotated as HP:0001275", "PMID:2;PMID:3"]
    ]


def test_the_older_header_style_is_no_row(make_kb):
    old = HPO["phenotype.hpoa"].replace("database_id\tdisease_name", "#DatabaseID\tDiseaseName")
    assert make_kb(HPO | {"phenotype.hpoa": old}).diseases["id"].tolist() == ["OMIM:1", "OMIM:2"]


def test_a_leak_is_the_mean_over_diseases_of_the_reported_links_carried_up(make_kb):
    leaks = make_kb(HPO).findings.set_index("id")["leak"]
    assert leaks[SEIZURE] == pytest.approx((0.4 * 1.4**-0.8 + 0) / 2)


def test_a_byte_order_mark_and_windows_line_ends_change_nothing(make_kb):
    files = HPO | {"kb.toml": "[hpo]\nblank_frequency = 0.25\n"}
    plain = make_kb(files)
    saved = make_kb({name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()})
    assert saved.settings == plain.settings
    assert saved.findings.equals(plain.findings)
    assert saved.links.equals(plain.links)
