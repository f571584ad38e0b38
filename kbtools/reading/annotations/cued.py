"""A sentence with the cues that were found in it."""

from collections.abc import Collection
from dataclasses import dataclass

from kbtools.reading.words.worded import Worded

STOPS = ("stop", "affirm", "current")
"""The first ends every scope, the second all but a history's, the third all but a supposition's."""

HISTORIES = ("relative", "past", "remote", "background", "allergy", "current")
DENIALS = ("negation", "resolved")


@dataclass(slots=True)
class Cue:
    start: int
    end: int
    kind: str
    scope: str


class Cued:
    """`taken` holds the positions of the words of findings, and `stops` those of `STOPS`."""

    def __init__(self, sentence: Worded, cues: list[Cue], taken: Collection[int]) -> None:
        self.sentence = sentence
        self.is_a, self.any_is, self.text = sentence.is_a, sentence.any_is, sentence.text_at
        self.size = len(sentence.words)
        self.cues = cues
        self.taken = taken
        self.starts = {cue.start: cue for cue in cues}
        self.stops = {i for cue in cues if cue.kind in STOPS for i in range(cue.start, cue.end)}
