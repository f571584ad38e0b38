"""A document's tokens as items: names of tests, cue words, dates, and numbers with their units."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter

from kbtools.model.measurements import PLAIN, Unit
from kbtools.reading.document import Document, Sentence, Token, tokenise
from kbtools.reading.measurements.text import dates
from kbtools.reading.measurements.text.numerals import Notation, spelled
from kbtools.reading.measurements.vocabulary import Entry, Vocabulary

LOOKAHEAD = 16
"""The most items that any rule looks ahead, which keeps time in proportion to length."""

ENDS = (".", "\n", "")
"""The keys of the items that end a sentence, a line and the text."""

OPENING_ITEMS = 190
OPENING_SECTIONS = (None, "complaint", "present illness", "systems")
"""A report gives the present illness first. Durations further on are of other things."""

_LONGEST_HEADING = 12
_HIGH_FIGURE = re.compile(r"1[3-9]|[2-9][0-9]")
_MONTHS = {f"{month:{width}}" for month in range(1, 13) for width in ("1", "02")}
_NUMERIC = frozenset(("number", "date", "time"))
_KIND = attrgetter("kind")
_STRANGE_UNIT = re.compile(r" *(?:x *10\S{1,4} *)?[^\W\d]{0,8}/[^\W\d]{1,8}", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_NO_ROLES: Mapping[str, str] = {}
_PADDING = [""] * LOOKAHEAD
_EVERYDAY = ("time", "not a result", "ratio", "grade", "length")
"""Quantities whose units are also ordinary words and marks."""

_AN_HOUR = 1 / 24.1
_BEFORE_TIME = ("link", "day", "duration follows", "after")


@dataclass(slots=True)
class Item:
    """A piece of text. A range of numbers has `upper`; `unit_text` may be no known unit.

    `other` is the value of 1.250 if its point is the other mark. `clock` is a time of day, in days.
    """

    start: int
    end: int
    key: str
    sentence: Sentence
    roles: Mapping[str, str]
    name: Entry | None = None
    value: float | None = None
    other: float | None = None
    upper: float | None = None
    unit: Unit | None = None
    unit_text: str = ""
    date: dates.Written | None = None
    clock: float | None = None

    def has(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    @property
    def days(self) -> float | None:
        """Its length, if it is a length of time."""
        if self.value is None or self.unit is None or self.unit.quantity != "time":
            return None
        return (self.value + (self.upper or self.value)) / 2 * self.unit.factor

    @property
    def is_number(self) -> bool:
        """Whether it may be a result. No test is measured in hours or days."""
        return self.value is not None and not (
            self.unit and self.unit.quantity == "time" and self.unit.factor > _AN_HOUR
        )

    @property
    def is_plain(self) -> bool:
        """Whether it is a word that no table knows."""
        is_known = self.roles or self.name or self.unit or self.date or self.value is not None
        return not is_known and self.key.isalpha()


def items_of(document: Document, vocabulary: Vocabulary) -> list[Item]:
    """With a "." or ";" after each sentence and a "\\n" after each line, and padded at the end."""
    text = document.text if document.text.isascii() else document.text.translate(PLAIN)
    notation = Notation.of(text)
    items: list[Item] = []
    last, told = None, 0
    for sentence in document.sentences:
        if last:
            items += _breaks(text, last, sentence)
        tokens = sentence.tokens if text is document.text else _plainer(sentence, document, text)
        is_opening = sentence.section in OPENING_SECTIONS and told < OPENING_ITEMS + LOOKAHEAD
        count = len(items)
        may_head = sentence.row or (not sentence.closer and len(tokens) <= _LONGEST_HEADING)
        if is_opening or may_head or _may_matter(tokens, vocabulary):
            _Scanner(text, tokens, sentence, vocabulary, notation).scan(items)
        else:
            items.append(Item(tokens[0].start, tokens[-1].end, "words", sentence, _NO_ROLES))
        told += (len(items) - count) * is_opening
        last = sentence
    return items + [Item(len(text), len(text), "", Sentence([]), _NO_ROLES)] * (3 * LOOKAHEAD)


def document_of(phrase: str) -> Document:
    """A name or a wording, which has no layout."""
    tokens = tokenise(phrase)
    return Document(phrase, tokens, [Sentence(tokens)] if tokens else [], [])


def _may_matter(tokens: list[Token], vocabulary: Vocabulary) -> bool:
    """Most sentences hold no figure and name no test."""
    if not _NUMERIC.isdisjoint(map(_KIND, tokens)):
        return True
    return vocabulary.may_be_in([token.text for token in tokens if token.kind != "hyphen"])


def _breaks(text: str, last: Sentence, sentence: Sentence) -> Iterator[Item]:
    end = last.tokens[-1].end
    is_new_line = sentence.line != last.line
    if last.closer or not (is_new_line or len(last.tokens) == 1):
        goes_on = last.closer in (";", "...") or last.tokens[-1].text == "("  # A flag: "(!)".
        yield Item(end, end, last.closer if goes_on and last.closer else ".", last, _NO_ROLES)
    is_blank = is_new_line and _BLANK_LINE.search(text, end, sentence.tokens[0].start)
    for _ in range(is_new_line + bool(is_blank)):
        yield Item(end, end, "\n", last, _NO_ROLES)


def _plainer(sentence: Sentence, document: Document, plain: str) -> list[Token]:
    """The tokens, with those that hold a ², a µ or a ⁺ cut as their plain spellings are."""
    start, end = sentence.tokens[0].start, sentence.tokens[-1].end
    if document.text[start:end] == plain[start:end]:
        return sentence.tokens
    tokens = []
    for token in sentence.tokens:
        start, end = token.start, token.end
        is_same = token.kind == "hyphen" or document.text[start:end] == plain[start:end]
        parts = [token] if is_same else tokenise(plain, start, end)
        tokens += [part._replace(glued=token.glued or part.start > start) for part in parts]
    return tokens


def _write_arrows(tokens: list[Token], words: list[str]) -> None:
    """The signs of "240 > 130 > 42" are arrows. One alone may give a limit."""
    for at in range(1, len(tokens) - 3):
        if tokens[at].text == tokens[at + 2].text == ">" and tokens[at - 1].kind == "number":
            words[at] = words[at + 2] = "→"


class _Scanner:
    """Reads one sentence's tokens by longest match."""

    def __init__(
        self,
        text: str,
        tokens: list[Token],
        sentence: Sentence,
        vocabulary: Vocabulary,
        notation: Notation,
    ) -> None:
        self._text, self._tokens, self._sentence = text, tokens, sentence
        self._vocabulary, self._notation = vocabulary, notation
        self._words = [token.text for token in tokens] + _PADDING
        if ">" in self._words:
            _write_arrows(tokens, self._words)

    def scan(self, items: list[Item]) -> None:
        tokens, openings, at = self._tokens, self._vocabulary.openings, 0
        words, is_row = self._words, self._sentence.row is not None
        cues, pairs = self._vocabulary.cues, self._vocabulary.pairs
        last = items[-1] if items else Item(0, 0, "\n", self._sentence, _NO_ROLES)
        while at < len(tokens):
            key, (_, kind, start, end, _) = words[at], tokens[at]
            item = Item(start, end, key, self._sentence, _NO_ROLES)
            # A table may give the unit with the name, or in a cell of its own.
            may_be_unit = last.name or last.key in "([,|" or "flag" in last.roles
            is_known = key in openings or key.removesuffix("s") in openings
            if kind == "word" and not (is_known or may_be_unit):
                at += 1
            elif key in cues and not (
                may_be_unit or is_row or words[at + 1] == "-" or (key, words[at + 1]) in pairs
            ):
                item.roles, at = cues[key], at + 1
            else:
                at = self._read(item, at, last, bool(may_be_unit or is_row))
                item.end = tokens[at - 1].end
            items.append(last := item)

    def _read(self, item: Item, at: int, last: Item, may_be_unit: bool) -> int:
        """Fill in the item that starts at a token, and give the position after it."""
        entry, after = self._phrase(at)
        if may_be_unit:
            unit, end = self._vocabulary.unit_at(self._words, at)
            is_name = entry and entry.is_name and after >= end
            is_bracketed = last.key == "(" and self._words[end] == ")"
            is_word = len(item.key) <= 2 and item.key.isalnum()
            is_long = end > at + 1 or not (is_word or (unit and unit.quantity in _EVERYDAY))
            if unit and not is_name and (is_long or (is_bracketed and not entry)):
                return self._with_unit(item, unit, at, end)
        if end := self._date(item, at, last, entry):
            return end
        if entry:
            return self._worded(item, entry, at, after)
        if self._tokens[at].kind == "number":
            item.value, item.other = self._notation.read(item.key)
            return self._amount(item, at + 1)
        return self._pluses(item, at) if item.key == "+" else at + 1

    def _phrase(self, at: int) -> tuple[Entry | None, int]:
        entry, after = self._vocabulary.phrase_at(self._words, at)
        is_short = entry and after == at + 1 and len(self._words[at]) <= 2 and entry.is_name
        return (None if entry and is_short and self._is_stray(entry, at) else entry), after

    def _is_stray(self, entry: Entry, at: int) -> bool:
        """Whether a letter or two are something else than a test: G2P1, T12, Pt."""
        token, following = self._tokens[at], self._tokens[at + 1 : at + 2]
        if token.glued and self._text[token.start - 1].isalnum():
            return True
        if len(token.text) == 1 and not self._is_among_vitals(at):
            return any(
                each.glued and each.text.isdigit() and len(each.text) < 3 for each in following
            )
        return "abbreviated word" in entry.roles and self._text[token.start : token.end].istitle()

    def _is_among_vitals(self, at: int) -> bool:
        """As is the last of "T38.9 P126 R28", which has too high a figure to be a count."""
        figure = self._words[at + 1]
        before = self._tokens[max(0, at - 3) : at]
        return _HIGH_FIGURE.fullmatch(figure) is not None and "number" in map(_KIND, before)

    def _worded(self, item: Item, entry: Entry, at: int, after: int) -> int:
        words = self._words
        if "numeral" in entry.roles:
            number, end = spelled(words, at, self._vocabulary)
            if end > at + 1 or number > 12:
                item.value = number
                return self._amount(item, end)
        item.roles, item.name = entry.roles, entry if entry.is_name else None
        if "count" in entry.roles:
            unit, end = self._vocabulary.unit_at(words, after + (words[after] == "-"))
            if unit and unit.quantity == "time" and len(words[end - 1]) > 1:
                item.value = float(entry.roles["count"])
                return self._with_unit(item, unit, after, end)
        return after

    def _date(self, item: Item, at: int, last: Item, entry: Entry | None) -> int:
        """Read a date or a time of day. 0 if there is none."""
        words, kind = self._words, self._tokens[at].kind
        if kind == "time":
            hours, minutes = map(int, item.key.split(":"))
            half = {"am": 0, "pm": 12}.get(words[at + 1])
            item.clock = ((hours if half is None else hours % 12 + half) + minutes / 60) / 24
            return at + 1 + (half is not None)
        if kind == "date":
            item.date = dates.in_figures(item.key)
            return at + 1
        is_month = entry is not None and "month" in entry.roles
        is_label = words[at + 3] == ":"
        if not is_month and (kind != "number" or (last.name and not is_label) or entry):
            return 0
        is_introduced = last.key in "\n|([" or last.date or last.has("day", "origin", "within")
        if found := dates.in_words(words, at, self._vocabulary):
            if is_introduced or found[1] > at + 1:  # "May" alone is a verb.
                item.date = found[0]
                return found[1]
        elif dates.is_day_and_month(words, at):
            is_listed = is_label or self._sentence.row or dates.is_day_and_month(words, at + 3)
            if (is_introduced or is_listed) and not (last.key == "(" and words[at + 3] != ")"):
                item.date = dates.in_figures("".join(words[at : at + 3]))
                return at + 3
        elif words[at + 1] == "/" and dates.is_year(words[at + 2]) and item.key in _MONTHS:
            item.date = dates.Written(int(words[at + 2]), int(item.key))
            return at + 3
        elif dates.is_year(item.key) and (last.has("within") or last.key == "\n" or last.date):
            is_year = self._vocabulary.unit_at(words, at + 1)[0] is None
            item.date = dates.Written(int(item.key)) if is_year else None
            return at + 1 if is_year else 0
        return 0

    def _amount(self, item: Item, at: int) -> int:
        """Take in what follows a number: the other end of its range, and its unit."""
        words, tokens = self._words, self._tokens
        if words[at] == "-" and words[at + 1] and tokens[at + 1].kind == "number":
            first_end, upper = item.value or 0, self._notation.read(words[at + 1])[0]
            if upper > first_end:
                item.upper, at = upper, at + 2
            elif words[at + 2] == "/" and words[at + 3] in ("2", "4"):  # 64-1/2 inches
                item.value, at = first_end + upper / int(words[at + 3]), at + 4
        first = at + (words[at] == "-")
        unit, end = self._vocabulary.unit_at(words, first)
        if unit and not self._is_word_instead(first, end):
            if words[end] != "/" or not words[end + 1].isalpha() or unit.quantity == "time":
                return self._with_smaller_part(item, self._with_unit(item, unit, first, end))
        elif words[at] == "k" and tokens[at].glued and item.value:
            item.value, item.other = item.value * 1000, None
            return at + 1
        strange = _STRANGE_UNIT.match(self._text, tokens[at - 1].end)
        if strange and words[at] and not self._is_word_instead(at, at + 1):
            item.unit_text = strange[0].strip()
            while at < len(tokens) and tokens[at].start < strange.end():
                at += 1
        return at

    def _with_smaller_part(self, item: Item, at: int) -> int:
        """Add the inches of "5 feet 10 inches"."""
        words = self._words
        if not (item.value and item.unit and item.unit.quantity == "length"):
            return at
        unit, end = self._vocabulary.unit_at(words, at + 1)
        if unit and words[at].isdecimal() and round(item.unit.factor / unit.factor, 6) == 12:
            item.value += int(words[at]) / 12
            return end
        return at

    def _is_word_instead(self, at: int, end: int) -> bool:
        """Whether what could be a unit is a test or a flag: the H and Mg of "Na 150 H Mg 1.8"."""
        words = self._words
        entry, after = self._phrase(at)
        if entry is None or after < end:
            return False
        is_linked = self._vocabulary.role(words[after], "link") is not None
        value = after + (is_linked or words[after] in (":", "=", "-"))
        has_value = bool(words[value]) and self._tokens[value].kind == "number"
        if "flag" in entry.roles:
            return self._is_flag(at, has_value and words[value + 1] != "-")
        if entry.is_name and words[at] in self._vocabulary.tables.units:
            unit, _ = self._vocabulary.unit_at(words, value + 1)
            is_count = unit is not None and unit.quantity in ("not a result", "time")
            return has_value and not is_count and not self._tokens[at].glued
        return entry.is_name

    def _is_flag(self, at: int, before_number: bool) -> bool:
        """Whether H or L after a number is a flag, and neither hours nor litres."""
        words, vocabulary = self._words, self._vocabulary
        if not words[at - 1].isdecimal() and not words[at + 1].isalpha():
            return True
        lead = at - 2 - (words[at - 2] in (":", "=", "|", "-"))
        named = (vocabulary.phrase_at(words, max(lead - back, 0))[0] for back in range(3))
        following = vocabulary.phrase_at(words, at + 1)[0]
        ends = not words[at + 1].isalpha() or vocabulary.unit_at(words, at + 1)[0]
        return (
            any(entry and entry.is_name for entry in named)
            and not any(vocabulary.role(words[lead], role) is not None for role in _BEFORE_TIME)
            and bool(ends or (following and following.is_name))
            and not (before_number and self._tokens[at].glued)
        )

    def _pluses(self, item: Item, at: int) -> int:
        """A dipstick's grade, written as +++ or +3."""
        words, end = self._words, at + 1
        while words[end] == "+":
            end += 1
        grade = end - at
        if words[end] in ("1", "2", "3", "4") and self._tokens[end].glued:
            grade, end = int(words[end]), end + 1
        elif grade == 1 and words[end][:1].isalnum():
            return end
        item.value = grade
        return self._with_unit(item, self._vocabulary.tables.units.get("+"), at, end)

    def _with_unit(self, item: Item, unit: Unit | None, first: int, end: int) -> int:
        item.unit = unit
        item.unit_text = self._text[self._tokens[first].start : self._tokens[end - 1].end].lower()
        return end
