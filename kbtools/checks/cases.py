"""Rules about a project's cases, which are its regression tests."""

from collections.abc import Iterator

from kbtools.checks.rule import Checked, Fault, rule
from kbtools.model.case import Case, CaseFailure, is_well
from kbtools.model.evidence import contradictions
from kbtools.model.kb.knowledge_base import Row
from kbtools.model.near_match import did_you_mean


@rule("unreadable-case", "error", "")
def unreadable_case(project: Checked) -> Iterator[Fault]:
    """A case that cannot be read tests nothing. Its message carries the remedy."""
    for file, case in project.cases:
        if isinstance(case, CaseFailure):
            line = (case.place and case.place.line) or 1
            yield Fault(case.case, case.message, {"file": file, "line": line})


@rule("unknown-reference", "error", "Give a disease's id, name or synonym.")
def unknown_reference(project: Checked) -> Iterator[Fault]:
    """A known diagnosis that the knowledge base lacks can never be ranked."""
    for case, origin in _readable(project):
        for reference in case.reference:
            if not is_well(reference) and project.mapper().reference_id(reference) is None:
                guess = did_you_mean(reference, project.kb.diseases["name"].tolist())
                message = f"the case {case.id} refers to no disease: {reference!r}.{guess}"
                yield Fault(case.id, message, origin)


@rule("unknown-case-finding", "warning", "Correct it, or add a synonym: `kbtools map-case` helps.")
def unknown_case_finding(project: Checked) -> Iterator[Fault]:
    """A finding that a case lists, and that maps to nothing, was perhaps renamed or deleted."""
    for case, origin in _readable(project):
        if case.positive or case.negative:
            mapped = project.mapper().map(Case(positive=case.positive, negative=case.negative))
            for phrase in [*mapped.unmapped, *(doubt.text for doubt in mapped.review)]:
                yield Fault(
                    case.id, f"the case {case.id} lists no known finding: {phrase!r}.", origin
                )


@rule("unusable-case", "warning", "See what `kbtools map-case` makes of it.")
def unusable_case(project: Checked) -> Iterator[Fault]:
    """A case with no findings cannot be ranked, and a contradiction takes two out of play."""
    for case, origin in _readable(project):
        mapped = project.mapper().map(case)
        if not mapped.findings:
            yield Fault(case.id, f"the case {case.id} has no findings.", origin)
        for found, denied in contradictions(mapped, project.kb.network):
            yield Fault(case.id, f"the case {case.id} has {found} and denies {denied}.", origin)


@rule("duplicate-case", "warning", "Give one of them another id.")
def duplicate_case(project: Checked) -> Iterator[Fault]:
    """Results are reported by a case's id."""
    first: dict[str, Row] = {}
    for case, origin in _readable(project):
        if (earlier := first.setdefault(case.id, origin)) is not origin:
            yield Fault(
                case.id, f"the case id {case.id} is also used in {earlier['file']}.", origin
            )


def _readable(project: Checked) -> Iterator[tuple[Case, Row]]:
    for file, case in project.cases:
        if isinstance(case, Case):
            yield case, {"file": file, "line": (case.place and case.place.line) or 1}
