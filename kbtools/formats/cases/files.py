"""Cases from files, folders and standard input. A file's suffix says which format it has."""

import errno
import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from kbtools.formats.cases.columns import OURS, Columns, GivenColumns
from kbtools.formats.cases.fhir.parts import joined
from kbtools.formats.cases.finding_list import text_document
from kbtools.formats.cases.kinds import CaseMaker
from kbtools.formats.cases.rows import table_documents, workbook_documents
from kbtools.formats.cases.streams import STREAM_SUFFIXES, stream_cases
from kbtools.formats.office.word import read_word
from kbtools.formats.text import reading, warn
from kbtools.formats.upload import Source, Upload, opened
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError, Place

STANDARD_INPUT = Path("-")
SUFFIXES = (*STREAM_SUFFIXES, ".docx")
_TABLES = {".csv": table_documents, ".tsv": table_documents, ".xlsx": workbook_documents}
_HIDDEN = (".", "~$")
_NAMES_SHOWN = 10


def read_cases(
    paths: Iterable[Source | str], *, columns: GivenColumns = None
) -> Iterator[Case | CaseFailure]:
    """Stream the cases of files, folders, uploads and `-`, in order.

    A missing path raises InputError at once, and so does a lone file that gives no case, when it
    is read. A bad case or file among several is a CaseFailure. A case without an id takes its
    file's name, and its line too where the file holds several. `columns` gives a table's own
    headings, as {"text": "Notes"} or ["text=Notes"].
    """
    files = [file for path in paths for file in _files_of(path)]
    read, own = _read_file if len(files) == 1 else _or_fail, Columns.of(columns)
    if own.fields and _TABLES.keys().isdisjoint(file.suffix.lower() for file in files):
        raise InputError(f"--column is for tables. Give a file of {', '.join(_TABLES)}.")
    return joined(chain.from_iterable(read(file, own) for file in files))


def read_or_fail(path: Path) -> Iterator[Case | CaseFailure]:
    """A file's cases, and a CaseFailure in its name if it cannot be read to its end."""
    return joined(_or_fail(path))


def _or_fail(path: Source, columns: Columns = OURS) -> Iterator[Case | CaseFailure]:
    try:
        yield from _read_file(path, columns)
    except InputError as error:
        yield CaseFailure.of(path.stem, error)


def case_files(folder: Path) -> list[Path]:
    """The case files in and under a folder, sorted. A warning names its tables and other files."""
    with reading(folder):
        files = sorted(
            file
            for file in folder.rglob("*")
            if file.stem.lower() != "readme"
            and not any(part.startswith(_HIDDEN) for part in file.relative_to(folder).parts)
            and not file.is_dir()
        )
    if others := [str(f.relative_to(folder)) for f in files if f.suffix.lower() not in SUFFIXES]:
        names = ", ".join(map(repr, others[:_NAMES_SHOWN]))
        more = f" and {len(others) - _NAMES_SHOWN:,} more" if others[_NAMES_SHOWN:] else ""
        rule = f"Of a folder, only {', '.join(SUFFIXES)} are read; give a table by its name."
        warn(f"passed over {names}{more}. {rule}", Place(folder))
    return [file for file in files if file.suffix.lower() in SUFFIXES]


def _files_of(given: Source | str) -> Sequence[Source]:
    if isinstance(given, Upload):
        return [given]
    path = Path(given)
    if path == STANDARD_INPUT:
        return [path]
    with reading(path):
        path.stat()
    files = case_files(path) if path.is_dir() else [path]
    if not files:
        raise InputError(f"holds no case file. Add one: {', '.join(SUFFIXES)}.", Place(path))
    return files


def _read_file(path: Source, columns: Columns = OURS) -> Iterator[Case | CaseFailure]:
    file = "stdin" if path == STANDARD_INPUT else str(path)
    case = None
    with reading(file):
        for case in _by_suffix(path, file, columns):
            yield case
    if case is None:
        raise InputError("holds no case. Write one, such as: text: fever and cough", Place(file))


def _by_suffix(path: Source, file: str, columns: Columns) -> Iterator[Case | CaseFailure]:
    suffix, maker = path.suffix.lower(), CaseMaker(Path(file).stem)
    if path == STANDARD_INPUT:
        if sys.stdin is None:
            raise OSError(errno.EBADF, "it is closed")
        piped = getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())
        yield from stream_cases(piped, file, "", maker)
    elif suffix in ("", *STREAM_SUFFIXES):
        with opened(path) as stream:
            yield from stream_cases(stream, file, suffix, maker)
    elif suffix in _TABLES:
        yield from maker.each(_TABLES[suffix](path, columns))
    elif suffix != ".docx":
        known = ", ".join((*SUFFIXES, *_TABLES))
        message = f"{suffix} is not a format for cases. Save it as one of {known}."
        raise InputError(message, Place(file))
    elif (text := read_word(path)).strip():
        yield from maker.whole_file([(Place(file), text_document(text, file))])
