"""The results in a row of items: which test is named, and what is said of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from kbtools.model.case import Level, Span
from kbtools.model.measurements import (
    BLOOD,
    BLOOD_PRESSURE,
    SOME_FLUID,
    UNNAMED_VITALS,
    Measurement,
    listed_as,
)
from kbtools.reading.measurements.amounts import Amount, fits, values_of
from kbtools.reading.measurements.results import Result
from kbtools.reading.measurements.text.columns import Header, header_of, is_row_of_values, is_title
from kbtools.reading.measurements.text.items import ENDS, Item
from kbtools.reading.measurements.text.moments import Slot, Timekeeper, is_cue, is_value
from kbtools.reading.measurements.text.names import Name, has_company, is_name, name_at, names_from
from kbtools.reading.measurements.text.specimens import Scope, specimen_in, tests_named
from kbtools.reading.measurements.text.tails import (
    Group,
    Tail,
    level_in,
    read_group,
    read_tail,
    series_after,
)
from kbtools.reading.measurements.text.unnamed import is_pressure, value_before, vital_signs
from kbtools.reading.measurements.vocabulary import Entry, Vocabulary


class Parser:
    """Reads one text's items from left to right, each at most a fixed number of times."""

    def __init__(self, text: str, items: list[Item], vocabulary: Vocabulary) -> None:
        self._text, self._items, self._vocabulary = text, items, vocabulary
        self._scope, self._timekeeper = Scope(), Timekeeper(items)
        self._header: Header | None = None
        self._title: Sequence[int] = ()
        """The heading that dates the lines below it."""
        self._listing = self._site = ""
        self._free = 0
        """Items before this one have been used."""

    def __iter__(self) -> Iterator[Result]:
        items, start = self._items, 0
        for end, item in enumerate(items):
            if item.key in ("\n", ""):
                yield from self._line(range(start, end))
                start = end + 1
                if not item.key:
                    return
                self._follow(end)

    def _line(self, line: range) -> Iterator[Result]:
        items = self._items
        is_free = bool(line) and self._free <= line.start
        if not line or items[line.start].sentence.section != items[line.start - 1].sentence.section:
            is_under_title = self._title and self._title[-1] + 3 >= line.start
            self._header, self._title = None, self._title if is_under_title else ()
        if is_free and (header := header_of(items, line)):
            self._header = header
            for at in range(line.start, header.labels[0].stop) if len(header.labels) > 2 else ():
                if not header.names and "specimen" not in items[at].roles:
                    self._follow(at)
            return
        if is_free and is_title(items, line) and any(is_cue(items, at) for at in line):
            self._title = line
        elif is_free and items[line.start].sentence.label == len(items[line.start].sentence.tokens):
            self._title = self._title if items[line.start].name else ()
        if self._header and self._header.names:
            if is_row_of_values(items, line):
                yield from self._row(line, self._header)
                return
            self._header = None
        for at in line:
            item = items[at]
            if at < self._free:
                continue
            if item.roles or item.key in (".", ":"):
                self._follow(at)
            if item.name and is_name(items, at):
                yield from self._named(at)
            elif item.value is not None and is_value(items, at):
                yield from self._nameless(at)

    def _follow(self, at: int) -> None:
        """Keep the specimen, the site, and whether thresholds or doses are being listed."""
        item = self._items[at]
        self._scope.read(self._items, at)
        if "site" in item.roles or item.key in ENDS:
            self._site = item.roles.get("site", "")
        goes_on = item.key == "\n" and self._items[at + 1].sentence.bullet
        if item.has("listing", "section") or (item.key in ENDS and not goes_on):
            self._listing = item.roles.get("listing", "")

    def _row(self, line: range, header: Header) -> Iterator[Result]:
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
                name = name_at(items, header.names[label], label.start)
                _share([group], next((items[at] for at in label if items[at].unit), None))
                yield from self._results(name, group, Slot(group.at, group.end, None, when))

    def _named(self, at: int) -> Iterator[Result]:
        items, names = self._items, names_from(self._items, at, self._free)
        if "abnormal name" in items[at].roles:
            del names[1:]
        first = names[0]
        lead = items[first.start - 1] if first.start > self._free else None
        if lead and (lead.value is not None or "within" in lead.roles):
            tests = self._tests(first, "", Amount())
            if group := value_before(items, first, self._free, tests):
                self._free = group.end
                yield from self._results(first, group, Slot(group.at, group.end))
                return
        tail = read_tail(items, names[-1].end, moved=bool(lead and "change in" in lead.roles))
        if "abnormal name" in items[at].roles and not self._confirms(first, tail):
            return
        if tail.groups and not first.entry.tests and len(self._vitals(tail.groups[0].at)) > 3:
            if not first.entry.panel or len(first.entry.panel.measurements) > 2:
                return
        self._free = tail.end
        if lead and "before other use" in lead.roles:
            return
        if "after other use" in items[names[-1].end].roles:
            names.pop()
        elif tail.groups:
            yield from self._with_values(names, lead, tail)
            return
        yield from self._with_levels(names, lead, tail)

    def _confirms(self, name: Name, tail: Tail) -> bool:
        """Whether a number suits "fever of". If none does, the word is left to the matcher."""
        amounts = tail.groups[0].amounts if tail.groups else []
        if len(amounts) != 1 or not values_of(name.entry.tests[0][0], amounts[0]):
            return False
        amounts[0].level = cast("Level", name.item.roles["abnormal name"])
        amounts[0].deniable = True
        return True

    def _with_values(self, names: list[Name], lead: Item | None, tail: Tail) -> Iterator[Result]:
        items, first = self._items, tail.groups[0]
        groups = [first, *series_after(items, first, is_row=self._header is not None)]
        if len(names) > 1 and (paired := _respectively(names, groups)):
            self._free = paired[-1].end
            for name, group in zip(names, paired, strict=True):
                if any(fits(test, paired[-1].amounts[-1].unit) for test, _ in name.entry.tests):
                    _share([group], paired[-1].amounts[-1])
                slot = Slot(group.at, group.end, names[0].at)
                yield from self._results(name, group, slot, start=name.item.start)
            return
        *others, name = names
        if (panel := name.entry.panel) and [len(g.amounts) for g in groups] == [1] * len(
            panel.measurements
        ):
            if len(groups) == 2 and items[first.end].key == "and" and not name.entry.tests:
                groups = [first := Group(first.at, groups[1].end, [g.amounts[0] for g in groups])]
        if others:
            yield from self._with_levels(others, lead, Tail(0))
        elif level_in(lead) in ("low", "high") and not _is_flag(items, name.start - 1):
            first.amounts[0].level = first.amounts[0].level or level_in(lead)
        groups = self._of_one_test(name, groups)
        labels: Sequence[range | None] = [None] * len(groups)
        if self._header:
            labels = self._header.labels_of([group.at for group in groups])
        start = lead.start if lead and "change in" in lead.roles else _start_of(items, name)
        for group, label in zip(groups, labels, strict=True):
            if label and _is_range(items[label.start]) and len(groups) > 1:
                continue
            slot = Slot(group.at, group.end, name.at if group is first else None, label)
            own = start if group is first else None
            yield from self._results(name, group, slot, start=own, specimen=tail.specimen)
        self._free = groups[-1].end

    def _of_one_test(self, name: Name, groups: list[Group]) -> list[Group]:
        """The series as far as it is this test's. Its values share a unit and a range."""
        tests = [test for test, _ in name.entry.tests]
        kept, unsure = groups[:1], list[Group]()
        for group in groups[1:]:
            unit, own = group.amounts[-1].unit, groups[0].amounts[-1].unit
            is_pair = len(group.amounts) > 1
            if is_pair != (len(groups[0].amounts) > 1) and not groups[0].change:
                break
            if unit and tests and not any(fits(test, unit) for test in tests):
                break
            unsure.append(group)
            if group.sure or (unit and own in (None, unit)):
                kept, unsure = kept + unsure, []
            elif len(unsure) > 1 and not own and not unit:
                kept, unsure = kept + unsure, []
        if self._header is None or not any(
            specimen_in([self._items[e.start]]) for e in self._header.labels
        ):
            for source in kept[::-1] if len(kept) > 1 else ():
                _share(kept, source.amounts[-1])
        else:
            _share(kept, kept[0].amounts[-1])
        return kept

    def _with_levels(self, names: list[Name], lead: Item | None, tail: Tail) -> Iterator[Result]:
        """A level before a list holds for all of it, or for its first name if another follows."""
        items = self._items
        if lead and (not lead.has("level", "detected") or (tail.word and len(names) == 1)):
            lead = None
        if self._header and tail.word and len(names) == 1:
            yield from self._row_of_levels(names[0], tail.end - 1, self._header)
            return
        for name in names:
            first, last = _start_of(items, name), items[name.end - 1].end
            if lead and (name is names[0] or not tail.word):
                span = (lead.start if name is names[0] else first), last
                yield from self._worded(name, lead, span, (lead.start, last), Tail(names[-1].end))
            elif tail.word:
                span = first, (tail.word.end if name is names[-1] else last)
                yield from self._worded(name, tail.word, span, (first, tail.word.end), tail)

    def _row_of_levels(self, name: Name, at: int, header: Header) -> Iterator[Result]:
        items, cells = self._items, [at]
        while len(cells) < len(header.labels):
            at += 1 + (items[at + 1].key == "|")
            if not items[at].has("level", "detected") or items[at + 1].name:
                break
            cells.append(at)
        self._free = cells[-1] + 1
        for at, label in zip(cells, header.labels_of(cells), strict=True):
            if not (label and _is_range(items[label.start]) and len(cells) > 1):
                span, words = (items[at].start, items[at].end), (name.item.start, items[at].end)
                tail = Tail(at + 1, specimen=specimen_in(items[each] for each in label or ()))
                yield from self._worded(
                    name, items[at], span if at > cells[0] else words, words, tail, label
                )

    def _worded(
        self,
        name: Name,
        word: Item,
        span: Span,
        words: Span,
        tail: Tail,
        label: range | None = None,
    ) -> Iterator[Result]:
        level = cast("Level", word.roles.get("level") or word.roles["detected"])
        specimen = self._specimen(name, tail.specimen, tail.end)
        tests = self._tests(name, specimen, None)
        panel = None if name.entry.tests else name.entry.panel
        if "level" not in word.roles:
            tests = [test for test in tests if "detectable" in test.traits]
        elif panel:
            tests = self._members(panel.measurements if level == "normal" else panel.abnormal)
        is_stray = (
            "ambiguous" in name.item.roles
            and level == "normal"
            and not has_company(self._items, name.at)
        )
        if is_stray or (tail.denied and level == "normal"):
            return
        slot = Slot(name.at, max(tail.end, name.end), None, label)
        moment = self._timekeeper.moment(slot, self._timekeeper.zone(slot), self._title)
        for test in tests if panel else tests[:1]:
            yield Result(
                tests=[test],
                amount=Amount(level=level, deniable="assay limit" not in word.roles),
                text=self._text[slice(*words)],
                span=span,
                anchor=(name.item.start, name.item.end),
                specimen=specimen or self._scope.specimen,
                moment=moment,
                denied=tail.denied,
                of_panel=panel is not None,
            )

    def _members(self, ids: Sequence[str]) -> list[Measurement]:
        """A panel's tests, unless its name means something else under the specimen in force."""
        tests = [self._vocabulary.tables.measurements[each] for each in ids]
        return [] if tests and listed_as(self._scope.specimen) in tests[0].elsewhere else tests

    def _specimen(self, name: Name, given: str, end: int) -> str:
        """The specimen that stands by a name or a value itself: "30 mg/dL in the CSF"."""
        items = self._items
        if name.specimen:
            self._scope.line = name.specimen
        is_within = "within" in items[end].roles and not items[end + 2].name
        within = specimen_in([items[end + 1]]) if is_within and not is_cue(items, end + 1) else ""
        is_place = "section" in items[end + 1].roles and "specimen" not in items[end + 1].roles
        return name.specimen or given or ("" if is_place and within == BLOOD else within)

    def _tests(self, name: Name, specimen: str, amount: Amount | None) -> list[Measurement]:
        scope = self._scope
        tests = tests_named(
            name.entry,
            specimen or scope.specimen,
            explicit=bool(specimen),
            with_number=amount is not None,
            with_unit=amount is not None and amount.unit is not None,
        )
        scope.unused = False
        if tests and listed_as(scope.line) not in tests[0].specimens:
            scope.line = ""
        if specimen == BLOOD:  # "After dexamethasone, serum cortisol" is of both.
            tests.sort(key=lambda test: scope.section not in test.specimens)
        return tests

    def _results(
        self, name: Name, group: Group, slot: Slot, *, start: int | None = None, specimen: str = ""
    ) -> Iterator[Result]:
        """A value's result, or one for each part of 120/80. It is quoted from `start`."""
        items, amount = self._items, group.amounts[0]
        label = specimen_in(items[at] for at in slot.label or ())
        specimen = self._specimen(name, specimen or label, group.end)
        tests = self._tests(name, specimen, amount)
        zone = self._timekeeper.zone(slot)
        roles = {role: value for at in zone for role, value in items[at].roles.items()}
        number = items[group.at]
        span = number.start if start is None else min(start, number.start), items[group.end - 1].end
        text = " ".join(self._text[slice(*span)].split())
        if not span[0] <= name.item.start < span[1]:
            text = f"{self._text[name.item.start : name.item.end]} {text}".strip()
        is_fit = any(fits(test, amount.unit) for test in tests) or name.entry.panel
        if "ambiguous" in name.item.roles and amount.unit and not is_fit:
            return
        is_sure = amount.unit_text or "." in number.key or "ambiguous" not in name.item.roles
        is_alone = items[group.end].key in ENDS and not items[name.end].key.isalpha()
        if not (is_sure or is_alone or has_company(items, name.at)):
            return
        if group.change or (self._listing == "doses" and amount.unit is None):
            return
        result = Result(
            tests=tests,
            amount=amount,
            text=text,
            span=span,
            anchor=(number.start, number.end),
            specimen=specimen or self._scope.specimen,
            moment=self._timekeeper.moment(slot, zone, self._title),
            site=roles.get("site") or self._site,
            firm=slot.name is not None
            and group.sure
            and not all(needs for _, needs in name.entry.tests),
            supported="on treatment" in roles,
            corrected=name.corrected,
            threshold=self._listing == "thresholds" and amount.comparator is not None,
            reason="the sample was spoiled" if "spoiled" in roles else "",
        )
        if name.entry.panel is None or (tests and len(group.amounts) == 1):
            yield from self._single(name, group, result, explicit=bool(specimen))
            return
        members = self._members(name.entry.panel.measurements)
        last, count = group.amounts[-1], len(group.amounts)
        if (
            2 < count < len(members) == 4
            or count == len(members)
            or (count == 1 and amount.unit and len(members) == 2)
        ):
            for test, part in zip(members, group.amounts, strict=False):
                own = replace(part, unit=last.unit, unit_text=last.unit_text, level=None)
                yield replace(result, tests=[test], amount=own)

    def _single(
        self, name: Name, group: Group, result: Result, *, explicit: bool
    ) -> Iterator[Result]:
        named = [test for test, _ in name.entry.tests]
        fluid = "" if explicit or self._scope.line else listed_as(self._scope.lingering)
        if result.tests and fluid in result.test.elsewhere:
            result.fluid = [test for test in named if fluid in test.specimens] or result.tests[:1]
        if not result.tests:
            result.tests = [test for test in named if BLOOD in test.specimens]
            result.firm = True
            if result.specimen != SOME_FLUID:
                result.reason = "it is of another specimen"
        # "Pulse 2/4" is a grade and "PT 3/12" a date, but "MMSE 21/30" is a score.
        is_score = any(group.amounts[-1].value == test.possible.high for test in result.tests)
        if result.tests and (len(group.amounts) == 1 or result.amount.unit or is_score):
            yield result

    def _vitals(self, at: int) -> list[tuple[Group, Measurement | None]]:
        entry = self._vocabulary.entry(UNNAMED_VITALS)
        order = self._members(entry.panel.measurements) if entry and entry.panel else []
        return list(vital_signs(self._items, at, order)) if order else []

    def _nameless(self, at: int) -> Iterator[Result]:
        """A row of vital signs, or a value whose unit or shape names its test: 38.9°C, 178/110."""
        items, vocabulary = self._items, self._vocabulary
        unnamed, pressure = Item(0, 0, "", items[at].sentence, {}), vocabulary.entry(BLOOD_PRESSURE)
        for group, test in self._vitals(at) if pressure else ():
            name = Name(
                unnamed, Entry(tests=[(test, True)]) if test else pressure or Entry(), at, at, at
            )
            self._free = group.end
            yield from self._results(name, group, Slot(group.at, group.end))
        if self._free > at or not (items[at].unit or items[at + 1].key in ("/", "over")):
            return
        group = read_group(items, at)
        unit = group.amounts[-1].unit
        entry = vocabulary.entry(unit.implies) if unit and unit.implies else None
        if unit is None and is_pressure(items, group) and (self._site or has_company(items, at)):
            entry = pressure
        if len(group.amounts[-1].unit_text) == 1 and "." not in items[at].key:
            return  # 58 F is a woman.
        following = items[group.end].name
        if entry and (entry.panel is None or len(group.amounts) > 1):
            if following and (following.tests, following.panel) == (entry.tests, entry.panel):
                return
            self._free = group.end
            yield from self._results(Name(unnamed, entry, at, at, at), group, Slot(at, group.end))


