"""Outcomes to statistics in one pass, keeping a few numbers of each case."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

import numpy as np
import pandas as pd

from kbtools.evaluation.accuracy import accuracy_of, best_rank, ranks_among_wrong
from kbtools.evaluation.agreement import correlation, sampling_error_of
from kbtools.evaluation.calibration import calibration_of
from kbtools.evaluation.outcome import Answer, Outcome
from kbtools.evaluation.summary import (
    Confusion,
    Evaluation,
    Miss,
    Several,
    Share,
    compare_correlations,
    compare_ranks,
)
from kbtools.model.kb.knowledge_base import KnowledgeBase

Statistic = TypeVar("Statistic")

SECOND_SEED = "s2"
LISTED_CASES = 300
_EXAMPLES = 10
_CONFUSIONS = 10


class Tally:
    """Give it every outcome with `add`, then ask for the `evaluation`."""

    def __init__(self, systems: Sequence[str], *, leave_out: bool = False) -> None:
        self.scored = 0
        self._systems, self._leave_out = systems, leave_out
        self._covered = array("d")
        self._cases: list[str] = []
        self._first: list[Outcome] = []
        self._columns: defaultdict[tuple[str, str], array[float]] = defaultdict(lambda: array("d"))
        self._confused: dict[str, Counter[tuple[str, str]]] = {name: Counter() for name in systems}
        self._missed: Counter[tuple[str, str | None]] = Counter()
        self._examples: defaultdict[tuple[str, str | None], list[str]] = defaultdict(list)
        self._failed = self._without_reference = self._well = 0
        self._any_broader = False

    def add(self, outcome: Outcome) -> None:
        if not outcome.answers:
            self._without_reference += 1
            return
        self.scored += 1
        self._failed += any(answer.failure for answer in outcome.answers.values())
        if len(self._first) < LISTED_CASES:
            self._first.append(outcome)
        for kind, system, example in _misses(outcome, self._leave_out):
            self._missed[kind, system] += 1
            if self._missed[kind, system] <= _EXAMPLES:
                self._examples[kind, system].append(example)
        if outcome.leaked:
            for system, answer in outcome.answers.items():
                self._keep(system, leaked=answer.rank)
            return
        if outcome.well:
            self._add_well(outcome)
            return
        self._cases.append(outcome.case)
        self._covered.append(bool(outcome.diagnoses))
        self._any_broader |= bool(outcome.broader)
        for system, answer in outcome.answers.items():
            self._add_answer(system, answer, outcome)

    def _add_well(self, outcome: Outcome) -> None:
        """A well patient has no rank, but any leader is a wrong one."""
        self._well += 1
        for system, answer in outcome.answers.items():
            if answer.probability is not None:
                self._keep(system, probability=answer.probability, right=False)
            if answer.no_disease is not None or answer.failure:
                self._keep(system, well=(answer.no_disease or 0) >= 0.5)

    def _add_answer(self, system: str, answer: Answer, outcome: Outcome) -> None:
        rank = answer.rank
        self._keep(system, rank=rank, broader=best_rank([rank, answer.broader_rank]), r=answer.r)
        if outcome.diagnoses:
            self._keep(system, covered=rank)
        if answer.probability is not None:
            self._keep(system, probability=answer.probability, right=answer.right)
        if answer.sampling_error is not None:
            self._keep(system, error=answer.sampling_error)
        if answer.pairs:
            self._columns[system, "first"].extend(answer.pairs[0])
            self._columns[system, "second"].extend(answer.pairs[1])
        if answer.leader and not answer.right:
            self._confused[system].update((known, answer.leader) for known in outcome.diagnoses)
        if (count := len(outcome.diagnoses) + len(outcome.unknown)) > 1:
            ranks = ranks_among_wrong(answer.ranks) + [None] * (count - len(answer.ranks))
            for each in ranks:
                self._keep(system, each=each)
            self._keep(system, last=max(filter(None, ranks)) if all(ranks) else None)

    def _keep(self, system: str, **values: float | None) -> None:
        for name, value in values.items():
            self._columns[system, name].append(math.nan if value is None else value)

    def _by_system(self, statistic: Callable[..., Statistic], *names: str) -> dict[str, Statistic]:
        """A statistic of the named columns, for each system that has any values in them."""
        return {
            system: statistic(*(np.asarray(self._columns[system, name]) for name in names))
            for system in self._systems
            if self._columns[system, names[0]]
        }

    def _table(self, name: str, systems: Sequence[str]) -> pd.DataFrame:
        columns = {system: np.asarray(self._columns[system, name]) for system in systems}
        return pd.DataFrame(columns, index=pd.Index(self._cases, name="case", dtype=object))

    def evaluation(
        self,
        kb: KnowledgeBase,
        *,
        baseline: str,
        seed: int,
        uniform_leaks: Mapping[str, float],
        lengths: Mapping[str, int],
    ) -> Evaluation:
        ranks = self._table("rank", self._systems)
        by_rank = compare_ranks(ranks, baseline, lengths)
        pooled = self._by_system(correlation, "first", "second")
        by_correlation = compare_correlations(self._table("r", list(pooled)), SECOND_SEED, pooled)
        return Evaluation(
            baseline=baseline,
            systems=by_rank.systems,
            wilcoxon=by_rank.wilcoxon,
            correlations=by_correlation.correlations,
            t_tests=by_correlation.t_tests,
            knowledge_base=kb.title,
            standing=kb.settings.kb.standing,
            seed=seed,
            leave_out=self._leave_out,
            coverage=Share.of(np.asarray(self._covered)),
            covered=self._by_system(accuracy_of, "covered"),
            well=self._by_system(Share.of, "well"),
            well_patients=self._well,
            leaked=self._by_system(accuracy_of, "leaked"),
            misses=tuple(
                Miss(kind=key[0], system=key[1], cases=count, examples=tuple(self._examples[key]))
                for key, count in self._missed.items()
            ),
            failed=self._failed,
            without_reference=self._without_reference,
            calibration=self._by_system(calibration_of, "probability", "right"),
            several=self._by_system(
                lambda each, last: Several(each=accuracy_of(each), last=accuracy_of(last)),
                "each",
                "last",
            ),
            with_broader=self._by_system(accuracy_of, "broader") if self._any_broader else {},
            sampling_error=self._by_system(sampling_error_of, "error"),
            confusions={
                system: tuple(
                    Confusion(reference=reference, leader=leader, cases=count)
                    for (reference, leader), count in pairs.most_common(_CONFUSIONS)
                )
                for system, pairs in self._confused.items()
            },
            uniform_leaks=dict(uniform_leaks),
            ranks=ranks,
            first_cases=tuple(self._first),
        )


def _misses(outcome: Outcome, leave_out: bool) -> Iterator[tuple[str, str | None, str]]:
    """Each reason why a diagnosis has no rank, the system if it is only one's, and an example."""
    if outcome.unknown:
        yield "not in the knowledge base", None, f"{outcome.case} ({'; '.join(outcome.unknown)})"
    failures = {answer.failure for answer in outcome.answers.values()}
    for system, answer in outcome.answers.items():
        if answer.failure:
            # The sentences after the first may quote the case, which a summary never does.
            example = f"{outcome.case} ({answer.failure.split('. ')[0].removesuffix('.')})"
            if len(failures) == 1:
                yield "failed", None, example
                return
            yield "failed", system, example
        elif None in answer.ranks[: len(outcome.diagnoses)] and not leave_out:
            yield "unranked", system, outcome.case
