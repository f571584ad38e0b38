"""Whether a store is stale: asked at every opening, and so answered from the files' status."""

import os
import shlex
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kbtools.cache import keep, recall
from kbtools.formats.text import warn
from kbtools.model.errors import Place

Change = Literal["edited", "added", "deleted"]
Status = tuple[int, ...]

_MOST_NAMED = 3
_SETTLED_NS = 2 * 10**9
"""A file system's clock may tick this seldom, and two changes within a tick leave one status."""


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """How a store's sources have changed. It holds until anything `watched` has another status."""

    changes: dict[Path, Change]
    folder: Path
    discharges: Path | None
    watched: dict[str, Status]


def changed_sources(store: Path) -> dict[Path, Change]:
    """How the sources differ in content from those of the store. If none is left, they do not."""
    return _compared(store).changes


def warn_if_stale(store: Path) -> None:
    found = _compared(store)
    changes, folder, discharges = found.changes, found.folder, found.discharges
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


def _compared(store: Path) -> Comparison:
    key = (store.resolve(), status_of(str(store)), Path.cwd())
    found: Comparison | None = recall("changes", key)
    if found is None or any(status_of(name) != was for name, was in found.watched.items()):
        from kbtools.workflows.curation.source_changes import compare

        settled = time.time_ns() - _SETTLED_NS
        found = compare(store)
        if all(status[0] < settled for status in found.watched.values() if status):
            keep("changes", key, found)
    return found


def status_of(name: str) -> Status:
    """What changes whenever a file does, or a folder's list of names: first, when that last was."""
    try:
        status = os.stat(name)  # noqa: PTH116, as a Path for each of thousands would take longer
    except OSError:
        return ()
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
