"""Which bags of keys have a key: for phrases that are like a wording without being one."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from kbtools.reading.terms.index import Term

NAMING = ("name", "synonym", "reviewed")
"""The methods of the terms that name their finding."""


class Bags:
    """A bag is written as its keys in order, with spaces between, and a key's bags as lines."""

    def __init__(self, terms: Iterable[Term]) -> None:
        is_naming: dict[str, bool] = defaultdict(bool)
        for term in terms:
            is_naming[_written(term)] |= term.source.method in NAMING
        self.total = len(is_naming)
        self._all = _by_key(is_naming)
        self._naming = _by_key(bag for bag in is_naming if is_naming[bag])
        self.counts = Counter({key: bags.count("\n") for key, bags in self._all.items()})
        self.naming_counts = {key: bags.count("\n") for key, bags in self._naming.items()}

    def add(self, term: Term) -> None:
        """One more term that names a finding."""
        bag = _written(term)
        self.total += bag not in self.with_key(term.keys[0])
        for lines, counts in ((self._all, self.counts), (self._naming, self.naming_counts)):
            for key in bag.split(" "):
                if bag not in lines.get(key, "").splitlines():
                    lines[key] = f"{lines.get(key, '')}{bag}\n"
                    counts[key] = counts.get(key, 0) + 1

    def with_key(self, key: str) -> list[str]:
        return self._all.get(key, "").splitlines()

    def naming_with_key(self, key: str) -> list[str]:
        """Only those in which some term names a finding."""
        return self._naming.get(key, "").splitlines()


def _written(term: Term) -> str:
    return " ".join(sorted(set(term.keys)))


def _by_key(bags: Iterable[str]) -> dict[str, str]:
    lines = defaultdict(list)
    for bag in bags:
        for key in bag.split(" "):
            lines[key].append(bag)
    return {key: "\n".join([*own, ""]) for key, own in lines.items()}
