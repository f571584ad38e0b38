"""Differentials as CSV."""

from kbtools.model.case import CaseFailure
from kbtools.model.results import Diagnosis

CSV_COLUMNS = (
    *("case", "algorithm", "rank", "disease", "name", "probability", "stderr", "score"),
    *("log_evidence", "reference_rank", "unmapped", "warnings", "error"),
)


def diagnosis_rows(result: Diagnosis | CaseFailure) -> list[tuple[object, ...]]:
    """Rows under `CSV_COLUMNS`: one for each disease, or one for a failure."""
    if isinstance(result, CaseFailure):
        return [(result.case, *[None] * (len(CSV_COLUMNS) - 2), result.error)]
    whole = (
        result.posterior.log_evidence,
        result.reference_rank,
        "; ".join(result.case.unmapped),
        " ".join(result.warnings),
        None,
    )
    return [
        (result.case.id, result.algorithm, *vars(line).values(), *whole) for line in result.ranking
    ]
