"""Bringing a project of an earlier release up to date, with every edit kept."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from kbtools.formats.layered import REMOVE, edits_in, format_1_rows
from kbtools.formats.sources.entries.schema import schema_files
from kbtools.formats.sources.files import matching
from kbtools.formats.sources.layout import source_folders
from kbtools.formats.sources.manifest import MANIFEST, read_settings, without_retired
from kbtools.formats.tables import table_text
from kbtools.formats.text import new_folder, read_text, write_text
from kbtools.model.errors import InputError, Place
from kbtools.store.duckdb_store import format_of, load_kb, save_kb
from kbtools.store.schema import FORMAT_VERSION
from kbtools.workflows.starter import starter_folder

_BEFORE = "before-upgrade"


@dataclass(frozen=True, kw_only=True)
class Upgraded:
    """What was done to each file, and the folder that keeps those files as they were."""

    changes: dict[Path, str]
    originals: Path | None


@dataclass(frozen=True)
class _Rewrite:
    """A file's new text, or None if it is to go, and what that does."""

    path: Path
    text: str | None
    does: str


def upgrade_folder(folder: Path, store: Path | None) -> Upgraded:
    """Everything is read before anything is changed, so a fault leaves the project as it was."""
    sources = source_folders(folder)[0]
    stores = [store] if store and store.exists() else []
    if not (stores or sources != folder or (folder / "mappings").is_dir() or _manifests(sources)):
        message = "there is no project here. Name the folder that holds kb_sources/."
        raise InputError(message, Place(folder))
    rewrites = [*_language(folder), *_settings(sources), *_schemas(sources)]
    outdated = {path: load_kb(path) for path in stores if format_of(path) < FORMAT_VERSION}

    touched = [*(rewrite.path for rewrite in rewrites), *outdated]
    originals = _keep([path for path in touched if path.exists()], folder)

    changes = {rewrite.path: rewrite.does for rewrite in rewrites}
    for path, kb in outdated.items():
        save_kb(kb, path)
        changes[path] = f"rewritten in format {FORMAT_VERSION}"
    for rewrite in rewrites:
        if rewrite.text is None:
            rewrite.path.unlink()
        else:
            write_text(rewrite.path, rewrite.text)
    return Upgraded(changes=changes, originals=originals)


def _keep(paths: list[Path], folder: Path) -> Path | None:
    if not paths:
        return None
    originals = new_folder(folder / _BEFORE)
    for path in paths:
        kept = originals / (path.relative_to(folder) if folder in path.parents else path.name)
        kept.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, kept)
    return originals


def _language(folder: Path) -> Iterator[_Rewrite]:
    """A copy of a packaged table shrinks to the curator's own edits."""
    if folder.resolve() == starter_folder():
        return
    for path in matching(folder, "mappings/language/*.csv"):
        copied = format_1_rows(path.stem)
        edits = edits_in(path, list(copied[0])) if copied else None
        if edits is None or not edits.is_copy:
            continue
        rows = [row.cells for row in edits.added]
        rows += [row.cells | {REMOVE: "yes"} for row in edits.removed]
        if not rows:
            yield _Rewrite(path, None, "removed: an unchanged copy of the package's table")
            continue
        title = "This project's own rows. They add to those of kbtools' table of this name."
        does = f"cut to your own rows: {len(edits.added):,} added, {len(edits.removed):,} removed"
        yield _Rewrite(path, table_text(pd.DataFrame(rows), title=title), does)


def _settings(sources: Path) -> Iterator[_Rewrite]:
    for path in _manifests(sources):
        read_settings([path])
        text, retired = without_retired(read_text(path))
        if retired:
            yield _Rewrite(path, text, f"commented out, as without effect: {', '.join(retired)}")


def _schemas(sources: Path) -> Iterator[_Rewrite]:
    """Those of a project that has entries."""
    if not (matching(sources, "diseases/**/*.y*ml") or matching(sources, "findings/*.y*ml")):
        return
    for path, text in schema_files(sources).items():
        if not path.is_file() or read_text(path) != text:
            yield _Rewrite(path, text, "written for this release's entries")


def _manifests(sources: Path) -> list[Path]:
    return matching(sources, MANIFEST)
