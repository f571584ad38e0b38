"""A written diagnosis as clauses of plain words."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

Bag = frozenset[str]
Kind = Literal[
    "filler", "qualifier", "graded", "joins", "ends", "alters", "same", "opposed", "generic"
]

_MARK = re.compile(r"^(?:\s*(?:[-+•·–—>#]+|\(?\d{1,2}[.):](?!\d)|\(?[a-z]\)|[a-z]\.\s))*\s*")
_EMPHASIS = re.compile(r"[*`\"“”]|(?<!\w)_+|_+(?!\w)|</?[a-z]{1,6}>")
_TOKEN = re.compile(r"[^\W_]+|[,;:/–—]|\s-\s|\.(?!\d)")
_STAGING = re.compile(r"p?(?:[tnm][\dx][a-c]?)+|x\d|\d+%")
_GRADE = re.compile(r"(?:\d|[iv]{1,3})[a-c]?\d?|[a-d]")


def undecorated(text: str) -> str:
    """Without list marks, emphasis and a last full stop."""
    return _MARK.sub("", _EMPHASIS.sub("", text)).strip(" \t\n.?!")


class Words:
    """`rows` are those of diagnosis_words.csv, and `spellings` turn British into American."""

    def __init__(self, rows: Iterable[Sequence[str]], spellings: Iterable[Sequence[str]]) -> None:
        self._spellings = [(re.compile(pattern), new) for pattern, new in spellings]
        self._forms: dict[str, str] = {}
        lists: dict[str, list[list[str]]] = defaultdict(list)
        for kind, words in rows:
            lists[kind].append(words.lower().split())
        self._same = {self._stem(w): self._stem(row[0]) for row in lists["same"] for w in row}
        self._phrases = {
            kind: {tuple(map(self._form, word.split("-"))) for row in own for word in row}
            for kind, own in lists.items()
        }
        self.qualifiers, self._alters = self._single("qualifier"), self._single("alters")
        self.generic = self._single("generic")
        self._fillers, self._graded = self._single("filler"), self._single("graded")
        self._opposed = [frozenset(map(self._form, row)) for row in lists["opposed"]]

    def bag(self, text: str) -> Bag:
        """The words that say something, in no order."""
        return frozenset(word for clause in self.clauses(text, whole=True) for word in clause)

    def clauses(self, text: str, *, whole: bool = False) -> list[list[str]]:
        """Parted at punctuation and joining words. Unless `whole`, they stop where denial starts.

        A choice or a denial that closes a clause, as in "gout unlikely", takes the clause too.
        """
        plain = unicodedata.normalize("NFKD", re.sub(r"['’]s?\b", "", text.casefold()))
        plain = "".join(c for c in plain if not unicodedata.combining(c))
        tokens = [self._form(token) for token in _TOKEN.findall(plain.replace("s/p", "s p"))]
        clauses: list[list[str]] = [[]]
        at = 0
        while at < len(tokens):
            word = tokens[at]
            if not whole and (size := self._starts("ends", tokens, at)):
                is_last = not any(token.isalnum() for token in tokens[at + size :])
                clauses = [*filter(None, clauses)][: -1 if is_last else None]
                break
            if size := self._starts("joins", tokens, at) or int(not word.isalnum()):
                clauses.append([])
            elif (
                not whole
                and word in self._graded
                and _GRADE.fullmatch("".join(tokens[at + 1 : at + 2]))
            ):
                size = 2
            elif word not in self._fillers or (word == "a" and self._is_letter(tokens, at)):
                clauses[-1].append(word)
            at += size or 1
        return [clause for clause in clauses if clause]

    def denies(self, text: str) -> bool:
        """Whether the text is nothing but a denial, as "ruled out" is."""
        return bool(self.bag(text)) and not self.clauses(f"x {text}")

    def is_altered(self, clause: list[str], bag: Bag) -> bool:
        """Whether a word such as "pseudo" or "like" stands against the wording."""
        return any(
            word in self._alters
            and word not in bag
            and not bag.isdisjoint(clause[max(at - 1, 0) : at + 2])
            for at, word in enumerate(clause)
        )

    def is_harmless(self, word: str) -> bool:
        return word in self.qualifiers or word.isdigit() or bool(_STAGING.fullmatch(word))

    def oppose(self, said: Bag, name: Bag) -> bool:
        """Whether something said excludes a word of the name, as chronic does acute."""
        return any(row & said - name and row & name - said for row in self._opposed)

    def _is_letter(self, tokens: list[str], at: int) -> bool:
        """The A of hepatitis A is no article."""
        before = tokens[at - 1] if at else ","
        return before.isalnum() and before not in self._fillers and not self._joins(before)

    def _joins(self, word: str) -> bool:
        return any(phrase[-1] == word for phrase in self._phrases.get("joins", ()))

    def _starts(self, kind: Kind, tokens: list[str], at: int) -> int:
        phrases = self._phrases.get(kind, ())
        return next((n for n in (2, 1) if tuple(tokens[at : at + n]) in phrases), 0)

    def _single(self, kind: Kind) -> Bag:
        return frozenset(each[0] for each in self._phrases.get(kind, ()) if len(each) == 1)

    def _form(self, word: str) -> str:
        if word not in self._forms:
            stem = self._stem(word)
            self._forms[word] = self._same.get(stem, stem)
        return self._forms[word]

    def _stem(self, word: str) -> str:
        """One spelling, singular, with no doubled letter. Abbreviations stay as they are."""
        if len(word) < 5 or not word.isalpha():
            return word
        for pattern, new in self._spellings:
            word = pattern.sub(new, word)
        word = re.sub(r"(?<![isu])s$", "", re.sub(r"ies$", "y", word))
        return re.sub(r"(.)\1", r"\1", word) if len(word) > 6 else word
