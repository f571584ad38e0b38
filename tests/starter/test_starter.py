"""The starter knowledge base: what it must hold, and how well it must rank.

cases/ has a case for each disease, model-written without sight of the profiles or the reader.
"""

import csv
import random
from pathlib import Path

import pytest

from kbtools import Project, read_cases
from kbtools.workflows.starter import starter_folder

pytestmark = pytest.mark.xdist_group("starter")

EXAMPLES = list(read_cases([starter_folder() / "cases"]))
ONE_EACH = list(read_cases([Path(__file__).with_name("cases")]))


@pytest.fixture(scope="module")
def project():
    return Project.starter()


def shares_first_and_in_five(project, cases):
    results = project.diagnose(cases, top=1)
    ranks = [getattr(result, "reference_rank", None) or float("inf") for result in results]
    return [sum(rank <= top for rank in ranks) / len(ranks) for top in (1, 5)]


@pytest.mark.parametrize("case", EXAMPLES, ids=lambda case: case.id)
def test_an_example_ranks_a_reference_first_and_any_other_in_the_top_five(project, case):
    ranks = sorted(reference.rank for reference in project.diagnose(case).references)
    assert ranks[0] == 1
    assert ranks[-1] <= 5


def test_every_disease_has_a_profile_a_synonym_a_code_an_urgency_and_a_prior_of_its_own(starter):
    diseases = set(starter.diseases["id"])
    assert len(diseases) >= 1300
    assert starter.links["disease"].value_counts().reindex(diseases).min() >= 15
    assert set(starter.disease_synonyms["disease"]) == diseases
    assert set(starter.icd10["disease"]) == diseases
    assert "" not in {*starter.diseases["urgency"], *starter.diseases["course"]}
    assert "default" not in set(starter.priors["method"])


def test_every_disease_has_one_case(starter):
    assert sorted(case.reference[0] for case in ONE_EACH) == sorted(starter.diseases["id"])


def test_a_seeded_sample_of_the_diseases_cases_is_ranked_well(project):
    first, in_five = shares_first_and_in_five(project, random.Random(0).sample(ONE_EACH, 600))
    assert first >= 0.88
    assert in_five >= 0.96


def test_every_required_disease_is_there_by_name(starter, reference_data):
    released = (reference_data / "starter-diseases.txt").read_text().splitlines()
    assert set(released) <= set(starter.diseases["name"].str.lower())
    with (reference_data / "wanted-diseases.tsv").open(encoding="utf-8") as table:
        wanted = [row["name"] for row in csv.DictReader(table, delimiter="\t")]
    assert [name for name in wanted if starter.disease_id(name) is None] == []


@pytest.mark.parametrize(
    ("cases", "least_first", "least_in_five"),
    [
        ("vignettes/tune.jsonl", 0.76, 0.91),
        ("cases/tune/avey.jsonl", 0.72, 0.92),
        ("cases/tune/medrbench.jsonl", 0.34, 0.52),
        ("cases/tune/mtsamples.jsonl", 0.30, 0.60),
    ],
)
def test_accuracy_on_the_tune_sets_holds(
    project, reference_data, cases, least_first, least_in_five
):
    first, in_five = shares_first_and_in_five(project, reference_data / cases)
    assert first >= least_first
    assert in_five >= least_in_five
