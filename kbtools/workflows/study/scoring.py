"""One case through every system of a study: the work that goes to other processes."""

from dataclasses import dataclass, field, replace

import pandas as pd

from kbtools.evaluation.accuracy import best_rank
from kbtools.evaluation.agreement import correlation, largest_error, paired_probabilities
from kbtools.evaluation.leakage import Citations
from kbtools.evaluation.outcome import Answer, Outcome
from kbtools.formats.results.pheval import UNREAD, disease_result
from kbtools.model.case import Case, CaseFailure, MappedCase, is_well
from kbtools.model.errors import CaseError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.strata import bands_of
from kbtools.model.results import Diagnosis, RankedDisease
from kbtools.reading.mapper import Mapper
from kbtools.workflows.diagnosis.algorithms import ALGORITHMS
from kbtools.workflows.diagnosis.diagnose import Diagnoser
from kbtools.workflows.diagnosis.given import Given
from kbtools.workflows.diagnosis.map_cases import failure_of, map_or_fail, references_of
from kbtools.workflows.study.plan import Plan, System

_EXACT = System("exact", seed=0)


@dataclass(frozen=True)
class Scored:
    """A case's outcome and, if they were asked for, each system's results for PhEval."""

    outcome: Outcome
    pheval: dict[str, pd.DataFrame] = field(default_factory=dict)


