"""A study's outcomes as CSV: ranks.csv for `compare`, and cases.csv for people."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from kbtools.evaluation.outcome import Outcome
from kbtools.formats.delimited import write_rows

_CASE_COLUMNS = (
    *("case", "reference", "not_in_kb", "present", "absent", "unmapped", "leaked", "system"),
    *("rank", "all_ranks", "broader_rank", "leader", "probability", "r", "sampling_error", "error"),
)


def write_study_csv(outcomes: Iterable[Outcome], systems: Sequence[str], folder: Path) -> None:
    with (
        (folder / "ranks.csv").open("w", encoding="utf-8", newline="") as ranks,
        (folder / "cases.csv").open("w", encoding="utf-8", newline="") as details,
    ):
        write_rows(ranks, [["case", *systems]])
        write_rows(details, [_CASE_COLUMNS])
        for outcome in outcomes:
            if outcome.answers and not outcome.leaked:
                write_rows(ranks, [[outcome.case, *(a.rank for a in outcome.answers.values())]])
            write_rows(details, _case_rows(outcome))


def _case_rows(outcome: Outcome) -> list[tuple[object, ...]]:
    if not outcome.answers:
        return [(outcome.case, *[None] * (len(_CASE_COLUMNS) - 2), "no reference diagnosis")]
    return [
        (
            *(outcome.case, "; ".join(outcome.diagnoses), "; ".join(outcome.unknown)),
            *(outcome.present, outcome.absent, outcome.unmapped, outcome.leaked, system),
            *(answer.rank, "; ".join(str(rank or "unranked") for rank in answer.ranks)),
            *(answer.broader_rank, answer.leader, answer.probability, answer.r),
            *(answer.sampling_error, answer.failure),
        )
        for system, answer in outcome.answers.items()
    ]
