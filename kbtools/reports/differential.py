"""A differential for the terminal, as plain text."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from kbtools.model.case import NO_DISEASE, MappedCase, is_well
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.settings import About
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
from kbtools.reports.clinical import dangers, none_of_these, problems
from kbtools.reports.plain_text import WIDTH, aligned, listed, probability_text, ratio_text
from kbtools.reports.terminal import printable

_REASONS_SHOWN = 6
_BASES = "  A ratio rests on an estimate, unless another basis follows it in brackets."
_READINGS = {
    "marginal": "diseases may occur together, so probabilities need not sum to 1",
    "exclusive": "assumes exactly one disease",
    "score": "scores, not probabilities",
}


def heading(kb: KnowledgeBase, *, brief: bool = False) -> str:
    """Which knowledge base is speaking, how far to trust it and, unless brief, how it weighs."""
    is_named = kb.title != About().name
    lines = [
        f"Knowledge base: {kb.title} ({kb.size})" if is_named else f"Knowledge base: {kb.size}",
        "" if brief else " ".join(weighing(kb)),
        f"{kb.settings.kb.standing} {DISCLAIMER}".strip() if brief else kb.settings.kb.standing,
        "" if brief else DISCLAIMER,
    ]
    return printable("\n".join(fill(line, WIDTH) for line in lines if line))


def weighing(kb: KnowledgeBase) -> Iterator[str]:
    """Sentences on the evidence settings that are not the default, and on any fit."""
    bent = kb.settings.evidence.model_dump(exclude_defaults=True)
    if settings := ", ".join(f"{name} {value:g}" for name, value in bent.items()):
        yield f"Evidence settings: {settings}."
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
        lines += listed(label, items, lines=room)
    return printable("\n".join(lines))


def describe_differential(diagnosis: Diagnosis) -> str:
    """The ranking, then the references' ranks, reasons and questions where there are any."""
    if diagnosis.problems is None:
        lines = ["", _title(diagnosis), *_ranking(diagnosis), *_references(diagnosis)]
        if diagnosis.other_disease is not None:
            lines += none_of_these(diagnosis)
    else:
        lines = [
            "",
            *problems(diagnosis),
            *_references(diagnosis),
            *none_of_these(diagnosis),
            *dangers(diagnosis),
        ]
    questions = [] if diagnosis.questions is None else ["", *_questions(diagnosis.questions)]
    reasons = []
    if diagnosis.explanation:
        reasons += ["", *_combination(diagnosis.explanation.combination), _BASES]
        for each in diagnosis.explanation.diseases:
            reasons += ["", *_reasons(each)]
    rest = reasons + questions if diagnosis.problems is None else questions + reasons
    return printable("\n".join(lines + rest))


def describe_briefly(diagnosis: Diagnosis) -> str:
    """One line: the case, its leading disease, any other dangers, and the reference's rank."""
    leader = next(iter(diagnosis.ranking), None)
    parts = [f"{leader.name} {_value(leader)}" if leader else "nothing is ranked"]
    if leader and leader.urgency == "emergency":
        parts[0] += " (emergency)"
    if (diagnosis.no_disease or 0) >= 0.5:
        parts.insert(0, f"no disease {probability_text(diagnosis.no_disease or 0)}")
    others = [d.name for d in diagnosis.dangers or () if not leader or d.disease != leader.disease]
    if others:
        parts.append(f"not ruled out: {', '.join(others)}")
    if diagnosis.references:
        parts.append(f"reference rank {diagnosis.reference_rank or 'none'}")
    return printable(" ".join(f"{diagnosis.case.id}: {'; '.join(parts)}".split()))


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
    return aligned([header, *rows], left=1)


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
    return listed("Likeliest combination", [names])


def _reasons(reasons: DiseaseReasons) -> Iterator[str]:
    yield f"  {reasons.name}"
    yield from listed(
        "Prior", [f"{probability_text(reasons.prior)}, {reasons.prior_basis}"], "    "
    )
    yield from listed("Risks, in the prior", _strongest(reasons.risks), "    ")
    yield from listed("For", _strongest(reasons.supporting), "    ")
    if reasons.log10_clue_ratio:
        words = ", ".join(reasons.clues) or "none for it"
        yield from listed(
            "Words", [f"{words} ({ratio_text(reasons.log10_clue_ratio)} in all)"], "    "
        )
    yield from listed("Against", _strongest(reasons.opposing), "    ")
    yield from listed("Unexplained", _strongest(reasons.unexplained), "    ")
    if rival := reasons.runner_up:
        ratios = {"words": rival.log10_clue_ratio, "prior": rival.log10_prior_ratio}
        others = [f"{name} {ratio_text(ratio)}" for name, ratio in ratios.items() if ratio]
        differences = [*_strongest(rival.findings), *others] or ["nothing separates them"]
        yield from listed(f"Versus {rival.name}", differences, "    ")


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
    return aligned([["Ask next", "Chance", "Bits", "Cost" * costed], *rows], left=0)
