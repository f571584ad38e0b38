"""Whether a store still says what its sources do."""

import hashlib
import os
import shlex
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from os.path import join, normpath, relpath
from pathlib import Path
from typing import Literal

from kbtools.cache import kept
from kbtools.formats.sources.files import USUAL_NAMES, find_files
from kbtools.formats.sources.fitted import manifests_in
from kbtools.formats.sources.layout import SOURCES, source_folders
from kbtools.formats.text import warn
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.settings import Settings
from kbtools.store.built_from import BuiltFrom

Change = Literal["edited", "added", "deleted"]

_COUNTS = ("discharges", "counts")
_HPO = ("mappings", "hpo")
"""The package's own additions to HPO, which a store lists among its sources."""
_MOST_NAMED = 3


def built_from(
    kb: KnowledgeBase, folder: Path | None, discharges: Path | None, store: Path
) -> BuiltFrom:
    """The record for a store of what was just read from a folder, or with None from the package."""
    if folder is None:
        return BuiltFrom(folder=".", files={}, named={})
    named = kb.settings.model_dump(mode="json")["files"]
    own = {*_listed(folder, named, without=_COUNTS if discharges else ()), discharges}
    root = folder.resolve()

    def inside(path: Path) -> str:
        is_inside = path.is_relative_to(folder) and ".." not in path.parts[len(folder.parts) :]
        return _path_from(folder, path) if is_inside else _path_from(root, path.resolve())

    hashes = zip(map(Path, kb.sources["name"]), kb.sources["hash"], strict=True)
    return BuiltFrom(
        folder=_path_from(store.resolve().parent, root),
        discharges=inside(discharges) if discharges else None,
        files={inside(path): digest for path, digest in hashes if path in own},
        named=named,
    )


def changed_sources(store: Path) -> dict[Path, Change]:
    """How the sources differ in content from those of the store. If none is left, they do not."""
    return _compared(store)[0]


def is_built_from(store: Path, folder: Path, discharges: Path | None) -> bool:
    """Whether a store is known to be of this folder and these counts, changed since or not."""
    record = kept("built-from", _status(store), lambda: _read(store))
    if record.folder is None or not record.files:
        return False
    own = (store.resolve().parent / record.folder).resolve()
    counts = (own / record.discharges).resolve() if record.discharges else None
    return (own, counts) == (folder.resolve(), discharges and discharges.resolve())


def warn_if_stale(store: Path) -> None:
    changes, folder, discharges = _compared(store)
    if not changes:
        return
    named = [f"{_shown(path)} was {change}" for path, change in changes.items()]
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED:] = [f"and {len(named) - _MOST_NAMED:,} more changed"]
    command = ["kbtools", "ingest"]
    command += [_shown(folder)] * (_shown(folder) != ".")
    command += ["--discharges", _shown(discharges)] if discharges else []
    command += ["--db", str(store)] * (store.absolute() != Path("kb.duckdb").absolute())
    message = f"this store is stale: {', '.join(named)}. Run `{shlex.join(command)}`."
    warn(message, Place(store))


def _compared(store: Path) -> tuple[dict[Path, Change], Path, Path | None]:
    """The changes, the folder, and the counts that took the place of its own."""
    record = kept("built-from", _status(store), lambda: _read(store))
    is_sure = record.folder is not None
    if not is_sure:
        record = _located(record, store)
    folder = Path(normpath(store.resolve().parent / (record.folder or "")))
    discharges = Path(normpath(folder / record.discharges)) if record.discharges else None
    if not record.files:
        return {}, folder, discharges
    without = _COUNTS if discharges or not is_sure else ()
    stored = {normpath(join(folder, name)): digest for name, digest in record.files.items()}  # noqa: PTH118
    try:
        listed = [*map(normpath, _listed(folder, record.named, without))]
    except (InputError, OSError):  # A file that kb.toml names has gone, or the folder has.
        listed = []
    statuses = [*map(_status, dict.fromkeys([*stored, *listed]))]
    changes = kept("changes", (_status(store), statuses), lambda: _changes(stored, listed))
    return changes, folder, discharges


def _changes(stored: dict[str, str], listed: list[str]) -> dict[Path, Change]:
    changes: dict[Path, Change] = {}
    deleted = [name for name in stored if not Path(name).exists()]
    if len(deleted) == len(stored):  # The store has been handed on without its sources.
        return changes
    for name, digest in stored.items():
        with suppress(OSError):
            if not _has_digest(Path(name).read_bytes(), digest):
                changes[Path(name)] = "edited"
    changes |= {Path(name): "added" for name in listed if name not in stored}
    return changes | {Path(name): "deleted" for name in deleted}


def _has_digest(content: bytes, digest: str) -> bool:
    """With either kind of line end, which git may change and no reader minds."""
    if hashlib.sha256(content).hexdigest() == digest:
        return True
    plain = content.replace(b"\r\n", b"\n")
    return digest in {hashlib.sha256(c).hexdigest() for c in (plain, plain.replace(b"\n", b"\r\n"))}


def _listed(
    folder: Path, named: dict[str, str | list[str]], without: Collection[str]
) -> list[Path]:
    """The files that an ingest would read."""
    folders = source_folders(folder)
    files = find_files(folders, Settings.model_validate({"files": named}))
    read = (path for kind, paths in files.items() if kind not in without for path in paths)
    return [*read, *manifests_in(folders[0])]


def _located(record: BuiltFrom, store: Path) -> BuiltFrom:
    """A record of release 0.1.0, whose paths are from the store's folder or else from this one."""
    typed = {Path(name): digest for name, digest in record.files.items()}
    typed = {path: digest for path, digest in typed.items() if path.parent.parts[-2:] != _HPO}
    for start in (store.resolve().parent, Path.cwd()):
        files = {start / path: digest for path, digest in typed.items()}
        if any(path.exists() for path in files):
            first = next(iter(files))
            folder = first.parent.parent if first.parent.name in USUAL_NAMES else first.parent
            folder = folder.parent if folder.name == SOURCES else folder
            inside = {_path_from(folder, path): digest for path, digest in files.items()}
            return replace(record, folder=str(folder), files=inside)
    return replace(record, files={})


def _read(store: Path) -> BuiltFrom:
    from kbtools.store.duckdb_store import load_built_from

    return load_built_from(store)


def _status(path: Path | str) -> tuple[object, ...]:
    """What changes whenever a file does."""
    try:
        status = os.stat(path)  # noqa: PTH116, as a Path for each of thousands would take longer
    except OSError:
        return (os.fspath(path),)
    return os.fspath(path), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _path_from(start: Path, path: Path) -> str:
    try:
        return Path(relpath(path, start)).as_posix()
    except ValueError:  # On another drive.
        return str(path.resolve())


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
