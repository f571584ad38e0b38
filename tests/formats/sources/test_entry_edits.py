import re
from collections import Counter
from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from kbtools.formats.sources.entries.forms import (
    carried_over,
    fields_of,
    with_entry,
    written_entry,
)
from kbtools.model.errors import InputError
from kbtools.workflows.starter import starter_folder

SOURCES = starter_folder() / "kb_sources"
DISEASES = sorted(SOURCES.glob("diseases/*/*.yaml"))
TOPICS = sorted(SOURCES.glob("findings/*.yaml"), key=lambda path: path.stat().st_size)[:8]

ODD = [
    """\
# Reviewed in spring. é😀
---
Name:    'Gout'   # as the guideline has it
Synonyms: podagra
urgency:
ICD9CM:
- "274.0"    # arthropathy
-   code: 274.9
    share: 0.5

findings:
    # cardinal
    toe  :  90%      # nearly always
    fever:
        # counted twice
        Cases: 7/20
        Source: >
          our clinic,
          in winter

    "redness": {probability: 0.6}
# the end
""",
    """\
name: Gout
synonyms: [
    podagra,  # the toe's, "mostly"
    # seldom used:
    'rich man''s disease'
  ]
findings: {toe: 0.9, fever: 0.2,
  redness: 0.6, }  # to check
risks: {}""",
    '{"name": "Gout", "synonyms": ["podagra"], "findings": {"toe": 0.9, "fever": {"rate": 0.2}}}',
    "  name: Gout\n  synonyms:\n  - podagra\n  -\n    gouty toe\n  findings:\n   toe: .9\n...\n",
]
DRESSED = [
    mark + text.replace("\n", ending)
    for text in ODD
    for ending, mark in (("\n", ""), ("\r\n", "\ufeff"), ("\r", ""))
]

texts = st.one_of(
    st.sampled_from(["no", "a: b", "x #y", "{big|large} toe", "- a", "a, b", "~", "*a", "it's"]),
    st.text(st.characters(exclude_categories=["Cs"], min_codepoint=1), min_size=1, max_size=8),
).filter(lambda text: text and text == text.strip())
chances = st.one_of(
    st.sampled_from(["0.5", "12%", "1e-5"]),
    st.fixed_dictionaries({"cases": st.just("3/10"), "source": texts}),
)


def edit(text, change, kind="disease", id_=""):
    fields = fields_of(written_entry(text.removeprefix("\ufeff"), "x", kind, id_))
    change(fields)
    return with_entry(text, "x", kind, id_, fields_of(fields))


def edit_at_random(data, fields, listed):
    """Returns how many values it changed or took out."""
    count = 0
    for _ in range(data.draw(st.integers(1, 5))):
        action = data.draw(st.sampled_from(["set", "drop", "add"]))
        key = data.draw(st.sampled_from(["name", listed, "findings"][: 2 + (listed == "synonyms")]))
        holder = fields.setdefault(key, {} if key == "findings" else [])
        places = [*holder] if key == "findings" else [*range(len(holder))]
        value = data.draw(chances if key == "findings" else texts)
        if key == "name":
            fields["name"] = value
        elif action == "add" or not places:
            if key == "findings":
                holder[data.draw(st.sampled_from(["aaa", "mmm", "zzz"]))] = value
            else:
                holder.insert(data.draw(st.integers(0, len(holder))), value)
        elif action == "set":
            holder[data.draw(st.sampled_from(places))] = value
        else:
            del holder[data.draw(st.sampled_from(places))]
        count += 1
    return count


def lines(text):
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)


def lost(old, new):
    """The old lines that are not in the new text, byte for byte and in their order."""
    gone, rest, kept = Counter(lines(old)) - Counter(lines(new)), iter(lines(new)), lines(old)
    twice = {line for line, count in Counter(kept).items() if count > 1}
    assert all(line in rest for line in kept if line not in gone and line not in twice)
    return list(gone.elements())


def as_pyyaml_reads(text):
    return yaml.load(text.removeprefix("\ufeff"), yaml.BaseLoader)


@given(st.sampled_from(DISEASES), st.data())
def test_an_edit_of_a_starter_disease_costs_one_line_for_each_change(path, data):
    text = path.read_text()
    fields = fields_of(as_pyyaml_reads(text))
    count = edit_at_random(data, fields, "synonyms")
    new = with_entry(text, "x", "disease", "", fields_of(fields))
    assert as_pyyaml_reads(new) == fields_of(fields)
    assert len(lost(text, new)) <= count


