"""Where a sentence names a disease of the knowledge base."""

from collections.abc import Iterator

from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.reading.terms.abbreviations import is_abbreviation, is_meant
from kbtools.reading.terms.index import Source, Term
from kbtools.reading.terms.matching import Match
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.worded import Worded

_LONGEST_NAME = 8


class Diseases:
    """A name's words stand together, in any order. One that several diseases share names none."""

    def __init__(self, kb: KnowledgeBase, lexicon: Lexicon) -> None:
        self._named: dict[frozenset[str], tuple[str, str] | None] = {}
        for table, id_column, column in (
            (kb.disease_synonyms, "disease", "synonym"),
            (kb.diseases, "id", "name"),
        ):
            own: dict[frozenset[str], tuple[str, str] | None] = {}
            for disease, phrase in zip(
                table[id_column].tolist(), table[column].tolist(), strict=True
            ):
                for wording, keys in lexicon.keyed(phrase):
                    bag = frozenset(keys)
                    first = own.setdefault(bag, (disease, wording))
                    if first and first[0] != disease:
                        own[bag] = None
            self._named |= own
        self._keys = set().union(*self._named)

    def matches(self, sentence: Worded) -> Iterator[Match]:
        """The longest name from each place."""
        words, done = sentence.words, sentence.heading if sentence.repeats else 0
        for start, word in enumerate(words):
            if start < done or word.key not in self._keys:
                continue
            keys, positions, longest = set(), [], None
            for at in range(start, min(len(words), start + _LONGEST_NAME)):
                key = words[at].key
                if key not in self._keys:
                    if words[at].text in ("of", "the"):
                        continue
                    break
                keys.add(key)
                positions.append(at)
                if named := self._named.get(frozenset(keys)):
                    longest = named, tuple(positions)
            if longest:
                (disease, wording), found = longest
                is_whole = len(found) > 1 or _is_whole(sentence, start, wording)
                if is_whole and not sentence.is_a(found[-1] + 1, "apart"):
                    done = found[-1] + 1
                    yield Match.exact(Term((), wording, Source(disease, "disease"), ""), found)


def _is_whole(sentence: Worded, position: int, wording: str) -> bool:
    """Whether one word is all of a name: "triple" is not "triple A"."""
    text, written = sentence.text_at(position), sentence.written(position, position)
    is_derived = sentence.is_a(position, "adjective") or text.endswith("ing")
    if is_derived and text != wording.lower() and not sentence.is_a(position, "afflicted"):
        return False  # "Hitting" is not HIT, nor is a verrucous plaque a wart.
    if wording[-1].isupper() and not wording.isupper() and " " not in wording:
        return written == wording or not written.isupper()  # PsA is not PSA.
    if is_abbreviation(wording):
        is_spelt_out = len(text) > len(wording) + 1
        return is_spelt_out or is_meant(sentence, position, wording)
    nearby = {word.text for word in sentence.words[max(0, position - 2) : position + 3]}
    return " " not in wording or nearby.issuperset(
        word for word in wording.lower().split() if len(word) < 3
    )
