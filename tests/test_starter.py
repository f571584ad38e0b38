"""The starter knowledge base, and its example cases as regression tests."""

import pytest

from kbtools import diagnose, read_cases
from kbtools.workflows.starter import starter_folder

CASES = list(read_cases([starter_folder() / "cases"]))


@pytest.fixture(scope="module")
def diagnoses(starter):
    return {result.case.id: result for result in diagnose(starter, CASES)}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_an_example_ranks_a_reference_first_and_any_other_in_the_top_five(diagnoses, case):
    ranks = sorted(reference.rank for reference in diagnoses[case.id].references)
    assert ranks[0] == 1
    assert ranks[-1] <= 5


def test_every_organ_system_has_an_example(starter):
    systems = starter.diseases.set_index("id")["system"]
    assert {systems[starter.disease_id(r)] for c in CASES for r in c.reference} == set(systems)


def test_every_disease_has_a_full_profile_a_synonym_and_a_code(starter):
    diseases = set(starter.diseases["id"])
    findings, risks = (table["disease"].value_counts() for table in (starter.links, starter.risks))
    assert findings.max() <= 80
    assert findings.add(risks, fill_value=0).min() >= 25
    assert set(starter.disease_synonyms["disease"]) == diseases
    assert set(starter.icd10["disease"]) == diseases


def test_every_required_disease_is_there_by_name(starter, reference_data):
    required = (reference_data / "starter-diseases.txt").read_text().splitlines()
    assert set(required) <= set(starter.diseases["name"].str.lower())


def test_accuracy_on_the_tune_vignettes_holds(starter, reference_data):
    results = diagnose(starter, reference_data / "vignettes" / "tune.jsonl", algorithms="tb")
    ranks = [result.reference_rank for result in results]
    # The first release had 164 first, and 182 in five.
    assert sum(rank == 1 for rank in ranks) >= 160
    assert sum(rank <= 5 for rank in ranks) >= 180
