"""What one value says of a knowledge base's findings."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from kbtools.model.case import Level
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.measurements import Limits
from kbtools.model.typed_values import Sex
from kbtools.model.wordings import expand_wordings
from kbtools.reading.measurements.bands import (
    Verdict,
    bands_by_measurement,
    judge,
    limits_for,
    side_of,
)
from kbtools.reading.measurements.results import Result
from kbtools.reading.measurements.text.items import document_of, items_of
from kbtools.reading.measurements.text.parser import Parser
from kbtools.reading.measurements.vocabulary import Vocabulary

_TOLD = ("complaint", "present illness", "systems")
"""Here "low sugars" tells of spells, and does not deny that there were high ones."""


class Judged(NamedTuple):
    """A result, the `side` on which it is abnormal, and its findings or else its `doubt`.

    One that is not `is_read` is left to the knowledge base's own synonyms and rules.
    """

    result: Result
    side: Level | None = None
    present: Sequence[str] = ()
    absent: Sequence[str] = ()
    doubt: str = ""
    candidates: Sequence[str] = ()
    is_read: bool = True


class Judge:
    """A normal value makes the least abnormal band on each side absent, or all if `negate_all`.

    The first is the rule of Middleton et al., section 2.1.
    """

    def __init__(self, kb: KnowledgeBase, vocabulary: Vocabulary, *, negate_all: bool) -> None:
        self._kb, self._vocabulary, self._negate_all = kb, vocabulary, negate_all
        self.bands = bands_by_measurement(kb.bands, vocabulary.measurement_id)
        ids = kb.findings["id"].tolist()
        banded = {band.finding for bands in self.bands.values() for band in bands}
        self._ancestors = {
            finding: {ids[row] for row in kb.hierarchy.ancestors(number)} - {finding}
            for number, finding in enumerate(ids)
            if finding in banded
        }

    def judge(self, result: Result, sex: Sex | None, age: float | None) -> Judged:
        test, bands = result.test, self.bands.get(result.test.id, [])
        if not bands and test.normal == Limits():
            return Judged(result, is_read=False)  # A height or a weight serves formulas alone.
        if result.doubt or not result.values:
            return Judged(result, doubt=result.doubt, candidates=[band.finding for band in bands])
        if not bands:
            return self._unbanded(result, age)
        verdicts = [
            judge(test, bands, value, sex=sex, age=age, negate_all=self._negate_all)
            for value in result.values
        ]
        verdict, present = verdicts[0], self._most_specific(verdicts[0])
        if any(each != verdict for each in verdicts):
            result.doubt = "its unit or decimal mark is open, and decides"
            rivals = [finding for each in verdicts for finding in self._most_specific(each)]
            return Judged(result, doubt=result.doubt, candidates=rivals)
        if result.denied:  # "Not elevated" says nothing of the other side.
            return Judged(result, absent=[*present, *verdict.rivals[:1]])
        absent = [finding for finding, status in verdict.statuses.items() if status == "absent"]
        found = {*present, *verdict.rivals}
        if found and result.number is None and result.attributes.section in _TOLD:
            absent = []
        side = next((side_of(test, band) for band in bands if band.finding in found), None)
        doubt = f"it is {side}, but a number is needed to choose the band" if verdict.rivals else ""
        return Judged(
            result, side, present, [] if result.supported else absent, doubt, verdict.rivals
        )

    def _most_specific(self, verdict: Verdict) -> list[str]:
        present = [finding for finding, status in verdict.statuses.items() if status == "present"]
        implied = {each for finding in present for each in self._ancestors.get(finding, ())}
        return [finding for finding in present if finding not in implied]

    def _unbanded(self, result: Result, age: float | None) -> Judged:
        """Without bands, a normal number follows the "normal" rules, and another needs review."""
        test = result.test
        if result.amount.value is None and result.span:
            return Judged(result, is_read=False)
        is_normal = all(
            value.level == "normal"
            if value.level or value.number is None
            else (limits_for(test, value, age) or test.normal).holds(value.number)
            for value in result.values
        )
        if is_normal:
            return Judged(result, absent=[] if result.supported else self._normal_rules[test.id])
        is_low = test.normal.low is not None and (result.number or 0) < test.normal.low
        doubt = f"{test.id} is not normal, and the knowledge base has no band for it"
        return Judged(result, "low" if is_low else "high", doubt=doubt)

    @cached_property
    def _normal_rules(self) -> dict[str, list[str]]:
        """The findings that the rule for "normal cholesterol", say, makes absent, by test."""
        rules = self._kb.rules[self._kb.rules["kind"] == "normal"]
        findings = defaultdict(list)
        for phrase, finding in zip(rules["phrase"], rules["finding"], strict=True):
            for wording in expand_wordings(phrase):
                items = items_of(document_of(wording), self._vocabulary)
                said = list(Parser(wording, items, self._vocabulary))
                if len(said) == 1 and said[0].text == wording:
                    findings[said[0].test.id].append(finding)
        return {test: findings[test] for test in self._vocabulary.tables.measurements}
