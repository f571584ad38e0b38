"""Cases from files, folders and standard input, in whichever format each is."""

import errno
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from kbtools.formats.cases.fhir.bundle import fhir_cases, is_fhir
from kbtools.formats.cases.finding_list import text_document
from kbtools.formats.cases.native import is_mapped_case, mapped_case, native_case
from kbtools.formats.cases.phenopacket import is_phenopacket, phenopacket_cases
from kbtools.formats.cases.rows import TABLE_SUFFIXES, table_documents
from kbtools.formats.documents import Document
from kbtools.formats.json_documents import json_documents
from kbtools.formats.text import ENCODING, check_size, reading
from kbtools.formats.yaml_documents import yaml_documents
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError, Place
from kbtools.model.limits import (
    MAX_DOCUMENT_BYTES,
    MAX_YAML_BYTES,
)

STANDARD_INPUT = "-"

_JSON_LINES = (".jsonl", ".ndjson")
_YAML = (".yaml", ".yml")
SUFFIXES = (*_YAML, ".json", *_JSON_LINES, ".txt", ".md")

_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{])')
_YAML_FIELD = re.compile(r"^[- ]{0,4}(?:text|positive|negative|phenotypicFeatures):", re.M)

_Reader = Callable[[dict[str, Any], Place, str], Iterable[Case]]
_FORMATS: list[tuple[Callable[[dict[str, Any]], bool], _Reader]] = [
    (is_fhir, fhir_cases),
    (is_phenopacket, phenopacket_cases),
    (is_mapped_case, lambda *source: [mapped_case(*source)]),
    (lambda _: True, lambda *source: [native_case(*source)]),
]


def read_cases(paths: Iterable[Path | str]) -> Iterator[Case | CaseFailure]:
    """Stream the cases of files, folders and `-`, in order.

    A missing path raises InputError at once, and so does a lone file that gives no case, when it
    is read. A bad case or file among several is a CaseFailure. A case without an id takes its
    file's name, and its line too where the file holds several.
    """
    files = [file for path in paths for file in _files_of(Path(path))]
    return chain.from_iterable(map(_read_file if len(files) == 1 else read_or_fail, files))


def read_or_fail(path: Path) -> Iterator[Case | CaseFailure]:
    """A file's cases, and a CaseFailure in its name if it cannot be read to its end."""
    try:
        yield from _read_file(path)
    except InputError as error:
        yield CaseFailure(path.stem, str(error))


def case_files(folder: Path) -> list[Path]:
    """The case files in and under a folder, sorted. Tables are read only when they are named."""
    with reading(folder):
        return sorted(
            file
            for file in folder.rglob("*")
            if file.suffix.lower() in SUFFIXES
            and file.stem.lower() != "readme"
            and not any(part.startswith(".") for part in file.relative_to(folder).parts)
            and not file.is_dir()
        )


def _files_of(path: Path) -> list[Path]:
    if str(path) == STANDARD_INPUT:
        return [path]
    with reading(path):
        path.stat()
    files = case_files(path) if path.is_dir() else [path]
    if not files:
        raise InputError(f"holds no case file. Add one: {', '.join(SUFFIXES)}.", Place(path))
    return files


@contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    if str(path) != STANDARD_INPUT:
        with path.open(encoding=ENCODING) as stream:
            yield stream
        return
    if sys.stdin is None:
        raise OSError(errno.EBADF, "it is closed")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=ENCODING, errors="strict", newline=None)
    yield sys.stdin


def _read_file(path: Path) -> Iterator[Case | CaseFailure]:
    file = "stdin" if str(path) == STANDARD_INPUT else str(path)
    told: set[str] = set()
    case = None
    with reading(file), _opened(path) as stream:
        for case in _read_stream(stream, file):
            if isinstance(case, Case) and case.notes:
                # What is said of a key holds for the whole file, and is said once.
                notes = tuple(note for note in case.notes if note not in told)
                told.update(note for note in notes if note.startswith("the key "))
                case = replace(case, notes=notes)
            yield case
    if case is None:
        raise InputError("holds no case. Write one, such as: text: fever and cough", Place(file))


