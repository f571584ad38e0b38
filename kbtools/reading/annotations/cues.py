"""The cues of a sentence, and the marks that they leave on each of its words."""

from collections.abc import Collection, Iterable, Iterator

from kbtools.model.language import Language
from kbtools.model.wordings import expand_wordings
from kbtools.reading.annotations.assertion import cancel_seeming_denials
from kbtools.reading.annotations.cued import STOPS, Cue
from kbtools.reading.annotations.periods import around, ended
from kbtools.reading.annotations.scopes import Scopes
from kbtools.reading.annotations.subject import said_of_person
from kbtools.reading.phrases import Phrases
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.worded import Worded

_MARKS = {
    "child": ("relative",),
    "pseudo": ("negation",),
    "remote": ("remote", "past"),
    "birth": ("remote", "past"),
    "earlier": ("earlier", "remote", "past"),
    "background": ("background", "past"),
}
"""The marks of the kinds of cue that do not leave just their own name."""

_ALSO_IN_TERMS = (
    "birth",
    "past",
    "remote",
    "ongoing",
    "onset",
    "given",
    "stopped",
    "resolved",
    "allergy",
    "reaction",
    *STOPS,
)
"""Kinds of cue that hold even if they are words of a finding: "chronic cough"."""


class Cues:
    """A language's cues."""

    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self._phrases: Phrases[tuple[str, str]] = Phrases()
        for kind, scope, cues in language["cues"]:
            for cue in expand_wordings(cues):
                self._phrases.add(lexicon.read(cue), (kind, scope))

    def find(self, sentence: Worded, taken: Collection[int]) -> list[Cue]:
        """A word that a term has `taken` starts no cue: "absent speech" denies nothing."""
        cues = list(self._find(sentence, taken))
        if cues:
            cancel_seeming_denials(sentence, cues)
        return cues

    def _find(self, sentence: Worded, taken: Collection[int]) -> Iterator[Cue]:
        words = [word.text for word in sentence.words]
        done = 0
        for start, word in enumerate(words):
            if start < done or word not in self._phrases.lengths:
                continue
            if found := self._phrases.at(words, start):
                end, (kind, scope) = found
                if start not in taken or kind in _ALSO_IN_TERMS:
                    yield Cue(start, end, kind, scope)
                    done = end
                elif word == "no" and kind == "negation":
                    # The term's own "no" still denies its neighbours: "no speech or seizures".
                    yield Cue(start, start + 1, kind, "adjacent")
                elif kind == "pseudo":
                    done = end


def reach(scopes: Scopes, cue: Cue) -> tuple[Iterable[int], tuple[str, ...]]:
    """The words that a cue holds for, and the marks that it leaves on them."""
    marks = _MARKS.get(cue.kind, (cue.kind,))
    if cue.scope == "person":
        return said_of_person(scopes, cue), marks
    if cue.scope == "around":
        return around(scopes, cue), marks
    if cue.kind == "stopped" and scopes.text(cue.end) in ("", ","):
        is_recent = "recency" in scopes.sentence.kinds
        return scopes.backward(cue), marks if is_recent else (*marks, "resolved")
    if cue.kind == "resolved" and cue.scope == "backward":
        if scopes.is_a(0, "subsequent"):
            return (), marks  # What treatment ended was there before it.
        # "The rash has resolved" denies it; "a rash, which resolved" tells of it.
        told = ended(scopes, cue)
        return (scopes.of(cue), (*marks, "negation")) if told is None else (told, marks)
    if cue.kind == "onset":
        return range(cue.end, scopes.size), marks
    if cue.kind == "past" and scopes.is_a(cue.start - 1, "unit"):
        return (), marks  # A "3-day history of" is the present illness.
    return scopes.of(cue), marks
