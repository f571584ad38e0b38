"""Look-ups that the whole reader uses: runs of words, and remembered results."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Generic, TypeVar

Value = TypeVar("Value")

_MOST_REMEMBERED = 200_000


class Memo(dict[str, Value], Generic[Value]):
    """A function's results by argument, at the speed of a dict, and of bounded size."""

    def __init__(self, function: Callable[[str], Value]) -> None:
        self._function = function

    def __missing__(self, key: str) -> Value:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._function(key)
        return value


class Phrases(Generic[Value]):
    """Runs of words with a value each, found longest first."""

    def __init__(self) -> None:
        self._values: dict[tuple[str, ...], Value] = {}
        self._openings: set[str | tuple[str, str]] = set()
        self.lengths: dict[str, list[int]] = {}

    def may_be_in(self, words: Sequence[str]) -> bool:
        """A quick test, by the first two words, that is never false where a phrase occurs."""
        return not (self._openings.isdisjoint(words) and self._openings.isdisjoint(pairwise(words)))

    def add(self, words: Sequence[str], value: Value) -> None:
        if words:
            self._values[tuple(words)] = value
            self._openings.add(words[0] if len(words) == 1 else (words[0], words[1]))
            lengths = {len(words), *self.lengths.get(words[0], ())}
            self.lengths[words[0]] = sorted(lengths, reverse=True)

    def at(self, words: Sequence[str], start: int) -> tuple[int, Value] | None:
        """The end and value of the longest phrase that starts here."""
        for length in self.lengths.get(words[start], ()):
            run = tuple(words[start : start + length])
            if run in self._values:
                return start + len(run), self._values[run]
        return None
