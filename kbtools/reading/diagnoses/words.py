"""The words of written diagnoses, each in one form. diagnosis_words.csv explains their kinds."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

Bag = frozenset[str]
Phrase = tuple[str, ...]
_Value = TypeVar("_Value")

PREPOSITION = "_"
"""Stands for any preposition among a clause's words."""

JOINING = ("parts", "joins", "follows", "causes")
_MARKING = ("stops", "turns", "recalls", "denies", "denied", "chooses")
_PUNCTUATION = {"parts": ",:/—–-", "stops": ";."}

_MARK = re.compile(r"^(?:\s*(?:[-+•·–—>#]+|\(?\d{1,2}[.):](?!\d)|\(?[a-z]\)|[a-z]\.\s))*\s*")
_EMPHASIS = re.compile(r"[*`\"“”]|(?<!\w)_+|_+(?!\w)|</?[a-z]{1,6}>")
_TOKEN = re.compile(r"[^\W_]+|[,;:/—]|(?<=\s)[-–](?=\s)|(?<!\b[a-z])(?<!\bvs)\.(?!\d)")
_STAGING = re.compile(r"[pcy]?(?:[tnm][\dx][a-c]?)+|x\d|\d+%")


def undecorated(text: str) -> str:
    """Without list marks, emphasis and a last full stop."""
    return _MARK.sub("", _EMPHASIS.sub("", text)).strip(" \t\n.?!")


class _Phrases(dict[Phrase, _Value]):
    """What some phrases stand for."""

    def __init__(self, pairs: Iterable[tuple[Phrase, _Value]]) -> None:
        super().__init__(pairs)
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self, key=len)}

    def runs(self, words: Phrase) -> Iterator[Phrase]:
        """The words one by one, but for the longest of these phrases wherever one starts."""
        at = 0
        while at < len(words):
            size = min(self._longest.get(words[at], 1), len(words) - at)
            while size > 1 and words[at : at + size] not in self:
                size -= 1
            yield words[at : at + size]
            at += size


