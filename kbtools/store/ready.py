"""A store's knowledge base from the user's cache, with its network already built."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pandas as pd

from kbtools.cache import keep, recall
from kbtools.model.kb.knowledge_base import TABLES, KnowledgeBase


def open_kb(path: Path) -> KnowledgeBase:
    """As `load_kb`, but a store that has been read before needs no DuckDB."""
    content = _content(path)
    kb: KnowledgeBase | None = recall("store", content) if content else None
    if kb is None:
        from kbtools.store.duckdb_store import load_kb

        kb = ready(load_kb(path))
        if content and content == _content(path):  # An ingest may have come between.
            keep("store", content, kb)
    return kb


def ready(kb: KnowledgeBase) -> KnowledgeBase:
    """The same, in the form that is quickest to unpickle and use."""
    kb = replace(kb, **{name: _shared(getattr(kb, name)) for name in TABLES})
    _ = kb.network, kb.lineages
    return kb


def _shared(table: pd.DataFrame) -> pd.DataFrame:
    """Equal strings become one object, which a pickle holds once."""
    shared = table.copy()
    for column in table.columns[table.dtypes == "object"]:
        codes, values = pd.factorize(table[column].to_numpy())
        shared[column] = pd.Series(values[codes], dtype=object)
    return shared.copy()


def _content(path: Path) -> str | None:
    """None if the file cannot be read, or a log beside it holds part of its content."""
    with suppress(OSError):
        if path.is_file() and not Path(f"{path.resolve()}.wal").exists():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return None
