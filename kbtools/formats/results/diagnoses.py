"""Differentials as JSON lines and CSV."""

import json
import math
from dataclasses import asdict
from typing import Any

from kbtools.model.case import CaseFailure
from kbtools.model.results import Diagnosis

CSV_COLUMNS = (
    *("case", "algorithm", "rank", "disease", "name", "probability", "stderr", "score"),
    *("log_evidence", "reference_rank", "unmapped", "warnings", "error"),
)

_DECISIVE = 308.0
"""Stands for an infinite log10 ratio, which JSON cannot hold."""


def diagnosis_json(result: Diagnosis | CaseFailure) -> str:
    """One line of `diagnose --format jsonl`."""
    if isinstance(result, CaseFailure):
        return json.dumps({"case": result.case, "error": result.error})
    record: dict[str, Any] = {
        "case": result.case.id,
        "algorithm": result.algorithm,
        "log_evidence": result.posterior.log_evidence,
        "effective_sample_size": result.posterior.effective_sample_size,
        "reference_rank": result.reference_rank,
        "references": [vars(reference) for reference in result.references],
        "unmapped": result.case.unmapped,
        "review": [doubt.text for doubt in result.case.review],
        "warnings": result.warnings,
        "ranking": [vars(line) for line in result.ranking],
    }
    if result.explanation:
        record["explanation"] = asdict(result.explanation, dict_factory=_finite)
    if result.questions is not None:
        record["questions"] = [vars(question) for question in result.questions]
    return json.dumps(record, allow_nan=False)


def _finite(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {
        name: math.copysign(_DECISIVE, value) if value in (math.inf, -math.inf) else value
        for name, value in fields
    }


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
