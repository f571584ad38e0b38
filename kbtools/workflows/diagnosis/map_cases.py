"""Cases, as their authors gave them, to a knowledge base's findings."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, TypeVar

from kbtools.cache import kept, state_of
from kbtools.formats.language import read_diagnosis_tables, read_language
from kbtools.formats.measurement_tables import MEASUREMENT_TABLES, read_measurement_tables
from kbtools.formats.results.sssom import read_decisions
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import CaseError, InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.language import LANGUAGE_TABLES, Language
from kbtools.model.near_match import did_you_mean
from kbtools.workflows.diagnosis.given import Given
from kbtools.workflows.starter import starter_folder

if TYPE_CHECKING:  # An ingest reads no case, and need not wait for the reader.
    from kbtools.reading.mapper import Mapper
    from kbtools.reading.measurements import MeasurementReader
    from kbtools.reading.measurements.vocabulary import Vocabulary

Read = TypeVar("Read")


class MapOptions(TypedDict, total=False):
    """With `negate_all_bands`, a normal result makes every band of its test absent, not just the
    nearest. `every_mention` is for annotating text: it keeps findings inside longer ones, and
    those that are supposed or are someone else's.
    """

    negate_all_bands: bool
    every_mention: bool


def make_mapper(
    kb: KnowledgeBase,
    *,
    mappings: Path | None = None,
    negate_all_bands: bool = False,
    every_mention: bool = False,
) -> "Mapper":
    """A mapper for a knowledge base. It can be pickled, and indexes text only when it must.

    The folder `mappings` holds a project's reviewed decisions, and its own language rows.
    """
    from kbtools.reading.mapper import Mapper

    decisions = read_decisions(reviewed_file(mappings)) if mappings else []
    language = language_folders(mappings)
    return Mapper(
        kb,
        language=partial(_language, language),
        measurements=partial(_measurement_reader, kb, language, negate_all_bands),
        diagnoses=partial(read_diagnosis_tables, language),
        decisions=decisions,
        every_mention=every_mention,
    )


def check_mappings(mappings: Path) -> None:
    """Raise now what the reading of a case would, of a project's own reviews and language."""
    read_decisions(reviewed_file(mappings))
    folders = language_folders(mappings)
    if any(any(folder.glob("*.csv")) for folder in folders[1:]):
        for read in (_language, known_tests, read_diagnosis_tables):
            read(folders)


def language_folders(mappings: Path | None) -> list[Path]:
    """The package's, then the project's own."""
    folders = [folder.resolve() for folder in (starter_folder() / "mappings", mappings) if folder]
    return [folder / "language" for folder in dict.fromkeys(folders)]


def _language(folders: list[Path]) -> Language:
    return _tables("language", LANGUAGE_TABLES, folders, read_language)


def known_tests(folders: list[Path]) -> "Vocabulary":
    """The catalogue of measurements, with the words for them."""
    from kbtools.reading.measurements.vocabulary import Vocabulary

    return _tables(
        "tests", MEASUREMENT_TABLES, folders, lambda each: Vocabulary(read_measurement_tables(each))
    )


def _tables(
    kind: str, names: Iterable[str], folders: list[Path], read: Callable[[list[Path]], Read]
) -> Read:
    """The package's are kept. A project's own are read each time, and so are warned about."""
    package, *projects = folders
    if any((folder / f"{name}.csv").is_file() for folder in projects for name in names):
        return read(folders)
    return kept(kind, state_of(package), partial(read, [package]))


def _measurement_reader(
    kb: KnowledgeBase, language: list[Path], negate_all_bands: bool
) -> "MeasurementReader":
    from kbtools.reading.measurements import MeasurementReader

    return MeasurementReader(kb, known_tests(language), negate_all_bands)


def reviewed_file(mappings: Path) -> Path:
    """Where the decisions of a mappings folder are kept."""
    return mappings / "reviewed.sssom.tsv"


def map_one(mapper: "Mapper", case: Case | MappedCase) -> MappedCase:
    """A case that is mapped already stays as it is, if its findings are this vocabulary's."""
    if isinstance(case, Case):
        return mapper.map(
            replace(case, reference=references_of(case, mapper.kb)) if case.mondo else case
        )
    known = mapper.kb.network.finding_index
    if unknown := [mention.finding for mention in case.findings if mention.finding not in known]:
        guess = did_you_mean(unknown[0], list(known)) or " Map the case again."
        raise CaseError(f"this knowledge base has no finding {unknown[0]!r}.{guess}")
    diseases = mapper.kb.network.disease_index
    if unknown := [each.disease for each in case.known if each.disease not in diseases]:
        raise CaseError(f"this knowledge base has no disease {unknown[0]!r}. Map the case again.")
    return case


def references_of(case: Case | MappedCase, kb: KnowledgeBase) -> tuple[str, ...]:
    """A case's references. One that is found only by its Mondo id becomes that id."""
    codes = case.mondo if isinstance(case, Case) else ()
    if len(codes) != len(case.reference):
        return case.reference or codes
    return tuple(
        code if kb.disease_id(code) and not kb.disease_id(term) else term
        for term, code in zip(case.reference, codes, strict=True)
    )


def map_or_fail(mapper: "Mapper", case: Given) -> MappedCase | CaseFailure:
    if isinstance(case, CaseFailure):
        return case
    try:
        return map_one(mapper, case)
    except CaseError as error:
        return failure_of(case, error.message)


def failure_of(case: Case | MappedCase, message: str) -> CaseFailure:
    """The failure of a case, which names its file and line if it came from one."""
    return CaseFailure.of(case.id, CaseError(message, getattr(case, "place", None)))


def no_references() -> InputError:
    return InputError(
        "none of the cases has a reference diagnosis. Add `reference` to them, or name a table's "
        "own column, as in --column reference=Diagnosis."
    )
