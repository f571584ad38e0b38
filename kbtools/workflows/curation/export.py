"""Writing a knowledge base out for other tools."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from kbtools.formats.sources.exported import write_internist, write_tables
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.store.duckdb_store import write_parquet

_WRITERS: dict[str, Callable[[KnowledgeBase, Path], None]] = {
    "tables": write_tables,
    "internist": write_internist,
    "parquet": write_parquet,
}


def export(kb: KnowledgeBase, folder: Path | str, *, format: str = "tables") -> list[Path]:
    """Write `tables`, `internist` or `parquet` into a new or empty folder. Returns the files.

    The first two ingest back to the same posteriors.
    """
    target = Path(folder)
    if format not in _WRITERS:
        raise InputError(f"there is no format {format!r}. Use one of: {', '.join(_WRITERS)}.")
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        # Files left from before would be ingested with the new ones, and may be someone's sources.
        raise InputError("this is not an empty folder. Name a new one.", Place(target))
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".exporting-", dir=target) as unfinished:
        _WRITERS[format](kb, Path(unfinished))
        return [path.replace(target / path.name) for path in sorted(Path(unfinished).iterdir())]
