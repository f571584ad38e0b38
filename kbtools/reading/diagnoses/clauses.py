"""A written diagnosis as clauses, less what it denies or leaves open."""

import re
from dataclasses import dataclass, field

from kbtools.reading.diagnoses.words import JOINING, PREPOSITION, Words, is_letter

_GRADE = re.compile(r"(?:\d|[iv]{1,3})[a-c]?\d?|[a-d]")
_LEADS = ("", *JOINING, "stops", "turns")
"""Where several stand together, as in ", and now with", the later in this list counts."""


@dataclass
class Clause:
    """`lead` is the kind of phrase before it. It `is_past` after "history of" and the like."""

    lead: str = ""
    is_past: bool = False
    words: list[str] = field(default_factory=list)


def clauses_of(text: str, words: Words) -> list[Clause]:
    """A denial holds to the next stop. One that closes a clause, as "unlikely" does, takes it."""
    runs, clauses = words.kinds(text), [Clause()]
    is_denied = is_past = is_grade = False
    for at, (run, kind) in enumerate(runs):
        last = clauses[-1]
        is_closing = at + 1 == len(runs) or runs[at + 1][1] in _LEADS[1:]
        is_grade, was_grade = run[0] in words.graded, is_grade
        if kind in ("stops", "turns"):
            is_denied = is_past = False
        if is_denied or (was_grade and _GRADE.fullmatch(run[0])):
            continue
        if kind == "chooses" or (kind == "denied" and is_closing):
            next((each for each in clauses[::-1] if each.words), last).words = []
            is_denied = kind == "chooses"
        elif kind == "denies" or (kind == "denied" and not last.words):
            is_denied = True
        elif kind == "recalls":
            is_past = True
            if words.telling(last.words):
                clauses.append(Clause("follows"))
        elif kind in _LEADS[1:]:
            if last.words:
                clauses.append(Clause(kind))
            else:
                last.lead = max(last.lead, kind, key=_LEADS.index)
        elif kind == "preposition":
            last.words += [PREPOSITION] * bool(words.telling(last.words))
        elif kind != "filler" or is_letter(runs, at):
            last.words += run
            last.is_past = is_past
    return [clause for clause in clauses if clause.words]
