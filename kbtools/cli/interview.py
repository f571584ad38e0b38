"""`kbtools diagnose --interactive`: questions on standard error, answers on standard input."""

import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

from kbtools.cli.printer import Printer
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError
from kbtools.model.results import Diagnosis, Question
from kbtools.parallel import workers_for
from kbtools.reports.terminal import tell
from kbtools.workflows.consultation import Answer, consult
from kbtools.workflows.diagnose import Diagnoser
from kbtools.workflows.map_cases import as_cases

_ANSWERS: dict[str, Answer] = {
    **dict.fromkeys(("y", "yes", "+", "present"), "present"),
    **dict.fromkeys(("n", "no", "-", "absent"), "absent"),
    **dict.fromkeys(("", "?", "s", "skip", "unknown"), "unknown"),
    **dict.fromkeys(("u", "undo"), "undo"),
    **dict.fromkeys(("q", "quit"), "stop"),
}


def interview(
    diagnoser: Diagnoser, given: list[Path | Case], printer: Printer, *, jobs: int, questions: int
) -> Diagnosis | CaseFailure:
    """Print one case's differential after each answer. Return the last, with so many questions."""
    if Path("-") in given:
        raise InputError(
            "--interactive reads answers from standard input. Give the case as a file."
        )
    cases = list(islice(as_cases(given), 2))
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
