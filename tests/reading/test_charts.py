"""Charts against the starter's vocabulary."""

import json
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

PASSAGES = [
    line.split(" => ")
    for line in Path(__file__).with_name("charts.txt").read_text("utf-8").split("\n")
    if " => " in line
]


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def signed(case):
    return {(mention.finding, mention.status) for mention in case.findings}


@pytest.mark.parametrize(("text", "claims"), PASSAGES)
def test_a_passage_gives_what_the_patient_presented_with(read_chart, stated, text, claims):
    present, is_absent = stated(read_chart(text.replace("\\n", "\n").replace("\\t", "\t")))
    findings = [claim[1:] for claim in claims.split("; ")]
    signs = {(True, False): "+", (False, True): "-", (False, False): "!"}
    assert "; ".join(signs[f in present, is_absent(f)] + f for f in findings) == claims


def test_nearly_every_hard_reference_chart_is_right(read_chart, stated, reference_data):
    passages, wrong = rows(reference_data / "hard" / "charts.jsonl"), []
    for row in passages:
        present, is_absent = stated(read_chart(row["text"]))
        if not (
            present.issuperset(row["present"])
            and present.isdisjoint(row["never_present"] + row["absent"])
            and all(map(is_absent, row["absent"]))
            and not any(map(is_absent, row["never_absent"] + row["present"]))
        ):
            wrong.append(row["id"])
    assert len(wrong) <= 0.03 * len(passages), wrong


def test_wrapping_real_cases_changes_under_one_finding_in_a_hundred(read_chart, reference_data):
    changed = total = 0
    for path in sorted((reference_data / "cases" / "tune").glob("*.jsonl")):
        for row in rows(path):
            before = signed(read_chart(row["text"]))
            changed += len(before ^ signed(read_chart(wrapped(row["text"], 72))))
            total += len(before)
    assert changed < 0.01 * total


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


SECTIONS = {
    "History of present illness": [
        "She has had a productive cough and night sweats for about three weeks.",
        "She denies fever, chills, chest pain, palpitations or shortness of breath.",
        "The headache is worse in the morning, and there is no Raynaud phenomenon.",
        "Her husband has had diarrhea, but she has not had any vomiting at all.",
    ],
    "Past medical history": ["Hypertension and type 2 diabetes.", "Vertigo in 2009."],
    "Medications": ["Lisinopril 10 mg daily.", "Ondansetron as needed for nausea."],
    "Allergies": ["Penicillin, which gave her a rash and some wheezing.", "Codeine."],
    "Family history": ["Her father had a stroke, and her mother has a tremor."],
    "Examination": [
        "There are crackles at both bases, but no clubbing, cyanosis or leg edema.",
        "Her pulse is 118 and her blood pressure is 84/52.",
        "The abdomen is soft and non-tender, and splenomegaly was not found.",
    ],
    "Plan": ["She will return if she develops hemoptysis, syncope or confusion."],
}
CHARTS = st.fixed_dictionaries(
    {},
    optional={
        title: st.lists(st.sampled_from(sentences), min_size=1, unique=True)
        for title, sentences in SECTIONS.items()
    },
)


def written(chart, between=" ", after_title=" "):
    return "\n".join(f"{title}:{after_title}{between.join(said)}" for title, said in chart.items())


@given(CHARTS, st.integers(55, 100), st.sampled_from([" ", "\n"]))
def test_wrapping_changes_no_finding(read_chart, chart, width, after_title):
    text = written(chart, after_title=after_title)
    assert signed(read_chart(wrapped(text, width))) == signed(read_chart(text))


@given(CHARTS, st.sampled_from([str.upper, str.lower]))
def test_letter_case_changes_no_finding(read_chart, chart, recase):
    assert signed(read_chart(recase(written(chart)))) == signed(read_chart(written(chart)))


@given(CHARTS, st.sampled_from(["- ", "* ", "• ", "  - ", "1. ", "1) ", "a) "]))
def test_bullets_change_no_finding(read_chart, chart, bullet):
    listed = written(chart, between=f"\n{bullet}", after_title=f"\n{bullet}")
    assert signed(read_chart(listed)) == signed(read_chart(written(chart)))


@given(CHARTS, st.randoms(use_true_random=False))
def test_runs_of_spaces_change_no_finding(read_chart, chart, draw):
    text = written(chart)
    spaced = "".join(" " * draw.randint(1, 4) if letter == " " else letter for letter in text)
    assert signed(read_chart(spaced)) == signed(read_chart(text))
