"""Cases from a stream of text: JSON lines, JSON, YAML, prose or a list of findings."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import BinaryIO

from kbtools.formats.cases.finding_list import text_document
from kbtools.formats.cases.kinds import CaseMaker
from kbtools.formats.documents import Document
from kbtools.formats.json_documents import json_documents
from kbtools.formats.text import check_size, decode
from kbtools.formats.yaml_documents import yaml_documents
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_DOCUMENT_BYTES, MAX_YAML_BYTES

_JSON_LINES = (".jsonl", ".ndjson")
STREAM_SUFFIXES = (".yaml", ".yml", ".json", *_JSON_LINES, ".txt", ".md")

_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{])')
_YAML_START = re.compile(r"(?:\s*+#.*+)*+\s*+(?:[-%]|\w+:)")
_YAML_FIELD = re.compile(r"^[- ]{0,4}(?:text|positive|negative|phenotypicFeatures):", re.M)


def stream_cases(
    stream: BinaryIO, file: str, suffix: str, maker: CaseMaker
) -> Iterator[Case | CaseFailure]:
    """The cases of a stream in a suffix's format or, with no suffix, in the one that it shows."""
    lines = _lines(stream, file)
    number, first = next(((n, line) for n, line in lines if line.strip()), (1, b""))
    start = decode(first, Place(file, number)).strip()
    if suffix in _JSON_LINES:
        is_streamed = start != "{" and not start.startswith("[")  # An editor may have indented it.
    else:
        is_streamed = not suffix and start.startswith('{"') and start.endswith("}")
    if is_streamed:
        yield from _json_lines(chain([(number, first)], lines), file, maker)
        return
    content = b"\n" * (number - 1) + first + stream.read(MAX_DOCUMENT_BYTES)
    check_size(len(content), MAX_DOCUMENT_BYTES, Place(file))
    if (text := decode(content, Place(file))).strip():
        yield from maker.whole_file(_documents(text, file, suffix or _suffix_shown(text)))


def _suffix_shown(text: str) -> str:
    """JSON if it starts as that; YAML if it starts with a key and has findings; else text."""
    if _JSON_START.match(text):
        return ".json"
    return ".yaml" if _YAML_START.match(text) and _YAML_FIELD.search(text) else ".txt"


def _documents(text: str, file: str, suffix: str) -> list[Document]:
    if suffix in (".json", *_JSON_LINES):
        return [
            (place, item)
            for place, value in json_documents(text, Place(file, 1))
            for item in (value if isinstance(value, list) else [value])
        ]
    check_size(len(text), MAX_YAML_BYTES, Place(file))
    if suffix in (".yaml", ".yml"):
        return yaml_documents(text, file)
    if suffix == ".txt" and (shown := _suffix_shown(text)) != suffix:
        message = f"this would be read as prose. Rename it to {shown}, or to .md if it is prose."
        raise InputError(message, Place(file))
    return [(Place(file), text_document(text, file, markdown=suffix == ".md"))]


def _lines(stream: BinaryIO, file: str) -> Iterator[tuple[int, bytes]]:
    chunks = iter(lambda: stream.readline(MAX_DOCUMENT_BYTES + 1), b"")
    for number, line in enumerate(chunks, start=1):
        check_size(len(line), MAX_DOCUMENT_BYTES, Place(file, number))
        yield number, line


def _json_lines(
    lines: Iterable[tuple[int, bytes]], file: str, maker: CaseMaker
) -> Iterator[Case | CaseFailure]:
    for number, line in lines:
        place = Place(file, number)
        try:
            text = decode(line, place).rstrip()
            documents = [] if text.startswith("#") else list(json_documents(text, place))
        except InputError as error:
            yield CaseFailure.of(f"{maker.stem}:{number}", error)
        else:
            for document in documents:
                yield from maker.each([document])
