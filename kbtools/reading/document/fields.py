"""The fields of a form in plain text, written one way: "Cough: yes", and "Fever: _" if blank.

"Fever -" is a blank field only among lines such as "Cough - yes": alone, it may be a remark.
"""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from kbtools.reading.document.lines import Line
from kbtools.reading.document.tokens import Token

_SEPARATORS = frozenset(["...", *".-=,;:_"])
_OF_CELLS = (",", ";")
_LONGEST_LABEL = 6
_WIDE = 2
"""Spaces. A gap this wide after a colon was left for an answer."""


class _Field(NamedTuple):
    """A line whose first `label` tokens name a field. Its answer, if any, starts at `answer`."""

    line: Line
    label: int
    separator: str
    answer: int

    @property
    def said(self) -> str:
        return "".join(token.text for token in self.line.tokens[self.answer :][:1])


@dataclass(frozen=True)
class Fields:
    """No label has a `clausal` word. `is_topic` knows labels that head others: "Chest:"."""

    yes: Container[str]
    no: Container[str]
    clausal: Container[str]
    is_topic: Callable[[list[Token]], bool]

    def respell(self, text: str, lines: list[Line]) -> None:
        for form in self._forms(lines):
            self._respell_form(form)
        for line in lines:
            if line.text.count(":") > 1 and not line.row:
                for colon in reversed(list(self._blanks_within(text, line.tokens))):
                    line.tokens.insert(colon + 1, _after(line.tokens[colon], "_"))

    def _is_answer(self, word: str) -> bool:
        return word in self.yes or word in self.no

    def _forms(self, lines: list[Line]) -> Iterator[list[_Field]]:
        """Each run of lines that are fields."""
        form: list[_Field] = []
        for line in lines:
            if field := None if line.row else self._field(line):
                form.append(field)
            elif form:
                yield form
                form = []
        yield form

    def _field(self, line: Line) -> _Field | None:
        tokens = line.tokens
        texts = [token.text for token in tokens] + ["", ""]
        label = next(
            at
            for at, text in enumerate(texts)
            if not text
            or (text in _SEPARATORS and tokens[at].kind == "mark")
            or (at and self._is_answer(text) and not texts[at + 1])
        )
        if not 0 < label <= _LONGEST_LABEL or any(text in self.clausal for text in texts[:label]):
            return None
        separator = texts[label] if texts[label] in _SEPARATORS else ""
        answer = next(at for at in range(label, len(texts)) if texts[at] not in _SEPARATORS)
        if texts[answer]:
            is_whole = self._is_answer(texts[answer]) and texts[answer + 1] in ("", separator)
            if not is_whole or (separator in _OF_CELLS and not tokens[answer].glued):
                return None
        return _Field(line, label, separator, answer)

    def _respell_form(self, form: list[_Field]) -> None:
        used = {field.separator for field in form if field.said}
        spells_no = any(field.said in self.no for field in form)
        # With nothing between label and answer, "Pulses present" may as well be a note.
        asked = [at for at, f in enumerate(form) if not f.separator and f.said in ("yes", "no")]
        for at, field in enumerate(form):
            tokens, last = field.line.tokens, field.line.tokens[field.label - 1]
            if field.separator not in used:
                continue
            if field.said:
                if field.separator in (*_OF_CELLS, "_"):
                    rest = [token for token in tokens[field.answer :] if token.text != "_"]
                    rest = rest[:-1] if rest[-1].text in _OF_CELLS else rest
                    tokens[field.label :] = [_after(last, ":"), *rest]
                continue
            if field.separator == ":":
                is_blank = tokens[-1].text == "..." or (tokens[-1].text == "-" and spells_no)
            else:
                is_blank = bool(field.separator or (asked and asked[0] < at < asked[-1]))
            if is_blank and not self.is_topic(tokens[: field.label]):
                tokens[field.label :] = [_after(last, ":"), _after(last, "_")]

    def _blanks_within(self, text: str, tokens: list[Token]) -> Iterator[int]:
        """The colons that only the next label follows: "Fever:   Cough: yes"."""
        colons = [at for at, token in enumerate(tokens) if token.text == ":"]
        answered = {at for at in colons if at + 1 < len(tokens)}
        answered = {at for at in answered if self._is_answer(tokens[at + 1].text)}
        if not answered:
            return
        empty = {
            colon
            for colon, following in pairwise(colons)
            if colon not in answered and self._is_label(text, tokens[colon + 1 : following])
        }
        for before, colon, following in zip([-1, *colons], colons, colons[1:], strict=False):
            if colon in empty:
                is_wide = tokens[colon + 1].start - tokens[colon].end >= _WIDE
                label = tokens[before + 1 + (before in answered) : colon]
                is_in_form = (
                    is_wide or before in answered or not empty.isdisjoint((before, following))
                )
                if is_in_form and label and not self.is_topic(label):
                    yield colon

    def _is_label(self, text: str, tokens: list[Token]) -> bool:
        """Only its first word has a capital: in "Pain: Severe Cough:", that word is an answer."""
        capitals = [text[token.start].isupper() for token in tokens]
        return (
            0 < len(tokens) <= _LONGEST_LABEL
            and capitals[0]
            and not any(capitals[1:])
            and all(token.kind == "word" and token.text not in self.clausal for token in tokens)
        )


def _after(token: Token, mark: str) -> Token:
    return Token(mark, "mark", token.end, token.end, mark == ":")
