"""Results that came as fields, from FHIR or a phenopacket, rather than as prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kbtools.model.attributes import Attributes, Statement
from kbtools.model.case import Observation
from kbtools.model.illness import illness_days, time_of
from kbtools.model.measurements import BLOOD, SOME_FLUID, Limits, Measurement, listed_as, unit_key
from kbtools.reading.measurements.amounts import Amount
from kbtools.reading.measurements.results import Moment, Result
from kbtools.reading.measurements.text.items import Item, document_of, items_of
from kbtools.reading.measurements.text.names import is_name
from kbtools.reading.measurements.text.specimens import specimen_in, tests_named
from kbtools.reading.measurements.vocabulary import Entry, Vocabulary

_UCUM_ANNOTATION = re.compile(r"/?\{[^{}]*\}$|\{[^{}]*\}")
"""As in {beats}/min or mL/min/{1.73_m2}. It has no bearing on the unit."""

_LOINC_NAME = re.compile(r"(.*?)(?: \[[^\]]*\])?(?: in (.*?)|(?<=\]) of (.*?))?(?: by .*)?", re.S)
"""The analyte and specimen of "Sodium [Moles/volume] in Serum or Plasma"."""

_LONGEST_NAME = 300


class ObservationReader:
    """Knows an observation's test by a LOINC code, or else by its name and specimen."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        tests = vocabulary.tables.measurements.values()
        self._by_loinc = {code: test for test in tests for code in test.loinc}

    def results(self, observations: Sequence[Observation]) -> Iterator[Result]:
        """A result for each. One that names no known test has no `tests`."""
        illness = illness_days(each.days_ago for each in observations)
        for observation in observations:
            attributes = observation.attributes
            if attributes.time == "now":
                attributes = replace(attributes, time=time_of(observation.days_ago, illness))
            yield replace(self._result(observation), attributes=attributes)

    def _result(self, observation: Observation) -> Result:
        limits = Limits(observation.low, observation.high)
        unit = _UCUM_ANNOTATION.sub("", observation.unit or "")
        amount = Amount(
            value=observation.value,
            unit=self._vocabulary.tables.units.get(unit_key(unit)),
            unit_text=unit,
            comparator=observation.comparator,
            limits=None if limits == Limits() else limits,
            level=observation.interpretation,
        )
        number = "" if amount.value is None else f"{amount.comparator or ''}{amount.value:.10g}"
        words = observation.text, number, unit, f"({amount.level})" if amount.level else ""
        text = " ".join(filter(None, words))
        result = Result(tests=[], amount=amount, text=text, moment=Moment("", observation.days_ago))
        self._identify(observation, result)
        return result

    def _identify(self, observation: Observation, result: Result) -> None:
        codes = (observation.loinc or "", *observation.aliases)
        coded = next(filter(None, map(self._by_loinc.get, codes)), None)
        given = self._specimen(observation.specimen)
        if coded and (not given or _may_be_of(coded, given)):
            # A dipstick's grade is often sent under the code of the concentration.
            namesakes = (test for test, _ in self._entry_of(coded).tests)
            result.tests = [
                coded,
                *(each for each in namesakes if each.specimens == coded.specimens),
            ]
            result.specimen = coded.specimens[0]
            return
        named = [self._named(name) for name in (observation.text, *observation.aliases)]
        entry = self._entry_of(coded) if coded else next((e for e, _ in named if e), Entry())
        specimen = given or next((specimen for _, specimen in named if specimen), "")
        result.specimen = specimen or BLOOD
        result.tests = tests_named(
            entry,
            result.specimen,
            explicit=bool(specimen),
            with_number=result.amount.value is not None or bool(observation.loinc),
            with_unit=result.amount.unit is not None,
        )
        if not result.tests and specimen:
            result.tests = [test for test, _ in entry.tests if BLOOD in test.specimens]
            result.reason = "" if specimen == SOME_FLUID else "it is of another specimen"
        elif (
            observation.loinc and not specimen and any("urine" in t.elsewhere for t in result.tests)
        ):
            result.specimen = SOME_FLUID  # The unknown code may be another specimen's.

    def _entry_of(self, test: Measurement) -> Entry:
        return self._vocabulary.entry((*test.names, *test.names_with_number, "")[0]) or Entry()

    def _items(self, words: str) -> list[Item]:
        return items_of(document_of(words[:_LONGEST_NAME]), self._vocabulary)

    def _specimen(self, words: str) -> str:
        return (specimen_in(self._items(words)) or SOME_FLUID) if words else ""

    def _named(self, name: str) -> tuple[Entry | None, str]:
        """The test that a name is, with nothing else but a specimen, and that specimen."""
        parts = _LOINC_NAME.fullmatch(name[:_LONGEST_NAME])
        analyte, place = (parts[1], parts[2] or parts[3] or "") if parts else (name, "")
        items = self._items(analyte.replace(".", ", "))
        names = [at for at, item in enumerate(items) if item.name and is_name(items, at)]
        others = [item for at, item in enumerate(items) if at not in names[:1]]
        specimen = self._specimen(place) or specimen_in(others)
        entries = [entry for at in names if (entry := items[at].name)]
        is_one = entries and all(each.tests[:1] == entries[0].tests[:1] for each in entries)
        is_whole = not any(item.is_plain or "after other use" in item.roles for item in others)
        return entries[0] if is_one and is_whole else None, specimen


def as_statement(observation: Observation, attributes: Attributes) -> Statement | None:
    """A result with no number, in words that a knowledge base may have: "urine hCG positive"."""
    parts = _LOINC_NAME.fullmatch(observation.text[:_LONGEST_NAME])
    if observation.value is not None or not (observation.interpretation and parts):
        return None
    place = "urine" if "urine" in f"{parts[2]} {observation.specimen}".lower() else ""
    answer = {"high": "positive", "normal": "negative", "low": "low"}[observation.interpretation]
    return Statement(text=f"{place} {parts[1]} {answer}".strip(), attributes=attributes)


def _may_be_of(test: Measurement, specimen: str) -> bool:
    """A code outranks a specimen that cannot be told, and one that is only named otherwise."""
    specimen = listed_as(specimen) if specimen != SOME_FLUID else test.specimens[0]
    is_blood = BLOOD in test.specimens
    return (
        specimen in test.specimens
        or (not is_blood and specimen != BLOOD)
        or "venous" in test.specimens
    )
