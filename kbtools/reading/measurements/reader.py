"""Texts and observations to the findings of one knowledge base."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from kbtools.model.case import Candidate, Doubt, Mention, Observation, Span, Status
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.measurements import ILLNESS_DURATION, Limits, MeasurementTables
from kbtools.model.typed_values import Sex
from kbtools.model.wordings import expand_wordings
from kbtools.reading.measurements.amounts import Value
from kbtools.reading.measurements.bands import Verdict, bands_by_measurement, judge, limits_for
from kbtools.reading.measurements.derived import Result, completed, result_of
from kbtools.reading.measurements.duration import illness_duration
from kbtools.reading.measurements.lexer import Item, Lexer
from kbtools.reading.measurements.observations import ObservationReader
from kbtools.reading.measurements.statements import Statement, StatementParser


@dataclass(frozen=True)
class Reading:
    """Words that were understood as a measurement. With no mention or doubt, they say nothing."""

    span: Span | None
    text: str
    mentions: tuple[Mention, ...] = ()
    doubt: Doubt | None = None


class MeasurementReader:
    """Turns values and statements such as "low serum sodium" into a knowledge base's bands.

    A normal value makes the least abnormal band on each side absent, as in Middleton et al.
    (section 2.1), or every band if `negate_all_bands`.
    """

    def __init__(
        self, kb: KnowledgeBase, tables: MeasurementTables, negate_all_bands: bool = False
    ) -> None:
        self._kb, self._tables, self._negate_all = kb, tables, negate_all_bands
        self._lexer = Lexer(tables)
        self._observations = ObservationReader(tables, self._lexer)
        self._bands = bands_by_measurement(kb.bands, self._measurement_id)
        ids = kb.findings["id"].tolist()
        self._names = dict(zip(ids, kb.findings["name"].tolist(), strict=True))
        banded = {band.finding for bands in self._bands.values() for band in bands}
        self._ancestors = {
            finding: {ids[row] for row in kb.hierarchy.ancestors(number)} - {finding}
            for number, finding in enumerate(ids)
            if finding in banded
        }

    def read_text(self, text: str, sex: Sex | None, age: float | None = None) -> list[Reading]:
        """The measurements of a text, with the duration of the presenting illness."""
        items = self._lexer.items(text)
        results = filter(None, map(result_of, self._statements(text, items)))
        return [*self._duration(text, items), *self._readings(list(results), sex, age)]

    def read_observations(
        self, observations: Iterable[Observation], sex: Sex | None, age: float | None = None
    ) -> list[Reading]:
        """Observations, known by LOINC code or else by name. One that is neither gives a doubt."""
        results, others = self._observations.results(observations)
        reason = "no test of measurements.csv has this code or name, with this unit"
        unknown = [self._doubtful(statement, (), reason) for statement in others]
        return [*self._readings(results, sex, age), *unknown]

    def knows(self, name: str) -> bool:
        """Whether a band may call its measurement by this name."""
        measurement = self._measurement_id(name)
        return measurement == ILLNESS_DURATION or measurement in self._tables.measurements

    def _measurement_id(self, name: str) -> str:
        """A band names its test by id or by any of its names."""
        entry = None if name in self._tables.measurements else self._lexer.entry(name)
        return entry.tests[0][0].id if entry and entry.tests else name.lower()

    def _statements(self, text: str, items: list[Item]) -> Iterable[Statement]:
        return StatementParser(text, items, self._lexer, self._tables.measurements)

    def _duration(self, text: str, items: list[Item]) -> Iterator[Reading]:
        bands = self._bands.get(ILLNESS_DURATION)
        if bands and (found := illness_duration(items)):
            item, days = found
            span = item.start, item.end
            words = text[item.start : item.end]
            mentions = tuple(
                self._mention(band.finding, "present", words, "duration", span)
                for band in bands
                if band.holds(days)
            )
            yield Reading(span, words, mentions)

    def _readings(self, results: list[Result], sex: Sex | None, age: float | None) -> list[Reading]:
        results = completed(results, self._tables)
        readings = [(result, self._reading(result, sex, age)) for result in results]
        sources: dict[str, set[str]] = defaultdict(set)
        for result, reading in readings:
            for mention in reading.mentions if reading else ():
                if mention.status == "present":
                    for finding in (mention.finding, *self._ancestors.get(mention.finding, ())):
                        sources[finding].add(result.test.id)

        def stands(mention: Mention, result: Result) -> bool:
            """A normal ALT does not deny what AST shows, nor "otherwise normal" anything."""
            shown_by = sources.get(mention.finding)
            if mention.status == "present" or not shown_by:
                return True
            return result.test.id in shown_by and not result.statement.of_panel

        return [
            replace(reading, mentions=tuple(m for m in reading.mentions if stands(m, result)))
            for result, reading in readings
            if reading
        ]

    def _reading(self, result: Result, sex: Sex | None, age: float | None) -> Reading | None:
        statement, test = result.statement, result.test
        bands = self._bands.get(test.id)
        if not bands and test.normal == Limits():
            return None  # A height or a weight serves formulas alone.
        if result.superseded:
            return Reading(statement.span, statement.text)
        if not result.values:
            reason = f"the value or its unit does not suit {test.id}, which is in {test.unit}"
            if result.open_specimen:
                reason = "it may be of the fluid that the sentence before names"
            return self._doubtful(statement, [band.finding for band in bands or ()], reason)
        if not bands:
            return self._unbanded(result, age)
        verdicts = [
            judge(test, bands, value, sex=sex, age=age, negate_all=self._negate_all)
            for value in result.values
        ]
        if any(verdict != verdicts[0] for verdict in verdicts):
            rivals = [f for v in verdicts for f in self._most_specific(v)]
            return self._doubtful(
                statement, rivals, "its unit or decimal mark is open, and decides"
            )
        return self._concluded(statement, verdicts[0], result.values[0])

    def _concluded(self, statement: Statement, verdict: Verdict, value: Value) -> Reading:
        present = self._most_specific(verdict)
        absent = [finding for finding, status in verdict.statuses.items() if status == "absent"]
        if statement.treated:
            absent = []
        if statement.denied:  # "Not elevated" says nothing of the other side.
            present, absent = [], [*present, *verdict.rivals[:1]]
        method = "stated" if statement.amount.deniable else "measured"
        if statement.of_panel and value.level == "normal":
            method = "normal"
        groups: tuple[tuple[Status, list[str]], ...] = ("present", present), ("absent", absent)
        mentions = tuple(
            self._mention(finding, status, statement.text, method, statement.span)
            for status, findings in groups
            for finding in findings
        )
        if verdict.rivals and not statement.denied:
            reason = f"it is {value.level}, but a number is needed to choose the band"
            return replace(self._doubtful(statement, verdict.rivals, reason), mentions=mentions)
        return Reading(statement.span, statement.text, mentions)

    def _most_specific(self, verdict: Verdict) -> list[str]:
        present = [finding for finding, status in verdict.statuses.items() if status == "present"]
        implied = {each for finding in present for each in self._ancestors.get(finding, ())}
        return [finding for finding in present if finding not in implied]

    def _unbanded(self, result: Result, age: float | None) -> Reading | None:
        """Without bands, a normal number follows the "normal" rules, and another needs review."""
        statement, test = result.statement, result.test
        if statement.amount.value is None and statement.span:
            return None  # Words are left to the knowledge base's own synonyms and rules.
        if not self._is_normal(result, age):
            reason = f"{test.id} is not normal, and the knowledge base has no band for it"
            return self._doubtful(statement, (), reason)
        absent: dict[str, Status] = dict.fromkeys(self._normal_rules.get(test.id, ()), "absent")
        return self._concluded(statement, Verdict(absent), result.values[0])

    def _is_normal(self, result: Result, age: float | None) -> bool:
        return all(
            value.level == "normal"
            if value.level or value.number is None
            else (limits_for(result.test, value, age) or result.test.normal).holds(value.number)
            for value in result.values
        )

    @cached_property
    def _normal_rules(self) -> dict[str, list[str]]:
        """The findings that the rule for "normal cholesterol", say, makes absent, by test."""
        rules = self._kb.rules[self._kb.rules["kind"] == "normal"]
        findings = defaultdict(list)
        for phrase, finding in zip(rules["phrase"], rules["finding"], strict=True):
            for wording in expand_wordings(phrase):
                said = list(self._statements(wording, self._lexer.items(wording)))
                if len(said) == 1 and said[0].text == wording:
                    findings[said[0].tests[0].id].append(finding)
        return findings

    def _mention(
        self, finding: str, status: Status, text: str, method: str, span: Span | None
    ) -> Mention:
        name = self._names.get(finding, finding)
        return Mention(
            finding=finding, name=name, status=status, text=text, method=method, span=span
        )

    def _doubtful(self, statement: Statement, findings: Iterable[str], reason: str) -> Reading:
        distinct = dict.fromkeys(findings)
        candidates = tuple(
            Candidate(finding=each, name=self._names.get(each, each), score=1 / len(distinct))
            for each in distinct
        )
        text, span = statement.text, statement.span
        return Reading(
            span, text, (), Doubt(text=text, candidates=candidates, reason=reason, span=span)
        )
