"""Slips of the keyboard, corrected only where no other word can have been meant."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kbtools.cache import kept
from kbtools.reading.phrases import Memo
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.worded import Worded

_LONGEST = 45
_SHORTEST = 5
_SHORTEST_PART = 4
_SHORTEST_FOR_ANY_EDIT = 6
_SHORTEST_FOR_TWO_EDITS = 11
_SHORTEST_FOR_ANY_LETTER = 12
_PAGE = 100
_ALIKE = tuple(map(frozenset, ("aeiouy", "csz", "ck", "st", "gq", "gj")))


@cache
def _english() -> list[str]:
    return kept("english", (), _english_pages)


def _english_pages() -> list[str]:
    """The words in order, between line ends: a few long strings load faster than many short."""
    from spellchecker import SpellChecker

    words = sorted(SpellChecker().word_frequency.dictionary)
    pages = (words[start : start + _PAGE] for start in range(0, len(words), _PAGE))
    return ["\n".join(["", *page, ""]) for page in pages]


def is_english(word: str) -> bool:
    pages, line = _english(), f"\n{word}\n"
    at = bisect_right(pages, line, key=lambda page: page[: len(line)])
    return line in pages[at - 1]


class Speller:
    """Corrects a word that neither the vocabulary nor English has to its one near neighbour."""

    def __init__(
        self, lexicon: Lexicon, known: Container[str], is_name: Callable[[str], bool]
    ) -> None:
        """`known` holds the vocabulary's keys. A word that `is_name` is right as it stands."""
        self._is_name = is_name
        self._lexicon = lexicon
        self._known = known
        self._by_shape: dict[tuple[str, int], list[str]] = defaultdict(list)
        self.learn(lexicon.keys)
        for word in {*lexicon.words_of_kind("telling"), *lexicon.words_of_kind("negator")}:
            self._by_shape[word[0], len(word)].append(word)
        self._plain_words = {
            w for kind in ("site", "head", "quality") for w in lexicon.words_of_kind(kind)
        }
        self._heads = set(lexicon.words_of_kind("head"))
        self._corrections = Memo(self._correction)

    def learn(self, words: Iterable[str]) -> None:
        """Take those of the words that the vocabulary has as words that may have been meant."""
        for word in words:
            if len(word) >= _SHORTEST - 1 and self._lexicon.keys[word] in self._known:
                self._by_shape[word[0], len(word)].append(word)

    def correct(self, sentence: Worded) -> set[int]:
        """Correct a sentence's words, and give the positions of those that changed."""
        words, known, corrected = sentence.words, self._known, set[int]()
        has_hyphen, at = "-" in sentence.written(sentence.heading, -1), -1
        while (at := at + 1) < len(words):
            word = words[at]
            if not word.key or word.key in known or word.denies or "distinct" in word.kinds:
                continue
            if has_hyphen and (
                self._rejoin(sentence, at) or (at and self._rejoin(sentence, at - 1))
            ):
                continue
            if (
                len(word.text) >= _SHORTEST_PART
                and (meant := self._corrections[word.text]) != word.text
            ):
                parts = [self._lexicon.words[part] for part in meant.split()]
                sentence.replace(at, parts)
                corrected.update(range(at, at + len(parts)))
        return corrected

    def knows(self, word: str) -> bool:
        """Whether a word, or the one of which it is a slip, may be part of a finding."""
        own = self._lexicon.words[word]
        if own.key in self._known or own.denies or own.stands_for or self._is_name(word):
            return True
        return bool(own.key) and len(word) >= _SHORTEST_PART and self._corrections[word] != word

    def _rejoin(self, sentence: Worded, first: int) -> bool:
        """A hyphen may part one word, as at the end of a line: "hepato-megaly"."""
        if not sentence.is_hyphened(first + 1):
            return False
        whole = self._lexicon.words[sentence.words[first].text + sentence.words[first + 1].text]
        if whole.key not in self._known or not whole.text.isalpha():
            return False
        sentence.spans[first : first + 2] = [sentence.span(first, first + 1)]
        del sentence.words[first + 1]
        sentence.replace(first, [whole])
        return True

    def _parted(self, word: str) -> str:
        """Two words with no space between them: "sorethroat"."""
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            parts = word[:cut], word[cut:]
            if self._plain_words.issuperset(parts) and not is_english(word):
                return " ".join(parts)
        first, last = word[:-2], word[-2:]
        is_known = len(first) >= _SHORTEST and self._lexicon.keys.get(first, "") in self._known
        if is_known and last in ("of", "to") and not is_english(word):
            return f"{first} {last}"
        return word

    def _correction(self, word: str) -> str:
        if self._is_name(word) or len(word) > _LONGEST:
            return word
        american = self._lexicon.american(word)
        slips = self._slips(word) or (self._slips(american) if american != word else [])
        keys = self._lexicon.keys
        if len({keys[other] for other in slips}) > 1:
            slips = [other for other in slips if other in self._heads]
        if len({keys[other] for other in slips}) != 1 or not word.isalpha():
            return self._parted(word)
        return word if self.opposes(word, slips[0]) or is_english(word) else slips[0]

    def _slips(self, word: str) -> list[str]:
        """The nearest words of which this one may be a slip."""
        most = 2 if len(word) >= _SHORTEST_FOR_TWO_EDITS else 1
        lengths = range(len(word) - most, len(word) + most + 1)
        alike: list[str] = []
        for length in lengths:
            alike += self._by_shape.get((word[0], length), ())
        near = process.extract(word, alike, scorer=OSA.distance, score_cutoff=most, limit=None)
        nearest = [other for other, edits, _ in near if edits == near[0][1]]
        if len(word) >= _SHORTEST:
            is_padded = (o for o in self._heads.intersection(nearest) if len(o) < len(word))
            return [other for other in nearest if _is_slip(word, other)] or list(is_padded)
        # So short a word may be any abbreviation, unless a complaint has all its letters.
        complaints = self._heads.intersection(nearest)
        return [
            other for other in complaints if set(word) <= set(other) and len(other) >= len(word)
        ]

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
