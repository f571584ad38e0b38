"""A differential that is refined one answer at a time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from kbtools.model.case import Case, MappedCase, Mention
from kbtools.model.errors import CaseError
from kbtools.model.results import Diagnosis, Question
from kbtools.parallel import workers_for
from kbtools.workflows.diagnosis.diagnose import Diagnoser
from kbtools.workflows.diagnosis.map_cases import map_one

Answer = Literal["present", "absent", "unknown", "undo", "stop"]
AskFinding = Callable[[Question], Answer]

_QUESTIONS_IN_RESERVE = 50
"""How many questions to work out each time, since some will be passed over."""


def consult(
    diagnoser_for: Callable[[int], Diagnoser],
    case: Case | MappedCase,
    ask: AskFinding,
    *,
    questions: int,
    jobs: int = 1,
) -> Iterator[Diagnosis]:
    """Yield the differential, ask the best open question, and yield it again after each answer.

    An answer that is impossible beside the others is set aside, with a warning. `diagnoser_for`
    gives one that offers so many questions; each result keeps `questions` of them.
    """
    diagnoser = diagnoser_for(max(questions, _QUESTIONS_IN_RESERVE))
    for diagnosis in _rounds(diagnoser, case, ask, jobs):
        yield replace(diagnosis, questions=(diagnosis.questions or ())[:questions] or None)


def _rounds(
    diagnoser: Diagnoser, case: Case | MappedCase, ask: AskFinding, jobs: int
) -> Iterator[Diagnosis]:
    def rank(mapped: MappedCase) -> Diagnosis:
        return diagnoser.rank(mapped, diagnoser.only_algorithm, threads=workers_for(jobs))

    history = [rank(map_one(diagnoser.mapper, case))]
    passed: set[str] = set()
    yield history[-1]
    while question := _first_open(history[-1], passed):
        answer, current = ask(question), history[-1]
        if answer == "stop":
            return
        if answer == "unknown":
            passed.add(question.finding)
        elif answer == "undo":
            history = history[:-1] or history
            yield history[-1]
        else:
            mention = Mention(
                finding=question.finding,
                name=question.name,
                status=answer,
                text=question.name,
                method="asked",
            )
            try:
                history.append(
                    rank(replace(current.case, findings=(*current.case.findings, mention)))
                )
                yield history[-1]
            except CaseError as error:
                passed.add(question.finding)
                yield replace(current, warnings=(f"that answer was set aside: {error}",))


def _first_open(diagnosis: Diagnosis, passed: set[str]) -> Question | None:
    return next((q for q in diagnosis.questions or () if q.finding not in passed), None)
