from kbtools import diagnose
from kbtools.model.case import Case
from tests import samples
from tests.inference.clinic import PROFILES


def scores(kb, **case):
    (result,) = diagnose(kb, [Case(**case)], algorithms="internist", top=0)
    assert all(line.probability is None for line in result.ranking)
    return {line.name: line.score for line in result.ranking}


def test_scores_equal_a_hand_calculation(make_kb):
    assert scores(make_kb(PROFILES), positive=("rlq", "fever"), negative=("vomit",)) == {
        "APPENDICITIS": 20 + 4 - 4,
        "COLIC": 4 - 6 - 15,
        "PROSTATITIS": -20 + 4,
    }


def test_a_general_finding_is_explained_by_a_specific_one_and_its_absence_denies_it(make_kb):
    kb = make_kb(PROFILES)
    assert scores(kb, positive=("pain",))["APPENDICITIS"] == 1
    assert scores(kb, negative=("pain",))["APPENDICITIS"] == -15


def test_a_disease_of_the_other_sex_is_listed_as_unranked(make_kb):
    assert scores(make_kb(PROFILES), positive=("fever",), sex="female")["PROSTATITIS"] is None


def test_a_network_of_probabilities_gets_its_grades_derived(make_kb):
    # P(fever) = 1 - 0.99 * 0.92 * 0.996 = 0.093. Of that, influenza has 0.08, which is 86% and
    # strength 5; gout has 0.004, which is 4.3% and strength 2.
    assert scores(make_kb(samples.NETWORK), positive=("fever",)) == {"Influenza": 80, "Gout": 10}