@given(st.sampled_from(TOPICS), st.data())
def test_an_edit_of_a_starter_finding_leaves_every_other_entry_byte_for_byte(path, data):
    text = path.read_text()
    ids = re.findall(r"^([\w-]+):$", text, re.MULTILINE)
    id_ = data.draw(st.sampled_from(ids))
    start = text.index(f"\n{id_}:\n")
    end = text.find("\n\n", start) % (len(text) + 1)
    fields = fields_of(as_pyyaml_reads(text[start:end])[id_])
    count = edit_at_random(data, fields, "wordings")
    new = with_entry(text, "x", "finding", id_, fields_of(fields))
    assert new.startswith(text[:start])
    assert new.endswith(text[end:])
    entry = new[start : len(new) - len(text[end:])]
    assert fields_of(as_pyyaml_reads(entry)[id_]) == fields_of(fields)
    assert len(lost(text, new)) <= count + 1  # The key goes with its last item.


@settings(max_examples=150)
@given(st.sampled_from(DRESSED), st.data())
def test_an_odd_file_keeps_its_comments_its_line_ends_and_its_other_fields(text, data):
    fields = fields_of(written_entry(text.removeprefix("\ufeff"), "x", "disease", ""))
    assert with_entry(text, "x", "disease", "", fields) == text
    edit_at_random(data, fields, "synonyms")
    new = with_entry(text, "x", "disease", "", fields_of(fields))
    assert fields_of(as_pyyaml_reads(new)) == fields_of(fields)
    assert set(re.findall(r"\r\n|\r|\n", new)) <= set(re.findall(r"\r\n|\r|\n", text))
    assert new.startswith("\ufeff") == text.startswith("\ufeff")
    untouched = r"\s*(#|---|\.\.\.|urgency|ICD9CM|- \"274|-   code|share)"
    assert [line for line in lost(text, new) if re.match(untouched, line)] == []


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda f: f.update(name="Gout's"), "'Gout'  ", "'Gout''s'  "),
        (lambda f: f["findings"].update(toe="0.8"), "90%", "0.8"),
        (lambda f: f["findings"]["fever"].update(cases="8/20"), "7/20", "8/20"),
        (lambda f: f.update(urgency="urgent"), "urgency:", "urgency: urgent"),
        (lambda f: f["synonyms"].append("yes"), "podagra", '[podagra, "yes"]'),
        (lambda f: f["icd9cm"].insert(0, "038.9"), "ICD9CM:\n", 'ICD9CM:\n- "038.9"\n'),
        (lambda f: f["findings"].update(pain="1"), "0.6}\n", "0.6}\n    pain: 1\n"),
        (lambda f: f["findings"].pop("toe"), "    toe  :  90%      # nearly always\n", ""),
        (
            lambda f: f.update(risks={"beer": "3"}),
            "share: 0.5\n",
            "share: 0.5\nrisks:\n    beer: 3\n",
        ),
    ],
)
def test_a_change_is_written_in_the_files_own_style(change, old, new):
    assert edit(ODD[0], change) == ODD[0].replace(old, new)


def test_a_new_link_goes_in_its_place_where_the_links_are_in_order():
    text = "name: X\nfindings:\n  a: 0.1\n  # about c\n  c: 0.3"
    assert edit(text, lambda f: f["findings"].update(d="0.4", b="0.2")) == (
        "name: X\nfindings:\n  a: 0.1\n  b: 0.2\n  # about c\n  c: 0.3\n  d: 0.4\n"
    )


def test_a_new_first_finding_stands_under_the_files_heading_and_over_the_next_ones_comment():
    text = "# heading\n\n# about b\nb:\n  name: B\n\nc:\n  name: C\n"
    new = edit(text, lambda f: f.update(wordings=["{x|y} z"], name="A"), "finding", "a")
    assert new == text.replace("# about", 'a:\n  name: A\n  wordings:\n    - "{x|y} z"\n\n# about')


def test_a_value_that_others_share_through_an_anchor_is_not_changed():
    text = "name: X\nfindings:\n  a: &usual 0.1\n  b: *usual\n"
    assert edit(text, lambda f: f["findings"].update(b="0.2")) == text.replace("*usual", "0.2")
    with pytest.raises(InputError, match="text editor"):
        edit(text, lambda f: f["findings"].update(a="0.2"))


def test_changes_are_carried_over_unless_the_same_value_changed_meanwhile():
    original = {"name": "X", "synonyms": ["p", "q"], "findings": {"a": "1", "b": "2", "c": "3"}}
    mine, theirs = deepcopy(original), deepcopy(original)
    mine.update(synonyms=["q", "mine"], findings={"a": "0.1", "b": "0.2"}, urgency="urgent")
    theirs.update(name="Y", synonyms=["p", "q", "theirs"])
    theirs["findings"].update(b="0.9", d="4")
    merged = {"a": "0.1", "b": "0.9", "d": "4"}
    assert carried_over(original, mine, theirs) == (
        {"name": "Y", "synonyms": ["q", "theirs", "mine"], "findings": merged, "urgency": "urgent"},
        [("findings", "b")],
    )
