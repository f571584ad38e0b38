from dataclasses import replace

import pytest

import kbtools
from kbtools import Correction
from kbtools.model.case import Clue


@pytest.fixture(scope="module")
def project():
    return kbtools.Project.starter()


def statuses(case):
    return {mention.finding: mention.status for mention in case.findings}


def test_a_corrected_case_ranks_as_the_same_findings_listed(project):
    case = project.map_case("Fever and rash. No cough.")
    corrections = [
        Correction(remove="rash"),
        Correction(add="cough"),
        Correction(add="dyspnea", status="absent"),
    ]
    corrected = project.correct(case, corrections)
    listed = project.diagnose({"positive": "fever; cough", "negative": "dyspnea"})
    assert project.diagnose(replace(corrected, clues=())).ranking == listed.ranking
    assert [(m.text, m.reason) for m in corrected.left_out] == [("rash", "removed by hand")]
    assert [m.span for m in corrected.findings if m.finding == "cough"] == [(19, 24)]


@pytest.mark.parametrize(
    ("text", "add", "status"),
    [("No cough.", "productive-cough", "present"), ("Productive cough.", "cough", "absent")],
)
def test_a_correction_overrules_what_it_contradicts(project, text, add, status):
    corrected = project.correct(project.map_case(text), [Correction(add=add, status=status)])
    assert statuses(corrected) == {add: status}
    assert [m.reason for m in corrected.left_out] == ["a correction contradicts it"]


@pytest.mark.parametrize(
    ("correction", "counts"),
    [
        (Correction(remove="elevated-lactate", words="Lactate 4.8"), {"heel": 2}),
        (Correction(add="cough", status="absent", words="heel"), {"lactate": 1, "heel": 1}),
        (Correction(add="cough", words="heel"), {"lactate": 1, "heel": 2}),
    ],
)
def test_words_that_are_taken_back_or_denied_are_no_clues(project, correction, counts):
    case = kbtools.MappedCase(id="a", clues=(Clue(word="lactate"), Clue(word="heel", count=2)))
    assert {c.word: c.count for c in project.correct(case, [correction]).clues} == counts


def test_a_warning_goes_with_its_cause(project):
    case = project.map_case({"positive": "fever; rash", "negative": "fever; rash"})
    (warning,) = project.correct(case, [Correction(add="fever")]).warnings
    assert warning.startswith("Contradiction: Rash")
    empty = project.map_case("Nothing to read.")
    assert empty.warnings
    assert not project.correct(empty, [Correction(add="fever")]).warnings


def test_doubts_left_out_words_and_known_diseases_can_be_settled(project):
    case = project.map_case("PMH: gout.\nHPI: Possible fever. His wife has a cough.")
    (doubt,) = case.review
    corrections = [
        Correction(add="fever", words=doubt.text),
        Correction(add="cough", words="cough"),
        Correction(remove="gout", add="asthma", status="known"),
    ]
    corrected = project.correct(case, corrections)
    assert statuses(corrected).items() >= {"fever": "present", "cough": "present"}.items()
    assert [each.disease for each in corrected.known] == ["asthma"]
    assert (corrected.review, [m.finding for m in corrected.left_out]) == ((), ["gout"])


def test_a_finding_that_the_knowledge_base_has_lost_is_passed_over_aloud(project):
    corrected = project.correct(project.map_case("Fever."), [Correction(add="gone")])
    assert statuses(corrected) == {"fever": "present"}
    assert "'gone'" in corrected.warnings[0]


def test_a_remembered_correction_holds_until_a_later_one_replaces_it(tmp_path):
    project = kbtools.Project(builtin="starter", mappings=tmp_path)
    project.remember(Correction(words="the collywobbles", add="fever"))
    project.remember(Correction(words="rash", remove="rash"))
    project.remember(Correction(words="The Collywobbles", add="nausea", remove="fever"))
    assert statuses(project.map_case("Has the collywobbles and rash.")) == {"nausea": "present"}


@pytest.mark.parametrize(
    "correction",
    [Correction(add="fever"), Correction(words="hot"), Correction(words="hot", add="x")],
)
def test_a_review_needs_words_and_a_finding(tmp_path, correction):
    with pytest.raises(kbtools.InputError):
        kbtools.Project(builtin="starter", mappings=tmp_path).remember(correction)
    assert list(tmp_path.iterdir()) == []
