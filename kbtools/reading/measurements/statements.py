"""Statements about tests, found in a row of items: which test, and what is said of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from kbtools.model.case import Level, Span
from kbtools.model.measurements import BLOOD, Measurement
from kbtools.reading.measurements.amounts import Amount, fits, values_of
from kbtools.reading.measurements.lexer import Entry, Item, Lexer
from kbtools.reading.measurements.names import Name, is_name, names_from
from kbtools.reading.measurements.occasion import Occasion
from kbtools.reading.measurements.results import (
    LOOKAHEAD,
    Tail,
    amount_of,
    level_in,
    read_tail,
    specimen_after,
)
from kbtools.reading.measurements.specimens import Scope, tests_named


@dataclass(slots=True, kw_only=True)
class Statement:
    """An amount or a level, and the tests that its name may mean, the likeliest first.

    `firm` is false where the name is often something else, so that a misfit needs no review.
    A `treated` value, such as a saturation on oxygen, denies nothing. A `void` one is a change,
    a threshold or a dose. `fluid` holds the tests that the sentence before suggests instead.
    """

    tests: list[Measurement]
    amount: Amount
    text: str
    span: Span | None = None
    firm: bool = True
    denied: bool = False
    earlier: bool = False
    site: str = ""
    of_panel: bool = False
    treated: bool = False
    corrected: bool = False
    void: bool = False
    fluid: Sequence[Measurement] = ()


class StatementParser:
    """Reads one text's items from left to right, each at most a fixed number of times."""

    def __init__(
        self, text: str, items: list[Item], lexer: Lexer, measurements: Mapping[str, Measurement]
    ) -> None:
        self._text, self._lexer, self._measurements = text, lexer, measurements
        self._count = len(items)
        self._items = items + [Item(len(text), len(text), "", {})] * (3 * LOOKAHEAD)
        self._scope, self._occasion = Scope(), Occasion()
        self._free = 0
        """Items before this one have been used."""
        self._pair: Entry | None = None
        """A panel of this sentence whose values may be given again, for another site."""

    def __iter__(self) -> Iterator[Statement]:
        items, at = self._items, 0
        while at < self._count:
            item = items[at]
            if item.roles or item.key in ("\n", ".", ":"):
                self._scope.read(items, at)
                self._occasion.read(items, at)
                if item.key == ".":
                    self._pair = None
            if "abnormal name" in item.roles and item.name:
                yield from self._abnormal(at, item.name)
            elif is_name(items, at):
                yield from self._named(at)
            elif item.value is not None:
                yield from self._nameless(at)
            at = max(at + 1, self._free)

    def _named(self, at: int) -> Iterator[Statement]:
        items, names = self._items, names_from(self._items, at, self._free)
        before = names[0].start - 1
        lead = items[before] if before >= self._free else None
        if lead and (amount := self._leading(names[0], lead, before)):
            self._free = names[0].end
            span = lead.start, items[names[0].end - (items[names[0].end].unit is None)].end
            tail = Tail(0, within=specimen_after(items, names[0].end))
            yield from self._statements(names[0], [amount], span, tail)
            return
        if lead and "within" in lead.roles and (score := self._score(names[0], before)):
            self._free = names[0].end
            span = score.start, items[names[0].end - 1].end
            yield from self._statements(names[0], [amount_of(score)], span, Tail(0))
            return
        tail = read_tail(items, names[-1].end, moved=bool(lead and "change in" in lead.roles))
        self._free = tail.end
        if lead and "before other use" in lead.roles:
            return
        if "after other use" in items[names[-1].end].roles:
            names.pop()
        if tail.amounts and names:
            yield from self._with_amounts(names, lead, tail)
        elif names:
            yield from self._with_levels(names, lead, tail)

    def _abnormal(self, at: int, entry: Entry) -> Iterator[Statement]:
        """Read "fever of 103". With no number that suits it, the word is left to the matcher."""
        items, tail = self._items, read_tail(self._items, at + 1)
        if len(tail.amounts) > 1 and not tail.by_slash:
            tail.amounts = tail.amounts[:1]
        test, item = entry.tests[0][0], items[at]
        if len(tail.amounts) == 1 and values_of(test, amount := tail.amounts[0]):
            amount.level, amount.deniable = cast("Level", item.roles["abnormal name"]), True
            self._free = tail.end
            span = item.start, items[tail.end - 1].end
            yield from self._statements(Name(item, entry, at, at), [amount], span, tail)

    def _start_of(self, name: Name) -> int:
        first = self._items[name.start]
        return self._items[name.start + 1].start if "article" in first.roles else first.start

    def _leading(self, name: Name, lead: Item, before: int) -> Amount | None:
        """The value of "26% eosinophils", "8 leukocytes/hpf" or "13,500 white cells"."""
        items = self._items
        if lead.value is None or "\n" in (items[name.start].key, lead.key):
            return None
        amount, after = amount_of(lead), items[name.end]
        if after.unit and after.value is None and not amount.unit_text:
            amount.unit, amount.unit_text = after.unit, after.unit_text
        elif after.key == ":" or (
            after.value is not None and not self._text[name.item.start].islower()
        ):
            return None
        amount.comparator = items[before - 1].roles.get("comparator")
        if not amount.unit_text:
            return self._count_of(name, amount)
        return amount if any(fits(test, amount.unit) for test, _ in name.entry.tests) else None

    def _score(self, name: Name, before: int) -> Item | None:
        """The 18 of "18/30 on the MMSE"."""
        score, most = self._items[before - 3], self._items[before - 1].value
        is_score = any(most == test.possible.high for test, _ in name.entry.tests)
        return score if is_score and score.value is not None and before - 3 >= self._free else None

    def _count_of(self, name: Name, amount: Amount) -> Amount | None:
        """A bare number before cells counts them, unless their result follows: "in 2019 WBC 9"."""
        tail = read_tail(self._items, name.end)
        for test in self._tests(name, Tail(0), amount):
            if "counted" in test.traits:
                follows = tail.word or any(values_of(test, each) for each in tail.amounts[:1])
                count = replace(amount, unit=test.scales[0].unit, unit_text=test.unit)
                return count if values_of(test, count) and not follows else None
        return None

    def _with_amounts(
        self, names: list[Name], lead: Item | None, tail: Tail
    ) -> Iterator[Statement]:
        items, amounts = self._items, tail.amounts
        last = amounts[-1]
        end = items[tail.end - 1].end
        if len(amounts) == len(names) > 1 and not any(name.entry.panel for name in names):
            for name, amount in zip(names, amounts, strict=True):
                if not amount.unit_text and any(fits(t, last.unit) for t, _ in name.entry.tests):
                    amount.unit, amount.unit_text = last.unit, last.unit_text
                yield from self._statements(name, [amount], (name.item.start, tail.last), tail)
            return
        *others, name = names
        if others:
            yield from self._with_levels(others, lead, Tail(0))
        elif level_in(lead) in ("low", "high") and self._text[name.item.start].islower():
            amounts[0].level = amounts[0].level or level_in(lead)
        if not tail.by_slash:
            # Values that share the last one's unit are a series: "troponin 0.02, 0.4, 2.3 ng/mL".
            is_series = not any(each.unit_text for each in amounts[:-1]) and any(
                fits(test, last.unit) for test, _ in name.entry.tests
            )
            amounts, end = ([last], tail.last) if is_series else (amounts[:1], end)
        start = lead.start if lead and "change in" in lead.roles else self._start_of(name)
        yield from self._statements(name, amounts, (start, end), tail)

    def _with_levels(self, names: list[Name], lead: Item | None, tail: Tail) -> Iterator[Statement]:
        """A level before a list holds for all of it, or for its first name if another follows."""
        items = self._items
        if lead and not lead.has("level", "detected"):
            lead = None
        if lead and tail.word and len(names) == 1:
            lead = None
        for name in names:
            first, last = self._start_of(name), items[name.end - 1].end
            if lead and (name is names[0] or not tail.word):
                span = (lead.start if name is names[0] else first), last
                yield from self._worded(name, lead, span, (lead.start, last), Tail(0))
            elif tail.word:
                span = first, (tail.word.end if name is names[-1] else last)
                yield from self._worded(name, tail.word, span, (first, tail.word.end), tail)

    def _worded(
        self, name: Name, word: Item, span: Span, words: Span, tail: Tail
    ) -> Iterator[Statement]:
        level = cast("Level", word.roles.get("level") or word.roles["detected"])
        tests = self._tests(name, tail, None)
        panel = None if name.entry.tests else name.entry.panel
        if "level" not in word.roles:
            tests = [test for test in tests if "detectable" in test.traits]
        elif panel and self._scope.specimen not in self._panel_elsewhere(name):
            ids = panel.measurements if level == "normal" else panel.abnormal
            tests = [self._measurements[each] for each in ids]
        if name.item.miscased or (tail.denied and level == "normal"):
            return
        for test in tests if panel else tests[:1]:
            yield Statement(
                tests=[test],
                amount=Amount(level=level, deniable="assay limit" not in word.roles),
                text=self._text[slice(*words)],
                span=span,
                denied=tail.denied,
                earlier=self._occasion.earlier,
                of_panel=panel is not None,
            )

    def _panel_elsewhere(self, name: Name) -> tuple[str, ...]:
        ids = name.entry.panel.measurements if name.entry.panel else ()
        return self._measurements[ids[0]].elsewhere if ids else ()

    def _tests(self, name: Name, tail: Tail, amount: Amount | None) -> list[Measurement]:
        scope, named = self._scope, name.specimen or tail.specimen
        if name.specimen:
            scope.line = name.specimen
        tests = tests_named(
            name.entry,
            named or tail.within or scope.specimen,
            explicit=bool(named),
            with_number=amount is not None,
            with_unit=amount is not None and amount.unit is not None,
        )
        scope.unused = False
        if tests and scope.line not in tests[0].specimens:
            scope.line = ""
        if named == BLOOD:  # "After dexamethasone, serum cortisol" is of both.
            tests.sort(key=lambda test: scope.section not in test.specimens)
        return tests

    def _statements(
        self, name: Name, amounts: list[Amount], span: Span, tail: Tail
    ) -> Iterator[Statement]:
        tests = self._tests(name, tail, amounts[0])
        statement = Statement(
            tests=tests,
            amount=amounts[0],
            text=self._text[slice(*span)],
            span=span,
            firm=not name.item.miscased and not all(needs for _, needs in name.entry.tests),
            earlier=self._occasion.earlier if tail.earlier is None else tail.earlier,
            site=tail.site or self._occasion.site,
            treated=tail.treated,
            corrected=name.corrected,
            void=tail.void or self._occasion.is_no_result(amounts[0]),
        )
        fluid = "" if name.specimen or tail.specimen or self._scope.line else self._scope.lingering
        if tests and fluid in tests[0].elsewhere:
            statement.fluid = [
                test for test, _ in name.entry.tests if fluid in test.specimens
            ] or tests[:1]
        panel = name.entry.panel
        if panel is None or (tests and len(amounts) == 1):
            # "Pulse 2/4" is a grade and "PT 3/12" a date, but "MMSE 21/30" is a score.
            is_score = any(amounts[-1].value == test.possible.high for test in statement.tests)
            if not tests and name.entry.tests:  # Of another specimen, and so nobody's finding.
                own = name.item.start, span[1]
                yield replace(statement, tests=[name.entry.tests[0][0]], span=own, void=True)
            elif tests and (len(amounts) == 1 or amounts[0].unit or is_score):
                yield statement
            return
        if self._scope.specimen in self._panel_elsewhere(name):
            return
        self._pair = name.entry if statement.site else None
        ids = panel.measurements
        if len(amounts) == len(ids) or (len(amounts) == 1 and amounts[0].unit and len(ids) == 2):
            for each, amount in zip(ids, amounts, strict=False):
                unit = amounts[-1]
                amount = replace(amount, unit=unit.unit, unit_text=unit.unit_text, level=None)
                yield replace(statement, tests=[self._measurements[each]], amount=amount)

    def _nameless(self, at: int) -> Iterator[Statement]:
        """A value whose unit names its test: "38.9°C", "178/110 mm Hg"."""
        items = self._items
        last = items[at + 2] if items[at + 1].key == "/" else items[at]
        entry = self._lexer.entry(last.unit.implies) if last.unit and last.unit.implies else None
        implied, entry = entry is not None, entry or self._pair
        if entry is None or (entry.panel is not None and last is items[at]):
            return
        tail = read_tail(items, at - ("comparator" in items[at - 1].roles))
        if not (implied or tail.site or self._occasion.site):
            return
        self._free = tail.end
        span = items[at].start, items[tail.end - 1].end
        name = Name(items[at], entry, at, at)
        if tail.amounts:
            for statement in self._statements(name, tail.amounts, span, tail):
                yield replace(statement, firm=False)
