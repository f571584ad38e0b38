"""FHIR among other cases. Its models are slow to import, and load only when it is met."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from kbtools.model.case import Case, CaseFailure


@dataclass(frozen=True, kw_only=True)
class Part(Case):
    """A resource outside a bundle. `joined` makes it part of its patient's case."""

    resource: dict[str, Any] = field(default_factory=dict)


def is_fhir(document: dict[str, Any]) -> bool:
    """Whether it is a resource, or the manifest of a bulk export."""
    return "resourceType" in document or {"transactionTime", "output"} <= document.keys()


def joined(cases: Iterable[Case | CaseFailure]) -> Iterator[Case | CaseFailure]:
    """Pass whole cases on, and then give one for each patient of the resources among them."""
    remaining = iter(cases)
    for case in remaining:
        if isinstance(case, Part):
            from kbtools.formats.cases.fhir.bundle import pooled

            yield from pooled(case, remaining)
        else:
            yield case
