"""Results that came as fields, from FHIR or a phenopacket, rather than as prose."""

import re
from collections.abc import Iterable

from kbtools.model.case import Observation
from kbtools.model.measurements import Limits, Measurement, MeasurementTables, unit_key
from kbtools.reading.measurements.amounts import Amount
from kbtools.reading.measurements.derived import Result, result_of
from kbtools.reading.measurements.lexer import Lexer
from kbtools.reading.measurements.statements import Statement, StatementParser

_UCUM_ANNOTATION = re.compile(r"/?\{[^{}]*\}$|\{[^{}]*\}")
"""As in {beats}/min or mL/min/{1.73_m2}. It has no bearing on the unit."""
_LOINC_NAME = re.compile(r"([^\[]+?) (?:\[[^\]]+\] )?in (\w+)")
"""The analyte and specimen of "Sodium [Moles/volume] in Serum or Plasma"."""


class ObservationReader:
    """Knows an observation's test by its LOINC code, or else by its name."""

    def __init__(self, tables: MeasurementTables, lexer: Lexer) -> None:
        self._tables, self._lexer = tables, lexer
        self._by_loinc = {c: test for test in tables.measurements.values() for c in test.loinc}

    def results(self, observations: Iterable[Observation]) -> tuple[list[Result], list[Statement]]:
        """The results, all but each test's latest marked as earlier, and what suits no test."""
        dated, unknown = [], []
        latest: dict[str, float] = {}
        for observation in observations:
            statement = self._statement(observation)
            if result := result_of(statement):
                dated.append((observation.days_ago, result))
                days = latest.get(result.test.id, observation.days_ago)
                latest[result.test.id] = min(days, observation.days_ago)
            else:
                unknown.append(statement)
        for days, result in dated:
            result.statement.earlier = days > latest[result.test.id]
        return [result for _, result in dated], unknown

    def _statement(self, observation: Observation) -> Statement:
        limits = Limits(observation.low, observation.high)
        unit = _UCUM_ANNOTATION.sub("", observation.unit or "")
        amount = Amount(
            value=observation.value,
            unit=self._tables.units.get(unit_key(unit)),
            unit_text=unit,
            comparator=observation.comparator,
            limits=None if limits == Limits() else limits,
            level=observation.interpretation,
        )
        number = "" if amount.value is None else f"{amount.comparator or ''}{amount.value:.10g}"
        words = observation.text, number, unit, f"({amount.level})" if amount.level else ""
        text = " ".join(filter(None, words))
        return Statement(tests=self._tests(observation), amount=amount, text=text)

    def _tests(self, observation: Observation) -> list[Measurement]:
        if test := self._by_loinc.get(observation.loinc or ""):
            # A dipstick's grade is often sent under the code of the concentration.
            entry = self._lexer.entry((*test.names, *test.names_with_number, "")[0])
            namesakes = (other for other, _ in entry.tests) if entry else ()
            return [test, *(each for each in namesakes if each.specimens == test.specimens)]
        parts = _LOINC_NAME.match(observation.text)
        probe = f"{parts[2]} {parts[1]}: 1" if parts else f"{observation.text}: 1"
        items = self._lexer.items(probe)
        named = list(StatementParser(probe, items, self._lexer, self._tables.measurements))
        return named[0].tests if len(named) == 1 and named[0].text == probe else []
