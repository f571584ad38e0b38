import os
import random
import resource
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pandas as pd
import pytest

from kbtools.model.errors import StoreError
from kbtools.model.kb.knowledge_base import TABLES
from kbtools.store import duckdb_store
from kbtools.store.duckdb_store import load_kb, save_kb
from kbtools.workflows.curation.build import build_kb
from tests.samples import NETWORK, PAPERS_BUG


@pytest.fixture
def versions(write):
    folder = write(
        {
            f"{n}/{name}": text
            for n, files in enumerate([NETWORK, PAPERS_BUG])
            for name, text in files.items()
        }
    )
    return build_kb(folder / "0"), build_kb(folder / "1")


@pytest.fixture
def store(versions, tmp_path):
    path = tmp_path / "it's a" / "kb.duckdb"
    save_kb(versions[0], path)
    return path


def ingest(tmp_path, store, **options):
    script = (
        "import sys, kbtools.workflows.curation.ingest; from kbtools.cli.app import main;"
        "print(flush=True); main(sys.argv[1:])"
    )
    command = [sys.executable, "-c", script, "ingest", tmp_path / "1", "--db", store]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
    )


def test_every_table_and_setting_survives_the_store(starter, tmp_path):
    save_kb(starter, tmp_path / "kb.duckdb")
    loaded = load_kb(tmp_path / "kb.duckdb")
    assert loaded.settings == starter.settings
    for name in TABLES:
        pd.testing.assert_frame_equal(getattr(loaded, name), getattr(starter, name))


@pytest.mark.parametrize("damage", ["text", "other database", "cut short", "garbled"])
def test_a_file_that_is_no_sound_store_is_neither_read_nor_replaced(versions, store, damage):
    whole = store.read_bytes()
    store.unlink()
    if damage == "other database":
        with duckdb.connect(store) as other:
            other.execute("CREATE TABLE patients (id INTEGER)")
    else:
        garbled = whole[:12288] + bytes(byte ^ 1 for byte in whole[12288:])
        store.write_bytes(
            {"text": b"a,b\n", "cut short": whole[:20000], "garbled": garbled}[damage]
        )
    before = store.read_bytes()
    for action in (lambda: load_kb(store), lambda: save_kb(versions[1], store)):
        with pytest.raises(StoreError, match="not a kbtools store, or it is damaged"):
            action()
    assert store.read_bytes() == before


def test_a_store_of_a_newer_format_is_neither_read_nor_replaced(versions, store):
    with duckdb.connect(store) as newer:
        newer.execute("UPDATE kbtools SET format_version = 99")
    for action in (lambda: load_kb(store), lambda: save_kb(versions[1], store)):
        with pytest.raises(StoreError, match=r"format 99, from a newer kbtools.*Upgrade"):
            action()


@pytest.mark.parametrize(
    "edit", ["DELETE FROM findings", "UPDATE findings SET leak = 2", "DROP TABLE bands"]
)
def test_a_store_edited_into_nonsense_is_refused_until_the_next_ingest(versions, store, edit):
    with duckdb.connect(store) as session:
        session.execute("PRAGMA disable_checkpoint_on_shutdown")  # Leaves a log, as a crash does.
        session.execute(edit)
    with pytest.raises(StoreError, match="damaged"):
        load_kb(store)
    save_kb(versions[1], store)
    assert load_kb(store).size == versions[1].size


def test_an_older_format_passes_through_each_migration(store, monkeypatch):
    def shout(settings, tables):
        return settings, tables | {
            "diseases": tables["diseases"].assign(name=lambda d: d["name"].str.upper())
        }

    monkeypatch.setitem(duckdb_store.MIGRATIONS, duckdb_store.FORMAT_VERSION, shout)
    monkeypatch.setattr(duckdb_store, "FORMAT_VERSION", duckdb_store.FORMAT_VERSION + 1)
    assert load_kb(store).diseases["name"].tolist() == ["INFLUENZA", "GOUT"]


