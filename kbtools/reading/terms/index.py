"""Every wording of every finding, as a bag of words that is found by the rarest of them."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.language import Decision, Language
from kbtools.reading.phrases import Memo
from kbtools.reading.words.lexicon import Keys, Lexicon

_UNFIT = 10**9
"""The count of a key that a wording can do without."""

STUDIES = ("imaging", "biopsy")
"""A wording that ends "on" one of these needs a word of that kind anywhere in its sentence."""


class Source(NamedTuple):
    """What a wording stands for. An idiom has no finding."""

    finding: str
    method: str
    polarity: str = "both"


class Term(NamedTuple):
    """`about` is "past" or "family" for a wording that starts or ends with (family) history.

    For one that ends "on imaging" or "on biopsy", it is that study.
    """

    keys: tuple[str, ...]
    wording: str
    source: Source
    about: str


def wordings_of(
    kb: KnowledgeBase, language: Language, lexicon: Lexicon
) -> Iterator[tuple[str, Source]]:
    """Every phrase that the knowledge base or the language gives a meaning.

    Bars part the alternatives in its braces.
    """
    known = dict(zip(kb.findings["id"].tolist(), kb.findings["name"].tolist(), strict=True))
    for finding, name in known.items():
        yield name.replace("|", " "), Source(finding, "name")
    synonyms = zip(kb.synonyms["synonym"].tolist(), kb.synonyms["finding"].tolist(), strict=True)
    rules = kb.rules[["phrase", "finding", "kind", "polarity"]].itertuples(index=False)
    for phrase, source in chain(
        (
            (phrase, Source(finding, "synonym"))
            for phrase, finding in synonyms
            if not _names_only_the_place(phrase, known.get(finding, ""), lexicon)
        ),
        ((phrase, Source(f, kind, polarity or "both")) for phrase, f, kind, polarity in rules),
        ((phrase, Source("", "idiom")) for (phrase,) in language["idioms"]),
    ):
        if source.finding in known or not source.finding:
            yield phrase, source


def reviewed_wordings(
    decisions: Iterable[Decision], known: Container[str]
) -> Iterator[tuple[str, Source]]:
    """The phrases that a reviewer has accepted for findings that are known."""
    for decision in decisions:
        if decision.accepted and decision.finding and decision.finding in known:
            yield (
                decision.phrase.replace("|", " "),
                Source(decision.finding, "reviewed", decision.polarity),
            )


def _names_only_the_place(synonym: str, name: str, lexicon: Lexicon) -> bool:
    """As HPO's "bone maxilla" does for "Fractured maxilla": it has lost what is wrong."""
    first, _, place = synonym.partition(" ")
    if not place or not name.endswith(place):
        return False
    wrong = name.removesuffix(place).strip().lower()
    is_part = "part" in lexicon.words[first.lower()].kinds
    return is_part and lexicon.keys[wrong] in lexicon.keys_of_kind("head")


