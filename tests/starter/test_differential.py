"""The starter's default answer for model-written patients that it was not fitted on."""

import json

import pytest

from kbtools import Project


@pytest.fixture(scope="module")
def answers(starter, reference_data):
    project, by_kind = Project.of(starter), {}
    for line in (reference_data / "hard" / "patients.jsonl").read_text().splitlines():
        record = json.loads(line)
        by_kind.setdefault(record.pop("kind"), []).append(project.diagnose(record))
    return by_kind


def test_well_patients_have_no_disease_and_no_danger(answers):
    assert sum(each.no_disease < 0.5 or bool(each.dangers) for each in answers["well"]) <= 2


def test_both_of_two_diseases_are_likely(answers, starter):
    rows = starter.network.disease_index
    least = [
        min(each.posterior.values[rows[known.disease]] for known in each.references)
        for each in answers["two"]
    ]
    assert sum(chance < 0.5 for chance in least) <= 2


def test_every_emergency_is_in_the_first_three_and_flagged(answers):
    assert all(each.reference_rank <= 3 and each.dangers for each in answers["emergency"])
