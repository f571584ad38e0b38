"""A differential for the terminal, as plain text."""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from textwrap import fill

from kbtools.model.case import NO_DISEASE, MappedCase, is_well
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.notebook import DISCLAIMER
from kbtools.model.results import (
    Combination,
    Diagnosis,
    DiseaseReasons,
    Question,
    RankedDisease,
    Reason,
    ReferenceRank,
    Relative,
)
from kbtools.reports.terminal import printable

_WIDTH = 100
_REASONS_SHOWN = 6
_NOTABLE = 0.005
_BASES = "  A ratio rests on an estimate, unless another basis follows it in brackets."
_READINGS = {
    "marginal": "diseases may occur together, so probabilities need not sum to 1",
    "exclusive": "assumes exactly one disease",
    "score": "scores, not probabilities",
}


def heading(kb: KnowledgeBase, *, brief: bool = False) -> str:
    """Which knowledge base is speaking, how far to trust it and, unless brief, how it weighs."""
    lines = [
        f"Knowledge base: {kb.title} ({kb.size})",
        "" if brief else " ".join(weighing(kb)),
        f"{kb.settings.kb.standing} {DISCLAIMER}".strip() if brief else kb.settings.kb.standing,
        "" if brief else DISCLAIMER,
    ]
    return printable("\n".join(fill(line, _WIDTH) for line in lines if line))


def weighing(kb: KnowledgeBase) -> Iterator[str]:
    """Sentences on the evidence settings that are not the default, and on any fit."""
    bent = kb.settings.evidence.model_dump(exclude_defaults=True)
    if listed := ", ".join(f"{name} {value:g}" for name, value in bent.items()):
        yield f"Evidence settings: {listed}."
    if kb.settings.fitted.n:
        yield f"The differential's constants are fitted (n = {kb.settings.fitted.n:,})."


def patient_title(case: MappedCase) -> str:
    age = None if case.age is None else f"age {case.age:.3g}"
    return ", ".join(filter(None, [f"Case {case.id}", case.sex, age]))


def describe_case(case: MappedCase, *, brief: bool = False) -> str:
    """The patient, the findings that were used, and the phrases that were not.

    If brief, a long list ends with how many more it has.
    """
    doubts = [
        f'"{doubt.text}"' + (f" ({doubt.candidates[0].name}?)" if doubt.candidates else "")
        for doubt in case.review
    ]
    lists = {
        "Present": [m.name for m in case.findings if m.status == "present"],
        "Absent": [m.name for m in case.findings if m.status == "absent"],
        "Known": [known.name for known in case.known],
        "Doubtful, not used": doubts,
        "Unmapped, not used": [f'"{phrase}"' for phrase in case.unmapped],
    }
    lines = ["", patient_title(case)]
    for label, items in lists.items():
        room = (4 if label == "Present" else 1) if brief else None
        lines += _listed(label, items, lines=room)
    return printable("\n".join(lines))


def describe_differential(diagnosis: Diagnosis) -> str:
    """The ranking, then the references' ranks, reasons and questions where there are any."""
    if diagnosis.problems is None:
        lines = ["", _title(diagnosis), *_ranking(diagnosis), *_references(diagnosis)]
    else:
        lines = ["", *_problems(diagnosis), *_none_of_these(diagnosis), *_dangers(diagnosis)]
    questions = [] if diagnosis.questions is None else ["", *_questions(diagnosis.questions)]
    reasons = []
    if diagnosis.explanation:
        reasons += ["", *_combination(diagnosis.explanation.combination), _BASES]
        for each in diagnosis.explanation.diseases:
            reasons += ["", *_reasons(each)]
    rest = reasons + questions if diagnosis.problems is None else questions + reasons
    return printable("\n".join(lines + rest))


def probability_text(probability: float) -> str:
    """Three decimals, without rounding a possible thing to 0 or an uncertain one to 1."""
    if 0 < probability < 0.001:
        return f"{probability:.1e}"
    return ">0.999" if 0.999 < probability < 1 else f"{probability:.3f}"


