"""The steps from a text to its annotated mentions, joined sentence by sentence."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from kbtools.model.attributes import Attributes
from kbtools.model.case import Span
from kbtools.model.language import Decision, Language
from kbtools.reading.annotations.annotator import Annotations, Annotator
from kbtools.reading.annotations.demographics import Demographics
from kbtools.reading.annotations.subject import speaks_for_child
from kbtools.reading.catalogue import Catalogue
from kbtools.reading.claims import Claim, Claimant, among_old_diseases
from kbtools.reading.document import Document
from kbtools.reading.overlaps import Overlaps
from kbtools.reading.policy import Kind, select
from kbtools.reading.terms.definitions import Definitions
from kbtools.reading.terms.index import reviewed_wordings
from kbtools.reading.terms.matching import Match, Matcher
from kbtools.reading.terms.medicines import Medicines
from kbtools.reading.terms.prepared import prepared
from kbtools.reading.terms.reference import Topics
from kbtools.reading.words.sentences import Sentences, forms_of
from kbtools.reading.words.worded import Worded


@dataclass(slots=True)
class Analysis:
    """A sentence with its claims. `corrected` holds the positions of its typing slips."""

    sentence: Worded
    annotations: Annotations
    claims: list[Claim]
    corrected: set[int]


@dataclass
class Prose:
    """A document, with each of its sentences analysed."""

    document: Document
    analyses: list[Analysis]

    @cached_property
    def _starts(self) -> list[int]:
        return [analysis.sentence.source.tokens[0].start for analysis in self.analyses]

    def attributes_at(self, span: Span) -> Attributes:
        """The attributes of the word with which a span starts."""
        if not self.analyses:
            return Attributes()
        analysis = self.analyses[max(0, bisect_right(self._starts, span[0]) - 1)]
        spans = analysis.sentence.spans
        position = max(0, bisect_right(spans, span[0], key=lambda each: each[0]) - 1)
        return analysis.annotations.attributes(analysis.annotations.marks[position], position)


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
        self.prepared = built = prepared(catalogue.kb, language)
        self._layout, self._cues, self._diseases = built.layout, built.cues, built.diseases
        self.lexicon = lexicon = built.lexicon
        self.index, self.speller = built.index, built.speller
        for phrase, source in reviewed_wordings(decisions, catalogue.names):
            self.index.add(phrase, source)
            self.speller.learn(lexicon.read(phrase))
        self._medicines = Medicines(built.medicines, lexicon, self.index, catalogue)
        self.matcher = Matcher(lexicon, self.index)
        self._forms = forms_of(lexicon)
        self._claimant = Claimant(lexicon, catalogue, every_mention=every_mention)
        self._overlaps = Overlaps(self.matcher, catalogue, every_mention=every_mention)
        self._every_mention = every_mention
        self._years_in = {word: float(years) for word, years in language["ages"]}

    def analyse(self, text: str, given: Attributes | None = None) -> Prose:
        """Attributes that are `given` hold for all of the text, whatever its cues."""
        document = self._layout.read(text)
        sentences = list(Sentences(document, self.lexicon, self._forms))
        annotator = Annotator(self._cues, document, speaks_for_child=speaks_for_child(sentences))
        topics, definitions = Topics(), Definitions()
        analyses: list[Analysis] = []
        for sentence in sentences:
            analyses.append(self._analyse(sentence, annotator, topics, definitions, given))
            if len(analyses) > 1 and analyses[-1].annotations.is_ended:
                self._end(analyses[-2])
        return Prose(document, analyses)

    def _analyse(
        self,
        sentence: Worded,
        annotator: Annotator,
        topics: Topics,
        definitions: Definitions,
        given: Attributes | None,
    ) -> Analysis:
        slips = {sentence.spans[at] for at in self.speller.correct(sentence)}
        restored = topics.restore(sentence)
        matches = definitions.standing(sentence, self.matcher.matches(sentence))
        matches, medicines = self._medicines.matched(sentence, matches)
        taken = {p for m in matches if not m.is_normal_rule for p in m.positions if p != m.denial}
        annotations = annotator.annotate(
            self.matcher.with_terms_closed(sentence, matches), taken - restored, medicines
        )
        if given:
            _impose(annotations, given, matches)
        diseases = self._diseases_in(sentence, annotations, matches)
        found = self._claimant.of_findings(sentence, matches, annotations, medicines, diseases)
        claims = [
            claim.unsaid() if restored.issuperset(claim.match.positions) else claim
            for claim in self._overlaps.standing(sentence, found, annotations.marks)
        ]
        topics.remember(sentence, (c.match.positions for c in claims if c.verdict == "present"))
        # Words that name a symptom are taken for no disease: "a history of constipation".
        # A phrase that only stands in for one still names its disease: "discoid lupus".
        symptoms = {
            match.positions
            for match in (claim.match for claim in claims if claim.kind == "symptom")
            if len(match.positions) == 1 or match.term.source.method == "name"
        }
        claims += [
            self._claimant.of_disease(sentence, disease, annotations, medicines)
            for disease in diseases
            if disease.positions not in symptoms
        ]
        if diseases:
            claims = list(among_old_diseases(claims, annotations.marks))
        corrected = {p for p in taken if sentence.spans[p] in slips} if slips else set()
        return Analysis(sentence, annotations, claims, corrected)

    def _diseases_in(
        self, sentence: Worded, annotations: Annotations, matches: list[Match]
    ) -> list[Match]:
        """Names of diseases, other than those within a longer term: "portal hypertension"."""
        if self._every_mention or not (self._catalogue.lasting or annotations.is_history):
            return []
        idioms = [set(m.positions) for m in matches if m.term.source.method == "idiom"]
        return [
            disease
            for disease in self._diseases.matches(sentence)
            if not any(idiom > set(disease.positions) for idiom in idioms)
        ]

    def _end(self, analysis: Analysis) -> None:
        """The next sentence has said that what this one names is over."""
        if self._every_mention or any("recency" in w.kinds for w in analysis.sentence.words):
            return
        for at, claim in enumerate(analysis.claims):
            if claim.verdict == "present" and claim.kind != "disease":
                attributes = replace(claim.attributes, time="resolved")
                rule = select(claim.kind, attributes)
                analysis.claims[at] = claim._replace(attributes=attributes, rule=rule)

    def kind_of(self, finding: str) -> Kind:
        return self._claimant.kind_of(finding)

    def demographics(self, prose: Prose) -> Demographics:
        demographics = Demographics(self._years_in)
        for analysis in prose.analyses:
            demographics.read(analysis.sentence, analysis.annotations.marks)
        return demographics


def _impose(annotations: Annotations, given: Attributes, matches: list[Match]) -> None:
    """Mark every word as the cues of a chart with these attributes would have."""
    # Among a case's negatives, "normal reflexes" and "afebrile" already say what is absent.
    says_absent = any(match.denial is not None or match.is_normal_rule for match in matches)
    holds = {
        "negation": given.assertion == "absent" and not says_absent,
        "relative": given.subject == "relative",
        "past": given.section == "past" or given.time in ("remote", "resolved"),
        "remote": given.time == "remote",
    }
    annotations.mark(range(len(annotations.marks)), [mark for mark in holds if holds[mark]])
    if given not in (Attributes(), Attributes(assertion="absent")):
        annotations.given = given
