"""Writing a knowledge base out for other tools."""

import shutil
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from kbtools.formats.sources.entries.writer import write_entries
from kbtools.formats.sources.exported import write_internist, write_tables
from kbtools.formats.sources.files import USUAL_NAMES, matching
from kbtools.formats.sources.layout import source_folders
from kbtools.formats.text import digest_of, warn
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.store.duckdb_store import write_parquet
from kbtools.workflows.curation.build import build_kb
from kbtools.workflows.curation.losses import losses

Writer = Callable[[KnowledgeBase, Path], KnowledgeBase | None]
"""Returns what its files ingest back to, or None if they are the store's tables as they stand."""


def export_kb(kb: KnowledgeBase, target: Path, format: str, projects: Iterable[Path]) -> list[Path]:
    """Write into a new or empty folder, and warn of all that an ingest of it would not give back.

    `projects` may hold the counts behind the priors.
    """
    writers: dict[str, Writer] = {
        "entries": partial(_write_entries, projects=projects),
        "tables": partial(_read_back, write_tables),
        "internist": partial(_read_back, write_internist),
        "parquet": write_parquet,
    }
    if format not in writers:
        raise InputError(f"there is no format {format!r}. Use one of: {', '.join(writers)}.")
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        # Files left from before would be ingested with the new ones, and may be someone's sources.
        raise InputError("this is not an empty folder. Name a new one.", Place(target))
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".exporting-", dir=target) as unfinished:
        again = writers[format](kb, Path(unfinished))
        for path in list(Path(unfinished).iterdir()):
            path.replace(target / path.name)
    if again and (lost := losses(kb, again)):
        named = "; ".join(f"{table} ({', '.join(columns)})" for table, columns in lost.items())
        remedy = "Keep your sources, or export with --format parquet, which holds all."
        warn(f"this format does not hold all of: {named}. {remedy}", Place(target))
    return sorted(path for path in target.rglob("*") if path.is_file())


def _read_back(write: Writer, kb: KnowledgeBase, folder: Path) -> KnowledgeBase:
    write(kb, folder)
    return build_kb(folder)


def _write_entries(kb: KnowledgeBase, folder: Path, projects: Iterable[Path]) -> KnowledgeBase:
    """With the tables of counts if those give the same priors again, and else with the priors."""
    if counts := _counts_behind(kb, projects):
        again = _read_back(partial(write_entries, counts=counts), kb, folder)
        lost = losses(kb, again)
        if {"rows", "prior"}.isdisjoint([*lost.get("priors", ()), *lost.get("other_priors", ())]):
            return again
        shutil.rmtree(folder)
        folder.mkdir()
    return _read_back(write_entries, kb, folder)


def _counts_behind(kb: KnowledgeBase, projects: Iterable[Path]) -> dict[str, Path]:
    """The first project's tables of counts whose very text the knowledge base was built from."""
    hashes = set(kb.sources["hash"])
    for project in projects:
        tables = {
            path.relative_to(folder).as_posix(): path
            for folder in source_folders(project)
            for pattern in ("discharges.[ct]sv", *USUAL_NAMES["counts"])
            for path in matching(folder, pattern)
            if digest_of(path) in hashes
        }
        if tables:
            return tables
    return {}