def _start_of(items: list[Item], name: Name) -> int:
    return items[name.start + ("article" in items[name.start].roles)].start


def _is_range(heading: Item) -> bool:
    return heading.has("range", "level") and "result" not in heading.roles


def _is_flag(items: list[Item], at: int) -> bool:
    """Whether a level is the last value's, as in "Na 128 low K 5.9"."""
    return is_value(items, at - 1)


def _respectively(names: list[Name], groups: list[Group]) -> list[Group]:
    """A value for each name of "AST and ALT are 90 and 400" or "AST/ALT 90/400"."""
    first = groups[0]
    if len(first.amounts) == len(names) and not any(name.entry.panel for name in names):
        return [Group(first.at, first.end, [amount]) for amount in first.amounts]
    sizes = [
        len(n.entry.panel.measurements) if n.entry.panel and not n.entry.tests else 1 for n in names
    ]
    return groups if [len(group.amounts) for group in groups] == sizes else []


def _share(groups: list[Group], source: Amount | Item | None) -> None:
    """Give a unit, and the range that goes with it, to the values that have none."""
    for amount in (group.amounts[-1] for group in groups) if source else ():
        if source and not amount.unit_text:
            amount.unit, amount.unit_text = source.unit, source.unit_text
        if isinstance(source, Amount) and amount.unit == source.unit:
            amount.limits = amount.limits or source.limits
