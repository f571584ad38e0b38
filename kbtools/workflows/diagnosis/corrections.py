"""A person's corrections to how a case was read, for that case or for good."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from kbtools.formats.results.sssom import append_decision, drop_decisions, read_decisions
from kbtools.model.case import Doubt, KnownDisease, MappedCase, Mention, Span
from kbtools.model.errors import InputError
from kbtools.model.evidence import contradictions
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold
from kbtools.model.language import Decision
from kbtools.reading.conclusion import NO_FINDINGS, contradiction_warning

CORRECTED = "corrected"
_REMOVED = "removed by hand"
_OVERRULED = "a correction contradicts it"
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, kw_only=True)
class Correction:
    """Take the finding `remove` out of a case, put `add` in with a `status`, or both.

    With the status known, both are ids of diseases. `words` are the case's own words for it, if
    any; a doubt about them is then settled.
    """

    add: str | None = None
    remove: str | None = None
    status: Literal["present", "absent", "known"] = "present"
    words: str = ""


def corrected(case: MappedCase, corrections: Iterable[Correction], kb: KnowledgeBase) -> MappedCase:
    """The case after each correction in turn. Whatever contradicts one is left out."""
    outdated = _contradiction_warnings(case, kb)
    for correction in corrections:
        case = _apply(case, correction, kb)
    outdated -= _contradiction_warnings(case, kb)
    if case.findings:
        outdated.add(NO_FINDINGS)
    return replace(case, warnings=tuple(w for w in case.warnings if w not in outdated))


def keep_as_review(correction: Correction, kb: KnowledgeBase, path: Path) -> None:
    """Record that the words mean `add`, and never `remove`, in place of any contrary review."""
    phrase = " ".join(correction.words.split())
    is_disease = correction.status == "known"
    if not phrase or (is_disease and correction.remove) or correction.add == correction.remove:
        raise InputError("a review says which finding some words mean. Give words and a finding.")
    verdicts = {id_: id_ == correction.add for id_ in (correction.remove, correction.add) if id_}
    names = {id_: _name(id_, kb, is_disease=is_disease) for id_ in verdicts}
    if unknown := [id_ for id_, name in names.items() if name is None]:
        raise InputError(f"this knowledge base has no finding {unknown[0]!r}. Search for another.")
    earlier = read_decisions(path)
    contrary = {*verdicts, *(kb.network.disease_ids if is_disease else ())}  # It means just one.
    drop_decisions(
        path, [d for d in earlier if fold(d.phrase) == fold(phrase) and d.finding in contrary]
    )
    for id_, accepted in verdicts.items():
        decision = Decision(phrase=phrase, finding=id_, accepted=accepted, name=names[id_] or "")
        append_decision(path, decision)


def _apply(case: MappedCase, correction: Correction, kb: KnowledgeBase) -> MappedCase:
    add, remove, words = correction.add, correction.remove, correction.words
    name = _name(add, kb, is_disease=correction.status == "known") if add else ""
    if name is None:
        warning = f"A correction adds {add!r}, which this knowledge base lacks. It was passed over."
        return replace(case, warnings=(*case.warnings, warning))
    span = _span_of(words, case, {add, remove})
    case = replace(
        case,
        review=tuple(doubt for doubt in case.review if doubt.text != words),
        unmapped=tuple(phrase for phrase in case.unmapped if phrase != words),
        left_out=tuple(m for m in case.left_out if (m.finding, m.text) != (add, words)),
    )
    if remove or not add or correction.status != "present":
        case = _without_clues(case, words)
    if correction.status == "known":
        known = [each for each in case.known if each.disease not in (add, remove)]
        added = [KnownDisease(disease=add, name=name, text=words, span=span)] if add else []
        gone = [_as_mention(each) for each in case.known if each.disease == remove]
        return replace(case, known=(*known, *added), left_out=(*case.left_out, *gone))
    if not add:
        return _without(case, {remove}, _REMOVED)
    mention = Mention(
        finding=add, name=name, status=correction.status, text=words, method=CORRECTED, span=span
    )
    said = next((m for m in case.findings if m.finding == add), None)
    if said and not words:
        mention = replace(mention, text=said.text, span=said.span)
    others = (m for m in case.findings if m.finding not in (add, remove))
    case = replace(case, findings=(*others, mention))
    clashing = {f for pair in contradictions(case, kb.network) if add in pair for f in pair}
    return _without(case, clashing - {add}, _OVERRULED)


def _without(case: MappedCase, findings: Container[str | None], reason: str) -> MappedCase:
    """What the case itself said stays in sight, among the mentions that are left out."""
    gone = (m for m in case.findings if m.finding in findings and (m.text or reason != _REMOVED))
    return replace(
        case,
        findings=tuple(m for m in case.findings if m.finding not in findings),
        left_out=(*case.left_out, *(replace(m, reason=reason) for m in gone)),
    )


def _without_clues(case: MappedCase, words: str) -> MappedCase:
    """Words that are denied or taken back are no clues, unless the story says them elsewhere."""
    said = Counter(_WORD.findall(words.lower()))
    left = ((clue, clue.count - (0 if clue.finding else said[clue.word])) for clue in case.clues)
    return replace(case, clues=tuple(replace(c, count=count) for c, count in left if count > 0))


def _as_mention(known: KnownDisease) -> Mention:
    return Mention(
        finding=known.disease,
        name=known.name,
        status="present",
        text=known.text,
        method="disease",
        span=known.span,
        reason=_REMOVED,
    )


def _span_of(words: str, case: MappedCase, findings: set[str | None]) -> Span | None:
    """Where the words were read as one of the findings, or were doubted, or else first stand."""
    if not words:
        return None
    mentions = (m for m in (*case.findings, *case.left_out) if m.finding in findings)
    marks: tuple[Mention | Doubt, ...] = (*mentions, *case.review)
    span = next((mark.span for mark in marks if mark.text == words), None)
    return span or _first_whole(words, case.text)


def _first_whole(words: str, text: str) -> Span | None:
    end = 0
    while (start := text.find(words, end)) >= 0:
        end = start + len(words)
        if not _WORD.search(text[start - 1 : start] + text[end : end + 1]):
            return start, end
    return None


def _name(id_: str, kb: KnowledgeBase, *, is_disease: bool = False) -> str | None:
    network = kb.network
    row = (network.disease_index if is_disease else network.finding_index).get(id_)
    names = network.disease_names if is_disease else network.finding_names
    return None if row is None else names[row]


def _contradiction_warnings(case: MappedCase, kb: KnowledgeBase) -> set[str]:
    mentions = {(mention.finding, mention.status): mention for mention in case.findings}
    return {
        contradiction_warning(mentions[found, "present"], mentions[denied, "absent"])
        for found, denied in contradictions(case, kb.network)
    }