class Scorer:
    """Maps a case once, and ranks it with each system of a plan. It can be pickled."""

    def __init__(self, kb: KnowledgeBase, plan: Plan, mapper: Mapper) -> None:
        self._plan, self._kb = plan, kb
        self._mapper = mapper
        self._citations = Citations(kb)
        self._broader = dict(zip(kb.diseases["id"], kb.diseases["broader"], strict=True))
        self._diagnosers = {
            system: Diagnoser(
                kb if system.leak is None else _with_leak(kb, system.leak),
                mapper,
                algorithms=system.algorithm,
                top=1,
                seed=system.seed,
                trials=plan.trials,
            )
            for system in [*plan.systems.values(), *[_EXACT] * plan.against_exact]
        }

    @property
    def batch_size(self) -> int:
        return min(diagnoser.batch_size for diagnoser in self._diagnosers.values())

    def score(self, case: Given) -> Scored:
        if isinstance(case, CaseFailure):
            failures = dict.fromkeys(self._plan.systems, Answer(failure=case.error))
            return Scored(Outcome(case=case.case, answers=failures), self._for_pheval({}, [UNREAD]))
        references = references_of(case, self._kb)
        if not references:
            return Scored(Outcome(case=case.id), self._for_pheval({}, []))
        found = {term: self._mapper.reference_id(term) for term in references if not is_well(term)}
        known = list(dict.fromkeys(filter(None, found.values())))
        unknown = [term for term, disease in found.items() if disease is None]
        above = [self._broader[disease] for disease in known]
        above += [self._mapper.diagnoses.resolve(term).disease for term in unknown]
        broader = [disease for disease in dict.fromkeys(above) if disease in self._broader]
        mapped = map_or_fail(self._mapper, case)
        systems = self._plan.systems.items()
        results = {name: self._rank(case, mapped, system, known) for name, system in systems}
        answers = {name: self._answer(result, known, broader) for name, result in results.items()}
        ranked = {name: each for name, each in results.items() if isinstance(each, Diagnosis)}
        statuses, unused, band, sex = [], 0, None, None
        if isinstance(mapped, MappedCase):
            statuses = [mention.status for mention in mapped.findings]
            band, sex = None if mapped.age is None else str(bands_of([mapped.age])[0]), mapped.sex
            unused = len(mapped.unmapped) + len(mapped.review)
            answers |= self._correlated(answers, ranked)
            answers |= self._against_exact(answers, ranked, case, mapped, known)
        outcome = Outcome(
            case=case.id,
            diagnoses=self._names(known),
            diseases=known,
            unknown=unknown,
            broader=self._names(broader),
            present=statuses.count("present"),
            absent=statuses.count("absent"),
            unmapped=unused,
            leaked=self._citations.include(case, known),
            well=not found,
            age_band=band,
            sex=sex,
            answers=answers,
        )
        return Scored(outcome, self._for_pheval(ranked, [*known, *unknown]))

    def _for_pheval(
        self, ranked: dict[str, Diagnosis], references: list[str]
    ) -> dict[str, pd.DataFrame]:
        return {
            name: disease_result(ranked.get(name), self._kb.network.disease_ids, references)
            for name in (self._plan.systems if self._plan.pheval else ())
        }

    def is_stale(self, case: Given, outcome: Outcome) -> bool:
        """Whether a review has since changed what the case's references stand for."""
        if isinstance(case, CaseFailure):
            return False
        found = map(self._mapper.reference_id, references_of(case, self._kb))
        return list(dict.fromkeys(filter(None, found))) != outcome.diseases

    def _rank(
        self,
        case: Case | MappedCase,
        mapped: MappedCase | CaseFailure,
        system: System,
        known: list[str],
    ) -> Diagnosis | CaseFailure:
        if isinstance(mapped, CaseFailure):
            return mapped
        rows = [self._kb.network.disease_index[disease] for disease in known]
        gone = self._kb.lineages.kin(rows).tolist() if self._plan.leave_out else []
        try:
            return self._diagnosers[system].rank(mapped, system.algorithm, without=gone)
        except CaseError as error:
            return failure_of(case, error.message)

    def _names(self, diseases: list[str]) -> list[str]:
        network = self._kb.network
        return [network.disease_names[network.disease_index[disease]] for disease in diseases]

    def _answer(
        self, result: Diagnosis | CaseFailure, known: list[str], broader: list[str]
    ) -> Answer:
        if isinstance(result, CaseFailure):
            return Answer(ranks=[None] * len(known), failure=result.error)
        rows = self._kb.network.disease_index
        leader = result.ranking[0] if result.ranking else None
        ranks = {each.disease: each.rank for each in result.references}
        return Answer(
            ranks=[ranks[disease] for disease in known],
            broader_rank=best_rank([int(result.ranks[rows[disease]]) for disease in broader]),
            leader=leader.name if leader else None,
            probability=leader.probability if leader else None,
            right=leader is not None and self._is_true(leader, known),
            no_disease=result.no_disease,
            other_disease=result.other_disease,
        )

    def _is_true(self, leader: RankedDisease, known: list[str]) -> bool:
        """Whether it is a known diagnosis or a subtype of one, or has one among its `subtypes`."""
        network = self._kb.network
        path = self._kb.lineages.paths[network.disease_index[leader.disease]]
        claimed = {network.disease_ids[row] for row in path}
        return not claimed.union(each.disease for each in leader.subtypes).isdisjoint(known)

    def _correlated(
        self, answers: dict[str, Answer], ranked: dict[str, Diagnosis]
    ) -> dict[str, Answer]:
        """The answers of systems that give probabilities, with r(baseline, system)."""
        posteriors = {name: each for name, each in ranked.items() if each.posterior.kind != "score"}
        baseline = posteriors.pop(self._plan.baseline, None)
        if baseline is None:
            return {}
        pairs = {name: paired_probabilities(baseline, each) for name, each in posteriors.items()}
        return {
            name: replace(answers[name], pairs=pair, r=correlation(*pair))
            for name, pair in pairs.items()
        }

    def _against_exact(
        self,
        answers: dict[str, Answer],
        ranked: dict[str, Diagnosis],
        case: Case | MappedCase,
        mapped: MappedCase,
        known: list[str],
    ) -> dict[str, Answer]:
        """The answers of samplers of the unchanged model, with their errors."""
        systems = self._plan.systems
        samplers = [
            name
            for name in (ranked if self._plan.against_exact else ())
            if systems[name].keeps_the_model and ALGORITHMS[systems[name].algorithm].samples
        ]
        if not samplers:
            return {}
        exact = (
            ranked.get("exact") if "exact" in systems else self._rank(case, mapped, _EXACT, known)
        )
        if not isinstance(exact, Diagnosis):
            return {}
        return {
            name: replace(answers[name], sampling_error=largest_error(ranked[name], exact))
            for name in samplers
        }


def _with_leak(kb: KnowledgeBase, leak: float) -> KnowledgeBase:
    return replace(kb, findings=kb.findings.assign(leak=leak))
