from pathlib import Path

import pandas as pd
import pytest
import yaml

from kbtools.model.wordings import expand_wordings
from scripts.drug_table import drug_table

TABLE = Path(__file__).parents[2] / "mappings" / "language" / "drugs.csv"


@pytest.fixture(scope="module")
def drugs():
    table = pd.read_csv(TABLE, comment="#", keep_default_na=False)
    table = table.assign(name=table["names"].str.split("|"), reads=table["wordings"].str.split("|"))
    return table.explode("name").set_index("name")


def test_the_shipped_table_is_what_the_script_computes(reference_data):
    computed = drug_table(reference_data / "public" / "drug-classes.tsv.bz2")
    assert computed == TABLE.read_text(encoding="utf-8")


def test_a_name_has_one_meaning(drugs):
    assert drugs.index.is_unique


@pytest.mark.parametrize(
    ("name", "wordings"),
    [
        ("bumex", {"bumetanide", "loop diuretic", "diuretic"}),
        ("zestoretic", {"ACE inhibitor", "thiazide"}),
        ("warfarin", {"anticoagulant"}),
        ("co-amoxiclav", {"penicillin", "antibiotic"}),
        ("mounjaro", {"GLP-1 agonist"}),
        ("benadryl", {"antihistamine", "anticholinergic"}),
        ("testosterone gel", {"androgen"}),
    ],
)
def test_a_name_leads_to_its_ingredients_and_classes(drugs, name, wordings):
    assert wordings <= set(drugs["reads"][name])


@pytest.mark.parametrize(
    "name", ["clobetasol", "fluticasone", "symbicort", "timolol", "pennsaid", "protopic"]
)
def test_a_local_form_is_in_no_class_that_acts_on_the_whole_body(drugs, name):
    for wording in drugs["reads"][name]:
        assert wording.startswith(("topical ", "inhale", "ophthalmic "))


@pytest.mark.parametrize(
    "name", ["insulin", "potassium", "iron", "testosterone", "asa", "yasmin", "camila", "sonata"]
)
def test_a_name_with_another_meaning_is_marked(drugs, name):
    assert drugs["mark"][name]


def test_salts_and_plain_words_are_no_names(drugs):
    assert not {"warfarin sodium", "sodium", "mucus", "heather", "thyroid"} & set(drugs.index)


def test_each_class_that_the_starter_has_a_finding_for_is_reached(drugs, starter):
    named = [*starter.findings[["id", "name"]].to_numpy()]
    for finding, synonym in starter.synonyms[["finding", "synonym"]].to_numpy():
        named += [(finding, wording) for wording in expand_wordings(synonym)]
    reads = {each.lower() for wordings in drugs["reads"] for each in wordings}
    phrases = {each + ending for each in reads for ending in ("", "s", " use", " therapy")}
    reached = {finding for finding, wording in named if wording.lower() in phrases}
    topic = TABLE.parents[2] / "kb_sources" / "findings" / "medications.yaml"
    medicines = {id for id in yaml.safe_load(topic.read_text("utf-8")) if id.endswith("-use")}
    assert len(medicines) > 70
    assert medicines - reached == set()
