"""Whole sentences against HPO's vocabulary."""

import json
from pathlib import Path

import pytest

from kbtools.model.case import Case
from kbtools.workflows.diagnosis.map_cases import make_mapper

MUST_NOT = {"!": "+", "~": "-"}
LINES = [
    line.split(" => ")
    for line in Path(__file__).with_name("sentences.txt").read_text("utf-8").split("\n")
    if " => " in line
]


@pytest.fixture(scope="module")
def mapper(hpo):
    return make_mapper(hpo)


def test_every_expected_name_is_a_term_of_hpo(hpo):
    expected = {claim[1:] for _, claims in LINES for claim in claims.split("; ")}
    assert expected - set(hpo.findings["name"]) == set()


def test_each_sentence_gives_the_terms_that_it_states(mapper):
    wrong = {}
    for text, claims in LINES:
        case = mapper.map(Case(text=text.replace("\\n", "\n").replace("\\t", "\t")))
        found = {("+" if m.status == "present" else "-") + m.name for m in case.findings}
        for claim in claims.split("; "):
            sign, name = claim[0], claim[1:]
            if MUST_NOT[sign] + name in found if sign in MUST_NOT else claim not in found:
                wrong[text] = claim, found
    assert wrong == {}


def test_every_hard_reference_sentence_is_right(mapper, reference_data):
    wrong = []
    for line in (reference_data / "hard" / "text.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        found = {(m.finding, m.status) for m in mapper.map(Case(text=row["text"])).findings}
        needed = {(term, status) for status in ("present", "absent") for term in row[status]}
        if needed - found or any((term, "present") in found for term in row["never_present"]):
            wrong.append(row["id"])
    assert wrong == []


def test_an_alternative_id_is_read_as_its_term_and_counts_once(mapper):
    case = mapper.map(Case(positive=("HP:0001275", "HP:0001250")))
    assert [m.finding for m in case.findings] == ["HP:0001250"]
    assert "HP:0001275" in case.warnings[0]


def test_an_obsolete_id_is_replaced_or_its_replacements_are_named(mapper):
    case = mapper.map(Case(positive=("HP:0000057", "HP:0000535")))
    assert [m.finding for m in case.findings] == ["HP:0008665"]
    (doubt,) = case.review
    assert len(doubt.candidates) == 2
    assert all(c.finding in case.warnings[1] for c in doubt.candidates)


def test_ids_that_cannot_be_read_are_named_and_the_rest_is_used(mapper):
    unreadable = ("HP:0001587", "HP:9999999", "HPO:0001250", "MONDO:0005027")
    case = mapper.map(Case(positive=(*unreadable, "hp_0000252")))
    assert case.unmapped == unreadable
    assert [m.name for m in case.findings] == ["Microcephaly"]


def test_an_excluded_ancestor_contradicts_but_an_excluded_child_does_not(mapper):
    child, ancestor = ("HP:0002069",), ("HP:0001250",)
    assert "Contradiction" in mapper.map(Case(positive=child, negative=ancestor)).warnings[0]
    assert mapper.map(Case(positive=ancestor, negative=child)).warnings == ()


def test_an_abbreviation_of_two_terms_goes_to_review(mapper):
    case = mapper.map(Case(text="He has ASD."))
    assert case.findings == ()
    assert "Atrial septal defect" in [c.name for c in case.review[0].candidates]
