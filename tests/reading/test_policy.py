"""What mentions count as, and what a mapped case tells of the rest."""

import csv
import json
import re
from pathlib import Path

import pytest

from kbtools.formats.cases.native import mapped_case, native_case
from kbtools.model.attributes import Attributes, Statement
from kbtools.model.case import Case
from kbtools.model.errors import Place
from kbtools.reading.policy import POLICY

ROOT = Path(__file__).parents[2]
PLACE = Place(Path("case.json"))


def known(case):
    return [disease.disease for disease in case.known]


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("Exam: rash", Attributes(section="examination")),
        (
            "HPI: no rash",
            Attributes(section="present illness", assertion="absent", time="this illness"),
        ),
        ("His sister has a rash.", Attributes(subject="relative")),
        ("His wife has a rash.", Attributes(subject="other")),
        ("Return if a rash appears.", Attributes(assertion="hypothetical")),
        ("Rash in 2009.", Attributes(time="remote", date="2009")),
        ("Rash on 2024-03-02.", Attributes(date="2024-03-02")),
        ("A rash, which resolved.", Attributes(time="resolved")),
        ("Discharge exam: rash", Attributes(section="examination", time="after treatment")),
    ],
)
def test_a_mention_has_the_attributes_of_its_place(read_chart, text, attributes):
    case = read_chart(text)
    assert [m.attributes for m in (*case.findings, *case.left_out) if m.finding == "rash"] == [
        attributes
    ]


def test_what_is_left_out_keeps_its_words_and_has_a_reason(read_chart):
    text = "Cough.\nAllergies: latex (hives)"
    (mention,) = read_chart(text).left_out
    assert (mention.finding, text[slice(*mention.span)]) == ("urticaria", "hives")
    assert "allergy" in mention.reason


@pytest.mark.parametrize(
    ("text", "diseases"),
    [
        ("PMH: asthma, gout", ["asthma", "gout"]),
        ("He has a history of asthma.", ["asthma"]),
        ("A man with asthma presents with fever.", ["asthma"]),
        ("He uses albuterol for asthma.", ["asthma"]),
        ("He has no history of asthma.", []),
        ("His mother has asthma.", []),
        ("He presents with asthma.", []),
        ("Spirometry is consistent with asthma.", []),
        ("HPI: wheezing\nAssessment: asthma", []),
        ("DDx: asthma", []),
    ],
)
def test_a_disease_is_known_only_if_the_patient_had_it_before(read_chart, text, diseases):
    assert known(read_chart(text)) == diseases


def test_known_diseases_survive_the_round_trip_through_a_json_line(read_chart, starter_mapper):
    line = json.loads(json.dumps(read_chart("PMH: gout\nHPI: cough").to_dict()))
    assert known(starter_mapper.map(mapped_case(line, PLACE, "case"))) == ["gout"]


def test_a_native_case_lists_known_diseases_and_an_unknown_one_is_named(starter_mapper):
    given = native_case({"positive": "cough", "known": ["Asthma", "zzz"]}, PLACE, "case")
    case = starter_mapper.map(given)
    assert known(case) == ["asthma"]
    assert "'zzz'" in case.warnings[0]


@pytest.mark.parametrize(
    ("statement", "findings", "diseases"),
    [
        (Statement(text="", code="cough"), ["cough"], []),
        (Statement(text="Cough", attributes=Attributes(time="resolved")), [], []),
        (
            Statement(text="Lasix", attributes=Attributes(section="medicines")),
            ["loop-diuretic-use"],
            [],
        ),
        (Statement(text="Lasix", attributes=Attributes(section="allergies")), [], []),
        (Statement(text="Gout", attributes=Attributes(section="past")), ["known-gout"], ["gout"]),
        (Statement(text="", code="gout", attributes=Attributes(section="past")), [], ["gout"]),
        (Statement(text="Gout", attributes=Attributes(section="assessment")), [], []),
        (Statement(text="Gout", attributes=Attributes(subject="relative")), ["family-gout"], []),
    ],
)
def test_a_statement_goes_through_the_same_policy(starter_mapper, statement, findings, diseases):
    case = starter_mapper.map(Case(statements=(statement,)))
    assert ([mention.finding for mention in case.findings], known(case)) == (findings, diseases)


def test_the_manual_gives_every_reason_of_the_policy():
    page = (ROOT / "docs" / "mapping.md").read_text("utf-8")
    assert [rule.reason for rule in POLICY if rule.reason not in page] == []


def test_every_kind_of_word_is_explained_and_used():
    lines = (ROOT / "mappings" / "language" / "words.csv").read_text("utf-8").splitlines()
    rows = list(csv.DictReader(line for line in lines if not line.startswith("#")))
    kinds = {row["kind"] for row in rows}
    code = "".join(p.read_text("utf-8") for p in (ROOT / "kbtools" / "reading").rglob("*.py"))
    assert kinds == {row["kind"] for row in rows if row["note"]}
    assert kinds - set(re.findall(r'"([a-z]+)"', code)) == set()
