"""A listed phrase against whole wordings: candidates for review, and the few safe to accept."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from kbtools.reading.phrases import Memo
from kbtools.reading.terms.bags import NAMING, Bags
from kbtools.reading.terms.index import Term, TermIndex
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.spelling import Speller, is_english

_LOWEST_SCORE = 70
_MOST_COMPARED = 300
_LOOKED_AT = 8
_MOST_LETTERS_APART = 2
_MOST_CANDIDATES = 5
_SHORTEST_FOR_TWO_EDITS = 9
_SHORTEST = 3


@dataclass(frozen=True)
class Likeness:
    """`is_slip` says that the phrase differs from a wording only by mistyping."""

    finding: str
    score: float
    is_slip: bool


class FuzzyMatcher:
    def __init__(self, lexicon: Lexicon, index: TermIndex, speller: Speller, bags: Bags) -> None:
        self._lexicon, self._index, self._speller = lexicon, index, speller
        self._bags, self._counts = bags, bags.naming_counts
        self._by_shape: dict[tuple[str, int], list[str]] = defaultdict(list)
        for key in self._counts:
            self._by_shape[key[0], len(key)].append(key)
        self._near_keys = Memo(self._keys_near)
        self._worded = Memo(self._words)

    def like(self, phrase: str) -> list[Likeness]:
        """The findings most like a phrase, best first, scored from 0 to 1."""
        typed = self._words(phrase)
        keys = [self._lexicon.keys[word] for word in typed]
        near = process.extract(
            " ".join(sorted(keys)),
            self._candidates(typed, keys),
            scorer=fuzz.ratio,
            limit=_LOOKED_AT,
            score_cutoff=_LOWEST_SCORE,
        )
        found = (
            self._likeness(typed, t, score) for text, score, _ in near for t in self._terms(text)
        )
        best: dict[str, Likeness] = {}
        for likeness in sorted(found, key=lambda x: (not x.is_slip, -x.score, x.finding)):
            if likeness.is_slip or likeness.score * 100 >= _LOWEST_SCORE:
                best.setdefault(likeness.finding, likeness)
        return list(best.values())[:_MOST_CANDIDATES]

    def _terms(self, bag: str) -> list[Term]:
        return [term for term in self._index.in_bag(bag.split(" ")) if term.source.method in NAMING]

    def _candidates(self, typed: list[str], keys: list[str]) -> list[str]:
        """The wordings that have a word near one of a phrase's, those of rarer words first."""
        joined = (self._lexicon.keys[one + other] for one, other in pairwise(typed))
        near = {other for key in keys for other in self._near_keys[key]}
        near.update(key for key in joined if key in self._counts)
        texts: list[str] = []
        for key in sorted(near, key=lambda key: (self._counts[key], key)):
            if len(texts) < _MOST_COMPARED:
                texts += self._bags.naming_with_key(key)
        return list(dict.fromkeys(texts))

    def _keys_near(self, key: str) -> list[str]:
        """Keys that are spelt nearly as this one is, or with which it starts."""
        alike: list[str] = []
        for length in range(len(key) - _MOST_LETTERS_APART, len(key) + _MOST_LETTERS_APART + 1):
            alike += self._by_shape.get((key[0], length), ())
        near = process.extract(
            key, alike, scorer=fuzz.ratio, limit=_LOOKED_AT, score_cutoff=_LOWEST_SCORE
        )
        starts = (key[:length] for length in range(_SHORTEST, len(key)))
        return [*(other for other, _, _ in near), *filter(self._counts.__contains__, starts)]

    def _words(self, phrase: str) -> list[str]:
        lexicon = self._lexicon
        return [word for word in lexicon.read(phrase) if lexicon.keys[word]]

    def _likeness(self, typed: list[str], term: Term, key_score: float) -> Likeness:
        worded = self._worded[term.wording]
        score = fuzz.token_sort_ratio(" ".join(typed), " ".join(worded))
        score = max(score, key_score) if not term.about else score
        is_slip = "".join(typed) == "".join(worded) and "".join(typed).isalpha()
        return Likeness(
            term.source.finding, round(score / 100, 4), is_slip or self._is_mistyped(typed, worded)
        )

    def _is_mistyped(self, typed: list[str], worded: list[str]) -> bool:
        """Whether each word that differs is no word at all, and is near the one that it lacks."""
        keys = self._lexicon.keys
        typed_keys, worded_keys = ({keys[word] for word in words} for words in (typed, worded))
        extra = [word for word in typed if keys[word] not in worded_keys]
        lacking = [word for word in worded if keys[word] not in typed_keys]
        if not extra or len(extra) != len(lacking):
            return False
        for word in extra:
            meant = min(lacking, key=lambda other: OSA.distance(word, other))
            lacking.remove(meant)
            # With no other word to go by, one letter for another may well be another term.
            is_bare_swap = (
                len(typed) == 1 and len(word) == len(meant) and sorted(word) != sorted(meant)
            )
            if (
                OSA.distance(word, meant)
                > 1 + (len(meant) >= _SHORTEST_FOR_TWO_EDITS and len(typed) > 1)
                or is_bare_swap
                or len(word) < _SHORTEST
                or not (word + meant).isalpha()
                or keys[word] in self._index.keys
                or self._speller.opposes(word, meant)
                or is_english(word)
            ):
                return False
        return True
