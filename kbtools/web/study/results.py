"""A finished study as the page shows it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import kbtools
from kbtools.web.study.inputs import Given

_BY_CASE = ("case_summaries", "case_ranks", "case_correlations")
"""Sections of the report that the page's own list of cases takes the place of."""


def results_of(
    result: kbtools.Evaluation, outcomes: Sequence[kbtools.Outcome], cases: Sequence[Given]
) -> dict[str, Any]:
    summary = result.as_dict()
    return {
        # Groups as pairs: a browser puts the keys of an object that are numbers first.
        "summary": summary | {"groups": list(summary["groups"].items())},
        "sections": {
            name: {
                "title": table.title,
                "note": table.note,
                "headers": table.headers,
                "rows": [[c if isinstance(c, str) else vars(c) for c in row] for row in table.rows],
                "plots": [plot._asdict() for plot in plots],
            }
            for name, (table, plots) in kbtools.reports.study_sections(result).items()
            if name not in _BY_CASE
        },
        "unresolved": _unresolved(result),
        "cases": [
            _row(outcome, result.baseline) | {"at": at, "opens": isinstance(case, kbtools.Case)}
            for at, (case, outcome) in enumerate(zip(cases, outcomes, strict=True))
            if outcome.answers
        ],
    }


def _row(outcome: kbtools.Outcome, ours: str) -> dict[str, Any]:
    answer = outcome.answers[ours]
    return {
        "id": outcome.case,
        "diagnoses": outcome.diagnoses,
        "unknown": outcome.unknown,
        "is_well": outcome.well,
        "is_leaked": outcome.leaked,
        "is_miss": (answer.no_disease or 0) < 0.5 if outcome.well else answer.rank != 1,
        "rank": answer.rank,
        "leader": answer.leader,
        "probability": answer.probability,
        "failure": answer.failure,
        "theirs": {name: each.rank for name, each in outcome.answers.items() if name != ours},
    }


def _unresolved(result: kbtools.Evaluation) -> list[dict[str, Any]]:
    """Each wording once, with the times that each source wrote it. Those of references lead."""
    rows: dict[str, dict[str, Any]] = {}
    for source, texts in result.unresolved.items():
        for text, times in texts.items():
            row = rows.setdefault(text.casefold(), {"text": text, "sources": Counter()})
            row["sources"][source] += times
    return list(rows.values())
