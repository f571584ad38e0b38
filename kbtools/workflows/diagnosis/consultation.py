"""A differential that is refined one answer at a time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from kbtools.model.case import Case, MappedCase, Mention
from kbtools.model.errors import CaseError
from kbtools.model.results import Diagnosis, Question
from kbtools.workflows.diagnosis.diagnose import Diagnoser

Answer = Literal["present", "absent", "unknown", "undo", "stop"]

QUESTIONS_IN_RESERVE = 50
"""How many questions a consultation's diagnoser should offer, since some will be passed over."""


def consult(
    diagnoser: Diagnoser, case: Case, ask: Callable[[Question], Answer], *, threads: int = 1
) -> Iterator[Diagnosis]:
    """Yield the differential, ask the best open question, and yield it again after each answer.

    An answer that is impossible beside the others is set aside, with a warning.
    """

    def rank(mapped: MappedCase) -> Diagnosis:
        return diagnoser.rank(mapped, diagnoser.algorithms[0], threads=threads)

    history = [rank(diagnoser.mapper.map(case))]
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
