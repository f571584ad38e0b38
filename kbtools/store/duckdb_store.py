"""A knowledge base in one DuckDB file, replaced whole or not at all."""

import json
import os
import re
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
from pydantic import ValidationError

from kbtools.model.errors import InputError, Place, StoreError
from kbtools.model.kb.knowledge_base import TABLES, KnowledgeBase
from kbtools.model.kb.settings import Settings
from kbtools.outputs import remove_abandoned, replacing
from kbtools.store.built_from import BuiltFrom
from kbtools.store.migrations import MIGRATIONS
from kbtools.store.schema import FAULT_QUERIES, FORMAT_VERSION, MARKER, create_statement, tables_of

_OFFLINE: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
}
_STORAGE = {"storage_compatibility_version": "v0.10.2"}
"""The layout that every DuckDB from 1.0 reads. DuckDB 2 would choose one that they cannot."""
_PINNED_LAYOUT = 64
"""The number of that layout, which follows DUCK in a file's header."""


def load_kb(path: Path) -> KnowledgeBase:
    """Read a store of this format or an older one. The file is never changed."""
    if not path.exists():
        raise StoreError("no such store. Build it with `kbtools ingest`.", Place(path))
    with _opened(path) as (store, version):
        settings = json.loads(_marker(store, "settings"))
        tables = {name: _frame(store, name) for name in tables_of(version)}
        store.execute("USE store")
        for table, query in FAULT_QUERIES:
            if table in tables and store.execute(query).fetchall():
                raise ValueError("the tables were edited")
        if version == FORMAT_VERSION:
            tables = {name: tables[name][list(columns)] for name, columns in TABLES.items()}
        for older in range(version, FORMAT_VERSION):
            settings, tables = MIGRATIONS[older](settings, tables)
        return KnowledgeBase.of(Settings.model_validate(settings), tables)


def load_built_from(path: Path) -> BuiltFrom:
    with _opened(path) as (store, _):
        (marker,) = _frame(store, MARKER).to_dict("records")
        if marker.get("built_from"):
            return BuiltFrom(**json.loads(marker["built_from"]))
        files = dict(store.execute("SELECT name, hash FROM store.sources").fetchall())
        return BuiltFrom(folder=None, files=files, named=json.loads(marker["settings"])["files"])


def format_of(path: Path) -> int:
    """The format that a store was written in."""
    with _opened(path) as (_, version):
        return version


def check_replaceable(path: Path) -> None:
    """Refuse to write over anything but an empty file or a store that this release can read."""
    if path.exists() and (path.is_dir() or path.stat().st_size):
        with _opened(path):
            pass


def save_kb(kb: KnowledgeBase, path: Path, built_from: BuiltFrom | None = None) -> None:
    """Build the store beside its place, then rename it: readers see the old one or the new."""
    check_replaceable(path)
    target = path.resolve()
    try:
        remove_abandoned(target.parent)
        with replacing(path) as unfinished:
            _write(kb, built_from, unfinished, replaced=target)
            # The log of a session that wrote to the old store would be replayed on the new one.
            target.with_name(f"{target.name}.wal").unlink(missing_ok=True)
    except (InputError, duckdb.Error) as error:
        cause = getattr(error, "message", str(error)).splitlines()[0].rstrip(".")
        raise StoreError(
            f"the store could not be written ({cause}), and any earlier one is unchanged. "
            "Free some space, or name another place with --db.",
            Place(path),
        ) from None


def write_parquet(kb: KnowledgeBase, folder: Path) -> None:
    """Each of the store's tables as a Parquet file."""
    try:
        with duckdb.connect(config=_OFFLINE) as store:
            _fill(store, kb)
            for name in (*TABLES, MARKER):
                store.table(name).write_parquet(str(folder.resolve() / f"{name}.parquet"))
    except duckdb.Error as error:
        raise StoreError(f"cannot be written: {error}", Place(folder)) from None


def _write(kb: KnowledgeBase, built_from: BuiltFrom | None, path: Path, replaced: Path) -> None:
    with duckdb.connect(path, config=_OFFLINE | _STORAGE) as store:
        has_old = replaced.exists() and replaced.stat().st_size
        if has_old:
            _attach(store, replaced)
            _carry_over_definitions(store)
        store.begin()
        _fill(store, kb, built_from)
        store.commit()
        if has_old:
            _carry_over_tables(store)
            store.execute("DETACH store")
        # Closing would also do this, but would keep quiet about a full disk.
        store.checkpoint()


def _carry_over_definitions(new: duckdb.DuckDBPyConnection) -> None:
    """Copy a user's macros, sequences and types. DuckDB copies them only with every table."""
    theirs = "SELECT 1 FROM duckdb_{}() WHERE database_name = 'store'"
    kinds = {"functions": " AND NOT internal", "types": " AND NOT internal", "sequences": ""}
    if not any(new.execute(theirs.format(kind) + own).fetchall() for kind, own in kinds.items()):
        return
    ((database,),) = new.execute("SELECT current_database()").fetchall()
    new.execute(f"COPY FROM DATABASE store TO {_quoted(database)} (SCHEMA)")
    for kind in ("view", "table"):
        for schema, name, _ in reversed(_made(new, kind, database)):
            new.execute(f"DROP {kind} {_quoted(schema)}.{_quoted(name)}")


