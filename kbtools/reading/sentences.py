"""Text as sentences of words that know their place, each under its heading."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kbtools.model.case import Span
from kbtools.reading.lexicon import Lexicon, Word

_LONGEST_SENTENCE = 200
"""Words. A longer run is cut, which keeps the time in proportion to the length of any text."""

_LONGEST_HEADING = 5
_SHORTEST_WRAPPED_LINE = 50
_ENDS = frozenset([*".;!?•\n", "..."])
_OPEN_ENDED = frozenset({"small", "linker", "preposition", "negator"})


class Token(NamedTuple):
    word: Word
    start: int
    end: int


@dataclass(slots=True)
class Sentence:
    """A sentence's words and their spans in a `text`. The first `heading` are its heading's.

    `repeats` says that an earlier sentence has had the same heading.
    """

    text: str
    words: list[Word]
    spans: list[Span]
    heading: int = 0
    repeats: bool = False

    def span(self, first: int, last: int) -> Span:
        return self.spans[first][0], self.spans[last][1]

    def written(self, first: int, last: int) -> str:
        return self.text[slice(*self.span(first, last))]

    def is_hyphened(self, position: int) -> bool:
        """Whether a hyphen alone joins a word to the one before it."""
        return (
            0 < position < len(self.words)
            and self.text[self.spans[position - 1][1] : self.spans[position][0]] == "-"
        )

    def replace(self, position: int, words: list[Word]) -> None:
        """Read one word as several, each with its span."""
        self.words[position : position + 1] = words
        self.spans[position : position + 1] = [self.spans[position]] * len(words)

    def is_a(self, position: int, *kinds: str) -> bool:
        """Whether there is a word at this position, of any of these kinds."""
        words = self.words
        return 0 <= position < len(words) and not words[position].kinds.isdisjoint(kinds)

    def segment(self, position: int) -> range:
        """The words around a position, as far as a comma, conjunction or heading on each side."""
        first = last = position
        while first not in (0, self.heading) and not self.is_a(first - 1, "linker", "barrier"):
            first -= 1
        ends = (len(self.words), self.heading)
        while last + 1 not in ends and not self.is_a(last + 1, "linker", "barrier"):
            last += 1
        return range(first, last + 1)


def sentences_of(text: str, lexicon: Lexicon) -> Iterator[Sentence]:
    """Split a text. A heading holds to the end of its line or, alone on one, to an empty line."""
    heading: list[Token] = []
    alone = repeats = False
    for tokens, line_ends in _runs(text, _tokens(text, lexicon)):
        own = _heading_length(tokens)
        if own and (own == len(tokens) or not alone or "site" in tokens[0].word.kinds):
            heading, alone, repeats = tokens[:own], own == len(tokens), False
            tokens = tokens[own:]
        if tokens:
            yield _sentence(text, heading, tokens, repeats)
            repeats = True
        elif any("verb" in token.word.kinds for token in heading):
            yield _sentence(text, [], heading, False)
            repeats = True
        if line_ends > (1 if alone else 0):
            heading, alone = [], False


def _sentence(text: str, heading: list[Token], tokens: list[Token], repeats: bool) -> Sentence:
    both = heading + tokens
    return Sentence(text, [t.word for t in both], [t[1:] for t in both], len(heading), repeats)


def _tokens(text: str, lexicon: Lexicon) -> list[Token]:
    found = list(lexicon.pattern.finditer(text))
    written = [match[0] for match in found]
    return [
        Token(lexicon.words[word], found[first].start(), found[last].end())
        for word, first, last in lexicon.rewritten(written, [lexicon.plain[w] for w in written])
    ]


def _runs(text: str, tokens: list[Token]) -> Iterator[tuple[list[Token], int]]:
    """The words of each sentence, with the number of line ends that follow it."""
    run: list[Token] = []
    ended, line_ends = False, 0
    for position, token in enumerate(tokens):
        mark = token.word.text
        if mark not in _ENDS:
            if run and (ended or len(run) == _LONGEST_SENTENCE):
                yield run, line_ends
                run = []
            if run or "colon" not in token.word.kinds:
                run.append(token)
            ended, line_ends = False, 0
        elif ended or not run or _ends_sentence(text, tokens, position):
            ended = True
            line_ends += mark == "\n"
        elif "colon" in token.word.kinds:
            run.append(token)
    if run:
        yield run, line_ends


def _ends_sentence(text: str, tokens: list[Token], position: int) -> bool:
    if position + 1 == len(tokens):
        return True
    before, mark, after = tokens[position - 1 : position + 2]
    goes_on = text[after.start].islower()
    match mark.word.text:
        case ".":
            initial = before.end - before.start == 1 and before.word.text.isalpha()
            return not ("title" in before.word.kinds or (initial and goes_on))
        case "?" | "...":
            return "answer" not in after.word.kinds
        case "\n" if after.word.key or "small" in after.word.kinds:
            line = text[max(0, mark.start - _SHORTEST_WRAPPED_LINE) : mark.start]
            is_full = len(line) == _SHORTEST_WRAPPED_LINE and "\n" not in line and ":" not in line
            is_open = before.word.kinds & _OPEN_ENDED and "answer" not in before.word.kinds
            is_open = is_open and not text[before.start : before.end].istitle()
            return not (is_open or (goes_on and (is_full or "linker" in after.word.kinds)))
    return True


def _heading_length(tokens: list[Token]) -> int:
    """The words up to and with an early colon, unless they make a clause."""
    for position, token in enumerate(tokens[: _LONGEST_HEADING + 1]):
        if token.word.text == ":" and position:
            return position + 1
        if "subject" in token.word.kinds and position + 1 < len(tokens):
            break
    return len(tokens) if tokens[-1].word.text == ":" and len(tokens) < 2 * _LONGEST_HEADING else 0
