"""What a store records of its sources, and how they differ from that now."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from os.path import normpath, relpath
from pathlib import Path

from kbtools.cache import kept
from kbtools.formats.sources.files import USUAL_NAMES, find_files, searched_folders
from kbtools.formats.sources.fitted import manifests_in
from kbtools.formats.sources.layout import SOURCES, source_folders
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.settings import Settings
from kbtools.store.built_from import BuiltFrom
from kbtools.store.duckdb_store import load_built_from
from kbtools.workflows.curation.staleness import Change, Comparison, status_of

_COUNTS = ("discharges", "counts")
_HPO = ("mappings", "hpo")
"""The package's own additions to HPO, which a store lists among its sources."""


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


def is_built_from(store: Path, folder: Path, discharges: Path | None) -> bool:
    """Whether a store is known to be of this folder and these counts, changed since or not."""
    status = store.resolve(), status_of(str(store))
    record = kept("built-from", status, lambda: load_built_from(store))
    if record.folder is None or not record.files:
        return False
    own = (store.resolve().parent / record.folder).resolve()
    counts = (own / record.discharges).resolve() if record.discharges else None
    return (own, counts) == (folder.resolve(), discharges and discharges.resolve())


def compare(store: Path) -> Comparison:
    record = load_built_from(store)
    is_sure = record.folder is not None
    if not is_sure:
        record = _located(record, store)
    folder = Path(normpath(store.resolve().parent / (record.folder or "")))
    discharges = Path(normpath(folder / record.discharges)) if record.discharges else None
    stored = {normpath(folder / name): digest for name, digest in record.files.items()}
    watched = {name: status_of(name) for name in (str(folder), *stored)}
    listed: list[str] = []
    with suppress(InputError, OSError):  # The folder has gone, or a file that kb.toml names has.
        if stored:
            searched = map(str, searched_folders(source_folders(folder), record.named))
            watched |= {name: status_of(name) for name in searched}
            without = _COUNTS if discharges or not is_sure else ()
            listed = [normpath(path) for path in _listed(folder, record.named, without)]
    changes = _changes(stored, listed)
    return Comparison(changes=changes, folder=folder, discharges=discharges, watched=watched)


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


def _path_from(start: Path, path: Path) -> str:
    try:
        return Path(relpath(path, start)).as_posix()
    except ValueError:  # On another drive.
        return str(path.resolve())