class TermIndex:
    """`keys` holds every key of the vocabulary.

    The braces of a vocabulary may stand for a hundred thousand wordings, of which a case needs
    few. So a phrase is filed under keys of which each of its wordings has one, the rarest such,
    and is expanded only when a text has one of them.
    """

    def __init__(self, lexicon: Lexicon, phrases: Iterable[tuple[str, Source]]) -> None:
        self._lexicon = lexicon
        self._optional = lexicon.keys_of_kind("optional")
        self._unspecific = lexicon.keys_of_kind("unspecific")
        self._history, self._family = lexicon.keys["history"], lexicon.keys["family"]
        # Plain tuples of strings, which load many times faster than lists and named tuples.
        self._phrases = [(phrase, *source) for phrase, source in phrases]
        self._vocabulary_size = len(self._phrases)
        slots = [lexicon.slots(phrase) for phrase, *_ in self._phrases]
        counts = dict(Counter(chain.from_iterable(chain.from_iterable(chain.from_iterable(slots)))))
        self.keys = set(counts)
        markers = (self._history, self._family, *(lexicon.keys[study] for study in STUDIES))
        counts |= dict.fromkeys((*self._optional, *markers), _UNFIT)
        self._anchors = [self._anchors_of(*each, counts) for each in enumerate(slots)]
        filed = defaultdict(list)
        for number, anchors in enumerate(self._anchors):
            for key in anchors:
                filed[key].append(number)
        self._filed = {key: tuple(numbers) for key, numbers in filed.items()}
        self._expanded = Memo(self._expand)

    def add(self, phrase: str, source: Source) -> None:
        """File one more wording, before any text is read."""
        number = len(self._phrases)
        self._phrases.append((phrase, *source))
        self.keys.update(*(keys for _, keys in self._lexicon.keyed(phrase)))
        anchors = tuple(dict.fromkeys(term.keys[0] for term in self._terms(number)))
        self._anchors.append(anchors)
        for key in anchors:
            self._filed[key] = (*self._filed.get(key, ()), number)

    def _anchors_of(
        self, number: int, slots: tuple[tuple[Keys, ...], ...], counts: dict[str, int]
    ) -> Keys:
        count = counts.__getitem__
        if len(slots) == 1 == len(slots[0]) and slots[0][0]:
            rarest = min(slots[0][0], key=count)
            if count(rarest) < _UNFIT:
                return (rarest,)
        best: Keys = ()
        least = _UNFIT
        for slot in filter(all, slots):
            anchors = tuple([min(keys, key=count) for keys in slot])
            if (total := sum(map(count, anchors))) < least:
                best, least = anchors, total
        if not best:
            best = tuple(min(term.keys, key=count) for term in self._terms(number))
        return best if len(best) == 1 else tuple(dict.fromkeys(best))

    def _terms(self, number: int) -> Iterator[Term]:
        phrase, finding, method, polarity = self._phrases[number]
        source = Source(finding, method, polarity)
        for wording, keys in self._lexicon.keyed(phrase):
            needed, about = self._needed(keys, wording.split())
            if needed:
                yield Term(needed, wording, source, about)

    def _expand(self, key: str) -> dict[frozenset[str], list[Term]]:
        bags: dict[frozenset[str], list[Term]] = {}
        for number in self._filed[key]:
            anchors = self._anchors[number]
            for term in self._terms(number):
                if key == next(filter(term.keys.__contains__, anchors), None):
                    bags.setdefault(frozenset(term.keys), []).append(term)
        return bags

    def terms(self, *, added: bool) -> Iterator[Term]:
        """Every term of the vocabulary, or else every one that was added."""
        size = self._vocabulary_size
        numbers = range(size, len(self._phrases)) if added else range(size)
        return chain.from_iterable(map(self._terms, numbers))

    def worded(self, wording: str) -> list[Term]:
        """The terms that have the same keys as a wording."""
        return self.in_bag(self.keys_of(self._lexicon.read(wording))[0])

    def in_bag(self, keys: Iterable[str]) -> list[Term]:
        bag = frozenset(keys)
        filed = sorted(bag & self._filed.keys())
        return [term for key in filed for term in self._expanded[key].get(bag, ())]

    def keys_of(self, words: Sequence[str]) -> tuple[tuple[str, ...], str]:
        """The keys that a wording needs in a text, and whose history it is about, if anyone's."""
        return self._needed(tuple(filter(None, map(self._lexicon.keys.__getitem__, words))), words)

    def _needed(self, keys: tuple[str, ...], words: Sequence[str]) -> tuple[tuple[str, ...], str]:
        if len(words) > 2 and words[-1] in STUDIES and words[-2] == "on" and len(keys) > 1:
            return keys[:-1], words[-1]
        if not self._optional.isdisjoint(keys):
            needed = tuple(key for key in keys if key not in self._optional)
            # "Abnormal cell morphology" needs its last word; "abnormal rib morphology" does not.
            keys = needed if sum(key not in self._unspecific for key in needed) > 1 else keys
        if self._history in keys:
            for about, marker in (
                ("family", (self._family, self._history)),
                ("past", (self._history,)),
            ):
                if len(keys) > len(marker) and keys[: len(marker)] == marker:
                    return keys[len(marker) :], about
                if len(keys) > len(marker) and keys[-len(marker) :] == marker:
                    return keys[: -len(marker)], about
        return keys, ""

    def within(self, keys: set[str]) -> list[Term]:
        """The terms of each bag that these keys fill."""
        terms: list[Term] = []
        for key in sorted(keys & self._filed.keys()):
            bags = self._expanded[key]
            for bag in filter(keys.issuperset, bags):
                terms += bags[bag]
        return terms
