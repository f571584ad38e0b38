"""A sentence as words that know their kinds and their place."""

from collections.abc import Iterable
from dataclasses import dataclass

from kbtools.model.case import Span
from kbtools.reading.document import Heading, Sentence
from kbtools.reading.words.lexicon import Word

_PARTING = ("linker", "barrier")


@dataclass(slots=True)
class Worded:
    """The words of a document's sentence, its `source`, and their spans in the `text`.

    The first `heading` words are those of its `label`, which `repeats` if an earlier sentence has
    had it. A text that is all in capitals, or has none, is not `cased`.
    """

    text: str
    source: Sentence
    words: list[Word]
    spans: list[Span]
    label: Heading | None = None
    heading: int = 0
    repeats: bool = False
    is_cased: bool = True
    kinds: frozenset[str] = frozenset()
    """Those of all its words together."""

    def __post_init__(self) -> None:
        self.kinds = self.kinds or self.kinds.union(*[word.kinds for word in self.words])

    def span(self, first: int, last: int) -> Span:
        return self.spans[first][0], self.spans[last][1]

    def written(self, first: int, last: int) -> str:
        return self.text[slice(*self.span(first, last))]

    def text_at(self, position: int) -> str:
        """The plain word at a position; nothing beyond either end."""
        return self.words[position].text if 0 <= position < len(self.words) else ""

    def is_hyphened(self, position: int) -> bool:
        """Whether a hyphen alone joins a word to the one before it."""
        if not 0 < position < len(self.words):
            return False
        between = self.text[self.spans[position - 1][1] : self.spans[position][0]]
        return between.rstrip() == "-"

    def replace(self, position: int, words: list[Word]) -> None:
        """Read one word as several, each with its span."""
        self.words[position : position + 1] = words
        self.kinds = self.kinds.union(*[word.kinds for word in words])
        self.spans[position : position + 1] = [self.spans[position]] * len(words)

    def is_a(self, position: int, *kinds: str) -> bool:
        """Whether there is a word at this position, of any of these kinds."""
        words = self.words
        return 0 <= position < len(words) and not words[position].kinds.isdisjoint(kinds)

    def any_is(self, positions: Iterable[int], *kinds: str) -> bool:
        words, size = self.words, len(self.words)
        for at in () if self.kinds.isdisjoint(kinds) else positions:
            if 0 <= at < size and not words[at].kinds.isdisjoint(kinds):
                return True
        return False

    def segment(self, position: int) -> range:
        """The words around a position, as far as a comma, conjunction or heading on each side."""
        words, first, stop = self.words, position, position + 1
        while 0 < first <= len(words) and first != self.heading:
            if not words[first - 1].kinds.isdisjoint(_PARTING):
                break
            first -= 1
        while 0 <= stop < len(words) and stop != self.heading:
            if not words[stop].kinds.isdisjoint(_PARTING):
                break
            stop += 1
        return range(first, stop)
