"""Text files in and out, with errors and warnings that name the file."""

import bz2
import gzip
import hashlib
import logging
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from itertools import chain, count
from pathlib import Path
from typing import Any

from kbtools.formats.upload import Source, opened, place_in, size_of
from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_FILE_BYTES, MEGABYTE
from kbtools.outputs import replacing

_SIGNATURES = {
    b"%PDF-": "a PDF file",
    b"{\\rtf": "an RTF file",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Word or Excel file",
    b"PK\x03\x04": "a .docx, .xlsx or other zipped file",
}
_OPENERS: dict[str, Callable[..., Any]] = {".bz2": bz2.open, ".gz": gzip.open}
_COLLECTED: ContextVar[list[str] | None] = ContextVar("collected", default=None)


@contextmanager
def reading(path: Source | str) -> Iterator[None]:
    """Turn a failure to read a file into an error that names it."""
    place = Place(path) if isinstance(path, str) else place_in(path)
    try:
        yield
    except FileNotFoundError:
        raise InputError("no such file or folder. Check the path.", place) from None
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}.", place) from None


def warn(message: str, place: Place) -> None:
    """Say what was passed over: on standard error, unless the program has set up logging."""
    if (collected := _COLLECTED.get()) is None:
        logging.getLogger("kbtools").warning("warning: %s: %s", place, message)
    else:
        collected.append(f"{place}: {message}")


@contextmanager
def collect_warnings() -> Iterator[list[str]]:
    """Within the block, this thread's warnings about files go into a list, and not to the log."""
    collected: list[str] = []
    before = _COLLECTED.set(collected)
    try:
        yield collected
    finally:
        _COLLECTED.reset(before)


def decode(content: bytes, start: Place) -> str:
    """UTF-8 as text, without a byte-order mark, and with every kind of line end as a line feed."""
    for signature, kind in _SIGNATURES.items():
        if content.startswith(signature):
            raise InputError(f"this is {kind}, not text. Save it as UTF-8 text.", Place(start.file))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = (start.line or 1) + len(error.object[: error.start + 1].splitlines()) - 1
        place = Place(start.file, line)
        raise InputError("this is not UTF-8 text. Save it as UTF-8.", place) from None
    if "\0" in text:
        raise InputError("this is not plain text. Save it as UTF-8 text.", start)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_size(size: int, limit: int, place: Place) -> None:
    if size > limit:
        raise InputError(f"larger than the limit of {limit // MEGABYTE} MB. Split it.", place)


def read_unpacked(path: Source, size: int) -> bytes:
    """Up to `size` bytes of a file's content. A .bz2 or .gz file is decompressed."""
    unpacking = _OPENERS.get(path.suffix.lower(), nullcontext)
    with reading(path), opened(path) as packed, unpacking(packed) as file:
        return bytes(file.read(size))


def read_text(path: Source, *, limit: int = MAX_FILE_BYTES, unpack: bool = False) -> str:
    """A file's text, as `decode` gives it. With `unpack`, the file may be .bz2 or .gz."""
    if unpack and path.suffix.lower() in _OPENERS:
        content = read_unpacked(path, limit + 1)
        check_size(len(content), limit, place_in(path))
        return decode(content, place_in(path))
    with reading(path), opened(path) as file:
        check_size(size_of(path), limit, place_in(path))
        return decode(file.read(), place_in(path))


def new_folder(wanted: Path) -> Path:
    """Make a folder of this name or, if that is taken, of this name with a number."""
    names = (wanted.with_name(f"{wanted.name}-{number}") for number in count(2))
    folder = next(path for path in chain([wanted], names) if not os.path.lexists(path))
    folder.mkdir(parents=True)
    return folder


def digest_of(path: Path) -> str:
    """A file's SHA-256."""
    with reading(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_text(path: Path, text: str) -> None:
    """Write over whatever is there: for an edit of a file, or for a folder that is ours."""
    with replacing(path) as unfinished:
        unfinished.write_bytes(text.encode())
