"""Which words of a case are clues, and that they survive a correction."""

import json

import pytest

from kbtools import CaseError, Project

STORY = "A man of 50 with foot pain. His heel is like a stone, the heel only."


def words(case):
    return {clue.word: clue for clue in case.clues}


def test_the_words_of_the_story_are_counted_and_tied_to_their_findings(read_chart):
    found = words(read_chart("Cough for a week. He points to his heel. Only the heel."))
    assert (found["heel"].count, found["heel"].finding) == (2, None)
    assert found["cough"].finding == "cough"


@pytest.mark.parametrize(
    "aside",
    [
        "No trouble with the heel.",
        "His mother has trouble with her heel.",
        "Past history: trouble with a heel.",
        "Plan: examine the heel.",
        "Assessment: trouble with the heel.",
        "Return if the heel gives trouble.",
    ],
)
def test_a_word_that_is_denied_or_not_of_this_illness_is_no_clue(read_chart, aside):
    assert "heel" in words(read_chart("Cough for a week. Trouble with the heel."))
    assert "heel" not in words(read_chart(f"Cough for a week.\n{aside}"))


def test_the_name_of_a_disease_gives_nothing_away(read_chart):
    assert "tunnel" in words(read_chart("Hand pain, in a tunnel."))
    assert "tunnel" not in words(read_chart("Hand pain, from cubital tunnel syndrome."))


def test_a_mapped_case_ranks_as_its_text_did(starter):
    project = Project.of(starter)
    from_text = project.diagnose(STORY, explain=True)
    record = json.loads(json.dumps(from_text.case.to_dict()))
    assert project.diagnose(record).ranking == from_text.ranking
    assert project.diagnose(record | {"clues": []}).ranking != from_text.ranking
    assert "heel" in from_text.explanation.diseases[0].clues


def test_a_finding_that_is_removed_takes_its_words_along(starter):
    project = Project.of(starter)
    record = project.map_case("Cough and fever.").to_dict()
    record["findings"] = [each for each in record["findings"] if each["finding"] != "cough"]
    assert project.diagnose(record).ranking == project.diagnose("Fever.").ranking


def test_a_count_that_is_no_number_is_refused(starter):
    record = {"case": "a", "findings": ["fever"], "clues": [{"word": "heel", "count": -1}]}
    with pytest.raises(CaseError, match="Give a whole number"):
        Project.of(starter).map_case(record)


def test_the_name_of_a_measured_test_is_no_clue(read_chart):
    assert set(words(read_chart("Cough. Lipase 40 U/L."))) == {"cough"}


def test_the_words_for_a_patients_sex_are_no_clue(read_chart):
    assert set(words(read_chart("A man with cough."))) == {"cough"}
