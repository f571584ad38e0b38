"""Every place in a sentence at which a term of the vocabulary is said."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from itertools import combinations, islice, pairwise, product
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

_MISLEADING = ("naming", "title", "personal", "vague")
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


class _Wording(NamedTuple):
    """What matching needs to know of a wording, besides its keys."""

    words: frozenset[str]
    small: frozenset[str]
    prepositions: frozenset[str]
    is_list: bool
    is_abbreviation: bool


class Matcher:
    def __init__(self, lexicon: Lexicon, index: TermIndex) -> None:
        self._lexicon = lexicon
        self._index = index
        self.wordings = Memo(self._wording)

    def _wording(self, wording: str) -> _Wording:
        words = [self._lexicon.words[word] for word in self._lexicon.read(wording)]
        return _Wording(
            frozenset(word.text for word in words),
            frozenset(word.text for word in words if not word.key and word.text.isalpha()),
            frozenset(word.text for word in words if "preposition" in word.kinds) - {"of"},
            any("linker" in word.kinds and word.text != "," for word in words),
            is_abbreviation(wording),
        )

    def matches(self, sentence: Worded) -> list[Match]:
        """All matches, nested and overlapping ones too."""
        places: dict[str, list[int]] = defaultdict(list)
        for position, word in enumerate(sentence.words):
            places[word.key].append(position)
            if word.denies or word.stands_for:
                for key in word.denies + word.stands_for:
                    places[key].append(position)
        # Terms of the same words, such as a rule's for each of its findings, are placed once.
        placed: dict[tuple[tuple[str, ...], bool], list[Match]] = {}
        found, start = [], sentence.heading if sentence.repeats else 0
        for term in self._index.within(set(places)):
            wording = self.wordings[term.wording]
            words = term.keys, wording.is_list
            if words not in placed:
                placed[words] = self._matches_of(term, sentence, places)
            for match in placed[words]:
                own = match if match.term is term else Match(term, *match[1:])
                if own.positions[-1] >= start and self._suits_wording(own, wording, sentence):
                    found.append(own)
        if "negator" in sentence.kinds:
            found = _without_stolen_denials(sentence, found)
        is_exact = not any(match.is_approximate for match in found)
        return found if is_exact else _without_needless_approximations(found)

    def with_terms_closed(self, sentence: Worded, matches: list[Match]) -> Worded:
        """The sentence without the grammar that is only part of a term's wording.

        No scope ends at the colon of "low CD4:CD8 ratio", or the "with" of "migraine with aura".
        """
        if not any(word.text in (":", "with") for word in sentence.words[sentence.heading :]):
            return sentence
        words = list(sentence.words)
        for match in matches:
            if not match.in_order or match.is_normal_rule or match.positions[0] < sentence.heading:
                continue
            for position in range(match.positions[0] + 1, match.positions[-1]):
                text = words[position].text
                if text in (":", "with") and text in self.wordings[match.term.wording].words:
                    words[position] = self._lexicon.words["of"]
        return replace(sentence, words=words)

    def reading_of(self, wording: str) -> Hashable:
        """All that matching sees of a wording."""
        keys, about = self._index.keys_of(self._lexicon.read(wording))
        ordered = tuple(keys[i] for i in self._ordered(keys))
        return keys and (tuple(sorted(keys)), ordered, about, is_abbreviation(wording))

    def _matches_of(
        self, term: Term, sentence: Worded, places: dict[str, list[int]]
    ) -> list[Match]:
        """The tightest arrangement around each occurrence of the term's most repeated word."""
        keys = term.keys
        if len(keys) == 1:
            alone = (self._match_at(term, sentence, (at,), set()) for at in places[keys[0]])
            return list(filter(None, alone))
        opposites = self._lexicon.opposites
        opposed = {other for key in keys if key in opposites for other in opposites[key]}
        ordered = [] if opposed.isdisjoint(keys) else self._ordered(keys)
        opposed.difference_update(keys)
        occurrences = [places[key] for key in keys]
        anchor = occurrences.index(max(occurrences, key=len))
        matches = []
        for position in occurrences[anchor]:
            choices = [_nearest(each, position, sentence.heading) for each in occurrences]
            choices[anchor] = [position]
            best = None
            for arrangement in islice(product(*choices), _MOST_ARRANGEMENTS):
                if ordered and any(arrangement[i] >= arrangement[j] for i, j in pairwise(ordered)):
                    continue
                match = self._match_at(term, sentence, arrangement, opposed)
                if match and (
                    not best or (match.slack, best.in_order) < (best.slack, match.in_order)
                ):
                    best = match
            if best:
                matches.append(best)
        return matches

    def _match_at(
        self, term: Term, sentence: Worded, arrangement: tuple[int, ...], opposed: set[str]
    ) -> Match | None:
        positions, words = tuple(sorted(set(arrangement))), sentence.words
        if len(positions) < len(arrangement):
            return None
        denial, is_approximate = None, False
        for at, key in zip(arrangement, term.keys, strict=True):
            word = words[at]
            if word.key != key:
                if is_approximate or denial is not None:
                    return None
                denial, is_approximate = (at, False) if key in word.denies else (None, True)
            if word.text == "not" and not _keeps_its_denial(sentence, arrangement):
                return None
        if is_approximate and len(positions) == 1:
            return None
        in_order, is_list = positions == arrangement, self.wordings[term.wording].is_list
        if not in_order and _spreads_from(sentence, arrangement):
            return None
        slack = Placement(sentence, positions, opposed, in_order, is_list).slack()
        if slack is None:
            return None
        match = Match(term, positions, slack, in_order, is_list, denial, is_approximate)
        return None if is_approximate and not match.is_close(sentence) else match

    def _ordered(self, keys: tuple[str, ...]) -> list[int]:
        """Which keys have an opposite among the rest, and so keep their order: "left-to-right"."""
        opposites = self._lexicon.opposites
        return [
            i
            for i, key in enumerate(keys)
            if key in opposites and not opposites[key].isdisjoint(keys)
        ]

    def _suits_wording(self, match: Match, wording: _Wording, sentence: Worded) -> bool:
        """Guards on the loosest readings: an idiom, a denial by "normal", a unit, a lone word."""
        term, first, words = match.term, match.positions[0], sentence.words
        if term.source.method == "idiom":
            said = {word.text for word in words[first : match.positions[-1] + 1]}
            return match.in_order and match.slack < LOOSE and wording.prepositions <= said
        if match.denial is not None and len(words[match.denial].denies) > 1:
            # A normal palate is not high, but nobody who writes it means to say so.
            return not sentence.any_is(match.positions, "site")
        if len(match.positions) > 1:
            return "unit" not in sentence.kinds or not any(
                _is_only_one(sentence, at, term.wording) for at in match.positions
            )
        if term.source.method == "synonym" and wording.is_abbreviation:
            return is_meant(sentence, first, term.wording)
        if wording.small and not term.about:
            nearby = {word.text for word in words[max(0, first - 3) : first + 4]}
            if not wording.small <= nearby:
                return False
        return sentence.kinds.isdisjoint(_MISLEADING) or not _means_another_thing(sentence, first)


