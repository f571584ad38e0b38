from collections import defaultdict
from itertools import product

import numpy as np
import pytest
from scipy.stats import entropy

from kbtools import diagnose
from kbtools.model.case import Case
from tests.inference.clinic import NETWORK, PROFILES


def questions(kb, algorithm="exact", per_cost=False, **case):
    (result,) = diagnose(kb, [Case(**case)], algorithms=algorithm, questions=9, per_cost=per_cost)
    return {question.finding: question for question in result.questions}


def explanations(network, seen, asked):
    """P(seen, explanation, asked absent or present), enumerating what each disease has caused."""
    links, leaks = network.links.toarray(), network.leaks
    joint = defaultdict(lambda: np.zeros(2))
    for cells in product([0, 1], repeat=links.shape[1] * (1 + len(seen))):
        present, *fired = np.reshape(cells, (1 + len(seen), -1))
        chances = np.vstack([network.population_priors, links[seen] * present])
        weight = np.prod(np.where([present, *fired], chances, 1 - chances))
        weight *= np.prod(np.where(np.any(fired, axis=1), 1, leaks[seen]))
        absent = (1 - leaks[asked]) * np.prod(1 - links[asked] * present)
        joint[tuple(np.any(fired, axis=0))] += weight * np.array([absent, 1 - absent])
    return np.array(list(joint.values())) / np.sum(list(joint.values()))


def test_bits_are_the_expected_fall_in_the_entropy_of_the_explanation(make_kb):
    kb = make_kb(NETWORK)
    row = kb.network.finding_index
    asked = questions(kb, positive=("fever", "cough"))
    assert list(asked)[:2] == ["ache", "sneeze"]
    for finding, question in asked.items():
        joint = explanations(kb.network, [row["fever"], row["cough"]], row[finding])
        fall = entropy(joint.sum(axis=1), base=2) - joint.sum(axis=0) @ entropy(joint, base=2)
        assert question.probability == pytest.approx(joint[:, 1].sum(), abs=0.03)
        assert question.bits == pytest.approx(fall, abs=0.05)  # 4 standard deviations


def test_a_common_disease_that_hardly_explains_the_case_earns_hardly_a_question(make_kb):
    kb = make_kb(NETWORK | {"diseases.csv": NETWORK["diseases.csv"].replace("0.01", "0.4")})
    asked = questions(kb, positive=("fever", "cough"))
    assert asked["toe"].probability > 0.3
    assert asked["toe"].bits < asked["sneeze"].bits / 3


def test_under_tb_a_finding_that_settles_two_equal_rivals_is_worth_one_bit(make_kb):
    kb = make_kb(
        {
            "diseases.csv": "id,name,prior\na,A,0.1\nb,B,0.1\n",
            "findings.csv": "id,name,leak\nseen,Seen,0.1\nboth,Both,0.1\nsign,Sign,0\n",
            "links.csv": "disease,finding,probability\na,seen,0.5\nb,seen,0.5\n"
            "a,both,0.5\nb,both,0.5\na,sign,1\n",
        }
    )
    asked = questions(kb, "tb", positive=("seen",))
    assert {finding: question.bits for finding, question in asked.items()} == {
        "sign": pytest.approx(1)
    }


def test_nothing_known_implied_or_of_the_other_sex_is_asked(make_kb):
    kb = make_kb(PROFILES)
    assert set(questions(kb, positive=("rlq", "fever"))) == {"vomit", "prostate"}
    assert set(questions(kb, positive=("fever",), negative=("pain",))) == {"vomit", "prostate"}
    assert "prostate" not in questions(kb, positive=("fever",), sex="female")


def test_per_cost_orders_questions_by_bits_over_type(make_kb):
    kb = make_kb(PROFILES)
    plain, cheap = (questions(kb, "tb", flag, positive=("pain",)) for flag in (False, True))
    assert list(cheap) == sorted(plain, key=lambda f: -plain[f].bits / plain[f].cost) != list(plain)
