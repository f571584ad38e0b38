import json

import pytest

from kbtools.formats.cases.files import read_cases
from kbtools.formats.cases.phenopacket import phenopacket_of
from kbtools.model.attributes import Attributes
from kbtools.model.case import MappedCase, Mention, Observation
from kbtools.model.errors import InputError

SEIZURE, ATAXIA = {"id": "HP:0001250", "label": "Seizure"}, {"id": "HP:0001251", "label": "Ataxia"}
PACKET = {
    "id": "PMID_123_II_1",
    "subject": {"sex": "FEMALE", "timeAtLastEncounter": {"age": {"iso8601duration": "P2Y6M"}}},
    "phenotypicFeatures": [{"type": SEIZURE}, {"type": ATAXIA, "excluded": True}],
    "diseases": [{"term": {"id": "OMIM:1"}}, {"term": {"id": "OMIM:2"}, "excluded": True}],
}


@pytest.fixture
def read(write):
    return lambda document: list(read_cases([write({"p.json": json.dumps(document)}) / "p.json"]))


def test_a_phenopacket_gives_its_subject_features_and_disease(read):
    (case,) = read(PACKET)
    assert (case.age, case.sex, case.publication) == (2.5, "female", "PMID:123")
    assert (case.positive, case.negative) == (("HP:0001250",), ("HP:0001251",))
    assert (case.reference, case.labels["HP:0001250"]) == (("OMIM:1",), "Seizure")


def test_age_may_come_from_the_date_of_birth_and_the_last_encounter(read):
    seen = {"timestamp": "2020-01-01T00:00:00Z"}
    subject = {"dateOfBirth": "1980-01-01T00:00:00Z", "timeAtLastEncounter": seen}
    assert read({**PACKET, "subject": subject})[0].age == 40


def test_snake_case_keys_an_explicit_false_and_version_1_negation_are_understood(read):
    features = [{"type": SEIZURE, "excluded": False}, {"type": ATAXIA, "negated": True}]
    (case,) = read({"phenotypic_features": features})
    assert (case.positive, case.negative) == (("HP:0001250",), ("HP:0001251",))


def test_a_term_both_observed_and_excluded_is_kept_on_both_sides(read):
    (case,) = read({"phenotypicFeatures": [{"type": SEIZURE, "excluded": True}, {"type": SEIZURE}]})
    assert case.positive == case.negative == ("HP:0001250",)


def test_a_diagnosis_outranks_the_list_of_diseases(read):
    (case,) = read({**PACKET, "interpretations": [{"diagnosis": {"disease": {"id": "OMIM:3"}}}]})
    assert case.reference == ("OMIM:3",)


def test_a_family_gives_its_proband_and_a_cohort_each_member(read):
    (proband,) = read({"proband": PACKET, "relatives": [{"id": "mother"}]})
    assert (proband.id, "only the proband" in proband.notes[0]) == ("PMID_123_II_1", True)
    cited = {"externalReferences": [{"id": "PMID:9"}]}
    members = read({"id": "c", "members": [{"id": "a"}, {}], "metaData": cited})
    assert [(m.id, m.publication) for m in members] == [("a", "PMID:9"), ("c#2", "PMID:9")]


def test_each_value_of_a_repeated_measurement_keeps_its_date(read):
    def platelets(value, day):
        quantity = {
            "unit": {"id": "NCIT:C173275", "label": "cells per microliter"},
            "value": value,
            "referenceRange": {"low": 150000, "high": 450000},
        }
        return {
            "assay": {"id": "LOINC:26515-7", "label": "Platelets"},
            "value": {"quantity": quantity},
            "timeObserved": {"timestamp": f"2020-10-0{day}T10:00:00Z"},
        }

    (case,) = read({**PACKET, "measurements": [platelets(24000, 2), platelets(200000, 1)]})
    later, earlier = case.observations
    assert later == Observation(
        text="Platelets",
        loinc="26515-7",
        value=24000,
        unit="cells per microliter",
        low=150000,
        high=450000,
        attributes=Attributes(date="2020-10-02T10:00:00Z"),
    )
    assert (earlier.days_ago, earlier.attributes.time) == (1, "this illness")


def at_age(duration):
    return {"age": {"iso8601duration": duration}}


def said(case):
    return [(s.text, s.attributes.section, s.attributes.time) for s in case.statements]


@pytest.mark.parametrize(
    ("end", "time"),
    [(at_age("P1Y"), "remote"), (at_age("P2Y5M20D"), "this illness"), (at_age("P3Y"), "now")],
)
def test_a_resolution_is_dated_against_the_last_encounter(read, end, time):
    (case,) = read({**PACKET, "phenotypicFeatures": [{"type": SEIZURE, "resolution": end}]})
    assert (case.positive, said(case)[0]) == ((), ("Seizure", None, time))


