"""A case, in whatever form it came, to a knowledge base's findings."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from kbtools.model.case import Candidate, Case, MappedCase, Mention, Status
from kbtools.model.errors import CaseError
from kbtools.model.evidence import contradictions
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold
from kbtools.model.language import Decision, Language
from kbtools.model.limits import MAX_CASE_FINDINGS, MAX_TEXT_CHARACTERS
from kbtools.reading.catalogue import Catalogue, Outcome, as_code
from kbtools.reading.decisions import Decisions
from kbtools.reading.listed import PhraseReader
from kbtools.reading.measurements import MeasurementReader, Reading
from kbtools.reading.other_languages import LanguageCheck
from kbtools.reading.prose import ProseReader
from kbtools.reading.spelling import is_english
from kbtools.reading.surrogates import Surrogates

NO_FINDINGS = "No finding of this knowledge base was recognised in the case."

_INFERRED = ("measured", "normal", "surrogate", "partial denial")
_BUILT_ON_USE = ("_prose", "_phrases", "_surrogates", "_measurements")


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
        decisions: Sequence[Decision] = (),
        every_mention: bool = False,
    ) -> None:
        self._catalogue = Catalogue(kb)
        self._read_language = language
        self._make_measurements = measurements
        self._decisions = Decisions(decisions, self._catalogue)
        self._every_mention = every_mention

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in _BUILT_ON_USE}

    @cached_property
    def _language(self) -> Language:
        return self._read_language()

    @cached_property
    def _language_check(self) -> LanguageCheck:
        return LanguageCheck(self._language, self._catalogue.kb)

    @cached_property
    def _prose(self) -> ProseReader:
        return ProseReader(
            self._catalogue,
            self._language,
            self._decisions.all,
            every_mention=self._every_mention,
        )

    @cached_property
    def _phrases(self) -> PhraseReader:
        return PhraseReader(self._catalogue, self._prose)

    @cached_property
    def _surrogates(self) -> Surrogates:
        return Surrogates(self._catalogue, self._prose)

    @cached_property
    def _measurements(self) -> MeasurementReader:
        return self._make_measurements()

    def map(self, case: Case) -> MappedCase:
        """The findings that a case states, what is doubtful or unmapped, and any warnings."""
        _check_size(case)
        outcome = Outcome(warnings=list(case.notes))
        if case.text:
            self._language_check.check(case.text)
            case = self._read_text(case, outcome)
        self._read_list(case.positive, "present", case, outcome)
        self._read_list(case.negative, "absent", case, outcome)
        if case.observations:
            for reading in self._measurements.read_observations(
                case.observations, case.sex, case.age
            ):
                outcome.findings += reading.mentions
                outcome.review += [reading.doubt] if reading.doubt else []
        return self._conclude(case, self._decisions.applied(outcome))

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
        known = self._catalogue.names
        return [d for d in self._decisions.all if d.finding and d.finding not in known]

    def _read_text(self, case: Case, outcome: Outcome) -> Case:
        """Add the text's findings to the outcome, and give the case the age and sex it lacks."""
        analyses = self._prose.analyse(case.text)
        stated = self._prose.demographics(analyses)
        age = stated.age if case.age is None else case.age
        case = replace(case, age=age, sex=case.sex or stated.sex)
        outcome.extend(self._prose.read(case.text, analyses, self._measure(case, case.text)))
        return case

    def _measure(self, case: Case, text: str) -> Iterable[Reading]:
        return self._measurements.read_text(text, case.sex, case.age)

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

    def _conclude(self, case: Case, outcome: Outcome) -> MappedCase:
        mentions = outcome.findings
        findings = {(mention.finding, mention.status): mention for mention in mentions}
        if len(findings) < len(mentions):
            stated_first = sorted(mentions, key=lambda mention: mention.method in _INFERRED)
            findings = {(each.finding, each.status): each for each in reversed(stated_first)}
            mentions = [each for each in mentions if findings[each.finding, each.status] is each]
        mapped = MappedCase(
            id=case.id,
            age=case.age,
            sex=case.sex,
            text=case.text,
            findings=tuple(mentions),
            review=tuple({doubt.text: doubt for doubt in outcome.review}.values()),
            unmapped=tuple(dict.fromkeys(outcome.unmapped)),
            warnings=tuple(
                dict.fromkeys(outcome.warnings if findings else [*outcome.warnings, NO_FINDINGS])
            ),
            reference=case.reference,
            publication=case.publication,
        )
        return self._with_contradictions(mapped, findings)

    def _with_contradictions(
        self, mapped: MappedCase, findings: dict[tuple[str, Status], Mention]
    ) -> MappedCase:
        """Name each contradiction. A finding outlives an absence that was only inferred."""
        if not any(status == "absent" for _, status in findings):
            return mapped
        warnings, overruled = [], set()
        for found, denied in contradictions(mapped, self._catalogue.kb.network):
            present, absent = findings[found, "present"], findings[denied, "absent"]
            clash = f"{present.name} is present ({present.text!r}), but "
            clash += "also" if found == denied else f"{absent.name}, which it implies, is"
            clash += f" absent ({absent.text!r})"
            if absent.method in _INFERRED:
                overruled.add(absent)
                warnings.append(f"{clash}: kept as present.")
            else:
                warnings.append(f"Contradiction: {clash}. Neither counts until one is removed.")
        if not warnings:
            return mapped
        kept = tuple(mention for mention in mapped.findings if mention not in overruled)
        return replace(mapped, findings=kept, warnings=(*mapped.warnings, *warnings))


def _check_size(case: Case) -> None:
    listed = (*case.positive, *case.negative)
    if len(listed) > MAX_CASE_FINDINGS:
        raise CaseError(f"it lists more than {MAX_CASE_FINDINGS:,} findings. Split it.", case.place)
    if len(case.text) + sum(map(len, listed)) > MAX_TEXT_CHARACTERS:
        raise CaseError(
            f"its text is longer than {MAX_TEXT_CHARACTERS:,} characters. Shorten it.", case.place
        )
