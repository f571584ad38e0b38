"""Finding and opening the knowledge base that a reading command works on."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from kbtools.model.errors import StoreError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.store.duckdb_store import load_kb, save_kb
from kbtools.workflows.starter import starter_folder


def store_path(db: Path | str | None = None) -> Path:
    """The store that is named: by `db`, else by KBTOOLS_DB, else kb.duckdb."""
    return Path(db or os.environ.get("KBTOOLS_DB") or "kb.duckdb")


def find_store(db: Path | str | None = None) -> Path | None:
    """The store to read, or None if none is named and kb.duckdb is absent."""
    path = store_path(db)
    return path if db or os.environ.get("KBTOOLS_DB") or path.exists() else None


def open_kb(db: Path | str | None = None) -> KnowledgeBase:
    """The knowledge base in a store; the packaged starter if there is none to read."""
    path = find_store(db)
    return load_kb(path) if path else _starter()


def _starter() -> KnowledgeBase:
    """The starter, built once for each installation and then kept in the user's cache."""
    package = Path(__file__).parent.parent
    inputs = [starter_folder() / "kb_sources", starter_folder() / "mappings"]
    inputs += [package / name for name in ("derive", "formats", "model", "store")]
    stamps = [
        (str(path), status.st_size, status.st_mtime_ns)
        for folder in inputs
        for path in sorted(folder.rglob("*"))
        if "__pycache__" not in path.parts and (status := path.stat())
    ]
    cache = user_cache_path("kbtools") / _digest(package)
    cached = cache / f"starter-{_digest(stamps)}.duckdb"
    with suppress(StoreError):
        return load_kb(cached)
    from kbtools.workflows.curation.build import build_kb

    kb = build_kb(starter_folder())
    with suppress(StoreError, OSError):  # Without a cache, each run builds it again.
        for outdated in cache.glob("starter-*.duckdb"):
            outdated.unlink()
        save_kb(kb, cached)
    return kb


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