@pytest.mark.parametrize(("onset", "time"), [("P2Y5M", "remote"), ("P6M", "this illness")])
def test_the_illness_reaches_back_to_the_onset_of_its_features(read, onset, time):
    value = {"quantity": {"value": 5000}}
    measurement = {"assay": {"label": "CK"}, "value": value, "timeObserved": at_age("P1Y")}
    features = [{"type": SEIZURE, "onset": at_age(onset)}]
    (case,) = read({**PACKET, "phenotypicFeatures": features, "measurements": [measurement]})
    assert case.observations[0].attributes.time == time


def test_other_diseases_are_history_unless_they_may_be_the_diagnosis(read):
    terms = [("OMIM:3", "same"), ("OMIM:4", "other"), ("MONDO:5", "perhaps the same")]
    (case,) = read(
        {
            **PACKET,
            "diseases": [{"term": {"id": code, "label": label}} for code, label in terms],
            "interpretations": [{"diagnosis": {"disease": {"id": "OMIM:3"}}}],
        }
    )
    assert said(case) == [("other", "past", "now")]


def test_what_treats_the_diagnosis_is_no_part_of_the_history(read):
    actions = [
        {"treatment": {"agent": {"label": "valproate"}}, "treatmentTarget": {"id": "OMIM:1"}},
        {"treatment": {"agent": {"label": "warfarin"}}, "adverseEvents": [{"label": "Rash"}]},
        {"procedure": {"code": {"label": "Splenectomy"}}},
    ]
    (case,) = read({**PACKET, "diseases": PACKET["diseases"][:1], "medicalActions": actions})
    assert said(case) == [
        ("valproate", "course", "after treatment"),
        ("warfarin", "medicines", "now"),
        ("Rash", "course", "after treatment"),
        ("Splenectomy", "past", "remote"),
    ]


def test_a_malformed_feature_is_named_by_its_path(read):
    with pytest.raises(InputError, match=r"p.json:1: phenotypicFeatures.1.type: should be an obj"):
        read({"phenotypicFeatures": [{"type": SEIZURE}, {"type": "HP:0001251"}]})


def test_the_standards_own_parser_takes_a_written_phenopacket():
    standard = pytest.importorskip("phenopackets")
    from google.protobuf.json_format import Parse

    mention = Mention(
        finding="SGOT 40 TO 119", name="AST", status="absent", text="x", method="name"
    )
    case = MappedCase(id="c", age=1.5, sex="male", findings=(mention,), reference=("OMIM:1",))
    packet = Parse(json.dumps(phenopacket_of(case)), standard.Phenopacket())
    assert packet.subject.sex == standard.Sex.MALE
    assert [(f.type.label, f.excluded) for f in packet.phenotypic_features] == [("AST", True)]
    assert packet.diseases[0].term.id == "OMIM:1"


def test_a_written_phenopacket_reads_back_whatever_its_ids(read):
    mentions = tuple(
        Mention(finding=finding, name=finding, status=status, text="x", method="name")
        for finding, status in (("HP:0001250", "present"), ("SGOT 40 TO 119", "absent"))
    )
    packet = phenopacket_of(
        MappedCase(id="c", age=1.5, sex="male", findings=mentions, reference=("gout",))
    )
    assert [r["namespacePrefix"] for r in packet["metaData"]["resources"]] == ["HP", "KBTOOLS"]
    (case,) = read(packet)
    assert (case.id, case.age, case.sex, case.reference) == ("c", 1.5, "male", ("gout",))
    assert (case.positive, case.negative) == (("HP:0001250",), ("SGOT 40 TO 119",))


def test_published_phenopackets_give_features_a_disease_and_their_paper(reference_data):
    cases = list(read_cases([reference_data / "hpo" / "phenopackets"]))
    assert len(cases) == 12
    for case in cases:
        assert case.positive
        assert case.reference[0].startswith("OMIM:")
        assert case.id.startswith(case.publication.replace(":", "_"))


def test_a_null_is_a_field_left_out_but_never_a_measured_zero(read):
    features = [{"type": {"id": "HP:0001250", "label": None}, "excluded": None}]
    (case,) = read({"subject": None, "phenotypicFeatures": features, "diseases": None})
    assert case.positive == ("HP:0001250",)
    unmeasured = {"assay": {"label": "Potassium"}, "value": {"quantity": {"value": None}}}
    with pytest.raises(InputError, match=r"quantity\.value"):
        read({**PACKET, "measurements": [unmeasured]})


@pytest.mark.parametrize(
    ("sex", "read_as"), [("UNKNOWN_SEX", None), ("OTHER_SEX", None), (2, "male")]
)
def test_the_schemas_sexes_are_read_and_a_misspelt_one_is_refused(read, sex, read_as):
    assert read({**PACKET, "subject": {"sex": sex}})[0].sex == read_as
    with pytest.raises(InputError, match="sex is 'femal'"):
        read({**PACKET, "subject": {"sex": "FEMAL"}})


def test_a_miswritten_exclusion_never_makes_a_finding_present(read):
    features = [{"type": SEIZURE, "Excluded": True}, {"type": ATAXIA, "exclude": "true"}]
    assert read({"phenotypicFeatures": features})[0].negative == ("HP:0001250", "HP:0001251")
