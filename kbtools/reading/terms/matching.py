"""Every place in a sentence at which a term of the vocabulary is said."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise, product
from typing import NamedTuple

from kbtools.reading.phrases import Memo
from kbtools.reading.terms.abbreviations import is_abbreviation, is_meant
from kbtools.reading.terms.coordination import has
from kbtools.reading.terms.grammar import LINK_COST, LOOSE, Placement, describes_a_thing
from kbtools.reading.terms.index import Term, TermIndex
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.worded import Worded

_REACH = 16
"""The most words that may stand between a term's rarest word and another of its words."""

_CLOSE = 0.75
_MOST_ARRANGEMENTS = 16


class Match(NamedTuple):
    """`denial` is the position of a word that stands for one of the term's by denying it.

    A match that `is_approximate` has a word of like meaning for one of the term's.
    """

    term: Term
    positions: tuple[int, ...]
    slack: float
    in_order: bool
    is_list: bool
    denial: int | None
    is_approximate: bool

    @classmethod
    def exact(cls, term: Term, positions: tuple[int, ...]) -> "Match":
        return cls(term, positions, 0, True, False, None, False)

    @property
    def is_verbatim(self) -> bool:
        """Whether several words stand as in the wording, with at most small words between them."""
        return (
            self.in_order and len(self.positions) > 1 and self.slack < LOOSE and self.denial is None
        )

    def is_close(self, sentence: Worded) -> bool:
        """Whether at most an adjective parts the words, other than the items of a list."""
        between = sentence.words[self.positions[0] : self.positions[-1]]
        is_list = has(between, "linker") and not has(between, "verb")
        return self.slack < _CLOSE + LINK_COST * is_list

    @property
    def is_normal_rule(self) -> bool:
        return self.term.source.method == "normal"


class Matcher:
    def __init__(self, lexicon: Lexicon, index: TermIndex) -> None:
        self._lexicon = lexicon
        self._index = index
        self._is_list = Memo(
            lambda wording: any(
                "linker" in lexicon.words[w].kinds for w in lexicon.read(wording) if w != ","
            )
        )

    def matches(self, sentence: Worded) -> list[Match]:
        """All matches, nested and overlapping ones too."""
        places: dict[str, list[int]] = defaultdict(list)
        for position, word in enumerate(sentence.words):
            places[word.key].append(position)
            for key in word.denies + word.stands_for:
                places[key].append(position)
        # Terms of the same words, such as a rule's for each of its findings, are placed once.
        placed: dict[tuple[tuple[str, ...], bool], list[Match]] = {}
        found = []
        for term in chain.from_iterable(self._index.within(set(places))):
            words = term.keys, self._is_list[term.wording]
            if words not in placed:
                placed[words] = list(self._matches_of(term, sentence, places))
            found += [Match(term, *match[1:]) for match in placed[words]]
        return _without_needless_approximations(
            [
                match
                for match in found
                if not (sentence.repeats and match.positions[-1] < sentence.heading)
                and self._suits_wording(match, sentence)
            ]
        )

    def with_terms_closed(self, sentence: Worded, matches: list[Match]) -> Worded:
        """The sentence without the grammar that is only part of a term's wording.

        No scope ends at the colon of "low CD4:CD8 ratio", or the "with" of "migraine with aura".
        """
        words = list(sentence.words)
        for match in matches:
            if not match.in_order or match.is_normal_rule or match.positions[0] < sentence.heading:
                continue
            for position in range(match.positions[0] + 1, match.positions[-1]):
                text = words[position].text
                if text in (":", "with") and text in self._lexicon.read(match.term.wording):
                    words[position] = self._lexicon.words["of"]
        return replace(sentence, words=words)

    def reading_of(self, wording: str) -> Hashable:
        """All that matching sees of a wording."""
        keys, about = self._index.keys_of(self._lexicon.read(wording))
        ordered = tuple(keys[i] for i in self._ordered(keys))
        return keys and (tuple(sorted(keys)), ordered, about, is_abbreviation(wording))

    def _matches_of(
        self, term: Term, sentence: Worded, places: dict[str, list[int]]
    ) -> Iterator[Match]:
        """The tightest arrangement around each occurrence of the term's most repeated word."""
        keys = term.keys
        opposed = {other for key in keys for other in self._lexicon.opposites.get(key, ())}
        ordered = [] if opposed.isdisjoint(keys) else self._ordered(keys)
        opposed.difference_update(keys)
        occurrences = [places[key] for key in keys]
        anchor = occurrences.index(max(occurrences, key=len))
        for position in occurrences[anchor]:
            choices = [_nearest(each, position, sentence.heading) for each in occurrences]
            choices[anchor] = [position]
            found = [
                match
                for arrangement in islice(product(*choices), _MOST_ARRANGEMENTS)
                if all(arrangement[i] < arrangement[j] for i, j in pairwise(ordered))
                and (match := self._match_at(term, sentence, arrangement, opposed))
            ]
            if found:
                yield min(found, key=lambda match: (match.slack, not match.in_order))

    def _match_at(
        self, term: Term, sentence: Worded, arrangement: tuple[int, ...], opposed: set[str]
    ) -> Match | None:
        positions = tuple(sorted(set(arrangement)))
        pairs = zip(arrangement, term.keys, strict=True)
        others = [(p, key) for p, key in pairs if sentence.words[p].key != key]
        if len(positions) < len(arrangement) or len(others) > 1:
            return None
        denial = next((p for p, key in others if key in sentence.words[p].denies), None)
        is_approximate = bool(others) and denial is None
        if is_approximate and len(positions) == 1:
            return None
        in_order, is_list = positions == arrangement, self._is_list[term.wording]
        if not _keeps_its_denial(sentence, arrangement):
            return None
        slack = Placement(sentence, positions, opposed, in_order, is_list).slack()
        if slack is None:
            return None
        match = Match(term, positions, slack, in_order, is_list, denial, is_approximate)
        return None if is_approximate and not match.is_close(sentence) else match

    def _ordered(self, keys: tuple[str, ...]) -> list[int]:
        """Which keys have an opposite among the rest, and so keep their order: "left-to-right"."""
        opposites = self._lexicon.opposites
        return [i for i, key in enumerate(keys) if not opposites.get(key, set()).isdisjoint(keys)]

    def _suits_wording(self, match: Match, sentence: Worded) -> bool:
        """Guards on the loosest readings: an idiom, a denial by "normal", a unit, a lone word."""
        first, wording = match.positions[0], match.term.wording
        if match.term.source.method == "idiom":
            said = {word.text for word in sentence.words[first : match.positions[-1] + 1]}
            needed = {
                w
                for w in wording.split()
                if w != "of" and "preposition" in self._lexicon.words[w].kinds
            }
            return match.in_order and match.slack < LOOSE and needed <= said
        if match.denial is not None and len(sentence.words[match.denial].denies) > 1:
            # A normal palate is not high, but nobody who writes it means to say so.
            return not any(sentence.is_a(position, "site") for position in match.positions)
        if len(match.positions) > 1:
            return not any(_is_only_one(sentence, p, wording) for p in match.positions)
        if match.term.source.method == "synonym" and is_abbreviation(wording):
            return is_meant(sentence, first, wording)
        nearby = {word.text for word in sentence.words[max(0, first - 3) : first + 4]}
        small = [
            w for w in self._lexicon.read(wording) if not self._lexicon.keys[w] and w.isalpha()
        ]
        if not match.term.about and not nearby.issuperset(small):
            return False
        is_in_name = sentence.is_a(first + 1, "naming") and sentence.is_a(first - 1, "noun")
        is_surname = sentence.is_a(first - 1 - (sentence.text_at(first - 1) == "."), "title")
        if is_in_name or is_surname or sentence.is_a(first, "vague"):
            return False
        return not (sentence.is_a(first, "personal") and describes_a_thing(sentence, first))


