"""The phrases and units of the measurement tables, as runs of the one tokeniser's tokens."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from kbtools.model.measurements import PLAIN, Measurement, MeasurementTables, Panel, Unit, unit_key
from kbtools.reading.document import tokenise

_MARKING = (
    "section",
    "specimen",
    "specimen before name",
    "some fluid",
    "pending",
    "numeral",
    "listing",
)
_MOST_UNIT_TOKENS = 12
_LONGEST_ABBREVIATION = 5


@dataclass(slots=True)
class Entry:
    """All that a phrase can be. Each test comes with whether this name needs a number."""

    roles: dict[str, str] = field(default_factory=dict)
    tests: list[tuple[Measurement, bool]] = field(default_factory=list)
    panel: Panel | None = None

    @property
    def is_name(self) -> bool:
        return bool(self.tests or self.panel) or "other test" in self.roles


class Vocabulary:
    """Finds the longest phrase or unit at a place in a list of words, which ends with blanks."""

    def __init__(self, tables: MeasurementTables) -> None:
        self.tables = tables
        self.openings: set[str] = set()
        self.pairs: set[tuple[str, str]] = set()
        self._unit_starts = {key[:n] for key in tables.units for n in range(len(key) + 1)}
        self._entries: dict[str, Entry] = {}
        self._starts: set[str] = set()
        self._marks: set[str | tuple[str, str]] = set()
        for role, value, phrase in tables.words:
            self._add(phrase, is_mark=role in _MARKING).roles[role] = value
        for test in tables.measurements.values():
            for name in (*test.names, *test.names_with_number):
                self._add(name).tests.append((test, name not in test.names))
        for panel in tables.panels:
            for name in panel.names:
                self._add(name).panel = panel
        self.cues = {
            word: entry.roles
            for word, entry in self._entries.items()
            if not entry.is_name and entry.roles.keys().isdisjoint(("numeral", "count", "month"))
        }
        """The roles of words that need no more reading, unless one of the `pairs` starts there."""

    def _add(self, phrase: str, *, is_mark: bool = True) -> Entry:
        key, words = "", _words(phrase)
        self.openings.update(words[:1])
        self.pairs.update(pairwise(words[:2]))
        if is_mark and words:
            self._marks.add((words[0], words[1]) if len(words) > 1 else words[0])
            if len(words) == 1 and len(words[0]) >= _LONGEST_ABBREVIATION:
                self._marks.add(f"{words[0]}s")
        for word in words:
            self._starts.add(key)
            key = f"{key} {word}" if key else word
        return self._entries.setdefault(key, Entry())

    def may_be_in(self, words: Sequence[str]) -> bool:
        """A quick test that is never false where words name a test, a specimen or a number."""
        return not (self._marks.isdisjoint(words) and self._marks.isdisjoint(pairwise(words)))

    def entry(self, phrase: str) -> Entry | None:
        return self._entries.get(" ".join(_words(phrase)))

    def measurement_id(self, name: str) -> str:
        """A band names its test by id or by any of its names."""
        entry = None if name in self.tables.measurements else self.entry(name)
        return entry.tests[0][0].id if entry and entry.tests else name.lower()

    def role(self, word: str, role: str) -> str | None:
        """The value with which a single word has a role."""
        entry = self._entries.get(word)
        return entry.roles.get(role) if entry else None

    def phrase_at(self, words: Sequence[str], at: int) -> tuple[Entry | None, int]:
        """The phrase, and the position after it. Hyphens in it do not count."""
        key, end = words[at], at + 1
        found, after = self._entries.get(key), end
        while key and key in self._starts:
            end += words[end] == "-"
            if not words[end]:
                break
            key, end = f"{key} {words[end]}", end + 1
            if key in self._entries:
                found, after = self._entries[key], end
        if found is None and len(words[at]) > _LONGEST_ABBREVIATION and words[at][-1] == "s":
            singular = self._entries.get(words[at][:-1])
            found = singular if singular and singular.tests else None
        return found, after

    def unit_at(self, words: Sequence[str], at: int) -> tuple[Unit | None, int]:
        key, found, after = "", None, at
        for end in range(at, at + _MOST_UNIT_TOKENS):
            key += unit_key(words[end])
            if not words[end] or key not in self._unit_starts:
                break
            if key in self.tables.units and not key.isdigit():
                found, after = self.tables.units[key], end + 1
        return found, after


def _words(phrase: str) -> list[str]:
    if phrase.isascii() and phrase.islower() and phrase.replace(" ", "").isalpha():
        return phrase.split()
    return [token.text for token in tokenise(phrase.translate(PLAIN)) if token.text != "-"]
