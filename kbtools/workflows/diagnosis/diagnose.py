"""Cases to ranked differentials."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import TypedDict

from kbtools.inference.explain.questions import Inquiry
from kbtools.inference.explain.reasons import explain
from kbtools.inference.reduced import Reduced, reduce
from kbtools.inference.sampling.shared import Sampling
from kbtools.model.arrays import Ints
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import CaseError, InputError
from kbtools.model.evidence import evidence_from
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.limits import MAX_TRIALS
from kbtools.model.results import (
    Diagnosis,
    Posterior,
    RankedDisease,
    ReferenceRank,
    leaders,
    ranks_of,
)
from kbtools.parallel import derive_seed, run_in_order, workers_for
from kbtools.reading.mapper import Mapper
from kbtools.workflows.diagnosis.algorithms import Engine, algorithm_names
from kbtools.workflows.diagnosis.case_faults import NoFindingsError, demographic_conflicts
from kbtools.workflows.diagnosis.given import Given
from kbtools.workflows.diagnosis.hints import Hints, suspicions_of
from kbtools.workflows.diagnosis.map_cases import failure_of, make_mapper, map_one, map_or_fail

EXPLAINED = 5
"""The leading diseases that get reasons."""


class DiagnoseOptions(TypedDict, total=False):
    """`top` is the length of a ranking (10), with 0 for every disease. `explain` adds the reasons.

    `questions` is how many findings to suggest asking for, by information or, with `per_cost`, by
    information per unit of cost. `seed`, `trials` and `hints` are for samplers.
    """

    top: int
    seed: int
    trials: int | None
    explain: bool
    questions: int
    per_cost: bool
    hints: Hints | None


class Diagnoser:
    """A knowledge base made ready for `diagnose`'s options. It can be sent to other processes."""

    def __init__(
        self,
        kb: KnowledgeBase,
        mapper: Mapper | None = None,
        *,
        algorithms: str | Sequence[str] | None = None,
        top: int = 10,
        seed: int = 0,
        trials: int | None = None,
        explain: bool = False,
        questions: int = 0,
        per_cost: bool = False,
        hints: Hints | None = None,
    ) -> None:
        if trials is not None and not 1 <= trials <= MAX_TRIALS:
            raise InputError(f"trials is {trials:,}. Give 1 to {MAX_TRIALS:,}.")
        if top < 0 or questions < 0:
            raise InputError("top and questions cannot be negative. Give 0 or more.")
        self.kb = kb
        self.algorithms = algorithm_names(kb, algorithms)
        self.mapper = mapper or make_mapper(kb)
        self._engines = {name: Engine(name, kb) for name in self.algorithms}
        self._has_demographics = bool(kb.network.demographic)
        self._hinted = hints not in (None, Hints())
        suspicions = suspicions_of(hints or Hints(), kb)
        self._sampling = Sampling(seed=seed, trials=trials, suspicions=suspicions)
        self._inquiry = Inquiry.of(kb) if questions else None
        self._top, self._explain = top, explain
        self._questions, self._per_cost = questions, per_cost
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

    def rank(self, case: MappedCase, algorithm: str, *, threads: int = 1) -> Diagnosis:
        """One of `algorithms` on a mapped case. Raises `CaseError` if it has no answer."""
        engine = self._engines[algorithm]
        evidence = evidence_from(case, engine.network)
        if evidence.is_empty:
            raise NoFindingsError.of(case)
        problem = reduce(engine.network, evidence)
        sampling = self._sampling
        if not self._quick:
            sampling = replace(sampling, seed=derive_seed(sampling.seed, case.id), threads=threads)
        posterior = engine(problem, sampling)
        if algorithm not in ("auto", posterior.algorithm):
            posterior = replace(posterior, algorithm=algorithm)
        ranks = ranks_of(posterior.merits)
        diagnosis = Diagnosis(
            case=case,
            requested=algorithm,
            standing=self.kb.settings.kb.standing,
            posterior=posterior,
            ranks=ranks,
            ranking=self._ranking(posterior, ranks),
            references=tuple(self._reference(term, ranks) for term in case.reference),
            warnings=(*case.warnings, *self._warnings(case, problem, posterior)),
        )
        return self._with_reasons(diagnosis, problem, sampling)

    def _ranking(self, posterior: Posterior, ranks: Ints) -> tuple[RankedDisease, ...]:
        network, rows = self.kb.network, leaders(ranks, self._top)
        values = [None if math.isnan(v) else v for v in posterior.values[rows].tolist()]
        blank = [None] * len(rows)
        errors = blank if posterior.stderr is None else posterior.stderr[rows].tolist()
        probabilities, scores = (blank, values) if posterior.kind == "score" else (values, blank)
        return tuple(
            RankedDisease(
                rank=rank or None,
                disease=network.disease_ids[row],
                name=network.disease_names[row],
                probability=probability,
                stderr=stderr,
                score=score,
            )
            for row, rank, probability, stderr, score in zip(
                rows.tolist(), ranks[rows].tolist(), probabilities, errors, scores, strict=True
            )
        )

    def _reference(self, term: str, ranks: Ints) -> ReferenceRank:
        disease = self.kb.disease_id(term)
        if disease is None:
            return ReferenceRank(reference=term, disease=None, name=None, rank=None)
        row = self.kb.network.disease_index[disease]
        name, rank = self.kb.network.disease_names[row], int(ranks[row]) or None
        return ReferenceRank(reference=term, disease=disease, name=name, rank=rank)

    def _warnings(self, case: MappedCase, problem: Reduced, posterior: Posterior) -> Iterator[str]:
        if self._has_demographics:
            yield from demographic_conflicts(case)
        if not len(problem.evidence.present):
            yield "no finding is present, so the ranking is the priors less the absent findings."
        elif not len(problem.links.diseases):
            yield "no disease causes any present finding, so these do not move the ranking."
        if self._hinted and posterior.effective_sample_size is None:
            yield f"hints steer only samplers, so {posterior.algorithm} did not use them."
        yield from posterior.warnings

    def _with_reasons(
        self, diagnosis: Diagnosis, problem: Reduced, sampling: Sampling
    ) -> Diagnosis:
        case, posterior = diagnosis.case, diagnosis.posterior
        if self._explain:
            ranked = leaders(diagnosis.ranks, EXPLAINED + 1)
            count = min(EXPLAINED, self._top or EXPLAINED)
            reasons = explain(problem, posterior, ranked, count, sampling)
            diagnosis = replace(diagnosis, explanation=reasons)
        if self._inquiry:
            questions = self._inquiry.questions(
                case, problem, posterior, sampling, count=self._questions, per_cost=self._per_cost
            )
            diagnosis = replace(diagnosis, questions=questions)
        return diagnosis
