"""From all of a case's mentions to its evidence: each finding once, and no pair that cancels."""

from dataclasses import replace

from kbtools.model.case import Case, MappedCase, Mention, Status
from kbtools.model.evidence import contradictions
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.reading.catalogue import Outcome
from kbtools.reading.policy import OUTRANKED

NO_FINDINGS = "No finding of this knowledge base was recognised in the case."

_INFERRED = ("measured", "normal", "surrogate", "partial denial")


def conclude(case: Case, outcome: Outcome, kb: KnowledgeBase) -> MappedCase:
    mentions = outcome.findings
    findings = {(mention.finding, mention.status): mention for mention in mentions}
    if len(findings) < len(mentions):
        stated_first = sorted(mentions, key=lambda mention: mention.method in _INFERRED)
        findings = {(each.finding, each.status): each for each in reversed(stated_first)}
        mentions = [each for each in mentions if findings[each.finding, each.status] is each]
    known = {disease.disease: disease for disease in reversed(outcome.known)}
    mapped = MappedCase(
        id=case.id,
        age=case.age,
        sex=case.sex,
        text=case.text,
        findings=tuple(mentions),
        known=tuple(disease for disease in outcome.known if known[disease.disease] is disease),
        left_out=_worth_telling(outcome),
        review=tuple({doubt.text: doubt for doubt in outcome.review}.values()),
        unmapped=tuple(dict.fromkeys(outcome.unmapped)),
        clues=tuple(outcome.clues),
        warnings=tuple(
            dict.fromkeys(outcome.warnings if findings else [*outcome.warnings, NO_FINDINGS])
        ),
        reference=case.reference,
        publication=case.publication,
    )
    if not any(status == "absent" for _, status in findings):
        return mapped
    return _settled(mapped, findings, kb)


def contradiction_warning(present: Mention, absent: Mention) -> str:
    clash = f"{present.name} is present ({present.text!r}), but "
    clash += "also" if present.finding == absent.finding else f"{absent.name}, which it implies, is"
    return f"Contradiction: {clash} absent ({absent.text!r}). Neither counts until one is removed."


def _worth_telling(outcome: Outcome) -> tuple[Mention, ...]:
    """A disease's name is not told as left out where the same words name a finding."""
    if not outcome.left_out:
        return ()
    named = {m.span for m in (*outcome.findings, *outcome.left_out) if m.method != "disease"}
    told = (
        m for m in outcome.left_out if m.method != "disease" or not m.span or m.span not in named
    )
    return tuple(dict.fromkeys(told))


def _settled(
    mapped: MappedCase, findings: dict[tuple[str, Status], Mention], kb: KnowledgeBase
) -> MappedCase:
    """What was present at any time in the illness counts. Only lists can contradict each other."""
    warnings, outranked = [], {}
    for found, denied in contradictions(mapped, kb.network):
        present, absent = findings[found, "present"], findings[denied, "absent"]
        times = {(each.attributes.time, each.attributes.date) for each in (present, absent)}
        if absent.span or absent.method in _INFERRED or (len(times) > 1 and not present.span):
            outranked[denied] = replace(absent, reason=OUTRANKED.reason)
            continue
        warnings.append(contradiction_warning(present, absent))
    left_out = sorted((*mapped.left_out, *outranked.values()), key=lambda m: m.span or (0, 0))
    return replace(
        mapped,
        findings=tuple(
            mention
            for mention in mapped.findings
            if mention.status == "present" or mention.finding not in outranked
        ),
        left_out=tuple(left_out),
        warnings=(*mapped.warnings, *warnings),
    )
