"""Which words are a heading, and of which section, by sections.csv."""

from collections.abc import Container, Sequence
from typing import NamedTuple, cast

from kbtools.model.attributes import Section
from kbtools.model.language import Language
from kbtools.model.wordings import expand_wordings
from kbtools.reading.document.tokens import Token, tokenise
from kbtools.reading.phrases import Phrases

LONGEST_TITLE = 14
_LONGEST_LABEL = 5
_LONGEST_OPEN_TITLE = 4
_GIVES_WAY: dict[Section | None, tuple[Section, ...]] = {
    "family": ("past", "social"),
    "allergies": ("complaint",),
}
"""So "Family and social history" is not all a family's, nor "Allergy symptoms" an allergy."""


class Title(NamedTuple):
    """A row of sections.csv, whose first lines explain each `kind`."""

    section: Section | None
    kind: str
    implies: str


class Headings:
    """`joining` words cannot follow a heading that has no colon; `clausal` ones make a clause."""

    def __init__(
        self, language: Language, joining: Container[str], clausal: Container[str]
    ) -> None:
        self._joining, self._clausal = joining, clausal
        self._titles: Phrases[Title] = Phrases()
        self.leads: set[str] = set()
        for section, kind, implies, phrases in language["sections"]:
            title = Title(cast("Section", section) or None, kind, implies)
            for phrase in expand_wordings(phrases):
                self._titles.add(_words(tokenise(phrase)), title)
                if _leads(title):
                    self.leads.add(phrase.casefold())

    def opening(self, tokens: Sequence[Token], *, is_line: bool) -> tuple[int, Title | None]:
        """How many tokens of a sentence are its heading, and its title if it has one.

        `is_line` says that the sentence is all of its line.
        """
        if tokens and tokens[0].text == "[" and (enclosed := self.enclosed(tokens)):
            return enclosed
        for at, token in enumerate(tokens[: LONGEST_TITLE + 1]):
            if at and token.kind == "mark" and token.text in (":", "-"):
                title = self._title(tokens[:at], has_colon=token.text == ":")
                following = tokens[at + 1] if at + 1 < len(tokens) else None
                if title and title.kind == "letter" and following and following.kind == "number":
                    title = None  # "P: 88" is a pulse.
                title = title if token.text == ":" or tokens[at - 1].kind == "word" else None
                if token.text == "-" and not (title and following and not _is_sign(tokens, at)):
                    continue
                if title or self._is_label(tokens[:at], is_alone=following is None):
                    return at + 1, title
                break
        if is_line and (title := self.alone(tokens)):
            return len(tokens), title
        return self._lead(tokens)

    def enclosed(self, tokens: Sequence[Token]) -> tuple[int, Title] | None:
        """A title in square brackets with which some tokens start, and its length."""
        end = next((at for at, token in enumerate(tokens[:_LONGEST_LABEL]) if token.text == "]"), 0)
        title = self.alone(tokens[1:end])
        return (end + 1, title) if title else None

    def alone(self, tokens: Sequence[Token]) -> Title | None:
        """The title that these tokens are, with no colon."""
        return self._title(tokens, has_colon=False) if len(tokens) <= LONGEST_TITLE else None

    def before(self, tokens: Sequence[Token]) -> tuple[int, Title] | None:
        """The longest title that ends these tokens, which a colon follows, and its length."""
        for start in range(len(tokens)):
            if tokens[start].kind == "word" and tokens[start].text not in self._joining:
                titles, others = self._parse(tokens[start:])
                if titles and not others and titles[0].kind != "letter":
                    return len(tokens) - start, _chosen(titles)
        return None

    def _title(self, tokens: Sequence[Token], *, has_colon: bool) -> Title | None:
        title = self._main_title(tokens, has_colon=has_colon)
        if title is None and (bracket := self._remark(tokens)):
            title = self._main_title(tokens[:bracket], has_colon=has_colon)
        if title is None or title.implies:
            return title
        words = _words(tokens)
        found = filter(None, (self._titles.at(words, at) for at in range(len(words))))
        implied = (each.implies for _, each in found if each.kind == "filler" and each.implies)
        return title._replace(implies=next(implied, ""))

    def _remark(self, tokens: Sequence[Token]) -> int:
        """Where a remark on a title starts: "Allergies (verified by pharmacy)"; 0 if none does."""
        if not tokens or tokens[-1].text != ")":
            return 0
        words = [token.text for token in tokens]
        bracket = words.index("(") if "(" in words else 0
        found = filter(None, (self._titles.at(words, at) for at in range(bracket, len(words))))
        return bracket if any(title.kind == "filler" for _, title in found) else 0

    def _main_title(self, tokens: Sequence[Token], *, has_colon: bool) -> Title | None:
        titles, others = self._parse(tokens)
        if not titles:
            return None
        if not others:
            title = _chosen(titles)
            return title if has_colon or title.kind != "letter" else None
        # "CT of the chest" is a title; "CT shows a mass" and "Exam normal" are not.
        if any(token.text in self._clausal for token in tokens):
            return None
        is_bare = not any(token.text in self._joining for token in tokens)
        if has_colon and is_bare and titles[0].kind == "lead" and others <= _LONGEST_OPEN_TITLE:
            return titles[0]
        titles = [title for title in titles if title.kind == "open"]
        if has_colon:
            return titles[-1] if titles else None
        last, _ = self._parse(tokens[-1:])
        is_open = len(tokens) <= _LONGEST_OPEN_TITLE and last and last[0].kind == "open"
        return last[0] if is_open and is_bare else None

    def _parse(self, tokens: Sequence[Token]) -> tuple[list[Title], int]:
        """The titles among some tokens, and the number of other words."""
        words = _words(tokens)
        titles, others, at = [], 0, 0
        while at < len(words):
            found = self._titles.at(words, at)
            if found and found[1].section and (found[1].kind != "letter" or len(words) == 1):
                titles.append(found[1])
            elif not found or found[1].section:
                others += words[at][0].isalpha() or not _is_date_or_mark(tokens, words[at])
            at = found[0] if found else at + 1
        return titles, others

    def _is_label(self, tokens: Sequence[Token], *, is_alone: bool) -> bool:
        words = _words(tokens)
        if is_alone or len(words) == 1:
            return len(words) < 2 * _LONGEST_LABEL
        return len(words) <= _LONGEST_LABEL and not any(
            word in self._clausal and word not in self._joining for word in words
        )

    def _lead(self, tokens: Sequence[Token]) -> tuple[int, Title | None]:
        """A title with no colon, as in "PMH asthma, gout"."""
        if not tokens or tokens[0].text not in self._titles.lengths:
            return 0, None
        found = self._titles.at([token.text for token in tokens[:LONGEST_TITLE]], 0)
        if found and _leads(found[1]) and found[0] < len(tokens):
            following = tokens[found[0]]
            if following.text in ("+", "-") or (
                following.kind == "word" and following.text not in self._joining
            ):
                return found
        return 0, None


def _leads(title: Title) -> bool:
    return title.kind == "lead" or (title.kind, title.section) == ("open", "examination")


def _words(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens if token.kind != "hyphen"]


def _is_date_or_mark(tokens: Sequence[Token], text: str) -> bool:
    """Whether a token may stand in a title: the date of "Labs 3/14", but no value or sign."""
    if not text[0].isdigit():
        return text in "/&,.()=#<>_~-"
    return any(token.kind in ("date", "time") or token.text in ("day", "(") for token in tokens)


def _is_sign(tokens: Sequence[Token], dash: int) -> bool:
    """Whether a dash is a minus sign: it touches its word, or the next item has a sign too."""
    comma = next((at for at in range(dash, len(tokens) - 1) if tokens[at].text == ","), None)
    is_signed = tokens[dash + 1].text in ("+", "-", "(")
    return tokens[dash + 1].glued or (
        comma is not None and tokens[comma + 1].text in ("+", "-") and not is_signed
    )


def _chosen(titles: list[Title]) -> Title:
    """The first of a heading's titles; unless it gives way to another."""
    main = [title for title in titles if title.kind != "part"] or titles
    wider = _GIVES_WAY.get(main[0].section, ())
    return next((title for title in main if title.section in wider), main[0])
