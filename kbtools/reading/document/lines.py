"""A text's lines, with their bullets, and with those rejoined that were only wrapped."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from itertools import pairwise

from kbtools.reading.document.parts import Row
from kbtools.reading.document.tokens import Token, tokenise

_LINE = re.compile(r"([^\r\n\f\v\u2028\u2029]*)(?:\r\n|.|$)", re.DOTALL)
_BREAKS = re.compile(r"(?:</?(?:p|h[1-6]|br|div|li|ul|ol)(?: ?/| [\w-]+=[^<>]{0,200})?>)+", re.I)
"""The tags that end a line in text that was copied with its HTML."""

_QUOTE = re.compile(r"(?:> ?)+(?![=\d])")
_RULE = re.compile(r"[\s|+:]*[-_=*~─—]{3}[-_=*~─—\s|+:]*")
_BULLET = re.compile(
    r"\s*(?:(?P<sign>[-–—](?![-\d>]|ve\b)|[•·‣▪■◦●○►➢\uf0b7]|[*o](?=\s+[^\s\d])|#+(?!\d))"
    r"|[(#]?(?P<number>\d{1,2})(?:\.(?!\d)|\))(?=\s*[^\s,.;])"
    r"|\(?[a-hA-H]\)(?=\s)|(?:[A-H]|[IVXivx]{1,4})[.)](?=\s+[A-Z]))\s*"
)
_FULL = 0.85
"""The share of the widest line that a line and the next word fill, if that word was wrapped."""

_NARROWEST = 50
"""Characters. Below this width only the words show that a line was wrapped."""


@dataclass(slots=True, eq=False)
class Line:
    """`text` is as written. `gap` is "blank" or "rule" after an empty line or a line of dashes."""

    text: str
    start: int
    tokens: list[Token]
    bullet: str
    gap: str
    row: Row | None = None
    reaches_stop: bool = False
    """Whether a full stop stands in it, or in the lines in lower case that follow it."""

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


def lines_of(text: str) -> list[Line]:
    """The lines that hold anything."""
    lines: list[Line] = []
    gap, item = "", 0
    text = _BREAKS.sub(lambda tags: "\n".rjust(len(tags[0])), text)
    for match in _LINE.finditer(text):
        start, end = match.span(1)
        if quoted := _QUOTE.match(text, start, end):
            start = quoted.end()
        written = text[start:end]
        if _RULE.fullmatch(written):
            gap = gap if "|" in written else "rule"
            continue
        bullet = _BULLET.match(written)
        if bullet and bullet["number"]:
            # A wrapped sentence may end in a number.
            runs_on = lines and not gap and len(lines[-1].text) >= _NARROWEST
            if runs_on and int(bullet["number"]) not in (1, item + 1):
                bullet = None
            else:
                item = int(bullet["number"])
        if tokens := tokenise(text, start + (bullet.end() if bullet else 0), end):
            lines.append(Line(written, start, tokens, bullet[0].strip() if bullet else "", gap))
            gap = ""
        else:
            gap = gap or "blank"
    return lines


@dataclass(frozen=True)
class Unwrapper:
    """No line ends with an `unfinished` word, and none starts with a `continuing` one.

    An `opening` word starts a sentence if it has a capital. `is_heading` says whether a line is a
    title and nothing else, and `is_labelled` whether it starts with a heading.
    """

    unfinished: Container[str]
    continuing: Container[str]
    opening: Container[str]
    answers: Container[str]
    is_heading: Callable[[Line], bool]
    is_labelled: Callable[[Line], bool]

    def rejoined(self, lines: list[Line]) -> list[Line]:
        """The lines as their author ended them."""
        stop_ahead = False
        for line in reversed(lines):
            line.reaches_stop = stop_ahead or any(token.text == "." for token in line.tokens)
            stop_ahead = line.reaches_stop and not line.gap and line.text.lstrip()[0].islower()
        is_cased = not all(line.text.islower() for line in lines)
        lengths = [len(" ".join(line.text.split())) for line in lines]
        width = max(lengths, default=0)
        room = _FULL * width if width >= _NARROWEST else float("inf")
        breaks = [
            self._kind_of_break(line, after, length + 1 + _first_word(after) > room, is_cased)
            for (line, after), length in zip(pairwise(lines), lengths, strict=False)
        ]
        is_wrapped = "wrapped" in breaks
        whole = lines[:1]
        for line, kind in zip(lines[1:], breaks, strict=True):
            if kind in ("wrapped", "unfinished") or (kind == "full" and is_wrapped):
                _join(whole[-1].tokens, line.tokens)
            else:
                whole.append(line)
        return whole

    def _kind_of_break(self, line: Line, after: Line, is_full: bool, is_cased: bool) -> str:
        """Whether the words go on ("unfinished"), the line is "full", both ("wrapped"), or not."""
        if after.gap or after.bullet or line.row or after.row:
            return "ended"
        last, first = line.tokens[-1], after.tokens[0]
        if self._is_answer(after) and not (self._is_answer(line) or self.is_heading(line)):
            return "ended" if last.text == "." or last.text in self.answers else "unfinished"
        initial = after.text[first.start - after.start]
        goes_on = self._is_unfinished(line, after, is_full) or first.text in self.continuing
        if goes_on and (is_full or not initial.isupper() or not self.is_labelled(after)):
            return "wrapped" if is_full else "unfinished"
        if self.is_heading(line) or (
            self.is_labelled(after) and not (initial.islower() and is_full)
        ):
            return "ended"
        if last.text in ".!?":
            return "full" if is_full else "ended"
        if initial.islower() and is_cased:
            if is_full:
                return "wrapped"
            # A sentence that began with a capital runs to its full stop.
            if after.reaches_stop and len(line.tokens) > 2 and last.text != ":":
                return "unfinished"
        if not is_full or (after.text.lstrip()[:2].istitle() and first.text in self.opening):
            return "ended"
        has_one_case = line.text.isupper() or line.text.islower()
        return "wrapped" if has_one_case and "." in after.text else "full"

    def _is_answer(self, line: Line) -> bool:
        """A form may put each answer on a line of its own."""
        return len(line.tokens) == 1 and line.tokens[0].text in self.answers

    def _is_unfinished(self, line: Line, after: Line, is_full: bool) -> bool:
        last = line.tokens[-1]
        before = line.tokens[-2].text if len(line.tokens) > 1 else ""
        if last.text == "-":
            return last.glued and (
                is_full or (after.text.lstrip()[0].islower() and "+" not in line.text + after.text)
            )
        if last.text not in self.unfinished or before in (*":-?/]|", "..."):
            return False
        # Neither the answer of "Fever No", nor the letter of "Hepatitis A".
        is_name = line.text[last.start - line.start].isupper() and last.text in ("a", "no")
        return is_full or not is_name


def _first_word(line: Line) -> int:
    return len(line.text.split(maxsplit=1)[0])


def _join(tokens: list[Token], rest: list[Token]) -> None:
    """A word or a fraction that was broken at its hyphen or stroke is whole again."""
    last = tokens[-1]
    if last.glued and last.text in ("-", "/"):
        tokens[-1] = last._replace(kind="hyphen") if last.text == "-" else last
        rest[0] = rest[0]._replace(glued=True)
    tokens += rest
