"""A study's outcomes as CSV: ranks.csv for `compare`, and cases.csv for people."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from kbtools.evaluation.outcome import Outcome
from kbtools.formats.delimited import write_rows
from kbtools.model.case import NO_DISEASE

_CASE_COLUMNS = (
    *("case", "reference", "not_in_kb", "present", "absent", "unmapped", "leaked", "system"),
    *("rank", "all_ranks", "broader_rank", "leader", "probability", "r", "sampling_error", "error"),
    *("no_disease", "other_disease"),
)


def write_study_csv(outcomes: Iterable[Outcome], systems: Sequence[str], folder: Path) -> None:
    with (
        (folder / "ranks.csv").open("w", encoding="utf-8", newline="") as ranks,
        (folder / "cases.csv").open("w", encoding="utf-8", newline="") as details,
    ):
        write_rows(ranks, [["case", *systems]])
        write_rows(details, [_CASE_COLUMNS])
        for outcome in outcomes:
            if outcome.answers and not (outcome.leaked or outcome.well):
                write_rows(ranks, [[outcome.case, *(a.rank for a in outcome.answers.values())]])
            write_rows(details, _case_rows(outcome))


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
