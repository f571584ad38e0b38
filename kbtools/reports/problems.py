"""Problems as text, as JSON, and as GitHub annotations."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.problems import SEVERITIES, Problem
from kbtools.reports.terminal import say, tell

_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_SHOWN = {"warning": 10, "note": 3}


def print_problems(
    problems: Sequence[Problem], output: str = "text", *, every_note: bool = False
) -> None:
    """As `text`, `json` or `github` annotations, then their number on standard error."""
    if output == "json":
        lines = [as_json(problems)]
    elif output == "github":
        lines = [*as_annotations([p for p in problems if every_note or p.severity != "note"])]
    else:
        lines = [*as_text(problems, abridge=() if every_note else ["note"])]
    for line in lines:
        say(line)
    tell(f"{tally(problems)}.")


def print_ingested(kb: KnowledgeBase, store: Path, problems: Sequence[Problem]) -> None:
    """The warnings, and a summary. Notes are only counted."""
    for line in as_text([p for p in problems if p.severity != "note"], abridge=["warning"]):
        tell(line)
    say(f"Stored {kb.title} in {store}: {kb.size}.")
    has_notes = any(problem.severity == "note" for problem in problems)
    say(f"{tally(problems)}{': `kbtools validate --all` lists them' * has_notes}.")


def print_refusal(problems: Sequence[Problem]) -> None:
    """The errors that stopped a knowledge base from being built."""
    for line in as_text([p for p in problems if p.severity == "error"]):
        tell(line)
    tell(f"Nothing was written: {tally(problems)}.")


def tally(problems: Sequence[Problem]) -> str:
    counts = Counter(problem.severity for problem in problems)
    return ", ".join(f"{counts[s]:,} {s}{'' if counts[s] == 1 else 's'}" for s in SEVERITIES)


def as_text(problems: Sequence[Problem], *, abridge: Sequence[str] = ()) -> Iterator[str]:
    """A line a problem. Of the severities in `abridge`, a rule's first few, then how many more."""
    totals, seen = Counter(problem.rule for problem in problems), Counter[str]()
    for problem in problems:
        seen[problem.rule] += 1
        most = _SHOWN[problem.severity] if problem.severity in abridge else totals[problem.rule]
        if seen[problem.rule] <= most:
            yield str(problem)
        elif seen[problem.rule] == most + 1:
            more = f"{totals[problem.rule] - most:,} more {problem.severity}(s) [{problem.rule}]"
            yield f"... and {more}: `kbtools validate --all` lists them."


def as_json(problems: Sequence[Problem]) -> str:
    return json.dumps([asdict(problem) for problem in problems], indent=1)


def as_annotations(problems: Sequence[Problem]) -> Iterator[str]:
    """GitHub's workflow commands, which mark the lines in a pull request."""
    for problem in problems:
        properties = {"file": problem.file, "line": problem.line, "title": problem.rule}
        where = ",".join(
            f"{name}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}"
            for name, value in properties.items()
            if value
        )
        message = _escape(f"{problem.message} {problem.remedy}".strip())
        yield f"::{_GITHUB_LEVELS[problem.severity]} {where}::{message}"


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
