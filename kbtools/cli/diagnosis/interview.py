"""`kbtools diagnose --interactive`: questions on standard error, answers on standard input."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from kbtools.cli.diagnosis.printer import Printer
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError
from kbtools.model.results import Diagnosis, Question
from kbtools.parallel import workers_for
from kbtools.reports.terminal import tell
from kbtools.workflows.diagnosis.consultation import Answer, consult
from kbtools.workflows.diagnosis.diagnose import Diagnoser

_ANSWERS: dict[str, Answer] = {
    **dict.fromkeys(("y", "yes", "+", "present"), "present"),
    **dict.fromkeys(("n", "no", "-", "absent"), "absent"),
    **dict.fromkeys(("", "?", "s", "skip", "unknown"), "unknown"),
    **dict.fromkeys(("u", "undo"), "undo"),
    **dict.fromkeys(("q", "quit"), "stop"),
}


def interview(
    diagnoser: Diagnoser,
    given: Iterable[Case | CaseFailure],
    printer: Printer,
    *,
    jobs: int,
    questions: int,
) -> Diagnosis | CaseFailure:
    """Print one case's differential after each answer. Return the last, with so many questions."""
    cases = list(islice(given, 2))
    if len(cases) != 1 or len(diagnoser.algorithms) != 1:
        raise InputError("--interactive takes one case and one algorithm. Give just one of each.")
    if isinstance(cases[0], CaseFailure):
        return printer.show(cases[0])
    for diagnosis in consult(diagnoser, cases[0], _ask, threads=workers_for(jobs)):
        printer.show(diagnosis)
    return replace(diagnosis, questions=(diagnosis.questions or ())[:questions])


def _ask(question: Question) -> Answer:
    sys.stdout.flush()
    while True:
        tell(f"\n{question.name}? ({question.bits:.2f} bits)  [y]es, [n]o, [s]kip, [u]ndo, [q]uit")
        typed = sys.stdin.readline()
        if answer := _ANSWERS.get(typed.strip().lower()) if typed else "stop":
            return answer
