"""A phrase that a case lists as present or absent, and that is no id or exact name."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from kbtools.model.attributes import Attributes
from kbtools.model.case import Doubt, Status
from kbtools.model.once import built_once
from kbtools.reading.catalogue import Catalogue, Outcome
from kbtools.reading.measurements import Reading
from kbtools.reading.passage import Passage, passage_of
from kbtools.reading.policy import DENIED_IN_PART
from kbtools.reading.prose import Prose, ProseReader
from kbtools.reading.terms.fuzzy import FuzzyMatcher, Likeness

Measure = Callable[[Prose], Iterable[Reading]]

_CLOSE = 0.9
"""The score at which a whole wording rivals a match of only some of a phrase's words."""


class PhraseReader:
    def __init__(self, catalogue: Catalogue, prose: ProseReader) -> None:
        self._catalogue = catalogue
        self._prose = prose

    @built_once
    def _fuzzy(self) -> FuzzyMatcher:
        prose = self._prose
        return FuzzyMatcher(prose.lexicon, prose.index, prose.speller, prose.prepared.bags)

    def read(self, phrase: str, status: Status, measure: Measure) -> Outcome:
        """Read a phrase as prose; if words are left over, weigh it against whole wordings."""
        passage = self.as_prose(phrase, Attributes(assertion=status), measure)
        present = [m.finding for m in passage.findings if m.status == "present"]
        if status == "absent" and present:
            # "Potassium 2.9" among the negatives: a result misfiled, or a value denied?
            return self._doubt(phrase, [], present)
        passage.left_out = [
            m
            for m in passage.left_out
            if m.reason != DENIED_IN_PART.reason and m.method != "disease"
        ]
        is_read = bool(passage.findings or passage.review or passage.known or passage.left_out)
        if is_read and not passage.leftover:
            return replace(passage, unmapped=[])
        like = self._fuzzy.like(phrase)
        slips = [likeness for likeness in like if likeness.is_slip]
        if len(slips) == 1:
            return Outcome([self._catalogue.mention(slips[0].finding, status, phrase, "fuzzy")])
        found = dict.fromkeys(mention.finding for mention in passage.findings)
        has_rival = any(x.score >= _CLOSE and x.finding not in found for x in like)
        if is_read and not has_rival and _holds_in_part(passage, status):
            return passage
        return replace(self._doubt(phrase, like, found), known=passage.known)

    def as_prose(self, phrase: str, given: Attributes, measure: Measure) -> Passage:
        reader, catalogue = self._prose, self._catalogue
        words = reader.lexicon.read(phrase)
        if given.section is None and all(
            w.isalpha() and not reader.speller.knows(w) for w in words
        ):
            return Passage()
        is_wording = bool(reader.index.worded(phrase))
        # "Pain, abdominal" is one wording and no list.
        prose = reader.analyse(re.sub(r"[,;:()]", " ", phrase) if is_wording else phrase, given)
        passage = passage_of(prose, measure(prose), catalogue)
        if is_wording and not passage.findings:
            passage = passage_of(prose, (), catalogue)
        passage.findings = [replace(found, text=phrase, span=None) for found in passage.findings]
        passage.left_out = [replace(found, text=phrase, span=None) for found in passage.left_out]
        passage.known = [replace(found, text=phrase, span=None) for found in passage.known]
        passage.review = [replace(doubt, text=phrase, span=None) for doubt in passage.review]
        return passage

    def _doubt(self, phrase: str, like: list[Likeness], in_part: Iterable[str]) -> Outcome:
        scores = dict.fromkeys(in_part, 0.5) | {x.finding: x.score for x in like}
        if not scores:
            return Outcome(unmapped=[phrase])
        ranked = sorted(scores.items(), key=lambda item: (-item[1], item[0]))
        candidates = tuple(self._catalogue.candidate(*item) for item in ranked)
        return Outcome(review=[Doubt(text=phrase, candidates=candidates, reason="no sure match")])


def _holds_in_part(passage: Passage, status: Status) -> bool:
    """Crushing chest pain is chest pain, but to deny the first is not to deny the second."""
    kinds = [word.kinds for word in passage.leftover]
    if status == "absent":
        return not any(word & {"content", "limiting", "partial", "number"} for word in kinds)
    return not any("noun" in word and not word & {"site", "condition", "head"} for word in kinds)