class Words:
    """`tables` holds the rows of diagnosis_words, spellings and drugs."""

    def __init__(self, tables: Mapping[str, Sequence[Sequence[str]]]) -> None:
        self._spellings = [(re.compile(pattern), new) for pattern, new in tables["spellings"]]
        self._stems: dict[str, str] = {}
        self._drugs = {
            self._stem(name): wordings.split("|")
            for names, wordings, mark in tables["drugs"]
            for name in names.split("|")
            if not mark
        }
        written: dict[str, list[list[str]]] = defaultdict(list)
        for kind, words in tables["diagnosis_words"]:
            written[kind].append(words.split())
        self._same = _Phrases(
            (self._stemmed(each), self._stemmed(row[0]))
            for row in written["same"]
            for each in row[1:]
        )
        rows = {kind: [list(map(self.of, row)) for row in own] for kind, own in written.items()}
        self._rows = defaultdict(list, rows)
        kinds = ("filler", "preposition", *JOINING, *_MARKING)
        marks = [((mark,), kind) for kind, own in _PUNCTUATION.items() for mark in own]
        self._kinds = _Phrases(
            [*marks, *((p, kind) for kind in kinds for p in self._phrases(kind))]
        )
        self._broader = _Phrases((p, row[0]) for row in self._rows["broader"] for p in row[1:])
        self._opposed = [frozenset(p[0] for p in row) for row in self._rows["opposed"]]
        self._qualifiers, self._alters = self._single("qualifier"), self._single("alters")
        self._endings = tuple(self._single("ending"))
        self.generic, self.graded = self._single("generic"), self._single("graded")
        self.forms, self.induced = self._single("form"), self._single("induced")
        self.apart = [self.bag(" ".join(phrase)) for phrase in self._phrases("apart")]

    def of(self, text: str) -> Phrase:
        """The words and marks of a text, each in the form that stands for it."""
        stems = self._stemmed(text)
        return tuple(w for run in self._same.runs(stems) for w in self._same.get(run, run))

    def kinds(self, text: str) -> list[tuple[Phrase, str]]:
        """Each phrase of the table with its kind, and each other word with none."""
        return [(run, self._kinds.get(run, "")) for run in self._kinds.runs(self.of(text))]

    def bag(self, text: str) -> Bag:
        """The words that say something, in no order."""
        runs = self.kinds(text)
        return frozenset(
            word
            for at, (run, kind) in enumerate(runs)
            if kind in ("", *_MARKING) or is_letter(runs, at)
            for word in run
            if word.isalnum()
        )

    def readings(self, clause: list[str]) -> Iterator[list[str]]:
        """The words as they are; with each that has a broader one replaced; and with all so."""
        yield clause
        runs = list(self._broader.runs(tuple(clause)))
        options = [self._wider(run) for run in runs]
        for at, own in enumerate(options):
            for wider in own:
                yield [word for run in (*runs[:at], wider, *runs[at + 1 :]) for word in run]
        if sum(map(bool, options)) > 1:
            for turn in range(max(map(len, options))):
                chosen = zip(runs, options, strict=True)
                yield [w for run, own in chosen for w in (own[turn % len(own)] if own else run)]

    def denies(self, text: str) -> bool:
        """Whether the text is nothing but a denial, as "ruled out" is."""
        kinds = {kind for run, kind in self.kinds(text) if kind or self.telling(run)} - {"filler"}
        return bool(kinds) and kinds <= {"denies", "denied"}

    def is_altered(self, clause: list[str], bag: Bag) -> bool:
        """Whether a word such as "pseudo" or "like" stands against the wording."""
        words = [word for word in clause if word != PREPOSITION]
        return any(
            word in self._alters
            and word not in bag
            and not bag.isdisjoint(words[max(at - 1, 0) : at + 2])
            for at, word in enumerate(words)
        )

    def is_harmless(self, word: str) -> bool:
        is_listed = word in self._qualifiers or word == PREPOSITION
        return is_listed or word.isdigit() or bool(_STAGING.fullmatch(word))

    def telling(self, words: Iterable[str]) -> Bag:
        return frozenset(word for word in words if not self.is_harmless(word))

    def sounds_like_a_disease(self, words: Iterable[str]) -> bool:
        return any(word.endswith(self._endings) for word in words)

    def oppose(self, said: Bag, name: Bag) -> bool:
        """Whether something said excludes a word of the name, as chronic does acute."""
        return any(row & said - name and row & name - said for row in self._opposed)

    def _wider(self, run: Phrase) -> list[Phrase]:
        """A drug is its generic name, each of its classes, and whatever stands for any drug."""
        wider = [self._broader[run]] if run in self._broader else []
        if drug := self._drugs.get(run[0]):
            wider += [*map(self.of, drug), *self._phrases("drug")]
        return [each for each in wider if each != run]

    def _phrases(self, kind: str) -> list[Phrase]:
        return [phrase for row in self._rows[kind] for phrase in row]

    def _single(self, kind: str) -> Bag:
        return frozenset(phrase[0] for phrase in self._phrases(kind) if len(phrase) == 1)

    def _stemmed(self, text: str) -> Phrase:
        plain = re.sub(r"['’]s?\b", "", text.casefold())
        if not plain.isascii():
            plain = unicodedata.normalize("NFKD", plain)
            plain = "".join(c for c in plain if not unicodedata.combining(c))
        return tuple(map(self._stem, _TOKEN.findall(plain)))

    def _stem(self, word: str) -> str:
        """One spelling, singular, with no doubled letter. Abbreviations stay as they are."""
        if len(word) < 5 or not word.isalpha():
            return word
        if word not in self._stems:
            stem = word
            for pattern, new in self._spellings:
                stem = pattern.sub(new, stem)
            stem = re.sub(r"(?<![isu])s$", "", re.sub(r"ies$", "y", stem))
            self._stems[word] = re.sub(r"(.)\1", r"\1", stem) if len(stem) > 6 else stem
        return self._stems[word]


def is_letter(runs: list[tuple[Phrase, str]], at: int) -> bool:
    """The A of hepatitis A is no article."""
    return runs[at][0] == ("a",) and at > 0 and not runs[at - 1][1]
