"""A case, in whatever form it came, to a knowledge base's findings."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from kbtools.model.attributes import Statement
from kbtools.model.case import Candidate, Case, MappedCase, Status, is_well
from kbtools.model.errors import CaseError
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold
from kbtools.model.language import Decision, Language
from kbtools.model.limits import MAX_CASE_FINDINGS, MAX_TEXT_CHARACTERS
from kbtools.model.once import built_once
from kbtools.reading.catalogue import Catalogue, Outcome, as_code
from kbtools.reading.clues import clues_in, with_uses
from kbtools.reading.conclusion import conclude
from kbtools.reading.decisions import Decisions
from kbtools.reading.listed import PhraseReader
from kbtools.reading.measurements import MeasurementReader, Reading
from kbtools.reading.other_languages import LanguageCheck
from kbtools.reading.passage import add_reading, passage_of
from kbtools.reading.policy import Kind, select
from kbtools.reading.prose import Prose, ProseReader
from kbtools.reading.statements import coded_disease, resolved_history, selected, status_of
from kbtools.reading.surrogates import Surrogates
from kbtools.reading.words.spelling import is_english

if TYPE_CHECKING:
    from kbtools.reading.diagnoses.resolver import Resolver

_BUILT_ON_USE = (
    "_language",
    "diagnoses",
    "_language_check",
    "_prose",
    "_phrases",
    "_surrogates",
    "_measurements",
)


class Mapper:
    """Maps cases onto one knowledge base. It indexes the vocabulary when a case first needs that.

    `language` and `measurements` are called then, so a case of ids reads no file.
    """

    def __init__(
        self,
        kb: KnowledgeBase,
        *,
        language: Callable[[], Language],
        measurements: Callable[[], MeasurementReader],
        diagnoses: Callable[[], Language],
        decisions: Sequence[Decision] = (),
        every_mention: bool = False,
    ) -> None:
        self.kb = kb
        self._catalogue = Catalogue(kb)
        self._read_diagnoses = diagnoses
        self._read_language = language
        self._make_measurements = measurements
        self._decisions = Decisions(decisions, self._catalogue)
        self._every_mention = every_mention

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in _BUILT_ON_USE}

    @built_once
    def _language(self) -> Language:
        return self._read_language()

    @built_once
    def _language_check(self) -> LanguageCheck:
        return LanguageCheck(self._language, self._catalogue.kb)

    @built_once
    def _prose(self) -> ProseReader:
        return ProseReader(
            self._catalogue,
            self._language,
            self._decisions.all,
            every_mention=self._every_mention,
        )

    @built_once
    def _phrases(self) -> PhraseReader:
        return PhraseReader(self._catalogue, self._prose)

    @built_once
    def _surrogates(self) -> Surrogates:
        return Surrogates(self._catalogue, self._prose)

    @built_once
    def _measurements(self) -> MeasurementReader:
        return self._make_measurements()

    @built_once
    def diagnoses(self) -> "Resolver":
        """The reader of diagnoses as people write them."""
        from kbtools.reading.diagnoses.resolver import Resolver

        return Resolver(self._catalogue.kb, self._read_diagnoses(), self._decisions.all)

    def reference_id(self, term: str) -> str | None:
        """The disease that a reference names. A broader entry does not stand in for it."""
        if is_well(term):
            return None
        return self._catalogue.kb.disease_id(term) or self.diagnoses.resolve(term).same

    def map(self, case: Case) -> MappedCase:
        """The findings that a case states, what is doubtful or unmapped, and any warnings."""
        _check_size(case)
        outcome = Outcome(warnings=list(case.notes), unmapped=list(case.unmapped))
        if case.clues:
            outcome.clues = with_uses(case.clues, self._prose.prepared)
        if case.text:
            self._language_check.check(case.text)
            case = self._read_text(case, outcome)
        self._read_list(case.positive, "present", case, outcome)
        self._read_list(case.negative, "absent", case, outcome)
        for term in case.known:
            outcome.extend(self._catalogue.known(term, lambda t: self.diagnoses.resolve(t).disease))
        for statement in case.statements:
            outcome.extend(self._read_statement(statement, case))
        if case.observations:
            for reading in self._measurements.read_observations(
                case.observations, case.sex, case.age
            ):
                said = reading.statement and self._read_statement(reading.statement, case)
                if said and said.findings:
                    outcome.findings += said.findings
                else:
                    add_reading(outcome, reading)
        return conclude(case, self._decisions.applied(outcome), self._catalogue.kb)

    def surrogates(self, phrase: str, case: MappedCase) -> tuple[Candidate, ...]:
        """Findings that might stand in for one of a case's unmapped phrases, best first."""
        refused = {d.finding for d in self._decisions.all if fold(d.phrase) == fold(phrase)}
        suggested = () if None in refused else self._surrogates.suggest(phrase, case)
        return tuple(candidate for candidate in suggested if candidate.finding not in refused)

    def reading_of(self, wording: str) -> Hashable:
        """Equal for wordings that the matcher takes for one another; falsy if it finds no word."""
        return self._prose.matcher.reading_of(wording)

    def may_be_a_slip(self, word: str, other: str) -> bool:
        """Whether a word could be the other mistyped: they are not opposites, nor both real."""
        are_real = is_english(word) and is_english(other)
        return not (are_real or self._prose.speller.opposes(word, other))

    def knows_measurement(self, name: str) -> bool:
        """Whether a band's measurement is one that can be read from a case."""
        return self._measurements.knows(name)

    def reviewed_unknown(self) -> list[Decision]:
        """The reviewed decisions about findings that the knowledge base lacks."""
        known = self._catalogue.names | self._catalogue.diseases
        return [d for d in self._decisions.all if d.finding and d.finding not in known]

    def _read_text(self, case: Case, outcome: Outcome) -> Case:
        """Add the text's findings to the outcome, and give the case the age and sex it lacks."""
        prose = self._prose.analyse(case.text)
        stated = self._prose.demographics(prose)
        age = stated.age if case.age is None else case.age
        case = replace(case, age=age, sex=case.sex or stated.sex)
        passage = passage_of(prose, self._measure(case, prose), self._catalogue, self.reference_id)
        passage.clues = with_uses(clues_in(passage), self._prose.prepared)
        outcome.extend(passage)
        return case

    def _measure(self, case: Case, prose: Prose) -> Iterable[Reading]:
        return self._measurements.read(prose.document, prose.attributes_at, case.sex, case.age)

    def _read_list(self, terms: Iterable[str], status: Status, case: Case, into: Outcome) -> None:
        for term in dict.fromkeys(terms):
            if mention := self._catalogue.listed(term, status):
                into.findings.append(mention)
            else:
                into.extend(self._read_term(term.strip(), status, case))

    def _read_term(self, term: str, status: Status, case: Case) -> Outcome:
        catalogue = self._catalogue
        known = (
            catalogue.by_id(term, status)
            or self._decisions.by_phrase(term, status)
            or catalogue.by_name(term, status)
        )
        if known:
            return known
        if label := case.labels.get(term):
            return self._read_label(term, label, status, case)
        if as_code(term) and " " not in term and not term.split(":")[0].islower():
            warning = f"{term} is not a finding of this knowledge base. Check the id."
            return Outcome(unmapped=[term], warnings=[warning])
        outcome = self._phrases.read(term, status, partial(self._measure, case))
        if status == "present" and catalogue.kb.disease_id(term):
            if not outcome.findings:
                return Outcome(unmapped=[term], warnings=[f"{term!r} is a disease, not a finding."])
            outcome.warnings.append(f"{term!r} is also a disease: it may give the diagnosis away.")
        return outcome

    def _read_statement(self, statement: Statement, case: Case) -> Outcome:
        """By its code if the knowledge base has that, and else by its words."""
        catalogue, attributes, text = self._catalogue, statement.attributes, statement.text.strip()
        outcome, status = coded_disease(statement, catalogue), status_of(attributes)
        coded = catalogue.by_id(statement.code, status) if statement.code else None
        if not (coded or text) and outcome == Outcome():
            outcome = resolved_history(statement, catalogue, self.reference_id)
        if coded or not text:
            unknown = (
                Outcome()
                if outcome.known or outcome.left_out
                else Outcome(unmapped=[statement.code or text])
            )
            outcome.extend(selected(coded or unknown, attributes, self._kind_of, catalogue))
            return outcome
        measure = partial(self._measure, case)
        passage = self._phrases.as_prose(text, attributes, measure)
        if not (passage.known or outcome.known):
            outcome.extend(resolved_history(statement, catalogue, self.reference_id))
            passage.unmapped = [] if outcome.known else passage.unmapped
        if passage.findings or passage.known or passage.left_out or passage.review:
            outcome.extend(passage)
        elif select("other", attributes).outcome != "left out" and outcome == Outcome():
            found = self._decisions.by_phrase(text, status) or self._phrases.read(
                text, status, measure
            )
            outcome.extend(selected(found, attributes, self._kind_of, catalogue))
        return outcome

    def _kind_of(self, finding: str) -> Kind:
        """A finding with no type needs no index."""
        return self._prose.kind_of(finding) if finding in self._catalogue.types else "untyped"

    def _read_label(self, code: str, label: str, status: Status, case: Case) -> Outcome:
        """A code of another vocabulary counts by its label, and is named either way."""
        outcome = self._read_term(label.strip(), status, replace(case, labels={}))
        if outcome.findings:
            names = ", ".join(mention.name for mention in outcome.findings)
            note = f"{code} is not in this knowledge base: its label {label!r} was read as {names}."
        else:
            note = f"{code} ({label}) is not a finding of this knowledge base."
            outcome.unmapped = [code]
        outcome.warnings.append(note)
        return outcome


def _check_size(case: Case) -> None:
    listed = (*case.positive, *case.negative)
    if len(listed) > MAX_CASE_FINDINGS:
        raise CaseError(f"it lists more than {MAX_CASE_FINDINGS:,} findings. Split it.", case.place)
    if len(case.text) + sum(map(len, listed)) > MAX_TEXT_CHARACTERS:
        raise CaseError(
            f"its text is longer than {MAX_TEXT_CHARACTERS:,} characters. Shorten it.", case.place
        )
