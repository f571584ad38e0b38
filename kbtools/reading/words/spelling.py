"""Slips of the keyboard, corrected only where no other word can have been meant."""

from collections import defaultdict
from collections.abc import Callable, Container
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kbtools.reading.phrases import Memo
from kbtools.reading.words.lexicon import Lexicon, Word

_SHORTEST = 5
_SHORTEST_FOR_ANY_EDIT = 6
_SHORTEST_FOR_TWO_EDITS = 11
_SHORTEST_FOR_ANY_LETTER = 12
_ALIKE = tuple(map(frozenset, ("aeiouy", "csz", "ck", "st")))


@cache
def _english() -> Container[str]:
    from spellchecker import SpellChecker

    words: Container[str] = SpellChecker().word_frequency.dictionary
    return words


def is_english(word: str) -> bool:
    return word in _english()


class Speller:
    """Corrects a word that neither the vocabulary nor English has to its one near neighbour."""

    def __init__(
        self, lexicon: Lexicon, known: Container[str], is_name: Callable[[str], bool]
    ) -> None:
        """`known` holds the vocabulary's keys. A word that `is_name` is right as it stands."""
        self._is_name = is_name
        self._lexicon = lexicon
        self._known = known
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word, key in lexicon.keys.items():
            if len(word) >= _SHORTEST - 1 and key in known:
                self._by_initial[word[0]].append(word)
        self._corrections = Memo(self._correction)

    def correct(self, word: Word) -> Word:
        if len(word.text) < _SHORTEST or word.key in self._known or not word.key or word.denies:
            return word
        return self._lexicon.words[self._corrections[word.text]]

    def _correction(self, word: str) -> str:
        if self._is_name(word):
            return word
        near = process.extract(
            word,
            self._by_initial.get(word[0], []),
            scorer=OSA.distance,
            score_cutoff=2 if len(word) >= _SHORTEST_FOR_TWO_EDITS else 1,
            limit=None,
        )
        nearest = [other for other, edits, _ in near if edits == near[0][1]]
        slips = [other for other in nearest if _is_slip(word, other)]
        if len({self._lexicon.keys[other] for other in slips}) != 1 or not word.isalpha():
            return word
        if self.opposes(word, slips[0]) or is_english(word):
            return word
        return slips[0]

    def opposes(self, word: str, other: str) -> bool:
        """Whether the two differ by a pair of opposites, such as hypo and hyper."""
        return any(
            one in word and one not in other and two in other
            for pair in self._lexicon.opposite_pairs
            for one, two in (pair, pair[::-1])
        )


def _is_slip(typed: str, meant: str) -> bool:
    """Letters swapped, doubled or undoubled; in a long word, one dropped or added, or a vowel.

    An unlike consonant makes a different word too often (dysphagia, dysphasia), but for the
    longest words.
    """
    if OSA.distance(typed, meant) == 1 and (
        sorted(typed) == sorted(meant)
        or _SHORTEST_FOR_ANY_EDIT <= len(typed) < len(meant)
        or len(meant) >= _SHORTEST_FOR_ANY_LETTER
    ):
        return True
    typed, meant = _undoubled(typed), _undoubled(meant)
    if typed == meant:
        return True
    if OSA.distance(typed, meant) > 1 or len(meant) < _SHORTEST_FOR_ANY_EDIT:
        return False
    changed = {letter for a, b in zip(typed, meant, strict=False) if a != b for letter in (a, b)}
    return (
        len(typed) != len(meant)
        or sorted(typed) == sorted(meant)
        or any(changed <= alike for alike in _ALIKE)
    )


def _undoubled(word: str) -> str:
    return "".join(letter for i, letter in enumerate(word) if word[i - 1 : i] != letter)
