"""Loaded documents to cases, by the kind that each is: FHIR, a phenopacket, mapped or native."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from kbtools.formats.cases.fhir.parts import is_fhir
from kbtools.formats.cases.native import (
    FINDING_FIELDS,
    field_named,
    is_mapped_case,
    mapped_case,
    native_case,
)
from kbtools.formats.documents import Document
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError, Place

_PHENOPACKET_KEYS = frozenset(
    ("phenotypicFeatures", "phenotypic_features", "metaData", "meta_data", "proband", "members")
)


@dataclass
class CaseMaker:
    """Makes the cases of one file. `stem` names those that have no id."""

    stem: str
    named_keys: set[str] = field(default_factory=set)

    def whole_file(self, documents: list[Document]) -> Iterator[Case | CaseFailure]:
        """As `each`; but a lone case takes the file's name, and its fault is raised."""
        if len(documents) > 1 and any(isinstance(value, dict) for _, value in documents):
            yield from self.each(documents)
        else:
            for document in documents:
                yield from self._cases(document, self.stem)

    def each(self, documents: list[Document]) -> Iterator[Case | CaseFailure]:
        """Each document's cases or failure, named by its line, or position if lines are shared."""
        lines_differ = len({place.line for place, _ in documents}) == len(documents)
        for position, (place, value) in enumerate(documents, start=1):
            default_id = f"{self.stem}:{place.line}" if lines_differ else f"{self.stem}#{position}"
            try:
                yield from self._cases((place, value), default_id)
            except InputError as error:
                keys = value if isinstance(value, dict) else {}
                given = next((keys[k] for k in keys if field_named(k) == "id"), keys.get("case"))
                named = isinstance(given, str | int) and given != ""
                yield CaseFailure.of(str(given) if named else default_id, error)

    def _cases(self, document: Document, default_id: str) -> list[Case]:
        place, value = document
        try:
            cases = list(self._by_kind(value, place, default_id))
            for case in cases:
                if case.excess:
                    raise InputError(case.excess, case.place)
            return cases
        except InputError as error:
            raise InputError(error.message, error.place or place) from None

    def _by_kind(self, value: Any, place: Place, default_id: str) -> Iterable[Case]:
        if not isinstance(value, dict):
            raise InputError("this is not a case. Give fields, such as: text: fever and cough")
        if value.keys() == {"case", "error"} and isinstance(value["error"], str):
            raise InputError(f"this case had failed before: {value['error']}")
        if is_fhir(value):
            from kbtools.formats.cases.fhir.bundle import fhir_cases

            return fhir_cases(value, place, default_id)
        if _is_phenopacket(value):
            from kbtools.formats.cases.phenopacket import phenopacket_cases

            return phenopacket_cases(value, place, default_id)
        if is_mapped_case(value):
            return [mapped_case(value, place, default_id)]
        return [native_case(value, place, default_id, self.named_keys)]


def _is_phenopacket(document: dict[str, Any]) -> bool:
    marked = not _PHENOPACKET_KEYS.isdisjoint(document) or isinstance(document.get("subject"), dict)
    return marked and document.keys().isdisjoint(FINDING_FIELDS)
