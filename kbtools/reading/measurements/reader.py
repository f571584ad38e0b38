"""The values of documents and records, as mentions of one knowledge base's findings."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from kbtools.model.attributes import Attributes, Specimen, Statement
from kbtools.model.case import Candidate, Doubt, Mention, Observation, Span, Status
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.measurements import BLOOD, ILLNESS_DURATION
from kbtools.model.typed_values import Sex
from kbtools.reading.document import Document
from kbtools.reading.measurements.derived import derive
from kbtools.reading.measurements.judge import Judge, Judged
from kbtools.reading.measurements.observations import ObservationReader, as_statement
from kbtools.reading.measurements.results import Moment, Result, settle, settle_units
from kbtools.reading.measurements.selection import choose, place_in_time
from kbtools.reading.measurements.text.duration import illness_duration
from kbtools.reading.measurements.text.items import items_of
from kbtools.reading.measurements.text.parser import Parser
from kbtools.reading.measurements.vocabulary import Vocabulary
from kbtools.reading.policy import presents

_SPECIMENS: dict[str, Specimen] = {
    **dict.fromkeys((BLOOD, "venous", "dexamethasone"), "blood"),
    **dict.fromkeys(("urine", "urinalysis"), "urine"),
    "csf": "spinal",
    "pleural": "pleural",
    "ascites": "ascitic",
    "synovial": "joint",
}


@dataclass(frozen=True)
class Reading:
    """Words that were understood as a measurement. With no mention or doubt, they say nothing.

    An observation of no known test has a `statement`, whose words may name a finding instead.
    """

    span: Span | None
    text: str
    mentions: tuple[Mention, ...] = ()
    doubt: Doubt | None = None
    statement: Statement | None = None


class MeasurementReader:
    """Turns values and statements such as "low serum sodium" into a knowledge base's bands.

    Every value gives its mentions. Of a test's values in this illness, all but one have a `reason`.
    """

    def __init__(
        self, kb: KnowledgeBase, vocabulary: Vocabulary, negate_all_bands: bool = False
    ) -> None:
        self._tables, self._vocabulary = vocabulary.tables, vocabulary
        self._observations = ObservationReader(self._vocabulary)
        self._judge = Judge(kb, self._vocabulary, negate_all=negate_all_bands)
        self._names = dict(
            zip(kb.findings["id"].tolist(), kb.findings["name"].tolist(), strict=True)
        )

    def read(
        self,
        document: Document,
        attributes_at: Callable[[Span], Attributes],
        sex: Sex | None,
        age: float | None = None,
    ) -> list[Reading]:
        """The measurements of a document, with the duration of the presenting illness."""
        items = items_of(document, self._vocabulary)
        parser = Parser(document.text, items, self._vocabulary)
        results = list(filter(settle, parser))
        settle_units(results)
        for result in results:
            _annotate(result, attributes_at(result.anchor or (0, 0)))
        readings, days = list[Reading](), 0.0
        if found := illness_duration(items):
            item, days = found
            readings += self._course(document.text, (item.start, item.end), days)
        place_in_time(results, days, parser.last_day)
        return readings + self._readings(results, sex, age)

    def read_observations(
        self, observations: Sequence[Observation], sex: Sex | None, age: float | None = None
    ) -> list[Reading]:
        """Observations, known by LOINC code or else by name. One that is neither gives a doubt."""
        results, unknown = [], []
        for given, result in zip(
            observations, self._observations.results(observations), strict=True
        ):
            if settle(result):
                results.append(result)
            elif presents(result.attributes):
                reason = "no test of measurements.csv has this code or name, with this unit"
                doubt, words = (
                    self._doubt(result, (), reason),
                    as_statement(given, result.attributes),
                )
                unknown.append(Reading(None, result.text, (), doubt, words))
        return [*self._readings(results, sex, age), *unknown]

    def knows(self, name: str) -> bool:
        """Whether a band may call its measurement by this name."""
        measurement = self._vocabulary.measurement_id(name)
        return measurement == ILLNESS_DURATION or measurement in self._tables.measurements

    def _course(self, text: str, span: Span, days: float) -> Iterator[Reading]:
        if bands := self._judge.bands.get(ILLNESS_DURATION):
            words = text[slice(*span)]
            said = Mention(
                finding="", name="", status="present", text=words, method="duration", span=span
            )
            found = (band.finding for band in bands if band.holds(days))
            yield Reading(
                span,
                words,
                tuple(replace(said, finding=f, name=self._names.get(f, f)) for f in found),
            )

    def _readings(self, results: list[Result], sex: Sex | None, age: float | None) -> list[Reading]:
        judged = [self._judge.judge(result, sex, age) for result in results]
        rivals: dict[str, list[Judged]] = defaultdict(list)
        for each in judged:
            result = each.result
            if presents(result.attributes) and not (result.reason or result.doubt):
                rivals[result.test.id].append(each)
        chosen, others = list[Result](), list[Result]()
        for values in rivals.values():
            best = choose(values)
            for each in values:
                if each is not best:
                    each.result.reason = "another value of this test counts"
                (chosen if each is best else others).append(each.result)
        usable = chosen + [each for each in others if each.moment.stage not in ("earlier", "after")]
        judged += (self._judge.judge(each, sex, age) for each in list(derive(usable, self._tables)))
        return [self._reading(each) for each in judged if each.is_read]

    def _reading(self, judged: Judged) -> Reading:
        result = judged.result
        method = "stated" if result.amount.deniable else "measured"
        if result.of_panel and result.amount.level == "normal":
            method = "normal"
        specimen = result.specimen if result.specimen != BLOOD else result.test.specimens[0]
        attributes = replace(result.attributes, specimen=_SPECIMENS.get(specimen, "unknown"))
        groups: dict[Status, Sequence[str]] = {"present": judged.present, "absent": judged.absent}
        mentions = tuple(
            Mention(
                finding=finding,
                name=self._names.get(finding, finding),
                status=status,
                text=result.text,
                method=method,
                span=result.span,
                attributes=attributes,
                reason=result.reason,
            )
            for status, findings in groups.items()
            for finding in findings
        )
        is_open = judged.doubt and not result.reason and presents(attributes)
        doubt = self._doubt(result, judged.candidates, judged.doubt) if is_open else None
        return Reading(result.span, result.text, mentions, doubt)

    def _doubt(self, result: Result, findings: Iterable[str], reason: str) -> Doubt:
        distinct = dict.fromkeys(findings)
        candidates = tuple(
            Candidate(finding=each, name=self._names.get(each, each), score=1 / len(distinct))
            for each in distinct
        )
        return Doubt(text=result.text, candidates=candidates, reason=reason, span=result.span)


def _annotate(result: Result, attributes: Attributes) -> None:
    """Only words can be denied or doubted: a number in a sentence with a "no" is still a number."""
    assertion = (
        "hypothetical" if result.supposed and result.amount.comparator else attributes.assertion
    )
    if assertion == "absent" and result.amount.deniable and result.amount.level != "normal":
        result.denied = True
    is_exact = result.amount.value is not None and not result.amount.deniable
    is_reported = is_exact and not (result.amount.comparator or result.supposed)
    if assertion == "absent" or (assertion == "uncertain" and not result.amount.deniable):
        assertion = "present"
    elif is_reported and attributes.section in ("examination", "results"):
        assertion = "present"  # A white count's "differential" is no list of guesses.
    is_undated = not attributes.date and result.moment == Moment()
    if "lasting" in result.test.traits and attributes.section == "past" and is_undated:
        attributes = replace(attributes, time="this illness")
    result.attributes = replace(attributes, assertion=assertion)
