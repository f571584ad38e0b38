"""A text as a row of items: names of tests, cue words, numbers with their units, and the rest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from kbtools.model.measurements import PLAIN, Measurement, MeasurementTables, Panel, Unit, unit_key
from kbtools.reading.measurements.numerals import DATE_OR_TIME, NUMERAL, Notation

_TOKEN = re.compile(
    f"(?=[0-9.])(?:(?P<date>{DATE_OR_TIME})|(?P<number>{NUMERAL}))"
    r"""
      | [A-Z]?[a-z]+(?![^\W\d_])
      | [^\W\d_]+?(?=[A-Z][a-z]{3}|(?<=[a-z]{4})[A-Z]|[\W\d_]|$)  # A table's cells may be glued.
      | \.{2,} | [-=]{1,3}> | \n
      | [^\s*]  # Asterisks are Markdown's emphasis, or mark a result.
    """,
    re.VERBOSE,
)
_STRANGE_UNIT = re.compile(r" ?(?:x ?10\S{1,4} ?)?[^\W\d]{0,8}/[^\W\d]{1,8}")
_MOST_UNIT_TOKENS = 12
_NO_ROLES: Mapping[str, str] = {}
_AS_LINK: Mapping[str, str] = {"link": ""}


@dataclass(slots=True)
class Entry:
    """All that a phrase can be. Each test comes with whether this name needs a number."""

    roles: dict[str, str] = field(default_factory=dict)
    tests: list[tuple[Measurement, bool]] = field(default_factory=list)
    panel: Panel | None = None
    cased: set[str] | None = None
    """For a phrase of one or two letters, the ways in which it is properly written."""

    @property
    def is_name(self) -> bool:
        return bool(self.tests or self.panel) or "other test" in self.roles


@dataclass(slots=True)
class Item:
    """A piece of text. A range of numbers has `upper`; `unit_text` may be no known unit.

    `other` is the value of 1.250 if its point is the other mark.
    """

    start: int
    end: int
    key: str
    roles: Mapping[str, str]
    name: Entry | None = None
    miscased: bool = False
    value: float | None = None
    other: float | None = None
    upper: float | None = None
    unit: Unit | None = None
    unit_text: str = ""

    def has(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)


class Lexer:
    """Splits texts by longest match against the tables."""

    def __init__(self, tables: MeasurementTables) -> None:
        self._units = tables.units
        self._unit_starts = {key[:n] for key in tables.units for n in range(len(key) + 1)}
        self._entries: dict[str, Entry] = {}
        self._starts: set[str] = set()
        for role, value, phrase in tables.words:
            self._add(phrase).roles[role] = value
        for test in tables.measurements.values():
            for name in (*test.names, *test.names_with_number):
                self._add(name).tests.append((test, name not in test.names))
        for panel in tables.panels:
            for name in panel.names:
                self._add(name).panel = panel

    def _add(self, phrase: str) -> Entry:
        key = ""
        for word in _words(phrase):
            self._starts.add(key)
            key = f"{key} {word}" if key else word
        entry = self._entries.get(key)
        short = len(key) <= 2 and not phrase.islower() and key.isalpha()
        if entry is None:
            entry = self._entries[key] = Entry(cased=set() if short else None)
        if short and entry.cased is not None:
            entry.cased |= {phrase, phrase.upper()}
        return entry

    def entry(self, phrase: str) -> Entry | None:
        return self._entries.get(" ".join(_words(phrase)))

    def items(self, text: str) -> list[Item]:
        tokens = list(_TOKEN.finditer(text.translate(PLAIN)))
        keys = [token[0].lower() for token in tokens] + ["", ""]
        items: list[Item] = []
        at, notation = 0, Notation.of(text)
        while at < len(tokens):
            item, at = self._item(tokens, keys, at, items[-1] if items else None, notation)
            items.append(item)
        return items

    def _item(
        self,
        tokens: list[re.Match[str]],
        keys: list[str],
        at: int,
        last: Item | None,
        notation: Notation,
    ) -> tuple[Item, int]:
        token, key = tokens[at], keys[at]
        item = Item(token.start(), token.end(), key, _NO_ROLES)
        entry, after = self._phrase(tokens, keys, at)
        # A table may give the unit with the name: "Sodium (mmol/L)", "8 leukocytes/hpf".
        # It may also have a cell of its own, after the value's flag.
        may_precede_unit = last and (last.name or last.key in "([,|" or "flag" in last.roles)
        if may_precede_unit and not (entry and entry.is_name):
            unit, end = self._unit(tokens, keys, at)
            if unit and (end > at + 1 or key == "%"):
                return _with_unit(item, unit, tokens, at, end), end
        if entry:
            item.end, item.roles = tokens[after - 1].end(), entry.roles
            item.name = entry if entry.is_name else None
            item.miscased = entry.cased is not None and token[0] not in entry.cased
            if item.miscased and not item.name:
                item.roles = _NO_ROLES
            if "count" in entry.roles:
                unit, end = self._unit(tokens, keys, after + (keys[after] == "-"))
                if unit and unit.quantity == "time":
                    item.value = float(entry.roles["count"])
                    return _with_unit(item, unit, tokens, after, end), end
            return item, after
        if token["date"]:
            item.roles = _AS_LINK
        elif token["number"]:
            return self._amount(item, tokens, keys, at, notation)
        return self._pluses(item, tokens, keys, at) if key == "+" else (item, at + 1)

    def _phrase(
        self, tokens: list[re.Match[str]], keys: list[str], at: int
    ) -> tuple[Entry | None, int]:
        """The longest phrase from here, and the token after it. Hyphens in it do not count."""
        key, end = keys[at], at + 1
        found, after = self._entries.get(key), end
        while key in self._starts:
            end += keys[end] == "-"
            if end >= len(tokens):
                break
            key, end = f"{key} {keys[end]}", end + 1
            if key in self._entries:
                found, after = self._entries[key], end
        if found and found.cased is not None and after == at + 1 and self._is_stray(tokens, at):
            return None, after
        return found, after

    def _is_stray(self, tokens: list[re.Match[str]], at: int) -> bool:
        """Whether a letter or two are something else than a test: Pt, mg, G2P1, T12."""
        token = tokens[at]
        word, text = token[0], token.string
        if not word.islower() and word not in (self._entries[word.lower()].cased or ()):
            return True
        if word.islower() and (unit := self._units.get(word)) and unit.quantity == "dose":
            return True
        glued = len(word) == 1 and re.match(r"\d+(?![.\d])", text[token.end() : token.end() + 6])
        return bool(glued) or text[token.start() - 1 : token.start()].isalnum()

    def _unit(
        self, tokens: list[re.Match[str]], keys: list[str], at: int
    ) -> tuple[Unit | None, int]:
        key, found, after = "", None, at
        for end in range(at, min(at + _MOST_UNIT_TOKENS, len(tokens))):
            key += unit_key(keys[end])
            if key not in self._unit_starts:
                break
            if key in self._units and not key.isdigit():
                found, after = self._units[key], end + 1
        return found, after

    def _amount(
        self, item: Item, tokens: list[re.Match[str]], keys: list[str], at: int, notation: Notation
    ) -> tuple[Item, int]:
        item.value, item.other = notation.read(keys[at])
        at += 1
        if keys[at] == "-" and keys[at + 1][:1].isdigit() and tokens[at + 1]["number"]:
            item.upper, item.end = notation.read(keys[at + 1])[0], tokens[at + 1].end()
            at += 2
        first = at + (keys[at] == "-")
        unit, end = self._unit(tokens, keys, first)
        if unit and not self._is_name_instead(tokens, keys, first, end):
            if keys[end] != "/" or not keys[end + 1].isalpha() or unit.quantity == "time":
                return _with_unit(item, unit, tokens, first, end), end
        elif keys[at] == "k" and tokens[at].start() == item.end:
            item.value, item.other, item.end = item.value * 1000, None, item.end + 1
            return item, at + 1
        strange = _STRANGE_UNIT.match(tokens[0].string, item.end)
        if strange and not self._is_name_instead(tokens, keys, at, at + 1):
            item.unit_text, item.end = strange[0].strip(), strange.end()
            while at < len(tokens) and tokens[at].start() < item.end:
                at += 1
        return item, at

    def _is_name_instead(
        self, tokens: list[re.Match[str]], keys: list[str], at: int, end: int
    ) -> bool:
        """Whether what could be a unit is a test or a flag: the Mg and H of "Na 150 H Mg 1.8"."""
        entry, after = self._phrase(tokens, keys, at)
        if entry is None or after < end:
            return False
        if tokens[at][0].islower() and len(keys[at]) <= 2:
            return entry.is_name and keys[after][:1].isdigit()
        return (entry.is_name and keys[at] not in self._units) or entry.cased is not None

    def _pluses(
        self, item: Item, tokens: list[re.Match[str]], keys: list[str], at: int
    ) -> tuple[Item, int]:
        """A dipstick's grade, written as +++ or +3."""
        end = at + 1
        while keys[end] == "+":
            end += 1
        item.value = end - at
        if keys[end] in ("1", "2", "3", "4") and tokens[end].start() == item.end:
            item.value, end = int(keys[end]), end + 1
        elif end == at + 1 and keys[end][:1].isalnum():
            item.value = None
            return item, end
        return _with_unit(item, self._units.get("+"), tokens, at, end), end


def _with_unit(
    item: Item, unit: Unit | None, tokens: list[re.Match[str]], first: int, end: int
) -> Item:
    item.unit, item.end = unit, tokens[end - 1].end()
    item.unit_text = tokens[0].string[tokens[first].start() : item.end]
    return item


def _words(phrase: str) -> list[str]:
    if phrase.isascii() and phrase.islower() and phrase.replace(" ", "").isalpha():
        return phrase.split()
    tokens = _TOKEN.finditer(phrase.translate(PLAIN))
    return [token[0].lower() for token in tokens if token[0] != "-"]
