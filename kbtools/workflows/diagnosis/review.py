"""Asking a person about the phrases that the mapper is unsure of, once each."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from kbtools.formats.results.sssom import append_decision, read_decisions
from kbtools.model.case import Candidate, Case, CaseFailure, Doubt, MappedCase, is_well
from kbtools.model.kb.knowledge_base import fold
from kbtools.model.language import Decision
from kbtools.reading.mapper import Mapper
from kbtools.workflows.diagnosis.given import Given
from kbtools.workflows.diagnosis.map_cases import map_or_fail, reviewed_file

Ask = Callable[[Doubt], list[Candidate] | None]
"""Gives the candidates that a phrase means, which may be none of them; None puts it off."""


def review_cases(
    make: Callable[[], Mapper],
    cases: Iterable[Given],
    ask: Ask,
    mappings: Path,
) -> Iterator[MappedCase | CaseFailure]:
    """Map each case, ask about its doubts and its unmapped phrases, and map it again.

    Each answer is saved at once, so nothing is lost if the review is cut short. `make` gives a
    mapper that knows the answers so far.
    """
    path = reviewed_file(mappings)
    asked = {fold(decision.phrase) for decision in read_decisions(path) if decision.finding is None}
    mapper = make()
    for case in cases:
        mapped = map_or_fail(mapper, case)
        is_answered = False
        known = case.known if isinstance(case, Case) else ()
        for doubt in _questions(mapper, mapped, known) if isinstance(mapped, MappedCase) else ():
            if fold(doubt.text) not in asked:
                asked.add(fold(doubt.text))
                for decision in _decisions(doubt, ask(doubt)):
                    append_decision(path, decision)
                    is_answered = True
        if is_answered:
            mapper = make()
            mapped = map_or_fail(mapper, case)
        yield mapped


def _questions(mapper: Mapper, case: MappedCase, known: Iterable[str]) -> Iterator[Doubt]:
    yield from (doubt for doubt in case.review if doubt.candidates)
    for term in case.reference:
        is_open = not is_well(term) and not mapper.reference_id(term)
        if is_open and (diseases := mapper.diagnoses.candidates(term)):
            yield Doubt(text=term, candidates=diseases, reason="a diagnosis that is not settled")
    for term in known:
        if term in case.unmapped and (diseases := mapper.diagnoses.candidates(term)):
            yield Doubt(text=term, candidates=diseases, reason="a diagnosis that is not settled")
    for phrase in case.unmapped:
        if surrogates := mapper.surrogates(phrase, case):
            yield Doubt(text=phrase, candidates=surrogates, reason="it may have a surrogate")


def _decisions(doubt: Doubt, chosen: list[Candidate] | None) -> list[Decision]:
    if chosen is None:
        return []
    nothing = Decision(phrase=doubt.text, finding=None, accepted=False)
    accepted = [replace(nothing, finding=c.finding, name=c.name, accepted=True) for c in chosen]
    return accepted or [nothing]
