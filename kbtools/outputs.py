"""Writing files: whole or not at all, and never over a user's work."""

import hashlib
import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from kbtools.model.errors import InputError, Place

_SEAL = "Written by kbtools, which replaces this file only while it matches: "
_MOST_RECEIPTS = 1000
_FOLDERS_RECEIPTS = ".kbtools-written"
_UNFINISHED = ".kbtools-writing-"
_ABANDONED_AFTER_SECONDS = 3600
_EDITED = "this file has been edited since kbtools wrote it"
_NOT_OURS = "this file exists, and kbtools cannot tell that it is its own earlier output"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A place at which to make a file, which takes the place of `path` if the block ends well.

    Readers see the old file or the new. Its mode and owner stay, a symbolic link goes on leading
    to it, and missing folders are made. A device or a pipe is written to as it is.
    """
    try:
        if _is_stream(path):
            yield path
            return
        target = Path(os.path.realpath(path))
        _check_writable(target, Place(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        # A folder that no one else can enter: the file may be private.
        with TemporaryDirectory(prefix=_UNFINISHED, dir=target.parent) as folder:
            unfinished = Path(folder, f"unfinished{target.suffix}")
            yield unfinished
            with unfinished.open("r+b") as file:
                os.fsync(file.fileno())
            if target.exists():
                _copy_access(target, unfinished)
            unfinished.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}.", Place(path)) from None


def remove_abandoned(folder: Path) -> None:
    """Clear away what killed runs left, sparing anything that a running one may still own."""
    for path in folder.glob(f"{_UNFINISHED}*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(path)


def _is_stream(path: Path) -> bool:
    return path.exists() and not (path.is_file() or path.is_dir())


def _check_writable(path: Path, place: Place) -> None:
    if path.is_dir():
        raise InputError("this is a folder. Name a file.", place)
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError("this file is read-only. Make it writable, or name another.", place)


def _copy_access(old: Path, new: Path) -> None:
    if hasattr(os, "chown"):
        status = old.stat()
        for owner in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(PermissionError):
                os.chown(new, *owner)
    shutil.copymode(old, new)


@dataclass(frozen=True)
class Output:
    """A kind of text that kbtools makes afresh, and so must tell from a user's file.

    `comment` is a comment of the format, with {} for its text. The second line is then a digest of
    the rest, which travels with the file. A format without comments has its digest kept in the
    user's cache instead. `unsealed` is how a file starts that a release without digests wrote.
    """

    comment: str = ""
    unsealed: str = ""
    remedy: str = "Name another file, or delete this one first."

    def check(self, path: Path) -> None:
        """Refuse, before any work is done, a file that `write` would refuse."""
        if _is_stream(path):
            return
        _check_writable(path, Place(path))
        if not path.exists() or not (content := _content(path)):
            return
        before, _, after = map(re.escape, self.comment.partition("{}"))
        line = f"{before}{_SEAL}([0-9a-f]{{32}}){after}\n?"
        if self.comment and (seal := re.search(line.encode(), content)):
            if seal[1].decode() == _digest(content.replace(seal[0], b"", 1)):
                return
            cause = _EDITED
        elif self._is_known(content):
            return
        else:
            cause = _NOT_OURS
        raise InputError(f"{cause}. {self.remedy}", Place(path))

    def write(self, path: Path, text: str) -> None:
        """Write a new file, or replace an empty one or an unedited output of this kind."""
        content = text.encode()
        digest = _digest(_normalised(content))
        if not (path.is_file() and _digest(_content(path)) == digest):
            self.check(path)
        if self.comment:
            first, _, rest = content.partition(b"\n")
            content = b"\n".join([first, self.comment.format(_SEAL + digest).encode(), rest])
        with replacing(path) as unfinished:
            unfinished.write_bytes(content)
        if not self.comment:
            _keep_receipt(digest)

    def _is_known(self, content: bytes) -> bool:
        if self.comment:
            return bool(self.unsealed) and content.startswith(self.unsealed.encode())
        return os.path.exists(_receipts() / _digest(content))  # noqa: PTH110, as it never raises


PAGE = Output(
    comment="<!-- {} -->",
    unsealed='<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
    '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
    'style-src \'unsafe-inline\'; img-src data:">\n<link rel="icon" href="data:,">\n',
)


@contextmanager
def rewriting(folder: Path, names: Iterable[str], *, is_ours: bool) -> Iterator[None]:
    """Guard a block that makes these files of a folder afresh, as a study does.

    It is refused if one has been edited since the last such block. Where that left no record,
    `is_ours` says whether kbtools made the folder's files.
    """
    record, paths = folder / _FOLDERS_RECEIPTS, [folder / name for name in names]
    known = _content(record).decode(errors="replace").split() if record.is_file() else None
    for path in filter(Path.exists, paths):
        if not (is_ours if known is None else _digest(_content(path)) in known):
            remedy = "Name another --out folder, or move this file away."
            raise InputError(f"{_EDITED if is_ours else _NOT_OURS}. {remedy}", Place(path))
    if known is not None:  # A run that is killed must not leave its own files looking edited.
        record.unlink()
    try:
        yield
    finally:
        if digests := [_digest(_content(path)) for path in paths if path.is_file()]:
            with replacing(record) as unfinished:
                unfinished.write_text("\n".join(digests) + "\n", encoding="ascii")


def _content(path: Path) -> bytes:
    try:
        return _normalised(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", Place(path)) from None


def _normalised(content: bytes) -> bytes:
    """Git may change the line ends, which is no edit."""
    return content.replace(b"\r\n", b"\n")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def _receipts() -> Path:
    return user_cache_path("kbtools") / "written"


def _keep_receipt(digest: str) -> None:
    """If it cannot be kept, the file will pass for the user's, which loses nothing."""
    with suppress(OSError):
        if (folder := _receipts()).is_absolute():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / digest).touch()
            by_age = sorted(folder.iterdir(), key=lambda receipt: receipt.stat().st_mtime_ns)
            for old in by_age[:-_MOST_RECEIPTS]:
                old.unlink()
