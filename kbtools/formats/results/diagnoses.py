"""Differentials as CSV."""

from kbtools.model.case import CaseFailure
from kbtools.model.results import Diagnosis

CSV_COLUMNS = (
    *("case", "algorithm", "rank", "disease", "name", "probability", "stderr", "score"),
    *("log_evidence", "reference_rank", "unmapped", "warnings", "error"),
    *("mondo", "urgency", "known", "problem", "subtypes", "broader"),
    *("no_disease", "other_disease", "dangers", "other_forms"),
)


def diagnosis_rows(result: Diagnosis | CaseFailure) -> list[tuple[object, ...]]:
    """Rows under `CSV_COLUMNS`: one for each disease, or one for a failure."""
    if isinstance(result, CaseFailure):
        return [tuple(map(result.to_dict().get, CSV_COLUMNS))]
    whole = {
        "case": result.case.id,
        "algorithm": result.algorithm,
        "log_evidence": result.posterior.log_evidence,
        "reference_rank": result.reference_rank,
        "unmapped": "; ".join(result.case.unmapped),
        "warnings": " ".join(result.warnings),
        "no_disease": result.no_disease,
        "other_disease": result.other_disease,
        "dangers": "; ".join(danger.disease for danger in result.dangers or ()),
    }
    return [tuple(map((whole | line.cells()).get, CSV_COLUMNS)) for line in result.ranking]
