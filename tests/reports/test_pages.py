import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from kbtools import diagnose, evaluate
from kbtools.model.case import Case, CaseFailure, Doubt, Mention
from kbtools.reports.diagnosis_page import diagnosis_page, percent
from kbtools.workflows.diagnosis import page as diagnosis_report
from tests.samples import NETWORK

SCRIPT = "<script>alert(1)</script>"
FLU = Case(id="flu", positive=("fever",), reference=("flu",))


class Page(HTMLParser):
    """A page as a browser reads it: its elements, and its text."""

    def __init__(self, markup):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def of_class(self, name):
        return [attributes for _, attributes in self.elements if attributes.get("class") == name]


@pytest.fixture
def hostile(make_kb):
    """A knowledge base and a case with a script wherever either has words."""
    files = {
        name: re.sub("Influenza|Fever|Cough", SCRIPT + r"\g<0>", text)
        for name, text in NETWORK.items()
    }
    about = f'[kb]\nname = "{SCRIPT}kb"\nversion = "7"\nstanding = "{SCRIPT}Untested."\n'
    case = Case(
        id=f"{SCRIPT}id",
        text=f"{SCRIPT}text",
        positive=("fever",),
        reference=("gout", f"{SCRIPT}ref"),
    )
    return make_kb(files | {"kb.toml": about}), case


def assert_inert(markup, *words):
    page = Page(markup)
    assert all(SCRIPT + word in page.text for word in words)
    assert "script" not in {tag for tag, _ in page.elements}
    links = [v for _, own in page.elements for k, v in own.items() if k.endswith(("src", "href"))]
    assert all(link.startswith(("#", "data:")) for link in links)
    assert not re.search(r"url\((?!#)|@import", markup)


def test_the_diagnosis_page_shows_scripts_as_text_and_fetches_nothing(hostile):
    kb, case = hostile
    results = [*diagnose(kb, [case], explain=True, questions=2), CaseFailure("x", f"{SCRIPT}error")]
    words = ("kb 7", "Untested.", "id", "text", "ref", "Influenza", "Fever", "Cough", "error")
    assert_inert(diagnosis_page(kb, results), *words)


def test_the_study_page_shows_scripts_as_text_and_has_the_papers_figures(hostile, tmp_path):
    kb, case = hostile
    evaluate(kb, [case, FLU], paper=True, leaks=[0.01], trials=200, out=tmp_path / "out")
    markup = (tmp_path / "out/report.html").read_text()
    assert_inert(markup, "kb 7", "Untested.", "id", "ref", "Influenza")
    text = Page(markup).text
    assert all(f"paper's Table {number}" in text for number in range(1, 6))
    assert all(f"paper's Figure {number}" in text for number in range(1, 4))


def test_marks_keep_the_whole_text_when_they_overlap(make_kb):
    kb = make_kb(NETWORK)
    (result,) = diagnose(kb, [FLU])
    fever = Mention(finding="fever", name="Fever", status="present", text="", method="")
    case = replace(
        result.case,
        text="High fever & no cough, toey",
        findings=(
            replace(fever, span=(0, 7)),
            replace(fever, span=(5, 10)),
            replace(fever, name="Cough", status="absent", span=(16, 21)),
        ),
        review=(Doubt(text="toey", candidates=(), span=(23, 27)),),
    )
    markup = diagnosis_page(kb, [replace(result, case=case)])
    assert case.text in Page(markup).text
    assert re.findall(r'<mark class="(\w+)" title="[^"]*">([^<]*)', markup) == [
        ("present", "High fever"),
        ("absent", "cough"),
        ("doubtful", "toey"),
    ]


def test_a_sampled_probability_has_a_whisker_of_two_errors_and_an_exact_one_none(make_kb):
    kb = make_kb(NETWORK)
    (result,) = diagnose(kb, [FLU], algorithms="exact", top=1)
    assert not Page(diagnosis_page(kb, [result])).of_class("whisker")
    sampled = replace(result, ranking=(replace(result.ranking[0], probability=0.5, stderr=0.1),))
    (whisker,) = Page(diagnosis_page(kb, [sampled])).of_class("whisker")
    assert whisker["style"] == "left: 30.4%; right: 30.4%"


def test_algorithms_share_their_case_and_a_full_page_says_what_it_left_out(
    make_kb, tmp_path, monkeypatch
):
    kb = make_kb(NETWORK)
    monkeypatch.setattr(diagnosis_report, "PAGE_CASES", 2)
    results = diagnose(kb, [replace(FLU, id=name) for name in "abcde"], algorithms="tb,itb")
    diagnosis_report.write_diagnosis_page(kb, results, tmp_path / "page.html")
    page = Page((tmp_path / "page.html").read_text())
    assert [tag for tag, _ in page.elements].count("article") == 2
    assert len(page.of_class("ranking")) == 4
    assert "3 more" in page.text


def test_a_percentage_never_claims_certainty():
    shown = [percent(p) for p in (1e-9, 0.0123, 0.5, 0.996, 1.0)]
    assert shown == ["<0.1%", "1.2%", "50%", "99.6%", ">99.9%"]
