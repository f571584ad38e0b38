"""A study's outcomes as CSV: ranks.csv for `compare`, and cases.csv for people."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from kbtools.evaluation.outcome import Outcome
from kbtools.formats.delimited import write_rows
from kbtools.model.case import NO_DISEASE
from kbtools.outputs import replacing
from kbtools.reports.terminal import printable

_CASE_COLUMNS = (
    *("case", "reference", "not_in_kb", "present", "absent", "unmapped", "leaked", "system"),
    *("rank", "all_ranks", "broader_rank", "leader", "probability", "r", "sampling_error", "error"),
    *("no_disease", "other_disease"),
)


def write_study_csv(outcomes: Iterable[Outcome], systems: Sequence[str], folder: Path) -> None:
    with (
        replacing(folder / "ranks.csv") as ranks_file,
        replacing(folder / "cases.csv") as details_file,
        ranks_file.open("w", encoding="utf-8", newline="") as ranks,
        details_file.open("w", encoding="utf-8", newline="") as details,
    ):
        _write(ranks, [["case", *systems]])
        _write(details, [_CASE_COLUMNS])
        for outcome in outcomes:
            if outcome.answers and not (outcome.leaked or outcome.well):
                _write(ranks, [[outcome.case, *(a.rank for a in outcome.answers.values())]])
            _write(details, _case_rows(outcome))


def cases_csv(outcomes: Iterable[Outcome]) -> str:
    """The text of cases.csv: a row for each case and system."""
    out = io.StringIO()
    _write(out, [_CASE_COLUMNS, *(row for outcome in outcomes for row in _case_rows(outcome))])
    return out.getvalue()


def _write(out: TextIO, rows: Iterable[Sequence[object]]) -> None:
    """Ids and diagnoses are users' text, and these files get printed as well as opened."""
    write_rows(out, ([printable(c) if isinstance(c, str) else c for c in row] for row in rows))


def _case_rows(outcome: Outcome) -> list[tuple[object, ...]]:
    if not outcome.answers:
        return [
            tuple(map({"case": outcome.case, "error": "no reference diagnosis"}.get, _CASE_COLUMNS))
        ]
    return [
        (
            *(
                outcome.case,
                "; ".join(outcome.diagnoses or [NO_DISEASE] * outcome.well),
                "; ".join(outcome.unknown),
            ),
            *(outcome.present, outcome.absent, outcome.unmapped, outcome.leaked, system),
            *(answer.rank, "; ".join(str(rank or "unranked") for rank in answer.ranks)),
            *(answer.broader_rank, answer.leader, answer.probability, answer.r),
            *(answer.sampling_error, answer.failure, answer.no_disease, answer.other_disease),
        )
        for system, answer in outcome.answers.items()
    ]
