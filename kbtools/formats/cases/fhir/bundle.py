"""FHIR R4 bundles and bulk exports as cases, one for each patient."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from kbtools.formats.cases.fhir import resources as r4
from kbtools.formats.cases.fhir.chart import Chart
from kbtools.formats.cases.fhir.history import read_history
from kbtools.formats.cases.fhir.observations import read_results
from kbtools.formats.cases.fhir.parts import Part
from kbtools.formats.cases.fhir.pool import Folder, Pool
from kbtools.formats.documents import validated
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError, Place


def fhir_cases(document: dict[str, Any], place: Place, default_id: str) -> Iterator[Case]:
    """A case for each patient of a bundle. Any other resource waits for `joined`."""
    if document.get("resourceType") != "Bundle":
        resource = document if "resourceType" in document else {}
        yield Part(id=default_id, place=place, resource=resource)
        return
    pool = Pool()
    bundle = _add_bundle(document, place, pool)
    folders = pool.folders() or [Folder("", None, [])]
    own_id = bundle.id or default_id
    for number, folder in enumerate(folders, start=1):
        case_id = own_id if len(folders) == 1 else folder.id or f"{own_id}#{number}"
        yield _case(folder, pool, case_id, place, bundle.timestamp)


def pooled(first: Part, rest: Iterable[Case | CaseFailure]) -> Iterator[Case | CaseFailure]:
    """What `joined` gives, from the first resource on."""
    pool = Pool()
    for case in chain([first], rest):
        if isinstance(case, Part) and case.place:
            pool.add(case.resource, case.place)
        else:
            yield case
    folders = pool.folders()
    if not folders:
        fault = "these FHIR resources are about no patient. Add the export's other files."
        yield CaseFailure.of(first.id, InputError(fault, first.place))
    for folder in folders:
        place = (folder.patient or folder.resources[0]).place
        try:
            yield _case(folder, pool, folder.id or first.id, place, "")
        except InputError as error:
            placed = InputError(error.message, error.place or place)
            yield CaseFailure.of(folder.id or first.id, placed)
        pool.unread.clear()  # Said once for the export.


def _add_bundle(document: dict[str, Any], place: Place, pool: Pool) -> r4.Bundle:
    bundle = validated(r4.Bundle, document, "FHIR R4", place)
    for number, entry in enumerate(bundle.entry, start=1):
        if entry.resource.get("resourceType") == "Bundle":
            _add_bundle(entry.resource, place, pool)
        else:
            pool.add(entry.resource, place, number, entry.full_url)
    return bundle


def _case(folder: Folder, pool: Pool, case_id: str, place: Place, timestamp: str) -> Case:
    chart = Chart(folder, pool, place, timestamp)
    read_results(chart)
    read_history(chart)
    case = Case(
        id=case_id,
        age=chart.age(),
        sex=chart.sex,
        text="\n\n".join(dict.fromkeys(chart.paragraphs)),
        observations=chart.observations(),
        statements=chart.statements(),
        notes=tuple(dict.fromkeys([*chart.notes, *pool.notes()])),
        place=place,
    )
    if case.excess:
        raise InputError(case.excess, place)
    return case
