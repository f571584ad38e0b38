"""Prose to findings: the steps of matching, joined sentence by sentence."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from kbtools.model.case import Doubt, Span
from kbtools.model.language import Decision, Language
from kbtools.reading.catalogue import Catalogue, Outcome
from kbtools.reading.claims import Claim, Judge, is_partial, verdict_of
from kbtools.reading.context import Cues
from kbtools.reading.demographics import Demographics
from kbtools.reading.lexicon import Lexicon, Word
from kbtools.reading.matching import Matcher
from kbtools.reading.measurements import Reading
from kbtools.reading.reference import Topics
from kbtools.reading.sentences import Sentence, sentences_of
from kbtools.reading.spelling import Speller
from kbtools.reading.terms import TermIndex, wordings_of

_ELSEWHERE = frozenset({"hypothetical", "relative", "other", "normal"})
_PHRASE_ENDS = ("linker", "barrier", "verb", "colon", "bracket", "subject", "negator")


@dataclass
class Passage(Outcome):
    """An outcome, with the words that no finding, measurement or cue accounts for."""

    leftover: list[Word] = field(default_factory=list)


@dataclass(frozen=True)
class Analysis:
    """A sentence with its claims, and for each word the cues that hold for it."""

    sentence: Sentence
    claims: list[Claim]
    contexts: list[set[str]]
    corrected: set[int]


class ProseReader:
    def __init__(
        self,
        catalogue: Catalogue,
        language: Language,
        decisions: Iterable[Decision],
        *,
        every_mention: bool,
    ) -> None:
        self._catalogue = catalogue
        self.lexicon = Lexicon(language)
        wordings = wordings_of(catalogue.kb, language, self.lexicon, decisions)
        self.index = TermIndex(self.lexicon, wordings)
        self.speller = Speller(self.lexicon, self.index.counts)
        self.matcher = Matcher(self.lexicon, self.index)
        self._cues = Cues(language, self.lexicon)
        self._judge = Judge(self.lexicon, catalogue, every_mention=every_mention)
        self._years_in = {word: float(years) for word, years in language["ages"]}

    def analyse(self, text: str, *, denied: bool = False) -> list[Analysis]:
        """Match each sentence. `denied` reads all of it as under a "no"."""
        topics = Topics()
        sentences = sentences_of(text, self.lexicon)
        return [self._analyse(sentence, topics, denied) for sentence in sentences]

    def _analyse(self, sentence: Sentence, topics: Topics, denied: bool) -> Analysis:
        restored = topics.restore(sentence)
        typed, sentence.words = sentence.words, list(map(self.speller.correct, sentence.words))
        matches = self.matcher.matches(sentence)
        taken = {
            p
            for match in matches
            if not match.is_normal_rule
            for p in match.positions
            if p != match.denial
        }
        contexts = self._cues.contexts(self.matcher.with_terms_closed(sentence, matches), taken)
        if topics.is_about_another(sentence, contexts):
            contexts = [context | {"relative"} for context in contexts]
        # Among a case's negatives, "normal reflexes" and "afebrile" already say what is absent.
        if denied and not any(
            match.denial is not None or match.is_normal_rule for match in matches
        ):
            contexts = [context | {"negation"} for context in contexts]
        claims = [
            claim._replace(verdict="aside") if restored.issuperset(claim.match.positions) else claim
            for claim in self._judge.claims(sentence, matches, contexts)
        ]
        topics.remember(sentence, (c.match.positions for c in claims if c.verdict == "present"))
        corrected = {p for p in taken if sentence.words[p].text != typed[p].text}
        return Analysis(sentence, claims, contexts, corrected)

    def demographics(self, analyses: Iterable[Analysis]) -> Demographics:
        demographics = Demographics(self._years_in)
        for analysis in analyses:
            demographics.read(analysis.sentence, analysis.contexts)
        return demographics

    def read(self, text: str, analyses: Iterable[Analysis], readings: Iterable[Reading]) -> Passage:
        """What a text says, its measurements included, in the order of its words."""
        passage = Passage()
        waiting = sorted(readings, key=_span_of)[::-1]
        latest = (0, 0)
        explained = {self.lexicon.keys["abnormal"]}
        for analysis in analyses:
            sentence = analysis.sentence
            measured = set(_positions(sentence, latest))
            while waiting and _span_of(waiting[-1])[0] < sentence.spans[-1][1]:
                reading = waiting.pop()
                latest = _span_of(reading)
                positions = _positions(sentence, latest)
                _add_reading(passage, reading, analysis, positions)
                measured.update(positions)
            covered = set(measured)
            has_value = any(sentence.is_a(position, "number") for position in measured)
            for claim in analysis.claims:
                is_named = not has_value and claim.match.is_verbatim
                if is_named or not measured.issuperset(claim.match.positions):
                    self._add_claim(passage, claim, analysis, text)
                    covered.update(claim.match.positions if claim.verdict != "limited" else ())
            explained.update(sentence.words[position].key for position in covered)
            spans = _clinical(analysis, covered, explained)
            passage.unmapped += (text[slice(*span)] for span in spans)
            passage.leftover += (
                word
                for position, word in enumerate(sentence.words)
                if word.key and position not in covered and "cue" not in analysis.contexts[position]
            )
        passage.findings.sort(key=lambda mention: mention.span or (0, 0))
        return passage

    def _add_claim(self, passage: Passage, claim: Claim, analysis: Analysis, text: str) -> None:
        if not claim.finding or claim.verdict == "aside" or claim.verdict == "limited":
            return
        sentence, match = analysis.sentence, claim.match
        own = [p for p in match.positions if p >= sentence.heading] or list(match.positions)
        first = (
            match.positions[0]
            if own[0] <= sentence.heading + 1 and not sentence.repeats
            else own[0]
        )
        span = sentence.span(first, own[-1])
        if claim.verdict == "uncertain" or claim.rivals:
            findings = (claim.finding, *claim.rivals)
            reason = "it names several findings" if claim.rivals else "the text is unsure of it"
            if not claim.rivals:
                words = sentence.segment(own[0])
                cues = [p for p in words if "cue" in analysis.contexts[p]]
                span = sentence.span(min([first, *cues]), max([own[-1], *cues]))
            candidates = tuple(self._catalogue.candidate(f, 1 / len(findings)) for f in findings)
            passage.review.append(
                Doubt(text=text[slice(*span)], candidates=candidates, reason=reason, span=span)
            )
            return
        method = "fuzzy" if analysis.corrected.intersection(own) else match.term.source.method
        if claim.verdict == "absent" and is_partial(match, sentence):
            method = "partial denial"
        passage.findings.append(
            self._catalogue.mention(claim.finding, claim.verdict, text[slice(*span)], method, span)
        )


def _span_of(reading: Reading) -> Span:
    return reading.span or (0, 0)


def _positions(sentence: Sentence, span: Span) -> range:
    """The positions of the words that start within a span."""
    return range(*(bisect_left(sentence.spans, (offset, 0)) for offset in span))


def _add_reading(
    passage: Passage, reading: Reading, analysis: Analysis, positions: Sequence[int]
) -> None:
    """A measurement counts if it is the patient's. Only one stated in words can be denied."""
    context = analysis.contexts[positions[0]] if positions else set()
    if verdict_of(context) == "aside" or "relative" in context:
        return
    passage.review += [reading.doubt] if reading.doubt else []
    for mention in reading.mentions:
        if mention.method != "stated" or "negation" not in context:
            passage.findings.append(mention)
        elif mention.status == "present":
            passage.findings.append(replace(mention, status="absent"))
        elif not any("cue" in context for context in analysis.contexts[: positions[0]]):
            passage.findings.append(mention)


def _clinical(analysis: Analysis, covered: set[int], explained: set[str]) -> Iterator[Span]:
    """Runs of unmatched words that look like a finding, but for a lone `explained` word."""
    sentence, is_a = analysis.sentence, analysis.sentence.is_a

    def is_free(position: int) -> bool:
        context = analysis.contexts[position]
        return not (
            position in covered or "cue" in context or context & _ELSEWHERE
        ) and sentence.words[position].kinds.isdisjoint(_PHRASE_ENDS)

    start = sentence.heading if sentence.repeats else 0
    for free, run in groupby(range(start, len(sentence.words)), key=is_free):
        words = [p for p in run if is_a(p, "content", "limiting")] if free else []
        if len(words) == 1 and sentence.words[words[0]].key in explained:
            continue
        if any(is_a(p, "head", "clinical") for p in words) or (
            any(is_a(p, "site") for p in words)
            and any(is_a(p, "quality") and not is_a(p, "limiting", "partial") for p in words)
        ):
            yield sentence.span(words[0], words[-1])
