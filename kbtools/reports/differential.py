"""A differential for the terminal, as plain text."""

import math
from collections.abc import Iterator, Sequence
from textwrap import fill

from kbtools.model.case import MappedCase
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.settings import EvidenceSettings
from kbtools.model.notebook import DISCLAIMER
from kbtools.model.results import (
    Combination,
    Diagnosis,
    DiseaseReasons,
    Question,
    RankedDisease,
    Reason,
    ReferenceRank,
)
from kbtools.reports.terminal import printable

_WIDTH = 100
_REASONS_SHOWN = 6
_READINGS = {
    "marginal": "diseases may occur together, so probabilities need not sum to 1",
    "exclusive": "assumes exactly one disease",
    "score": "scores, not probabilities",
}


def heading(kb: KnowledgeBase) -> str:
    """Which knowledge base is speaking, how it weighs evidence, and how far to trust it."""
    plain = EvidenceSettings().model_dump()
    bent = [f"{name} {value:g}" for name, value in kb.settings.evidence if value != plain[name]]
    lines = [
        f"Knowledge base: {kb.title} ({kb.size})",
        f"Evidence settings: {', '.join(bent)}" if bent else "",
        kb.settings.kb.standing,
        DISCLAIMER,
    ]
    return printable("\n".join(fill(line, _WIDTH) for line in lines if line))


def patient_title(case: MappedCase) -> str:
    age = None if case.age is None else f"age {case.age:.3g}"
    return ", ".join(filter(None, [f"Case {case.id}", case.sex, age]))


def describe_case(case: MappedCase) -> str:
    """The patient, the findings that were used, and the phrases that were not."""
    doubts = [
        f'"{doubt.text}"' + (f" ({doubt.candidates[0].name}?)" if doubt.candidates else "")
        for doubt in case.review
    ]
    lines = [
        patient_title(case),
        *_listed("Present", [m.name for m in case.findings if m.status == "present"]),
        *_listed("Absent", [m.name for m in case.findings if m.status == "absent"]),
        *_listed("Doubtful, not used", doubts),
        *_listed("Unmapped, not used", [f'"{phrase}"' for phrase in case.unmapped]),
    ]
    return printable("\n".join(["", *lines]))


def describe_differential(diagnosis: Diagnosis) -> str:
    """The table of ranks, then the references' ranks, reasons and questions where there are any."""
    posterior = diagnosis.posterior
    notes = [_READINGS[posterior.kind]]
    if posterior.effective_sample_size is not None:
        notes.append(f"effective sample size {posterior.effective_sample_size:,.0f}")
    lines = ["", f"  {diagnosis.algorithm} ({'; '.join(notes)})", *_ranking(diagnosis)]
    lines += [f"  Reference: {_placing(reference)}" for reference in diagnosis.references]
    if diagnosis.explanation:
        lines += ["", *_combination(diagnosis.explanation.combination)]
        for reasons in diagnosis.explanation.diseases:
            lines += ["", *_reasons(reasons)]
    if diagnosis.questions is not None:
        lines += ["", *_questions(diagnosis.questions)]
    return printable("\n".join(lines))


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


def _listed(label: str, items: Sequence[str], indent: str = "  ") -> list[str]:
    text = f"{label}: {'; '.join(dict.fromkeys(items))}"
    hanging = indent + "  "
    wrapped = fill(text, _WIDTH, initial_indent=indent, subsequent_indent=hanging)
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
    if reference.name is None:
        return f'"{reference.reference}" is not in the knowledge base'
    return f"{reference.name}, {f'rank {reference.rank}' if reference.rank else 'unranked'}"


def _combination(combination: Combination) -> list[str]:
    names = " + ".join(combination.names) or "no disease of the knowledge base"
    if combination.probability is not None:
        names += f" (probability {probability_text(combination.probability)})"
    return _listed("Likeliest combination", [names])


def _reasons(reasons: DiseaseReasons) -> Iterator[str]:
    yield f"  {reasons.name} (prior {probability_text(reasons.prior)})"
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
