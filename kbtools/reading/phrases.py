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
        self._alone: set[str] = set()
        self._pairs: set[tuple[str, str]] = set()
        self._seconds: dict[str, set[str]] = {}
        self.lengths: dict[str, tuple[int, ...]] = {}

    def may_be_in(self, words: Sequence[str]) -> bool:
        """A quick test, by the first two words, that is never false where a phrase occurs."""
        if self.lengths.keys().isdisjoint(words):
            return False
        return not (self._alone.isdisjoint(words) and self._pairs.isdisjoint(pairwise(words)))

    def may_span(self, words: set[str]) -> bool:
        """Whether a phrase of several words opens with two of these."""
        return any(
            not words.isdisjoint(self._seconds[word]) for word in words & self._seconds.keys()
        )

    def add(self, words: Sequence[str], value: Value) -> None:
        if words:
            self._values[tuple(words)] = value
            if len(words) == 1:
                self._alone.add(words[0])
            else:
                self._pairs.add((words[0], words[1]))
                self._seconds.setdefault(words[0], set()).add(words[1])
            if len(words) not in (lengths := self.lengths.get(words[0], ())):
                self.lengths[words[0]] = tuple(sorted((*lengths, len(words)), reverse=True))

    def at(self, words: Sequence[str], start: int) -> tuple[int, Value] | None:
        """The end and value of the longest phrase that starts here."""
        first = words[start]
        is_opened = start + 1 < len(words) and words[start + 1] in self._seconds.get(first, ())
        if not is_opened:
            return (start + 1, self._values[first,]) if first in self._alone else None
        for length in self.lengths[first]:
            run = tuple(words[start : start + length])
            if run in self._values:
                return start + len(run), self._values[run]
        return None
