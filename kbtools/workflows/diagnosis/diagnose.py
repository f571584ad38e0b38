"""Cases to ranked differentials."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import TYPE_CHECKING, TypedDict

import numpy as np

from kbtools.inference.explain.bases import Bases
from kbtools.inference.explain.questions import Inquiry
from kbtools.inference.explain.reasons import explain
from kbtools.inference.reduced import Reduced, reduce
from kbtools.inference.sampling.shared import Sampling
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import CaseError, InputError
from kbtools.model.evidence import evidence_from
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.limits import MAX_TRIALS
from kbtools.model.results import (
    Diagnosis,
    Posterior,
    leaders,
)
from kbtools.parallel import derive_seed, run_in_order, workers_for
from kbtools.workflows.diagnosis.algorithms import Engine, algorithm_names
from kbtools.workflows.diagnosis.case_faults import NoFindingsError, demographic_conflicts
from kbtools.workflows.diagnosis.given import Given
from kbtools.workflows.diagnosis.hints import Hints, suspicions_of
from kbtools.workflows.diagnosis.map_cases import failure_of, make_mapper, map_one, map_or_fail
from kbtools.workflows.diagnosis.ranking import Ranker

if TYPE_CHECKING:
    from kbtools.reading.mapper import Mapper

EXPLAINED = 5
"""The leading diseases that get reasons."""


class DiagnoseOptions(TypedDict, total=False):
    """`top` is the length of a ranking (10), with 0 for every disease. `explain` adds the reasons
    for five diseases or, if it is a number, for so many.

    `questions` is how many findings to suggest asking for, by information or, with `per_cost`, by
    information per unit of cost; None gives as many as the algorithm's report holds.
    `seed`, `trials` and `hints` are for samplers. `setting` chooses the priors, as "emergency".
    """

    top: int
    seed: int
    trials: int | None
    explain: bool | int
    questions: int | None
    per_cost: bool
    hints: Hints | None
    setting: str | None


class Diagnoser:
    """A knowledge base made ready for `diagnose`'s options. It can be sent to other processes."""

    def __init__(
        self,
        kb: KnowledgeBase,
        mapper: "Mapper | None" = None,
        *,
        algorithms: str | Sequence[str] | None = None,
        top: int = 10,
        seed: int = 0,
        trials: int | None = None,
        explain: bool | int = False,
        questions: int | None = 0,
        per_cost: bool = False,
        hints: Hints | None = None,
        setting: str | None = None,
    ) -> None:
        if trials is not None and not 1 <= trials <= MAX_TRIALS:
            raise InputError(f"trials is {trials:,}. Give 1 to {MAX_TRIALS:,}.")
        if top < 0 or (questions or 0) < 0:
            raise InputError("top and questions cannot be negative. Give 0 or more.")
        self.kb = kb = kb.in_setting(setting)
        self.algorithms = algorithm_names(kb, algorithms)
        self.mapper = mapper or make_mapper(kb)
        self._engines = {name: Engine(name, kb) for name in self.algorithms}
        self._has_demographics = bool(kb.network.demographic)
        self._hinted = hints not in (None, Hints())
        suspicions = suspicions_of(hints or Hints(), kb)
        self._sampling = Sampling(seed=seed, trials=trials, suspicions=suspicions)
        self._ranker = Ranker(kb, top, self.mapper.reference_id)
        self._questions = {
            name: engine.algorithm.questions if questions is None else questions
            for name, engine in self._engines.items()
        }
        self._inquiry = Inquiry.of(self._ranker.askable) if any(self._questions.values()) else None
        self._bases = Bases(kb) if explain else None
        self._explained = EXPLAINED if explain is True else explain
        self._top, self._per_cost = top, per_cost
        self._quick = not (explain or questions) and all(
            engine.algorithm.quick for engine in self._engines.values()
        )

    @property
    def batch_size(self) -> int:
        """Cases to send a worker at a time, so that sending costs less than solving."""
        return 64 if self._quick else 1

    @property
    def only_algorithm(self) -> str:
        if len(self.algorithms) > 1:
            raise InputError("one result takes one algorithm. Name just one.")
        return self.algorithms[0]

    def one(self, case: Case | MappedCase, *, jobs: int = 1) -> Diagnosis:
        """One case's differential. Raises `CaseError` if it has none."""
        return self.rank(map_one(self.mapper, case), self.only_algorithm, threads=workers_for(jobs))

    def run(self, cases: Iterable[Given], *, jobs: int = 1) -> Iterator[Diagnosis | CaseFailure]:
        """Every result of every case. Processes share the cases, and threads a lone one."""
        stream = iter(cases)
        first = list(islice(stream, 0 if jobs == 1 else 2))
        if len(first) == 1:
            yield from self(first[0], threads=workers_for(jobs))
            return
        for results in run_in_order(
            Diagnoser.__call__, self, chain(first, stream), jobs=jobs, batch_size=self.batch_size
        ):
            yield from results

    def __call__(self, case: Given, *, threads: int = 1) -> list[Diagnosis | CaseFailure]:
        """A result for each algorithm, or one failure if no algorithm could be given the case."""
        if isinstance(case, CaseFailure):
            return [case]
        mapped = map_or_fail(self.mapper, case)
        if isinstance(mapped, CaseFailure):
            return [mapped]
        results: list[Diagnosis | CaseFailure] = []
        for algorithm in self.algorithms:
            try:
                results.append(self.rank(mapped, algorithm, threads=threads))
            except NoFindingsError as error:
                return [failure_of(case, error.message)]
            except CaseError as error:
                prefix = f"{algorithm}: " if len(self.algorithms) > 1 else ""
                results.append(failure_of(case, prefix + error.message))
        return results

    def rank(
        self, case: MappedCase, algorithm: str, *, threads: int = 1, without: Sequence[int] = ()
    ) -> Diagnosis:
        """One of `algorithms` on a mapped case. Raises `CaseError` if it has no answer.

        The diseases in the rows `without` are ranked as if the knowledge base lacked them.
        """
        engine, gone = self._engines[algorithm], np.array(without, np.intp)
        evidence = evidence_from(case, engine.network)
        if evidence.is_empty:
            raise NoFindingsError.of(case)
        problem = reduce(engine.network, evidence.without(gone) if len(gone) else evidence)
        sampling = self._sampling
        if not self._quick:
            sampling = replace(sampling, seed=derive_seed(sampling.seed, case.id), threads=threads)
        posterior = engine(problem, sampling)
        if algorithm not in ("auto", posterior.algorithm):
            posterior = replace(posterior, algorithm=algorithm)
        diagnosis, rows = self._ranker.diagnosis(case, algorithm, problem, posterior, gone)
        explanation = questions = None
        if self._bases:
            most = self._explained
            ranked, count = leaders(rows, most + 1), min(most, self._top or most)
            explanation = explain(problem, posterior, ranked, count, sampling, self._bases)
        if self._inquiry and (count := self._questions[algorithm]):
            questions = self._inquiry.questions(
                case, problem, posterior, sampling, count=count, per_cost=self._per_cost
            )
        return replace(
            diagnosis,
            posterior=posterior.alone(),
            warnings=(*case.warnings, *self._warnings(case, problem, posterior)),
            explanation=explanation,
            questions=questions,
        )

    def _warnings(self, case: MappedCase, problem: Reduced, posterior: Posterior) -> Iterator[str]:
        if self._has_demographics:
            yield from demographic_conflicts(case)
        assumes_illness = posterior.no_disease is None
        if assumes_illness and not len(problem.evidence.present):
            yield "no finding is present, so the ranking is the priors less the absent findings."
        elif assumes_illness and not len(problem.links.diseases):
            yield "no disease causes any present finding, so these do not move the ranking."
        if self._hinted and posterior.effective_sample_size is None:
            yield f"hints steer only samplers, so {posterior.algorithm} did not use them."
        yield from posterior.warnings