def test_an_open_reader_keeps_the_old_store_while_a_new_one_sees_the_new(versions, store):
    with duckdb.connect(store, read_only=True) as reader:
        save_kb(versions[1], store)
        assert reader.sql("SELECT min(id) FROM diseases").fetchall() == [("flu",)]
        assert load_kb(store).diseases["id"].tolist() == ["1", "2"]


def test_ingests_at_once_leave_one_whole_store_for_every_reader(versions, store):
    start = threading.Barrier(3)

    def act(kb):
        start.wait()
        return [save_kb(kb, store) if kb else load_kb(store).size for _ in range(4)]

    with ThreadPoolExecutor(3) as pool:
        *_, seen = pool.map(act, [*versions, None])
    assert set(seen) <= {kb.size for kb in versions}
    assert [path.name for path in store.parent.iterdir()] == ["kb.duckdb"]


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGKILL, signal.SIGINT])
def test_an_ingest_stopped_while_it_writes_leaves_a_whole_store(
    versions, store, tmp_path, stop, request
):
    process = ingest(tmp_path, store)
    while process.poll() is None and len(list(store.parent.iterdir())) == 1:
        time.sleep(0.001)
    time.sleep(random.Random(request.node.name).uniform(0, 0.05))
    process.send_signal(stop)
    assert "Traceback" not in process.communicate()[1]
    assert load_kb(store).size in {kb.size for kb in versions}
    for left in store.parent.iterdir():
        os.utime(left, (0, 0))
    save_kb(versions[1], store)
    assert [path.name for path in store.parent.iterdir()] == ["kb.duckdb"]


def test_a_full_disk_keeps_the_old_store_and_says_so(versions, store, tmp_path):
    def little_space():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    process = ingest(tmp_path, store, preexec_fn=little_space)
    assert "any earlier one is unchanged. Free some space" in process.communicate()[1]
    assert process.returncode == 2
    assert load_kb(store).size == versions[0].size
    assert [path.name for path in store.parent.iterdir()] == ["kb.duckdb"]


def test_a_users_tables_and_views_outlive_an_ingest(versions, store):
    with duckdb.connect(store) as own:
        own.execute("CREATE SCHEMA mine; CREATE TABLE mine.notes AS SELECT 'look again' AS note")
        own.execute("CREATE VIEW named AS SELECT min(id) FROM diseases")
    save_kb(versions[1], store)
    with duckdb.connect(store, read_only=True) as reader:
        assert reader.sql("FROM mine.notes, named").fetchall() == [("look again", "1")]


def test_a_private_store_stays_private(versions, store):
    store.chmod(0o600)
    save_kb(versions[1], store)
    assert store.stat().st_mode & 0o777 == 0o600


def test_a_users_macros_sequences_and_types_outlive_an_ingest(versions, store):
    with duckdb.connect(store) as own:
        own.execute("CREATE MACRO odds(p) AS p / (1 - p); CREATE SEQUENCE visit START 7")
        own.execute("CREATE TYPE mood AS ENUM ('low'); CREATE VIEW even AS SELECT odds(0.5)")
        own.execute("CREATE TABLE seen (disease VARCHAR REFERENCES diseases (id), mood mood)")
        own.execute("INSERT INTO seen VALUES ('flu', 'low')")
    save_kb(versions[1], store)
    with duckdb.connect(store) as own:
        found = own.sql("SELECT *, nextval('visit'), 'low'::mood FROM even, seen").fetchall()
    assert found == [(1, "flu", "low", 7, "low")]


def test_a_store_has_the_layout_that_duckdb_1_0_reads(store):
    assert store.read_bytes()[8:20] == b"DUCK" + (64).to_bytes(8, "little")


def test_a_store_of_a_later_duckdb_is_called_newer_and_is_left_alone(versions, store):
    header = bytearray(store.read_bytes())
    header[12:20], header[52:60] = (5000).to_bytes(8, "little"), b"v99.0.1\0"
    store.write_bytes(header)
    for action in (lambda: load_kb(store), lambda: save_kb(versions[1], store)):
        with pytest.raises(StoreError, match=r"written by DuckDB 99\.0\.1.*upgrade duckdb"):
            action()
    assert store.read_bytes() == header