def _without_needless_approximations(matches: list[Match]) -> list[Match]:
    """Words that are in a wording as they stand mean nothing else: "septal defect"."""
    exact = {match.positions for match in matches if not match.is_approximate}
    return [
        match
        for match in matches
        if not match.is_approximate or not any(map(set(match.positions).issubset, exact))
    ]


def _keeps_its_denial(sentence: Worded, arrangement: tuple[int, ...]) -> bool:
    """A wording's "not" denies its next word, and not a longer phrase: "not eating meat"."""
    for at, denied in pairwise(arrangement):
        if sentence.text_at(at) == "not":
            between = sentence.words[at + 1 : denied]
            if denied < at or any(
                w.kinds >= {"content"} and "verb" not in w.kinds for w in between
            ):
                return False
            if denied == max(arrangement) and sentence.is_a(denied + 1, "noun"):
                return False
    return True


def _is_only_one(sentence: Worded, position: int, wording: str) -> bool:
    """Whether the text has one of a unit and the wording several: "cough for months"."""
    word = sentence.words[position]
    if "unit" not in word.kinds or not position:
        return False
    is_one = sentence.words[position - 1].key == "1" or sentence.is_a(position - 1, "indefinite")
    return is_one and f"{word.text}s" in wording.split()


def _nearest(positions: list[int], anchor: int, heading: int) -> list[int]:
    """The occurrences of a word that could go with the anchor, nearest first."""
    if len(positions) == 1:
        return positions if abs(positions[0] - anchor) <= _REACH or positions[0] < heading else []
    at = bisect_left(positions, anchor)
    near = [p for p in positions[max(0, at - 2) : at + 2] if abs(p - anchor) <= _REACH]
    if positions[0] < heading and positions[0] not in near:
        near.append(positions[0])
    return sorted(near, key=lambda position: abs(position - anchor))
