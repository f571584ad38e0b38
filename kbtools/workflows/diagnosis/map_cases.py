"""Cases, as their authors gave them, to a knowledge base's findings."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from kbtools.formats.cases.files import read_cases
from kbtools.formats.language import read_language
from kbtools.formats.measurement_tables import read_measurement_tables
from kbtools.formats.results.sssom import read_decisions
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import CaseError, InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.reading.mapper import Mapper
from kbtools.reading.measurements import MeasurementReader
from kbtools.workflows.starter import starter_folder

_MAPPINGS = Path("mappings")


def make_mapper(
    kb: KnowledgeBase,
    *,
    mappings: Path | None = None,
    negate_all_bands: bool = False,
    every_mention: bool = False,
) -> Mapper:
    """A mapper for a knowledge base. It can be pickled, and indexes text only when it must.

    The folder `mappings` (./mappings by default) holds the reviewed decisions, and any language
    tables that replace the packaged ones. With `negate_all_bands`, a normal result makes every
    band of its test absent, not just the nearest. `every_mention` is for annotating text: it
    keeps findings inside longer ones, and those that are supposed or are someone else's.
    """
    decisions = read_decisions(reviewed_file(mappings))
    folders = [(mappings or _MAPPINGS).resolve(), starter_folder() / "mappings"]
    language = [folder / "language" for folder in folders]
    return Mapper(
        kb,
        language=partial(read_language, language),
        measurements=partial(_measurement_reader, kb, language, negate_all_bands),
        decisions=decisions,
        every_mention=every_mention,
    )


def _measurement_reader(
    kb: KnowledgeBase, language: list[Path], negate_all_bands: bool
) -> MeasurementReader:
    return MeasurementReader(kb, read_measurement_tables(language), negate_all_bands)


def reviewed_file(mappings: Path | None) -> Path:
    """Where the decisions of a mappings folder are kept."""
    return (mappings or _MAPPINGS) / "reviewed.sssom.tsv"


def as_cases(cases: Iterable[Case | CaseFailure | Path | str]) -> Iterator[Case | CaseFailure]:
    """Pass cases on as they are, and read those of files, folders and `-`."""
    for are_paths, run in groupby(cases, key=lambda case: isinstance(case, Path | str)):
        if are_paths:
            yield from read_cases([path for path in run if isinstance(path, Path | str)])
        else:
            yield from (case for case in run if isinstance(case, Case | CaseFailure))


def map_cases(
    kb: KnowledgeBase,
    cases: Iterable[Case | CaseFailure | Path | str],
    *,
    mappings: Path | None = None,
    negate_all_bands: bool = False,
    every_mention: bool = False,
) -> Iterator[MappedCase | CaseFailure]:
    """Map each case, in order. One that cannot be read or mapped gives a `CaseFailure`.

    `cases` holds cases, and the paths of files and folders. The options are `make_mapper`'s.
    """
    mapper = make_mapper(
        kb, mappings=mappings, negate_all_bands=negate_all_bands, every_mention=every_mention
    )
    return (map_or_fail(mapper, case) for case in as_cases(cases))


def map_or_fail(mapper: Mapper, case: Case | CaseFailure) -> MappedCase | CaseFailure:
    if isinstance(case, CaseFailure):
        return case
    try:
        return mapper.map(case)
    except CaseError as error:
        return failure_of(case, error.message)


def failure_of(case: Case, message: str) -> CaseFailure:
    """The failure of a case, which names its file and line if it came from one."""
    return CaseFailure.of(case.id, CaseError(message, case.place))


def no_references() -> InputError:
    return InputError("none of the cases has a reference diagnosis. Add `reference` to them.")
