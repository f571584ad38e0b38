"""An analysed text and its measurements, as the mentions that a mapped case shows."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from kbtools.model.attributes import Attributes
from kbtools.model.case import Doubt, KnownDisease, Mention, Span, Status
from kbtools.reading.annotations.assertion import is_narrowed
from kbtools.reading.annotations.time import time_of_disease
from kbtools.reading.catalogue import Catalogue, Outcome, Resolve
from kbtools.reading.claims import Claim
from kbtools.reading.measurements import Reading
from kbtools.reading.policy import presents, select
from kbtools.reading.prose import Analysis, Prose
from kbtools.reading.unmapped import clinical_phrases
from kbtools.reading.words.lexicon import Word
from kbtools.reading.words.worded import Worded


@dataclass
class Passage(Outcome):
    """An outcome, with the words that no finding, measurement or cue accounts for."""

    covered: list[tuple[Analysis, set[int]]] = field(default_factory=list)

    @property
    def leftover(self) -> list[Word]:
        return [
            word
            for analysis, covered in self.covered
            for at, word in enumerate(analysis.sentence.words)
            if word.key and at not in covered and "cue" not in analysis.annotations.marks[at]
        ]


def passage_of(
    prose: Prose, readings: Iterable[Reading], catalogue: Catalogue, resolve: Resolve | None = None
) -> Passage:
    """What a text says, its measurements included, in the order of its words.

    `resolve` is given the phrases of history that are no wording of the knowledge base.
    """
    passage = Passage()
    readings = list(readings)
    for reading in readings:
        place = prose.attributes_at(reading.span) if reading.doubt and reading.span else None
        add_reading(passage, reading, place)
    waiting = sorted((reading.span for reading in readings if reading.span), reverse=True)
    latest, explained = (0, 0), set[str]()
    for analysis in prose.analyses:
        sentence, marks = analysis.sentence, analysis.annotations.marks
        measured = set(_positions(sentence, latest) if latest[1] > sentence.spans[0][0] else ())
        while waiting and waiting[-1][0] < sentence.spans[-1][1]:
            latest = waiting.pop()
            measured.update(_positions(sentence, latest))
        covered = set(measured)
        has_value = sentence.any_is(measured, "number")
        for claim in analysis.claims:
            is_apart = not measured.issuperset(claim.match.positions)
            if is_apart or (not has_value and claim.match.is_verbatim):
                _add_claim(passage, claim, analysis, catalogue)
                if claim.verdict != "limited" and (
                    claim.kind != "disease" or claim.rule.outcome == "known"
                ):
                    covered.update(claim.match.positions)
        explained.update(sentence.words[position].key for position in covered)
        for span in clinical_phrases(sentence, marks, covered, explained):
            text = sentence.text[slice(*span)]
            if resolve and _is_history(analysis, span) and (disease := resolve(text)):
                name = catalogue.diseases[disease]
                passage.known.append(KnownDisease(disease=disease, name=name, text=text, span=span))
            else:
                passage.unmapped.append(text)
        passage.covered.append((analysis, covered))
    for mentions in (passage.findings, passage.left_out):
        mentions.sort(key=lambda mention: mention.span or (0, 0))
    return passage


def add_reading(outcome: Outcome, reading: Reading, place: Attributes | None = None) -> None:
    """A measurement goes through the policy as any mention does."""
    if reading.doubt and (place is None or presents(place)):
        outcome.review.append(reading.doubt)
    for mention in reading.mentions:
        attributes = mention.attributes
        is_unsure = attributes.assertion == "uncertain" and mention.method == "stated"
        if attributes.assertion not in ("hypothetical", mention.status) and not is_unsure:
            attributes = replace(attributes, assertion=mention.status)
        rule = select("value", attributes)
        reason = mention.reason if rule.outcome == "finding" else rule.reason
        if attributes is not mention.attributes or reason != mention.reason:
            mention = replace(mention, attributes=attributes, reason=reason)
        (outcome.left_out if reason else outcome.findings).append(mention)


def _positions(sentence: Worded, span: Span) -> range:
    """The positions of the words that start within a span."""
    return range(*(bisect_left(sentence.spans, (offset, 0)) for offset in span))


def _is_history(analysis: Analysis, span: Span) -> bool:
    """Whether a disease that was named there would be a known one."""
    sentence, positions = analysis.sentence, tuple(_positions(analysis.sentence, span))
    marks = analysis.annotations.over(positions)
    attributes = analysis.annotations.attributes(marks, positions[0])
    attributes = time_of_disease(attributes, marks, sentence, positions[0], False, False)
    return select("disease", attributes).outcome == "known"


def _add_claim(passage: Passage, claim: Claim, analysis: Analysis, catalogue: Catalogue) -> None:
    rule, sentence = claim.rule, analysis.sentence
    if not claim.finding or (rule.outcome == "left out" and not rule.reason):
        return
    positions = claim.match.positions
    own = [p for p in positions if p >= sentence.heading] or list(positions)
    first = positions[0] if own[0] <= sentence.heading + 1 and not sentence.repeats else own[0]
    if rule.outcome == "review" and not claim.rivals:
        cues = [p for p in sentence.segment(own[0]) if "cue" in analysis.annotations.marks[p]]
        first, own = min([first, *cues]), [max([own[-1], *cues])]
    span, text = sentence.span(first, own[-1]), sentence.written(first, own[-1])
    is_disease = claim.kind == "disease"
    name = (catalogue.diseases if is_disease else catalogue.names)[claim.finding]
    if rule.outcome == "known":
        passage.known.append(KnownDisease(disease=claim.finding, name=name, text=text, span=span))
    elif rule.outcome == "review" or (claim.rivals and rule.outcome == "finding"):
        findings = (claim.finding, *claim.rivals)
        reason = "it names several findings" if claim.rivals else rule.reason
        candidates = tuple(catalogue.candidate(f, 1 / len(findings)) for f in findings)
        passage.review.append(Doubt(text=text, candidates=candidates, reason=reason, span=span))
    else:
        status: Status = "absent" if claim.attributes.assertion == "absent" else "present"
        mention = Mention(
            finding=claim.finding,
            name=name,
            status=status,
            text=text,
            method=_method(claim, analysis, own),
            span=span,
            attributes=claim.attributes,
            reason=rule.reason,
        )
        (passage.left_out if rule.reason else passage.findings).append(mention)


def _method(claim: Claim, analysis: Analysis, own: list[int]) -> str:
    """A denial is partial if it leaves room for the finding: "no other pain", "no pain at rest"."""
    sentence, positions = analysis.sentence, claim.match.positions
    if claim.verdict == "absent" and (
        sentence.is_a(positions[0] - 1, "partial")
        or is_narrowed(sentence, positions[0], positions[-1])
    ):
        return "partial denial"
    return "fuzzy" if analysis.corrected.intersection(own) else claim.match.term.source.method
