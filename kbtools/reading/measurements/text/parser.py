"""The results in a row of items: which test is named, and what is said of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TypeVar, cast

from kbtools.model.case import Level
from kbtools.model.measurements import BLOOD_PRESSURE, UNNAMED_VITALS, Measurement
from kbtools.reading.measurements.amounts import Amount, values_of
from kbtools.reading.measurements.results import Moment, Result
from kbtools.reading.measurements.text import columns, series, unnamed
from kbtools.reading.measurements.text.context import FOLLOWED, Context
from kbtools.reading.measurements.text.items import Item
from kbtools.reading.measurements.text.moments import is_cue, is_value
from kbtools.reading.measurements.text.names import Name, has_company, is_name, name_at, names_from
from kbtools.reading.measurements.text.tails import Group, Tail, level_in, read_group, read_tail
from kbtools.reading.measurements.vocabulary import Entry, Vocabulary

_Cell = TypeVar("_Cell")
_AFTER_NAMELESS = ("/", "over", ",", "|", "-", ";")


class Parser:
    """Reads one text's items from left to right, each at most a fixed number of times."""

    def __init__(self, text: str, items: list[Item], vocabulary: Vocabulary) -> None:
        self._items, self._vocabulary = items, vocabulary
        self._context = Context(text, items, vocabulary.tables)
        self._header: columns.Header | None = None
        self._free = 0
        """Items before this one have been used."""

    @property
    def last_day(self) -> datetime | None:
        return self._context.timekeeper.last_day

    def __iter__(self) -> Iterator[Result]:
        start = 0
        for end, item in enumerate(self._items):
            if item.key in ("\n", ""):
                yield from self._line(range(start, end))
                if not item.key:
                    return
                self._context.follow(end)
                start = end + 1

    def _line(self, line: range) -> Iterator[Result]:
        items = self._items
        if self._free <= line.start and self._heads(line):
            return
        if self._header and self._header.names:
            if columns.is_row_of_values(items, line):
                yield from self._row(line, self._header)
                return
            self._header = None
        for at in line:
            item = items[at]
            if at < self._free:
                continue
            if item.key == "." or not FOLLOWED.isdisjoint(item.roles):
                self._context.follow(at)
            if item.name and is_name(items, at):
                yield from self._named(at)
            elif item.value is not None and is_value(items, at):
                yield from self._nameless(at)

    def _heads(self, line: range) -> bool:
        """Take note of a line that heads those below it. True if it is a table's header."""
        items, context, first = self._items, self._context, self._items[line.start]
        if not line or first.sentence.section != items[line.start - 1].sentence.section:
            is_under_title = context.title and context.title[-1] + 3 >= line.start
            self._header, context.title = None, context.title if is_under_title else ()
        if header := columns.header_of(items, line):
            self._header = header
            for at in header.corner(line):
                context.follow(at)
        elif line and columns.is_title(items, line) and any(is_cue(items, at) for at in line):
            context.title = line
        elif line and first.sentence.label == len(first.sentence.tokens) and not first.name:
            context.title = ()
        return header is not None

    def _row(self, line: range, header: columns.Header) -> Iterator[Result]:
        """A row under a header of tests. Its other cells say when it was."""
        items, groups = self._items, list[Group]()
        for at in line:
            if is_value(items, at) and (not groups or at >= groups[-1].end):
                groups.append(read_group(items, at))
        if not groups:
            self._header = None
            return
        when = range(line.start, groups[0].at) or range(groups[-1].end, line.stop)
        for group, label in zip(groups, header.labels_of([g.at for g in groups]), strict=True):
            if label is not None and label in header.names:
                for unit in (items[at] for at in label if items[at].unit):
                    series.share([group], unit)
                name = name_at(items, header.names[label], label.start)
                yield from self._context.numbered(name, group, label=when)

    def _named(self, at: int) -> Iterator[Result]:
        items, names = self._items, names_from(self._items, at, self._free)
        first, is_abnormal = names[0], "abnormal name" in items[at].roles
        if is_abnormal:
            del names[1:]
        lead = items[first.start - 1] if first.start > self._free else None
        if lead and (lead.value is not None or "within" in lead.roles):
            tests = self._context.tests(first, "", Amount())
            if group := unnamed.value_before(items, first, self._free, tests):
                self._free = group.end
                yield from self._context.numbered(first, group)
                return
        tail = read_tail(items, names[-1].end, moved=bool(lead and "change in" in lead.roles))
        if (is_abnormal and not _confirm(first, tail)) or self._labels_vitals(first, tail):
            return
        self._free = tail.end
        if lead and "before other use" in lead.roles:
            return
        if "after other use" in items[names[-1].end].roles:
            yield from self._with_levels(names[:-1], lead, tail)
        elif tail.group:
            yield from self._with_values(names, lead, tail.group, tail.specimen)
        elif self._header and tail.word and len(names) == 1:
            yield from self._row_of_levels(first, tail.end - 1, self._header)
        else:
            yield from self._with_levels(names, lead, tail)
            if tail.word and len(names) == 1 and first.entry.tests:
                yield from self._after_level(first, tail)

    def _after_level(self, name: Name, tail: Tail) -> Iterator[Result]:
        """The 18 of "platelets were normal last year, but are now 18"."""
        level = Group(tail.end - 1, tail.end, [Amount()])
        for group in series.series_after(self._items, level, is_row=False):
            if not group.sure:
                return
            self._free = group.end
            yield from self._context.numbered(name, group)

    def _with_values(
        self, names: list[Name], lead: Item | None, first: Group, specimen: str
    ) -> Iterator[Result]:
        items, context = self._items, self._context
        groups = [first, *series.series_after(items, first, is_row=self._header is not None)]
        if paired := series.respectively(names, groups):
            self._free = paired[-1].end
            for name, group in zip(names, paired, strict=True):
                yield from context.numbered(name, group, start=name.item.start)
            return
        *others, name = names
        if others:
            yield from self._with_levels(others, lead, Tail(0))
        elif level_in(lead) in ("low", "high") and not is_value(items, name.start - 2):
            first.amounts[0].level = first.amounts[0].level or level_in(lead)
        groups = series.respectively([name], groups) or series.of_one_test(name, groups)
        self._free = groups[-1].end
        # Values share a unit and a range; but one fluid's range is not another's.
        for source in groups[:1] if self._header and self._header.has_specimens else groups[::-1]:
            series.share(groups, source.amounts[-1])
        results: list[Result] = []
        for group, label in self._columns(groups, [group.at for group in groups]):
            start = _start_of(items, name) if group.at == first.at else None
            results += context.numbered(name, group, start=start, label=label, specimen=specimen)
        is_compared = any(result.moment.is_past for result in results)
        for result in results:
            if is_compared and result.moment == Moment():
                result.moment = Moment("current")
            yield result

    def _columns(self, cells: Sequence[_Cell], at: list[int]) -> list[tuple[_Cell, range | None]]:
        """A row's cells with their columns' labels, but for those of the reference range."""
        if self._header is None:
            return [(cell, None) for cell in cells]
        labelled = list(zip(cells, self._header.labels_of(at), strict=True))
        return [each for each in labelled if not self._header.is_range(each[1])] or labelled

    def _with_levels(self, names: list[Name], lead: Item | None, tail: Tail) -> Iterator[Result]:
        """A level before a list holds for all of it, or for its first name if another follows."""
        items = self._items
        if lead and (not lead.has("level", "detected") or (tail.word and len(names) == 1)):
            lead = None
        for name in names:
            first, last = _start_of(items, name), items[name.end - 1].end
            if lead and (name is names[0] or not tail.word):
                span = (lead.start if name is names[0] else first), last
                led = Tail(names[-1].end, word=lead)
                yield from self._context.worded(name, led, span, (lead.start, last))
            elif tail.word:
                span = first, (tail.word.end if name is names[-1] else last)
                yield from self._context.worded(name, tail, span, (first, tail.word.end))

    def _row_of_levels(self, name: Name, at: int, header: columns.Header) -> Iterator[Result]:
        items, cells = self._items, [at]
        while len(cells) < len(header.labels):
            at += 1 + (items[at + 1].key == "|")
            if not items[at].has("level", "detected") or items[at + 1].name:
                break
            cells.append(at)
        self._free = cells[-1] + 1
        for at, label in self._columns(cells, cells):
            words = name.item.start, items[at].end
            span = (items[at].start, items[at].end) if at > cells[0] else words
            tail = Tail(at + 1, word=items[at], denied="not" in items[at - 1].roles)
            yield from self._context.worded(name, tail, span, words, label)

    def _labels_vitals(self, name: Name, tail: Tail) -> bool:
        """Whether a panel's name only stands before a row of bare vital signs."""
        is_large = name.is_panel and name.entry.panel and len(name.entry.panel.measurements) > 2
        return bool(is_large and tail.group and len(self._vitals(tail.group.at)) > 2)

    def _vitals(self, at: int) -> list[tuple[Group, Measurement | None]]:
        entry = self._vocabulary.entry(UNNAMED_VITALS)
        order = self._context.members(entry.panel.measurements) if entry and entry.panel else []
        return list(unnamed.vital_signs(self._items, at, order)) if order else []

    def _nameless(self, at: int) -> Iterator[Result]:
        """A row of vital signs, or a value whose unit or shape names its test: 38.9°C, 178/110."""
        items, context = self._items, self._context
        if not (items[at].unit or items[at + 1].is_number or items[at + 1].key in _AFTER_NAMELESS):
            return
        pressure = self._vocabulary.entry(BLOOD_PRESSURE) or Entry()
        name = Name(Item(0, 0, "", items[at].sentence, {}), pressure, at, at, at)
        for group, test in self._vitals(at):
            self._free = group.end
            entry = Entry(tests=[(test, True)]) if test else pressure
            yield from context.numbered(replace(name, entry=entry), group)
        if self._free > at:
            return
        group = read_group(items, at)
        last, following = group.amounts[-1], items[group.end].name
        if last.unit:
            is_bare = len(last.unit_text) == 1 and "." not in items[at].key  # 58 F is a woman.
            name.entry = self._vocabulary.entry("" if is_bare else last.unit.implies) or Entry()
        elif not (unnamed.is_pressure(items, group) and (context.site or has_company(items, at))):
            return
        is_named = following and (following.tests, following.panel) == (
            name.entry.tests,
            name.entry.panel,
        )
        if (name.entry.tests or (name.entry.panel and len(group.amounts) > 1)) and not is_named:
            self._free = group.end
            yield from context.numbered(name, group)


def _confirm(name: Name, tail: Tail) -> bool:
    """Whether a number suits "fever of". If none does, the word is left to the matcher."""
    amounts = tail.group.amounts if tail.group else []
    if len(amounts) != 1 or not values_of(name.entry.tests[0][0], amounts[0]):
        return False
    amounts[0].level = cast("Level", name.item.roles["abnormal name"])
    amounts[0].deniable = True
    return True


def _start_of(items: list[Item], name: Name) -> int:
    return items[name.start + ("article" in items[name.start].roles)].start
