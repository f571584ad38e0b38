import pytest

from kbtools.model.case import MappedCase, Mention
from kbtools.model.errors import InputError
from kbtools.model.evidence import contradictions, evidence_from
from kbtools.model.wordings import expand_wordings
from tests.samples import COUNTED_PROFILES, prior

PAINS = {
    "diseases.csv": "id,name,prior\nd,D,0.1\ne,E,0.1\n",
    "findings.csv": "id,name,leak\npain,P,0.1\nbelly,B,0.1\nright,R,0.1\nleft,L,0.1\n",
    "links.csv": "disease,finding,probability\nd,right,0.5\nd,left,0.2\ne,right,0.5\ne,belly,0.9\n",
    "parents.csv": "finding,parent\nbelly,pain\nright,belly\nleft,belly\n",
}
DEMOGRAPHIC = COUNTED_PROFILES | {
    "findings.txt": COUNTED_PROFILES["findings.txt"]
    + "MX m SEX MALE\nMX f SEX FEMALE\nMX mid AGE 26 TO 55\nMX old AGE GTR THAN 55\n"
}


def case(present=(), absent=(), **details):
    findings = [
        Mention(finding=finding, name=finding, status=status, text=finding, method="id")
        for status, ids in (("present", present), ("absent", absent))
        for finding in ids
    ]
    return MappedCase(id="c", findings=tuple(findings), **details)


def counted(kb, mapped):
    evidence = evidence_from(mapped, kb.network)
    return [
        [kb.network.finding_ids[f] for f in rows] for rows in (evidence.present, evidence.absent)
    ]


def test_links_are_carried_up_by_noisy_or_unless_the_parents_own_is_larger(make_kb):
    assert make_kb(PAINS).network.links.toarray()[1] == pytest.approx([1 - 0.5 * 0.8, 0.9])


def test_a_finding_and_its_ancestor_count_once(make_kb):
    kb = make_kb(PAINS)
    assert counted(kb, case(["pain", "right"], ["left"])) == [["right"], ["left"]]
    assert counted(kb, case(["pain"], ["belly", "left"])) == [["pain"], ["belly"]]


def test_both_sides_of_a_contradiction_are_named_and_left_out(make_kb):
    kb, mapped = make_kb(PAINS), case(["right"], ["pain"])
    assert contradictions(mapped, kb.network) == [("right", "pain")]
    assert counted(kb, mapped) == [[], []]


@pytest.mark.parametrize(
    ("age", "band"), [(0.5, "<15"), (44.9, "15-44"), (45, "45-64"), (104, "65+")]
)
def test_age_and_sex_select_the_prior(make_kb, age, band):
    kb = make_kb(COUNTED_PROFILES)
    selected = evidence_from(case(age=age, sex="female"), kb.network).priors[0]
    assert selected == pytest.approx(prior(kb, "1", "female", band)["prior"])


def test_an_age_finding_selects_a_mixture_by_discharges_and_does_not_count_again(make_kb):
    kb, mapped = make_kb(DEMOGRAPHIC), case(["mid", "10"])
    younger, older = 10e6 * 19 / 30, 7e6 * 11 / 20
    expected = (younger * 3000 / 10e6 + older * 4000 / 7e6) / (younger + older)
    assert evidence_from(mapped, kb.network).priors[0] == pytest.approx(expected)
    assert counted(kb, mapped) == [["10"], []]


def test_a_denied_sex_selects_the_other(make_kb):
    kb = make_kb(DEMOGRAPHIC)
    assert evidence_from(case(absent=["f"]), kb.network).priors[0] == pytest.approx(4000 / 12e6)


def test_braces_expand_to_every_wording_up_to_a_limit():
    assert expand_wordings("{bad|} {chest|neck} {x}") == [
        "bad chest {x}",
        "bad neck {x}",
        "chest {x}",
        "neck {x}",
    ]
    with pytest.raises(InputError, match="more than 1,000 wordings"):
        expand_wordings("{a|b}" * 100)
