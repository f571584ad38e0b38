"""The words in which a case tells of this illness, as evidence beside its findings.

"It hurts under the heel when I get up" may match no wording, yet its words belong to few diseases.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import filterfalse

from kbtools.model.case import Clue
from kbtools.reading.passage import Passage
from kbtools.reading.policy import select
from kbtools.reading.prose import Analysis
from kbtools.reading.terms.prepared import Prepared

_ASIDE = frozenset({"past", "medicines", "family", "social", "assessment", "plan"})
_UNSAID = frozenset({"cue", "normal"})
_IN_THE_PRIOR = frozenset({"male", "female", "patient", "aged"})


def clues_in(passage: Passage) -> list[Clue]:
    """A word that stands free anywhere in the text belongs to no finding."""
    said = defaultdict(list)
    for analysis, covered in passage.covered:
        owners = {
            at: claim.finding
            for claim in analysis.claims
            if claim.kind != "disease" and claim.rule.outcome == "finding"
            for at in claim.match.positions
        }
        measured = covered - owners.keys()  # A test's name says nothing of its result.
        for at in filterfalse(measured.__contains__, _affirmed(analysis)):
            word = analysis.sentence.words[at]
            said[word.key].append((word.text, owners.get(at) or None))
    return [
        Clue(word=own[0][0], count=len(own), finding=own[0][1] if all(f for _, f in own) else None)
        for own in said.values()
    ]


def with_uses(clues: Iterable[Clue], prepared: Prepared) -> list[Clue]:
    """Those that the vocabulary's wordings use."""
    keys, uses = prepared.lexicon.keys, prepared.word_uses
    found = (replace(clue, uses=uses.of(keys[clue.word])) for clue in clues)
    return [clue for clue in found if clue.uses]


def _affirmed(analysis: Analysis) -> Iterator[int]:
    """Where a symptom would count as present. A disease's name would give the answer away."""
    sentence, annotations = analysis.sentence, analysis.annotations
    refused = {
        at
        for claim in analysis.claims
        if claim.kind == "disease" or claim.verdict != "present" or claim.rule.outcome != "finding"
        for at in claim.match.positions
    }
    # Free words past a denial's reach: "no trouble with the heel".
    denied = {
        at
        for start, cue in annotations.cue_at.items()
        if cue.kind == "negation"
        for at in range(start, sentence.segment(start).stop)
    }
    refused |= denied.difference(*(claim.match.positions for claim in analysis.claims))
    for at in range(sentence.heading, len(sentence.words)):
        word, marks = sentence.words[at], annotations.marks[at]
        is_telling = word.key and "content" in word.kinds and _IN_THE_PRIOR.isdisjoint(word.kinds)
        if is_telling and at not in refused and _UNSAID.isdisjoint(marks):
            attributes = annotations.attributes(marks, at)
            if (
                attributes.assertion == "present"
                and attributes.section not in _ASIDE
                and select("symptom", attributes).outcome == "finding"
            ):
                yield at