def ratio_text(log10_ratio: float) -> str:
    """A likelihood ratio as "×12" or "÷3.5"."""
    sign, size = "×" if log10_ratio >= 0 else "÷", abs(log10_ratio)
    if math.isinf(size):
        return f"{sign}∞"
    if size >= 6:
        return f"{sign}1e{size:.0f}"
    return f"{sign}{10**size:,.{(size < 1) + (size < 0.1)}f}"


def _listed(
    label: str, items: Sequence[str], indent: str = "  ", *, lines: int | None = None
) -> list[str]:
    """A paragraph, which keeps to about so many `lines` if they are given."""
    items = list(dict.fromkeys(items))
    if lines:
        room = lines * (_WIDTH - 8) - len(indent + label) - 7
        fitting = max(1, bisect(list(accumulate(len(item) + 2 for item in items)), room))
        items[fitting:] = [f"and {len(items) - fitting} more"] * (len(items) > fitting)
    text = f"{label}: {'; '.join(items)}"
    wrapped = fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent + "  ")
    return [wrapped] if items else []


def _table(rows: Sequence[Sequence[str]], left: int) -> list[str]:
    """Columns aligned right, but for the one of names."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "".join(
            f"  {cell:{'<' if column == left else '>'}{widths[column]}}"
            for column, cell in enumerate(row)
        ).rstrip()
        for row in rows
    ]


def _problems(diagnosis: Diagnosis) -> Iterator[str]:
    """Each problem that stands out with its diseases, and then the other rows in a paragraph."""
    problems, known = diagnosis.problems or (), {each.disease for each in diagnosis.references}
    numbers = {problem.number for problem in problems}
    shown = [line for line in diagnosis.ranking if line.problem in numbers and _notable(line)]
    cells = [[f"  {line.rank}", " ".join(line.name.split()), _value(line), ""] for line in shown]
    rows = dict(zip((line.disease for line in shown), _table(cells, left=1), strict=True))
    for problem in problems:
        if own := [line for line in shown if line.problem == problem.number]:
            names = [finding.name for finding in problem.findings]
            yield from _listed(f"Problem {problem.number}", names, lines=1)
        for line in own:
            tags = [*tags_of(line), *["<- reference"] * (line.disease in known)]
            yield f"{rows[line.disease]}  {', '.join(tags)}".rstrip()
            yield from _listed("Subtypes", _relatives(line.subtypes), " " * 9, lines=1)
            yield from _listed("A form of", _relatives(line.broader), " " * 9, lines=1)
    if not shown:
        yield "  No disease of the knowledge base stands out."
    rest = [line for line in diagnosis.ranking if line.disease not in rows]
    named = [f"{line.name} {_value(line)}" for line in rest if _notable(line)]
    yield from _listed("Less likely" if shown else "The likeliest", named)
    yield from _listed(f"Under {_NOTABLE}", [line.name for line in rest if not _notable(line)])
    yield from _references(diagnosis)


def _notable(line: RankedDisease) -> bool:
    return (line.probability or 0) >= _NOTABLE


def tags_of(line: RankedDisease) -> list[str]:
    """What a reader should see beside a disease: that it cannot wait, or is already known."""
    pressing = [line.urgency] if line.urgency in ("urgent", "emergency") and line.urgency else []
    return [*pressing, *["known"] * line.known]


def _relatives(relatives: Sequence[Relative]) -> list[str]:
    return [f"{each.name} {probability_text(each.probability)}" for each in relatives]


def _none_of_these(diagnosis: Diagnosis) -> Iterator[str]:
    other, none = (
        _short(chance or 0) for chance in (diagnosis.other_disease, diagnosis.no_disease)
    )
    yield ""
    yield f"  None of these: a disease that the knowledge base lacks {other}; no disease {none}"
    names = [finding.name for finding in diagnosis.unexplained or ()]
    yield from _listed("Unexplained", names, "    ", lines=2)


def _short(probability: float) -> str:
    return "<0.001" if probability < 0.001 else probability_text(probability)


def _dangers(diagnosis: Diagnosis) -> Iterator[str]:
    if diagnosis.dangers:
        cells = [
            [f"  {each.name}", probability_text(each.probability)] for each in diagnosis.dangers
        ]
        yield from ("", "  Dangerous, and not ruled out")
        for row, danger in zip(_table(cells, left=0), diagnosis.dangers, strict=True):
            yield f"{row}  check: {danger.finding_name}" if danger.finding_name else row


def _title(diagnosis: Diagnosis) -> str:
    posterior = diagnosis.posterior
    notes = [_READINGS[posterior.kind]]
    if posterior.effective_sample_size is not None:
        notes.append(f"effective sample size {posterior.effective_sample_size:,.0f}")
    return f"  {diagnosis.algorithm} ({'; '.join(notes)})"


def _references(diagnosis: Diagnosis) -> list[str]:
    return [f"  Reference: {_placing(reference)}" for reference in diagnosis.references]


def _ranking(diagnosis: Diagnosis) -> list[str]:
    sampled = diagnosis.posterior.effective_sample_size is not None
    known = {reference.disease for reference in diagnosis.references}
    measure = "Score" if diagnosis.posterior.kind == "score" else "Probability"
    header = ["Rank", "Disease", measure, "Std. error" if sampled else "", ""]
    rows = [
        [
            str(line.rank or "-"),
            " ".join(line.name.split()),
            _value(line),
            probability_text(line.stderr or 0) if sampled else "",
            "<- reference" if line.disease in known else "",
        ]
        for line in diagnosis.ranking
    ]
    return _table([header, *rows], left=1)


def _value(line: RankedDisease) -> str:
    if line.probability is not None:
        return probability_text(line.probability)
    return "unranked" if line.score is None else f"{line.score:.4g}"


def _placing(reference: ReferenceRank) -> str:
    if is_well(reference.reference):
        return NO_DISEASE
    if reference.name is None:
        return f'"{reference.reference}" is not in the knowledge base'
    return f"{reference.name}, {f'rank {reference.rank}' if reference.rank else 'unranked'}"


def _combination(combination: Combination) -> list[str]:
    names = str(combination)
    if combination.probability is not None:
        names += f" (probability {probability_text(combination.probability)})"
    return _listed("Likeliest combination", [names])


def _reasons(reasons: DiseaseReasons) -> Iterator[str]:
    yield f"  {reasons.name} (prior {probability_text(reasons.prior)}, {reasons.prior_basis})"
    yield from _listed("Risks, in the prior", _strongest(reasons.risks), "    ")
    yield from _listed("For", _strongest(reasons.supporting), "    ")
    yield from _listed("Against", _strongest(reasons.opposing), "    ")
    yield from _listed("Unexplained", _strongest(reasons.unexplained), "    ")
    if rival := reasons.runner_up:
        prior = [f"prior {ratio_text(rival.log10_prior_ratio)}"] if rival.log10_prior_ratio else []
        differences = [*_strongest(rival.findings), *prior] or ["nothing separates them"]
        yield from _listed(f"Versus {rival.name}", differences, "    ")


def _strongest(reasons: Sequence[Reason]) -> list[str]:
    shown = [
        ("absent " if reason.status == "absent" else "")
        + reason.name
        + (f" (through {reason.via})" if reason.via else "")
        + (f" {ratio_text(reason.log10_ratio)}" if reason.log10_ratio else "")
        + (f" [{reason.basis}]" if reason.basis and reason.basis.kind != "estimated" else "")
        for reason in reasons[:_REASONS_SHOWN]
    ]
    return shown + [f"and {len(reasons) - len(shown)} more"] * (len(reasons) > len(shown))


def _questions(questions: Sequence[Question]) -> list[str]:
    if not questions:
        return ["  No further finding would change the differential."]
    costed = any(question.cost for question in questions)
    rows = [
        [q.name, probability_text(q.probability), f"{q.bits:.3f}", str(q.cost or "")]
        for q in questions
    ]
    return _table([["Ask next", "Chance", "Bits", "Cost" * costed], *rows], left=0)
