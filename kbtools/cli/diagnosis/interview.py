"""`kbtools diagnose --interactive`: questions on standard error, answers on standard input."""

import sys
from typing import Literal

import kbtools

Answer = Literal["present", "absent", "unknown", "undo", "stop"]

_ANSWERS: dict[str, Answer] = {
    **dict.fromkeys(("y", "yes", "+", "present"), "present"),
    **dict.fromkeys(("n", "no", "-", "absent"), "absent"),
    **dict.fromkeys(("", "?", "s", "skip", "unknown"), "unknown"),
    **dict.fromkeys(("u", "undo"), "undo"),
    **dict.fromkeys(("q", "quit"), "stop"),
}


def ask_for(question: "kbtools.Question") -> Answer:
    sys.stdout.flush()
    choices = "[y]es, [n]o, [s]kip, [u]ndo, [q]uit"
    while True:
        kbtools.reports.tell(f"\n{question.name}? ({question.bits:.2f} bits)  {choices}")
        typed = sys.stdin.readline()
        if answer := _ANSWERS.get(typed.strip().lower()) if typed else "stop":
            return answer
