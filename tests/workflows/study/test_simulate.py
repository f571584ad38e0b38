import numpy as np
import pytest

from kbtools import map_cases
from kbtools.model.errors import InputError
from kbtools.model.evidence import contradictions
from kbtools.workflows.study.simulate import simulate
from tests.inference.clinic import NETWORK, PROFILES


def test_diseases_and_findings_come_at_the_network_s_rates(make_kb):
    cases = list(simulate(make_kb(NETWORK), cases=1_000, noise=0))
    silent = {"flu": 0.2 * 0.5 * 0.1, "cold": 0.5 * 0.4 * 0.8, "gout": 0.1 * 0.975}
    seen = np.array([0.1, 0.1, 0.01]) * [1 - chance for chance in silent.values()]
    shares = [np.mean([case.reference == (disease,) for case in cases]) for disease in silent]
    assert shares == pytest.approx(seen / seen.sum(), abs=0.04)
    flu = [case for case in cases if case.reference == ("flu",)]
    assert np.mean(["fever" in case.positive for case in flu]) == pytest.approx(0.8, abs=0.05)
    assert not any("toe" in case.positive for case in flu)


def test_counts_are_exactly_those_asked_for(make_kb):
    cases = simulate(make_kb(NETWORK), cases=20, diseases=2, positives=3, negatives=0)
    assert {(len(c.reference), len(c.positive), len(c.negative)) for c in cases} == {(2, 3, 0)}


def test_a_seed_gives_the_same_cases_however_many_follow(make_kb):
    kb = make_kb(NETWORK)
    few, many, other = (list(simulate(kb, cases=n, seed=s)) for n, s in [(5, 1), (9, 1), (5, 2)])
    assert few == many[:5]
    assert [case.positive for case in few] != [case.positive for case in other]


def test_cases_obey_the_hierarchy_and_the_patient_s_sex(make_kb):
    kb = make_kb(PROFILES)
    cases = list(simulate(kb, cases=100))
    assert not any(contradictions(case, kb.network) for case in map_cases(kb, cases))
    assert {case.sex for case in cases if "prostate" in case.positive + case.negative} == {"male"}


@pytest.mark.parametrize(
    "options", [{"positives": 6}, {"diseases": 4}, {"diseases": 1, "positives": 4, "noise": 0}]
)
def test_what_the_kb_cannot_give_is_refused(make_kb, options):
    with pytest.raises(InputError, match="Ask for fewer"):
        list(simulate(make_kb(NETWORK), cases=1, **options))
