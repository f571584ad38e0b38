"""What a sentence's cues say of each word: denied, doubted, supposed, past or someone else's."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from kbtools.model.language import Language
from kbtools.model.wordings import expand_wordings
from kbtools.reading.lexicon import Lexicon
from kbtools.reading.phrases import Phrases
from kbtools.reading.scopes import STOPS, Cue, Scopes
from kbtools.reading.sentences import Sentence

_EFFECTS = {"child": "relative", "pseudo": "negation"}


class Cues:
    """A language's cues."""

    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self._phrases: Phrases[tuple[str, str]] = Phrases()
        for kind, scope, cues in language["cues"]:
            for cue in expand_wordings(cues):
                self._phrases.add(lexicon.read(cue), (kind, scope))

    def contexts(self, sentence: Sentence, taken: Collection[int]) -> list[set[str]]:
        """For each word, the kinds of cue that hold for it, and "cue" if it is part of one.

        A word that a term has `taken` starts no cue: "absent speech" denies nothing.
        """
        cues = list(self._find(sentence, taken))
        _cancel_double_negations(sentence, cues)
        scopes = Scopes(sentence, cues, taken)
        contexts: list[set[str]] = [set() for _ in sentence.words]
        for cue in cues:
            for position in scopes.of(cue):
                contexts[position].add(_EFFECTS.get(cue.kind, cue.kind))
            for position in scopes.around(cue) if cue.kind == "remote" else ():
                contexts[position].add("past")
            for position in range(cue.start, cue.end):
                contexts[position].add("cue")
        return contexts

    def _find(self, sentence: Sentence, taken: Collection[int]) -> Iterator[Cue]:
        words = [word.text for word in sentence.words]
        done = 0
        for start, word in enumerate(words):
            if word == "-" and _is_minus(words, start):
                yield Cue(start, start + 1, "negation", "backward")
            if start < done or word not in self._phrases.lengths:
                continue
            if found := self._phrases.at(words, start):
                end, (kind, scope) = found
                if start not in taken or kind in ("past", "remote", *STOPS):
                    yield Cue(start, end, kind, scope)
                    done = end
                elif word == "no" and kind == "negation":
                    # The term's own "no" still denies its neighbours: "no speech or seizures".
                    yield Cue(start, start + 1, kind, "adjacent")
                elif kind == "pseudo":
                    done = end


def _is_minus(words: list[str], dash: int) -> bool:
    """Whether a dash is an answer, as in "pallor +, icterus -" and "Fever: -"."""
    is_last = words[dash + 1 : dash + 2] in ([], [","])
    return is_last and ("+" in words or words[dash - 1] == ":")


def _cancel_double_negations(sentence: Sentence, cues: list[Cue]) -> None:
    """Two denials make a statement: "has not resolved", "never a day without"."""
    is_a = sentence.is_a
    for cue in cues:
        before = sentence.segment(cue.start).start
        if is_a(cue.start, "freeing") and any(
            is_a(i, "inability") for i in range(before, cue.start)
        ):
            cue.kind, cue.scope = "stop", ""
    for first, second in pairwise(cues):
        if first.kind != "negation" or first.scope not in ("verb", "forward", "either", "next"):
            continue
        between = range(first.end, second.start)
        if second.kind not in ("negation", "normal") or any(
            is_a(i, "linker", "colon", "barrier") for i in between
        ):
            continue
        if is_a(second.start, "freeing"):
            cancels = first.scope != "either" or is_a(first.end, "unit")
        else:
            is_repeat = is_a(second.start, "linker") or (
                first.scope == "either" and is_a(first.start, "negator")
            )
            cancels = not is_repeat and not any(is_a(i, "content") for i in between)
        if cancels:
            first.kind = second.kind = "stop"
            first.scope = second.scope = ""
