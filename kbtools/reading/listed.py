"""A phrase that a case lists as present or absent, and that is no id or exact name."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from kbtools.model.case import Doubt, Status
from kbtools.reading.catalogue import Catalogue, Outcome
from kbtools.reading.fuzzy import FuzzyMatcher, Likeness
from kbtools.reading.measurements import Reading
from kbtools.reading.prose import Passage, ProseReader

_CLOSE = 0.9
"""The score at which a whole wording rivals a match of only some of a phrase's words."""


class PhraseReader:
    def __init__(self, catalogue: Catalogue, prose: ProseReader) -> None:
        self._catalogue = catalogue
        self._prose = prose

    @cached_property
    def _fuzzy(self) -> FuzzyMatcher:
        return FuzzyMatcher(self._prose)

    def read(
        self, phrase: str, status: Status, measure: Callable[[str], Iterable[Reading]]
    ) -> Outcome:
        """Read a phrase as prose; if words are left over, weigh it against whole wordings."""
        passage = self._as_prose(phrase, status, measure)
        review = [replace(doubt, text=phrase, span=None) for doubt in passage.review]
        present = [m.finding for m in passage.findings if m.status == "present"]
        if status == "absent" and present:
            # "Potassium 2.9" among the negatives: a result misfiled, or a value denied?
            return self._doubt(phrase, [], present)
        if not passage.leftover and (passage.findings or review):
            return Outcome(passage.findings, review)
        like = self._fuzzy.like(phrase)
        slips = [likeness for likeness in like if likeness.is_slip]
        if len(slips) == 1:
            return Outcome([self._catalogue.mention(slips[0].finding, status, phrase, "fuzzy")])
        found = dict.fromkeys(mention.finding for mention in passage.findings)
        has_rival = any(x.score >= _CLOSE and x.finding not in found for x in like)
        if (found or review) and not has_rival and _holds_in_part(passage, status):
            return Outcome(passage.findings, review, passage.unmapped)
        return self._doubt(phrase, like, found)

    def _as_prose(
        self, phrase: str, status: Status, measure: Callable[[str], Iterable[Reading]]
    ) -> Passage:
        prose = self._prose
        keys, _ = prose.index.keys_of(prose.lexicon.read(phrase))
        is_wording = frozenset(keys) in prose.index.bags
        # "Pain, abdominal" is one wording and no list.
        text = re.sub(r"[,;:()]", " ", phrase) if is_wording else phrase
        analyses = prose.analyse(text, denied=status == "absent")
        passage = prose.read(text, analyses, measure(text))
        if is_wording and not passage.findings:
            passage = prose.read(text, analyses, ())
        passage.findings = [replace(found, text=phrase, span=None) for found in passage.findings]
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