def _means_another_thing(sentence: Worded, at: int) -> bool:
    """Whether a lone word is vague, is part of a name, or describes a thing and not the patient."""
    is_a = sentence.is_a
    is_in_name = is_a(at + 1, "naming") and is_a(at - 1, "noun")
    is_surname = is_a(at - 1 - (sentence.text_at(at - 1) == "."), "title")
    is_of_a_thing = is_a(at, "personal") and describes_a_thing(sentence, at)
    return is_in_name or is_surname or is_of_a_thing or is_a(at, "vague")


def _without_stolen_denials(sentence: Worded, matches: list[Match]) -> list[Match]:
    """The "no" of "no appetite loss" denies the longer term, and is no part of "no appetite"."""
    tight = [match.positions for match in matches if match.slack == 0 and not match.is_normal_rule]
    return [
        match
        for match in matches
        if sentence.text_at(match.positions[0]) != "no"
        or match.is_normal_rule
        or len(match.positions) == 1
        or not any(
            other[0] == match.positions[0] + 1 and set(match.positions[1:]) < set(other)
            for other in tight
        )
    ]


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


def _spreads_from(sentence: Worded, arrangement: tuple[int, ...]) -> bool:
    """Whether a wording's destination stands as the origin: "back pain radiating"."""
    return "spreading" in sentence.kinds and any(
        site < verb and sentence.is_a(verb, "spreading") and sentence.is_a(site, "site")
        for verb, site in combinations(arrangement, 2)
    )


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
