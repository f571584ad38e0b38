"""A project as each new run meets it: from the cache, and never stale."""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb
import pytest

from kbtools import InputError, Project, cache
from kbtools.formats.results.sssom import append_decision
from kbtools.formats.sources.entries import reader
from kbtools.formats.sources.entries.known_files import FEWEST_KEPT
from kbtools.model.language import Decision
from kbtools.reading.terms.prepared import Prepared
from kbtools.workflows import starter
from kbtools.workflows.curation import staleness
from kbtools.workflows.curation.build import build_kb
from tests.samples import NETWORK


@pytest.fixture
def built(tmp_path, monkeypatch):
    """An empty cache."""
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / name)
    return tmp_path / "kbtools" / "built"


@pytest.fixture
def folder(write):
    folder = write({f"kb/kb_sources/{name}": text for name, text in NETWORK.items()}) / "kb"
    Project(folder).ingest()
    return folder


def found(folder, text):
    return {m.finding: m.status for m in Project(folder).map_case(text).findings}


def test_a_kept_index_reads_as_a_new_one_does(built, starter):
    cases = Path("cases")
    new = [case.to_dict() for case in Project.of(starter).map_case(cases)]
    assert list(built.glob("index-*"))
    assert [case.to_dict() for case in Project.of(starter).map_case(cases)] == new


def test_an_edited_language_row_is_seen(folder, write):
    for cue, status in [("kein", "absent"), ("nein", "present")]:
        write({"kb/mappings/language/cues.csv": f"kind,scope,cue\nnegation,forward,{cue}\n"})
        assert found(folder, "Kein fever.") == {"fever": status}


def test_a_review_is_seen_and_no_patients_word_is_kept(built, folder):
    text = "Cough and zorblatting."
    assert found(folder, text) == {"cough": "present"}
    decision = Decision(phrase="zorblatting", finding="toe", accepted=True)
    append_decision(folder / "mappings" / "reviewed.sssom.tsv", decision)
    assert found(folder, text) == {"cough": "present", "toe": "present"}
    shutil.rmtree(built)
    assert found(folder, "Zorblatitng.") == {"toe": "present"}
    (doubt,) = Project(folder).map_case({"positive": ["zorblatox"]}).review
    assert [candidate.finding for candidate in doubt.candidates] == ["toe"]
    assert not any(b"zorblat" in file.read_bytes().lower() for file in built.iterdir())


def test_a_store_edited_in_place_is_seen(folder):
    assert found(folder, "Podagra and cough.") == {"cough": "present"}
    with duckdb.connect(folder / "kb.duckdb") as store:
        store.execute("UPDATE findings SET name = 'Podagra' WHERE id = 'toe'")
    assert found(folder, "Podagra and cough.") == {"toe": "present", "cough": "present"}


def test_a_damaged_cache_changes_no_answer(built, folder):
    before = Project(folder).diagnose("Fever and cuogh.").to_dict()
    for file in built.iterdir():
        file.write_bytes(file.read_bytes().replace(b"fever", b"fewer")[:-1])
    assert Project(folder).diagnose("Fever and cuogh.").to_dict() == before


def test_the_starter_says_that_it_is_built_and_again_after_an_edit(
    built, folder, write, monkeypatch, caplog
):
    monkeypatch.setattr(starter, "starter_folder", lambda: folder)
    monkeypatch.setattr("kbtools.workflows.curation.build.starter_folder", lambda: folder)
    assert [len(starter.starter_kb().links) for _ in range(2)] == [4, 4]
    assert caplog.text.count("Building the starter") == 1
    write({"kb/kb_sources/links.csv": NETWORK["links.csv"] + "gout,cough,0.1\n"})
    assert len(starter.starter_kb().links) == 5


def test_threads_build_the_index_once(built, folder, monkeypatch):
    builds, build = [], Prepared.__init__

    def slowly(*arguments):
        builds.append(time.sleep(0.05))
        build(*arguments)

    monkeypatch.setattr(Prepared, "__init__", slowly)
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(Project(folder).map_case, ["Fever."] * 8))
    assert len(builds) == 1


def test_a_second_diagnosis_imports_nothing_that_it_does_not_need(folder):
    time.sleep(staleness._SETTLED_NS / 1e9)  # Sources that have just changed are compared anew.
    command = [sys.executable, "-X", "importtime", "-m", "kbtools", "diagnose", "--text", "Cuogh."]
    runs = [subprocess.run(command, cwd=folder, capture_output=True, check=True) for _ in range(2)]
    imported = {line.rpartition(b"|")[2].strip().decode() for line in runs[1].stderr.splitlines()}
    assert "pandas" in imported
    assert not imported & {"duckdb", "spellchecker", "jinja2", "matplotlib", "scipy.stats"}


def test_only_an_edited_entry_is_parsed_again(built, write, monkeypatch):
    entry = "name: Disease {}\nprior: 0.01\nfindings:\n  fever: {}\n"
    files = {f"diseases/a/d{n}.yaml": entry.format(n, 0.5) for n in range(FEWEST_KEPT)}
    folder = write(files | {"findings/all.yaml": "fever:\n  name: Fever\n"})
    new = build_kb(folder)
    parsed, parse = [], reader.yaml_stream
    monkeypatch.setattr(reader, "yaml_stream", lambda *a: parsed.append(a[1]) or parse(*a))
    assert all(
        getattr(build_kb(folder), name).equals(getattr(new, name)) for name in ("links", "diseases")
    )
    assert not parsed

    write({"diseases/a/d7.yaml": entry.format(7, 0.9)})
    (folder / "diseases/b").mkdir()
    (folder / "diseases/a/d8.yaml").rename(folder / "diseases/b/d8.yaml")
    kb = build_kb(folder)
    assert [Path(file).stem for file in parsed] == ["d7", "d8"]
    assert kb.links.set_index("disease")["probability"]["d7"] == 0.9
    assert kb.diseases.set_index("id")["system"]["d8"] == "b"

    write({"diseases/a/d7.yaml": entry.format(7, "often")})
    for _ in range(2):
        with pytest.raises(InputError, match=r"d7.yaml:4: .*not a number"):
            build_kb(folder)