def _made(connection: duckdb.DuckDBPyConnection, kind: str, database: str) -> list[tuple[str, ...]]:
    """The schema, name and definition of each table or view, in the order of their making."""
    return connection.execute(
        f"SELECT schema_name, {kind}_name, sql FROM duckdb_{kind}s() "
        f"WHERE database_name = ? AND NOT internal ORDER BY {kind}_oid",
        [database],
    ).fetchall()


def _carry_over_tables(new: duckdb.DuckDBPyConnection) -> None:
    """Copy the tables and views that a user made in the store that is being replaced."""
    ours = (*tables_of(int(_marker(new, "format_version"))), MARKER)
    for kind in ("table", "view"):
        for schema, name, definition in _made(new, kind, "store"):
            if schema == "main" and name in ours:
                continue
            new.execute(f"CREATE SCHEMA IF NOT EXISTS {_quoted(schema)}")
            source = f"{_quoted(schema)}.{_quoted(name)}"
            if kind == "view":
                new.execute(definition)
            else:
                clashes = schema == "main" and name.lower() in TABLES
                copy = _quoted(f"my_{name}") if clashes else source
                new.execute(f"CREATE TABLE {copy} AS FROM store.{source}")


def _attach(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    literal = str(path.resolve()).replace("'", "''")
    connection.execute(f"ATTACH '{literal}' AS store (READ_ONLY, TYPE duckdb)")


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _fill(
    store: duckdb.DuckDBPyConnection, kb: KnowledgeBase, built_from: BuiltFrom | None = None
) -> None:
    for name in TABLES:
        store.execute(create_statement(name))
        store.append(name, getattr(kb, name))
    columns = "format_version INTEGER, settings VARCHAR, built_from VARCHAR"
    store.execute(f"CREATE TABLE {MARKER} ({columns})")
    record = json.dumps(asdict(built_from)) if built_from else ""
    row = [FORMAT_VERSION, kb.settings.model_dump_json(), record]
    store.execute(f"INSERT INTO {MARKER} VALUES (?, ?, ?)", row)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[duckdb.DuckDBPyConnection, int]]:
    """A read-only connection, and the store's format version."""
    # Attached, not connected to: DuckDB would otherwise hand back an instance that this process
    # still has open on the same path, which after an ingest is the replaced file.
    is_attached = False
    try:
        with duckdb.connect(config=_OFFLINE) as store:
            _attach(store, path)
            is_attached = True
            version = int(_marker(store, "format_version"))
            if version > FORMAT_VERSION:
                raise StoreError(
                    f"this store has format {version}, from a newer kbtools; this one reads up "
                    f"to format {FORMAT_VERSION}. Upgrade kbtools, or name another file with --db.",
                    Place(path),
                )
            yield store, version
    except (duckdb.Error, ValidationError, ValueError, KeyError) as error:
        if _is_held(path):
            message = "another program has this store open for writing. Close it, and try again."
        elif not is_attached and (writer := _newer_writer(path)):
            message = (
                f"this file was written by DuckDB {writer}, and DuckDB {duckdb.__version__} cannot "
                "read it; it was left as it is. Run `pip install --upgrade duckdb`, or move it "
                "away and run `kbtools ingest`."
            )
        else:
            message = (
                "this is not a kbtools store, or it is damaged; it was left as it is. Move it "
                "away and run `kbtools ingest`, or name another file with --db."
            )
        raise StoreError(message, Place(path)) from error


def _newer_writer(path: Path) -> str | None:
    """The DuckDB that a file's header names, if it is later than this one and so is its layout."""
    try:
        with path.open("rb") as file:
            magic, layout, writer = struct.unpack("<8x4sQ32x32s", file.read(84))
    except (OSError, struct.error):
        return None
    name = writer.rstrip(b"\0").decode("ascii", "replace").removeprefix("v")
    theirs, ours = ([*map(int, re.findall(r"\d+", v)[:3])] for v in (name, duckdb.__version__))
    return name if magic == b"DUCK" and layout > _PINNED_LAYOUT and theirs > ours else None


def _is_held(path: Path) -> bool:
    """Whether another program has the lock that DuckDB takes on a store to write to it."""
    try:
        with path.open("rb") as file:
            if sys.platform != "win32":  # There the file cannot even be opened.
                import fcntl

                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError) or (
            isinstance(error, PermissionError) and os.access(path, os.R_OK)
        )
    return False


def _marker(store: duckdb.DuckDBPyConnection, column: str) -> str:
    ((value,),) = store.execute(f"SELECT {column} FROM store.{MARKER}").fetchall()
    return str(value)


def _frame(store: duckdb.DuckDBPyConnection, table: str) -> pd.DataFrame:
    columns = store.execute(f"SELECT * FROM store.{_quoted(table)}").fetchnumpy()
    return pd.DataFrame({name: _series(np.ma.asarray(values)) for name, values in columns.items()})


def _series(values: np.ma.MaskedArray) -> pd.Series:
    if values.dtype == object:
        return pd.Series(values.filled(""), dtype=object)
    return pd.Series(np.ma.filled(values.astype(float), np.nan))
