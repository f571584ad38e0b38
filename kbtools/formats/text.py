"""Text files in and out, with errors that name the file."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_FILE_BYTES, MEGABYTE

ENCODING = "utf-8-sig"
"""UTF-8, with or without the byte-order mark that Windows programs write."""


@contextmanager
def reading(path: Path | str) -> Iterator[None]:
    """Turn a failure to read or decode a file into an error that names it."""
    try:
        yield
    except FileNotFoundError:
        raise InputError("no such file or folder. Check the path.", Place(path)) from None
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text. Save it as UTF-8.", Place(path)) from None
    except (OSError, EOFError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}.", Place(path)) from None


def check_size(size: int, limit: int, place: Place) -> None:
    if size > limit:
        raise InputError(f"larger than the limit of {limit // MEGABYTE} MB. Split it.", place)


def read_text(path: Path, *, limit: int = MAX_FILE_BYTES) -> str:
    """A file's text, with every kind of line end as a line feed."""
    with reading(path):
        check_size(path.stat().st_size, limit, Place(path))
        return path.read_text(encoding=ENCODING)


def digest_of(path: Path) -> str:
    """A file's SHA-256."""
    with reading(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_text(path: Path, text: str) -> None:
    """Write a file whole or not at all, making its folder if need be."""
    unfinished = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.write_text(text, encoding="utf-8", newline="")
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}.", Place(path)) from None