def _read_stream(stream: TextIO, file: str) -> Iterator[Case | CaseFailure]:
    stem, suffix = Path(file).stem, Path(file).suffix.lower()
    if suffix in TABLE_SUFFIXES:
        for document in table_documents(Path(file)):
            yield from _cases_or_failure(document, f"{stem}:{document[0].line}")
        return
    if suffix and suffix not in SUFFIXES:
        known = ", ".join((*SUFFIXES, *TABLE_SUFFIXES))
        raise InputError(
            f"{suffix} is not a format for cases. Save it as one of {known}.", Place(file)
        )
    lines = _lines(stream, file)
    number, first = next(((n, line) for n, line in lines if line.strip()), (1, ""))
    if _is_json_lines(first.strip(), suffix):
        yield from _read_json_lines(chain([(number, first)], lines), file, stem)
    elif first:
        text = "\n" * (number - 1) + first + stream.read(MAX_DOCUMENT_BYTES)
        yield from _read_documents(_documents(text, file, suffix), stem)


def _lines(stream: TextIO, file: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: stream.readline(MAX_DOCUMENT_BYTES + 1), ""), 1):
        if len(line) > MAX_DOCUMENT_BYTES:
            check_size(len(line), MAX_DOCUMENT_BYTES, Place(file, number))
        yield number, line


def _is_json_lines(first: str, suffix: str) -> bool:
    if suffix in _JSON_LINES:
        return first != "{" and not first.startswith("[")  # An editor may have indented it.
    return not suffix and first.startswith('{"') and first.endswith("}")


def _read_json_lines(
    lines: Iterable[tuple[int, str]], file: str, stem: str
) -> Iterator[Case | CaseFailure]:
    for number, line in lines:
        if line.startswith("#"):
            continue
        default_id = f"{stem}:{number}"
        try:
            # Files that were joined end to end keep their byte-order marks.
            documents = list(json_documents(line.lstrip("\ufeff").rstrip(), Place(file, number)))
        except InputError as error:
            yield CaseFailure(default_id, str(error))
        else:
            for document in documents:
                yield from _cases_or_failure(document, default_id)


def _documents(text: str, file: str, suffix: str) -> list[Document]:
    check_size(len(text), MAX_DOCUMENT_BYTES, Place(file))
    if suffix in (".json", *_JSON_LINES) or (suffix not in _YAML and _JSON_START.match(text)):
        return [
            (place, item)
            for place, value in json_documents(text, Place(file, 1))
            for item in (value if isinstance(value, list) else [value])
        ]
    check_size(len(text), MAX_YAML_BYTES, Place(file))
    if suffix in _YAML or (suffix != ".md" and _YAML_FIELD.search(text) and _starts_as_yaml(text)):
        return yaml_documents(text, file)
    if "\0" in text:
        raise InputError("this is not plain text. Save it as UTF-8 text.", Place(file))
    return [(Place(file), text_document(text, file, markdown=suffix == ".md"))]


def _starts_as_yaml(text: str) -> bool:
    first = next((line for line in text.split("\n") if line.strip()[:1] not in "#"), "")
    return ":" in first or first.startswith(("-", "%"))


def _read_documents(documents: list[Document], stem: str) -> Iterator[Case | CaseFailure]:
    if len(documents) == 1 or not any(isinstance(value, dict) for _, value in documents):
        for document in documents:
            yield from _cases(document, stem)
        return
    lines_differ = len({place for place, _ in documents}) == len(documents)
    for position, document in enumerate(documents, start=1):
        default_id = f"{stem}:{document[0].line}" if lines_differ else f"{stem}#{position}"
        yield from _cases_or_failure(document, default_id)


def _cases_or_failure(document: Document, default_id: str) -> Iterable[Case | CaseFailure]:
    try:
        return _cases(document, default_id)
    except InputError as error:
        fields = document[1] if isinstance(document[1], dict) else {}
        given = fields.get("id", fields.get("case"))
        return [CaseFailure(str(given) if isinstance(given, str | int) else default_id, str(error))]


def _cases(document: Document, default_id: str) -> list[Case]:
    place, value = document
    try:
        if not isinstance(value, dict):
            raise InputError("this is not a case. Give fields, such as: text: fever and cough")
        if value.keys() == {"case", "error"} and isinstance(value["error"], str):
            raise InputError(f"this case had failed before: {value['error']}")
        read = next(read for recognises, read in _FORMATS if recognises(value))
        cases = list(read(value, place, default_id))
        for case in cases:
            if case.excess:
                raise InputError(case.excess, case.place)
        return cases
    except InputError as error:
        raise InputError(error.message, error.place or place) from None
