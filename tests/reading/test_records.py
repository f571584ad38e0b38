"""FHIR bundles and phenopackets, from their files to their findings."""

import json

import pytest

from kbtools.formats.cases.files import read_cases
from kbtools.workflows.diagnosis.map_cases import make_mapper


@pytest.fixture(scope="module")
def mapper(starter):
    return make_mapper(starter)


def test_of_what_resolved_long_ago_only_history_counts(mapper, write):
    names = ("Myocardial infarction", "Hypertension", "Concussion", "Seizure", "Smoker")
    ended = {"resourceType": "Condition", "abatementDateTime": "2010"}
    lines = "\n".join(json.dumps(ended | {"code": {"text": name}}) for name in names)
    (case,) = read_cases([write({"c.ndjson": lines}) / "c.ndjson"])
    mapped = mapper.map(case)
    assert [m.finding for m in mapped.findings] == ["prior-myocardial-infarction"]
    assert not mapped.known


def test_every_hard_reference_record_is_right(mapper, starter, reference_data, write):
    ids = starter.findings["id"].tolist()

    def lineage(finding):
        return {finding, *(ids[row] for row in starter.hierarchy.ancestors(ids.index(finding)))}

    lines = (reference_data / "hard" / "records.jsonl").read_text("utf-8").splitlines()
    for row in map(json.loads, lines):
        (case,) = read_cases([write({"r.json": json.dumps(row["record"])}) / "r.json"])
        found = mapper.map(case).findings
        present = {each for m in found if m.status == "present" for each in lineage(m.finding)}
        denied = {m.finding for m in found if m.status == "absent"}
        assert present >= set(row["present"]), row["id"]
        assert present.isdisjoint(row["never_present"]), row["id"]
        assert all(lineage(each) & denied for each in row["absent"]), row["id"]
        assert not any(lineage(each) & denied for each in row["never_absent"]), row["id"]
