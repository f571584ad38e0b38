"""The parts of the differential algorithm's answer, in the order in which a clinician reads."""

from collections.abc import Iterator, Sequence

from kbtools.model.results import ClinicalProblem, Diagnosis, RankedDisease, Relative
from kbtools.reports.plain_text import aligned, listed, probability_text

_NOTABLE = 0.005
_PRESSING = ("urgent", "emergency")

Lines = list[RankedDisease]


def by_problem(diagnosis: Diagnosis) -> tuple[list[tuple[ClinicalProblem, Lines]], Lines]:
    """Each problem that stands out with its notable rows, and all the other rows."""
    notable = [line for line in diagnosis.ranking if (line.probability or 0) >= _NOTABLE]
    grouped = [
        (problem, lines)
        for problem in diagnosis.problems or ()
        if (lines := [line for line in notable if line.problem == problem.number])
    ]
    shown = {line.disease for _, lines in grouped for line in lines}
    return grouped, [line for line in diagnosis.ranking if line.disease not in shown]


def tags_of(line: RankedDisease) -> list[str]:
    """What a reader should see beside a disease: that it cannot wait, or is already known."""
    return [urgency for urgency in _PRESSING if urgency == line.urgency] + ["known"] * line.known


def relatives_of(line: RankedDisease) -> dict[str, list[Relative]]:
    """The forms that are notable, and the broader diseases that add notably, under labels."""
    least = (line.probability or 0) + _NOTABLE
    return {
        "Subtypes": [each for each in line.subtypes if each.probability >= _NOTABLE],
        "A form of": [each for each in line.broader if each.probability >= least],
        "Other forms": [each for each in line.other_forms if each.probability >= _NOTABLE],
    }


def problems(diagnosis: Diagnosis) -> Iterator[str]:
    """Each problem that stands out with its diseases, and then the other rows in paragraphs."""
    grouped, rest = by_problem(diagnosis)
    references = {reference.disease for reference in diagnosis.references}
    cells = [
        [f"  {line.rank}", " ".join(line.name.split()), _chance(line.probability)]
        for _, lines in grouped
        for line in lines
    ]
    rows = iter(aligned(cells, left=1))
    for problem, lines in grouped:
        names = [finding.name for finding in problem.findings]
        yield from listed(f"Problem {problem.number}", names, lines=1)
        for line in lines:
            marks = [", ".join(tags_of(line)), "<- reference" * (line.disease in references)]
            yield "  ".join([next(rows), *filter(None, marks)])
            for label, relatives in relatives_of(line).items():
                yield from listed(label, _named(relatives), " " * 9, lines=1)
    if not grouped:
        yield "  No disease of the knowledge base stands out."
    notable = [line for line in rest if (line.probability or 0) >= _NOTABLE]
    yield from listed("Less likely" if grouped else "The likeliest", _named(notable))
    yield from listed(f"Under {_NOTABLE}", [line.name for line in rest[len(notable) :]])


def none_of_these(diagnosis: Diagnosis) -> Iterator[str]:
    other, none = _chance(diagnosis.other_disease), _chance(diagnosis.no_disease)
    yield ""
    well = "" if diagnosis.no_disease is None else f"; no disease {none}"
    yield f"  None of these: a disease that the knowledge base lacks {other}{well}"
    names = [finding.name for finding in diagnosis.unexplained or ()]
    yield from listed("Unexplained", names, "    ", lines=2)


def dangers(diagnosis: Diagnosis) -> Iterator[str]:
    if diagnosis.dangers:
        cells = [[f"  {each.name}", _chance(each.probability)] for each in diagnosis.dangers]
        yield from ("", "  Dangerous, and not ruled out")
        for row, danger in zip(aligned(cells, left=0), diagnosis.dangers, strict=True):
            yield f"{row}  to settle it: {danger.finding_name}" if danger.finding_name else row


def _named(diseases: Sequence[Relative | RankedDisease]) -> list[str]:
    return [f"{each.name} {_chance(each.probability)}" for each in diseases]


def _chance(probability: float | None) -> str:
    return probability_text(probability) if probability and probability >= 0.001 else "<0.001"
