"""Every wording of every finding, as a bag of words filed under the rarest of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.language import Decision, Language
from kbtools.model.wordings import expand_wordings
from kbtools.reading.words.lexicon import Lexicon


class Source(NamedTuple):
    """What a wording stands for. An idiom has no finding."""

    finding: str
    method: str
    polarity: str = "both"


class Term(NamedTuple):
    """`about` is "past" or "family" for a wording that starts or ends with (family) history."""

    keys: tuple[str, ...]
    wording: str
    source: Source
    about: str


def wordings_of(
    kb: KnowledgeBase, language: Language, lexicon: Lexicon, decisions: Iterable[Decision]
) -> Iterator[tuple[str, Source]]:
    """Every phrase that the knowledge base, the language or a reviewer gives a meaning."""
    known = dict(zip(kb.findings["id"].tolist(), kb.findings["name"].tolist(), strict=True))
    for finding, name in known.items():
        yield name, Source(finding, "name")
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
            for wording in expand_wordings(phrase) if "{" in phrase else (phrase,):
                yield wording, source
    for decision in decisions:
        if decision.accepted and decision.finding and decision.finding in known:
            yield decision.phrase, Source(decision.finding, "reviewed", decision.polarity)


def _names_only_the_place(synonym: str, name: str, lexicon: Lexicon) -> bool:
    """As HPO's "bone maxilla" does for "Fractured maxilla": it has lost what is wrong."""
    first, _, place = synonym.partition(" ")
    if not place or not name.endswith(place):
        return False
    wrong = name.removesuffix(place).strip().lower()
    is_part = "part" in lexicon.words[first.lower()].kinds
    return is_part and lexicon.keys[wrong] in lexicon.keys_of_kind("head")


class TermIndex:
    """`counts` holds every key of the vocabulary, with the number of bags that it is in."""

    def __init__(self, lexicon: Lexicon, wordings: Iterable[tuple[str, Source]]) -> None:
        self._lexicon = lexicon
        self._optional = lexicon.keys_of_kind("optional")
        self._unspecific = lexicon.keys_of_kind("unspecific")
        self._history, self._family = lexicon.keys["history"], lexicon.keys["family"]
        self.bags: dict[frozenset[str], list[Term]] = defaultdict(list)
        for wording, source in wordings:
            keys, about = self.keys_of(lexicon.read(wording))
            if keys:
                self.bags[frozenset(keys)].append(Term(keys, wording, source, about))
        self.counts = Counter(chain.from_iterable(self.bags))
        self._by_rarest: dict[str, list[frozenset[str]]] = defaultdict(list)
        for bag in self.bags:
            self._by_rarest[min(bag, key=self.counts.__getitem__)].append(bag)

    def keys_of(self, words: Sequence[str]) -> tuple[tuple[str, ...], str]:
        """The keys that a wording needs in a text, and whose history it is about, if anyone's."""
        keys = tuple(filter(None, map(self._lexicon.keys.__getitem__, words)))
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

    def within(self, keys: set[str]) -> Iterator[list[Term]]:
        """The terms of each bag that these keys fill."""
        for key in keys:
            for bag in filter(keys.issuperset, self._by_rarest.get(key, ())):
                yield self.bags[bag]
