"""Medicines by generic and brand name, matched as the findings of their classes."""

from collections.abc import Iterator
from typing import NamedTuple

from kbtools.model.language import Language
from kbtools.reading.catalogue import Catalogue
from kbtools.reading.phrases import Memo, Phrases
from kbtools.reading.terms.index import Source, Term, TermIndex
from kbtools.reading.terms.matching import Match
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.worded import Worded

_PATTERNS = ("{}", "{} use", "{} drug use", "{} therapy")
_FORM_REACH = 4


class Medicine(NamedTuple):
    """`wordings` are its ingredients and classes, with bars between. See drugs.csv for `mark`."""

    wordings: str
    mark: str


class MedicineNames:
    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self.names: Phrases[Medicine] = Phrases()
        for names, wordings, mark in language["drugs"]:
            medicine = Medicine(wordings, mark)
            for name in names.split("|"):
                self.names.add(lexicon.read(name), medicine)
        self.forms: Phrases[str] = Phrases()
        for form, phrases in language["drug_forms"]:
            for phrase in phrases.split("|"):
                self.forms.add(lexicon.read(phrase), form)

    def knows(self, word: str) -> bool:
        return word in self.names.lengths


class Medicines:
    def __init__(
        self, named: MedicineNames, lexicon: Lexicon, index: TermIndex, catalogue: Catalogue
    ) -> None:
        self._lexicon, self._index, self._catalogue = lexicon, index, catalogue
        self._names, self._forms = named.names, named.forms
        self._terms = Memo(self._terms_of)

    def matched(self, sentence: Worded, matches: list[Match]) -> tuple[list[Match], set[int]]:
        """The matches with each medicine's in place of any on its name, and the names' words."""
        texts = [word.text for word in sentence.words]
        if "medicine" not in sentence.kinds and self._names.lengths.keys().isdisjoint(texts):
            return matches, set()
        named = {at for at, word in enumerate(sentence.words) if "medicine" in word.kinds}
        assayed = {(at,) for at in named if _is_assayed(sentence, at, at + 1)}
        matches = [match for match in matches if match.positions not in assayed]
        done = 0
        for start, text in enumerate(texts):
            if start < done or text not in self._names.lengths:
                continue
            found = self._names.at(texts, start)
            if not found or (found[1].mark and not _is_taken(sentence, start, found[0])):
                continue
            done, (wordings, _) = found
            positions = tuple(range(start, done))
            named.update(positions)
            form = self._form(sentence, texts, start, done)
            if form or _is_assayed(sentence, start, done):
                matches = [match for match in matches if not set(match.positions) <= set(positions)]
                if not form:
                    continue
                wordings = "|".join(
                    each if each.split()[0] in self._forms.lengths else f"{form} {each}"
                    for each in wordings.split("|")
                )
            if positions[-1] >= sentence.heading or not sentence.repeats:
                matches += (Match.exact(term, positions) for term in self._terms[wordings])
        return matches, named

    def _form(self, sentence: Worded, texts: list[str], start: int, end: int) -> str:
        """The form that acts only where it is put: "topical X", "X 1% cream"."""
        after = end
        while after < end + _FORM_REACH and sentence.is_a(after, "number", "dose"):
            after += 1
        for at in (start - 1, after):
            if 0 <= at < len(texts) and (found := self._forms.at(texts, at)):
                return found[1]
        return ""

    def _terms_of(self, wordings: str) -> list[Term]:
        """Not taking a medicine denies only its nearest finding, and not each of its classes."""
        findings: dict[str, str] = {}
        for wording in wordings.split("|"):
            findings |= dict.fromkeys(self._named(wording), wording)
        implies = self._catalogue.implies
        nearest = [f for f in findings if not any(implies(o, f) for o in findings if o != f)]
        return [
            Term((), findings[finding], Source(finding, "medicine", "present" if n else "both"), "")
            for n, finding in enumerate(nearest)
        ]

    def _named(self, wording: str) -> Iterator[str]:
        for pattern in _PATTERNS:
            for term in self._index.worded(pattern.format(wording)):
                if term.source.method in ("name", "synonym", "reviewed") and not term.about:
                    yield term.source.finding


def _is_taken(sentence: Worded, start: int, end: int) -> bool:
    """Whether a name that is also a word or a test stands as a medicine does."""
    is_dosed = sentence.is_a(end, "number") and sentence.is_a(end + 1, "dose")
    is_dosed = is_dosed and sentence.text_at(end + 2) != "/"
    is_listed = sentence.source.section in ("medicines", "allergies")
    return is_listed or is_dosed or sentence.is_a(start - 1, "taking")


def _is_assayed(sentence: Worded, start: int, end: int) -> bool:
    """As in "digoxin level" and "sensitive to ceftriaxone"."""
    while sentence.any_is((start - 1, start), "linker") and start > 1:
        start -= 1  # Back over a list of names.
    is_object = sentence.text_at(start - 1) == "to" and sentence.is_a(start - 2, "assayed")
    return is_object or sentence.is_a(end, "assayed")
