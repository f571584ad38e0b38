"""What holds at a place in a text, and the results that a name and its value make there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from kbtools.model.case import Level, Span
from kbtools.model.measurements import BLOOD, SOME_FLUID, Measurement, MeasurementTables, listed_as
from kbtools.reading.measurements.amounts import Amount, fits
from kbtools.reading.measurements.results import Result
from kbtools.reading.measurements.text.items import ENDS, Item
from kbtools.reading.measurements.text.moments import Slot, Timekeeper, is_cue
from kbtools.reading.measurements.text.names import Name, has_company
from kbtools.reading.measurements.text.specimens import Scope, specimen_in, tests_named
from kbtools.reading.measurements.text.tails import Group, Tail

FOLLOWED = frozenset(
    ("section", "some fluid", "specimen", "specimen before name", "pending", "site", "listing")
)
"""The roles that change what holds for the words after them."""

_LEAST_SYSTOLIC = 50
"""A blood pressure given as one number is the systolic, if it is no less."""


class Context:
    """The specimen, the `site`, and the `title` that dates the lines below it."""

    def __init__(self, text: str, items: list[Item], tables: MeasurementTables) -> None:
        self._text, self._items, self._tables = text, items, tables
        self._scope, self.timekeeper = Scope(), Timekeeper(items)
        self.title: Sequence[int] = ()
        self.site = ""
        self._listing = ""
        """`thresholds` after "hold for" or "call if", and `doses` under "Medications:"."""

    def follow(self, at: int) -> None:
        item = self._items[at]
        self._scope.read(self._items, at)
        if "site" in item.roles or item.key in ENDS:
            self.site = item.roles.get("site", "")
        goes_on = item.key == "\n" and self._items[at + 1].sentence.bullet
        if item.has("listing", "section") or (item.key in ENDS and not goes_on):
            self._listing = item.roles.get("listing", "")

    def tests(self, name: Name, specimen: str, amount: Amount | None) -> list[Measurement]:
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

    def members(self, ids: Sequence[str]) -> list[Measurement]:
        """A panel's tests, unless its name means something else under the specimen in force."""
        tests = [self._tables.measurements[each] for each in ids]
        return [] if tests and listed_as(self._scope.specimen) in tests[0].elsewhere else tests

    def worded(
        self, name: Name, tail: Tail, span: Span, words: Span, label: range | None = None
    ) -> Iterator[Result]:
        """The results of a level in words. `span` is this name's share of all the `words`."""
        roles = tail.word.roles if tail.word else {}
        level = cast("Level", roles.get("level") or roles["detected"])
        specimen = self._specimen(name, tail.specimen, label, tail.end)
        is_sign = tail.word is not None and not tail.word.key.isalpha()  # As sure as a number: ↑K.
        tests = self.tests(name, specimen, Amount() if is_sign else None)
        if "level" not in roles:
            tests = [test for test in tests if "detectable" in test.traits]
        elif name.is_panel and (panel := name.entry.panel):
            tests = self.members(panel.measurements if level == "normal" else panel.abnormal)
        is_stray = "ambiguous" in name.item.roles and not has_company(self._items, name.at)
        if level == "normal" and (is_stray or tail.denied):
            return
        slot = Slot(name.at, max(tail.end, name.end), None, label)
        moment = self.timekeeper.moment(slot, self.timekeeper.zone(slot), self.title)
        for test in tests if name.is_panel else tests[:1]:
            yield Result(
                tests=[test],
                amount=Amount(level=level, deniable="assay limit" not in roles and not label),
                text=self._text[slice(*words)],
                span=span,
                anchor=(name.item.start, name.item.end),
                specimen=specimen or self._scope.specimen,
                moment=moment,
                denied=tail.denied,
                of_panel=name.is_panel,
            )

    def numbered(
        self,
        name: Name,
        group: Group,
        *,
        start: int | None = None,
        label: range | None = None,
        specimen: str = "",
    ) -> Iterator[Result]:
        """A value's result, or one for each part of 120/80. Its name's words begin at `start`."""
        items, amount, number = self._items, group.amounts[0], self._items[group.at]
        specimen = self._specimen(name, specimen, label, group.end)
        if start is not None:
            self._scope.note_name(name.item.key, is_qualified=bool(name.specimen))
        tests = self.tests(name, specimen, amount)
        slot = Slot(group.at, group.end, None if start is None else name.at, label)
        zone = self.timekeeper.zone(slot)
        if group.change or self._is_something_else(name, group, tests):
            return
        roles = {role: value for at in zone for role, value in items[at].roles.items()}
        span = number.start if start is None else start, items[group.end - 1].end
        text = self._text[slice(*span)]
        if not span[0] <= name.item.start < span[1]:
            text = f"{self._text[name.item.start : name.item.end]} {text}".strip()
        is_named = start is not None and not all(needs for _, needs in name.entry.tests)
        result = Result(
            tests=tests,
            amount=amount,
            text=text,
            span=span,
            anchor=(number.start, number.end),
            specimen=specimen or self._scope.specimen,
            moment=self.timekeeper.moment(slot, zone, self.title),
            site=roles.get("site") or self.site,
            firm=is_named and group.sure,
            supported="on treatment" in roles,
            corrected=name.corrected,
            supposed=self._listing == "thresholds",
            reason="the sample was spoiled" if "spoiled" in roles else "",
        )
        if name.entry.panel is None or (tests and len(group.amounts) == 1):
            yield from self._single(name, group, result, explicit=bool(specimen))
        else:
            yield from _parts(self.members(name.entry.panel.measurements), group, result)

    def _is_something_else(self, name: Name, group: Group, tests: list[Measurement]) -> bool:
        """A dose, or a number after letters such as PT that nothing shows to be a test."""
        items, amount = self._items, group.amounts[0]
        is_listed = self._listing == "doses" or name.item.sentence.section == "medicines"
        if is_listed and amount.unit is None:
            return True
        if "ambiguous" not in name.item.roles:
            return False
        if amount.unit:
            return not (name.entry.panel or any(fits(test, amount.unit) for test in tests))
        is_alone = items[group.end].key in ENDS and not items[name.end].key.isalpha()
        return not ("." in items[group.at].key or is_alone or has_company(items, name.at))

    def _specimen(self, name: Name, given: str, label: range | None, end: int) -> str:
        """The specimen of a name, of its column, or that follows its value: "30 in the CSF"."""
        items = self._items
        if name.specimen:
            self._scope.line = name.specimen
        is_within = "within" in items[end].roles and not items[end + 2].name
        within = specimen_in([items[end + 1]]) if is_within and not is_cue(items, end + 1) else ""
        if within == BLOOD and "section" in items[end + 1].roles:  # "On labs" may be of anything.
            within = ""
        return name.specimen or given or specimen_in(items[at] for at in label or ()) or within

    def _single(
        self, name: Name, group: Group, result: Result, *, explicit: bool
    ) -> Iterator[Result]:
        named = [test for test, _ in name.entry.tests]
        fluid = "" if explicit or self._scope.line else listed_as(self._scope.lingering)
        if result.tests and fluid in result.test.elsewhere:
            result.fluid = [test for test in named if fluid in test.specimens] or result.tests[:1]
        if not result.tests:
            result.tests, result.firm = [test for test in named if BLOOD in test.specimens], True
            if result.specimen != SOME_FLUID:
                result.reason = "it is of another specimen"
        # "Pulse 2/4" is a grade and "PT 3/12" a date, but "MMSE 21/30" is a score.
        is_score = any(group.amounts[-1].value == test.possible.high for test in result.tests)
        if result.tests and (len(group.amounts) == 1 or result.amount.unit or is_score):
            yield result


def _parts(tests: list[Measurement], group: Group, whole: Result) -> Iterator[Result]:
    """A panel's values in order. The last may be left off: 80/palp, a gas with no bicarbonate."""
    last, count = group.amounts[-1], len(group.amounts)
    is_pressure = tests and tests[0].scales[0].unit.quantity == "pressure"
    is_marked = count > 2 or (count == 1 and is_pressure and (last.value or 0) >= _LEAST_SYSTOLIC)
    if count == len(tests) or (count == len(tests) - 1 and is_marked):
        for test, part in zip(tests, group.amounts, strict=False):
            unit = last if fits(test, last.unit) or not last.unit else part
            amount = replace(part, unit=unit.unit, unit_text=unit.unit_text, level=None)
            yield replace(whole, tests=[test], amount=amount)
