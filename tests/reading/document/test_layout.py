import textwrap
from pathlib import Path

import pytest

from kbtools.formats.language import read_language
from kbtools.reading.document import Layout, tokenise

MAPPINGS = Path(__file__).parents[3] / "mappings"


@pytest.fixture(scope="module")
def read():
    return Layout(read_language([MAPPINGS / "language"])).read


def written(document):
    return [document.text[s.tokens[0].start : s.tokens[-1].end] for s in document.sentences]


def test_tokens_know_their_kind_and_their_place():
    text = "Naïve pO2 -> 1,250.5 on 2021-03-02"
    tokens = tokenise(text)
    assert [(t.text, t.kind) for t in tokens] == [
        ("naive", "word"),
        ("po", "word"),
        ("2", "number"),
        ("->", "mark"),
        ("1,250.5", "number"),
        ("on", "word"),
        ("2021-03-02", "date"),
    ]
    assert [text[t.start : t.end] for t in tokens[:3]] == ["Naïve", "pO", "2"]
    assert [t.glued for t in tokens[:3]] == [False, False, True]


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("MEDICATIONS\nAspirin\nEXAM\nPale", ["medicines"] * 2 + ["examination"] * 2),
        ("Allergies: latex\nShe is pale.", ["allergies", None]),
        ("Allergies:\n- latex\n\nShe is pale.", ["allergies", "allergies", None]),
        ("tired PMH: gout Meds: none", [None, "past", "medicines"]),
        ("PMH gout, asthma", ["past"]),
        ("Family history of gout", [None]),
        ("ROS:\nSkin: itch\nExam:\nSkin: dry", ["systems"] * 2 + ["examination"] * 2),
        ("P: 88\nP: rest and fluids", [None, "plan"]),
        ("CT of the chest: clear\nImpression: normal", ["results", "results"]),
        ("HPI: itch\nImpression: eczema", ["present illness", "assessment"]),
    ],
)
def test_each_sentence_stands_in_its_section(read, text, sections):
    assert [sentence.section for sentence in read(text).sentences] == sections


@pytest.mark.parametrize("width", [30, 50, 72])
def test_wrapped_lines_are_one_line_again(read, width):
    text = (
        "She has had a dry cough for about three weeks and denies Raynaud phenomenon, joint pain "
        "or any other trouble with her hands. Her doctor heard crackles at both of the lung bases."
    )
    document = read(textwrap.fill(text, width))
    assert [" ".join(s.split()) for s in written(document)] == text[:-1].split(". ")


def test_the_items_of_a_list_stay_apart_without_their_bullets(read):
    assert written(read("No rash\n- itch\n2) dry skin\nPMH: 1. gout 2. asthma")) == [
        "No rash",
        "itch",
        "dry skin",
        "PMH:",
        "gout",
        "asthma",
    ]


@pytest.mark.parametrize(
    "text", ["| Test | Now |\n|---|---|\n| Na | 120 |", "Test\tNow\nNa\t120", "Test   Now\nNa  120"]
)
def test_a_table_has_the_same_cells_whatever_parts_them(read, text):
    (table,) = read(text).tables
    cells = [[cell.tokens[0].text for cell in row.cells] for row in table.rows]
    assert cells == [["test", "now"], ["na", "120"]]
