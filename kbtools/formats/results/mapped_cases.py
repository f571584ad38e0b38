"""Mapped cases as JSON lines, which can be corrected in an editor and read back as cases."""

from typing import Any

from kbtools.model.case import CaseFailure, Doubt, KnownDisease, MappedCase, Mention, Span


def mapped_record(case: MappedCase | CaseFailure) -> dict[str, Any]:
    """A case's line. `start` and `end` count characters of its text; a listed finding has none."""
    if isinstance(case, CaseFailure):
        return {"case": case.case, "error": case.error}
    return {
        "case": case.id,
        "age": int(case.age) if case.age is not None and case.age % 1 == 0 else case.age,
        "sex": case.sex,
        "findings": [_finding(mention) for mention in case.findings],
        "known": [_known(disease) for disease in case.known],
        "left_out": [_finding(mention) | {"reason": mention.reason} for mention in case.left_out],
        "review": [_doubt(doubt) for doubt in case.review],
        "unmapped": list(case.unmapped),
        "warnings": list(case.warnings),
        "reference": list(case.reference),
        "publication": case.publication,
    }


def _finding(mention: Mention) -> dict[str, Any]:
    fields = ("finding", "name", "status", "text", "method")
    own = {field: getattr(mention, field) for field in fields}
    return own | _offsets(mention.span) | vars(mention.attributes)


def _known(known: KnownDisease) -> dict[str, Any]:
    return {"disease": known.disease, "name": known.name, "text": known.text} | _offsets(known.span)


def _doubt(doubt: Doubt) -> dict[str, Any]:
    candidates = [
        {"finding": c.finding, "name": c.name, "score": c.score} for c in doubt.candidates
    ]
    return {"text": doubt.text, "candidates": candidates, "reason": doubt.reason} | _offsets(
        doubt.span
    )


def _offsets(span: Span | None) -> dict[str, int | None]:
    return dict(zip(("start", "end"), span or (None, None), strict=True))
