import shutil
from pathlib import Path

import duckdb
import pytest

from kbtools import Project
from kbtools.workflows.curation import staleness
from tests.samples import COUNTED_PROFILES, ENTRIES, NETWORK

ASK = ("diagnose", "--present", "fever", "--format", "brief")
FLU = Path("kb_sources/diseases/infectious/flu.yaml")


@pytest.fixture(autouse=True)
def every_comparison_is_kept(monkeypatch):
    monkeypatch.setattr(staleness, "_SETTLED_NS", -(10**12))


@pytest.fixture
def project(cli, write, caplog):
    folder = write({f"kb_sources/{name}": text for name, text in ENTRIES.items()})
    assert cli("ingest").status == 0
    assert (cli(*ASK).status, caplog.text) == (0, "")
    return folder


@pytest.mark.parametrize(
    ("name", "text", "change"),
    [
        (FLU, ENTRIES["diseases/infectious/flu.yaml"].replace("0.8", "0.7"), "edited"),
        ("kb_sources/diseases/new/cold.yaml", "name: Cold\nfindings: {cough: 0.5}\n", "added"),
        ("mappings/synonyms.csv", "finding,synonym\nfever,pyrexia\n", "added"),
        ("kb_sources/kb.toml", "[kb]\nname = 'ours'\n", "added"),
        (FLU, None, "deleted"),
    ],
)
def test_a_changed_source_is_named_until_the_next_ingest(
    project, cli, write, caplog, name, text, change
):
    write({name: text}) if text else Path(name).unlink()
    assert cli(*ASK).status == 0
    assert f"this store is stale: {name} was {change}. Run `kbtools ingest`." in caplog.text
    assert Project().stale() == {project / name: change}
    assert cli("ingest").status == 0
    assert (cli(*ASK).status, len(caplog.messages), Project().stale()) == (0, 1, {})


def test_the_same_content_is_not_stale_however_it_came_to_be_there(project, write):
    write({"kb_sources/README.md": "Ours", "kb_sources/diseases/.flu.yaml": "x", "cases/a.txt": ""})
    FLU.write_bytes(FLU.read_bytes().replace(b"\n", b"\r\n"))
    Path("kb_sources/findings/general.yaml").touch()
    assert Project().stale() == {}


def test_a_copied_project_answers_to_its_own_sources(project, tmp_path_factory):
    copy = shutil.copytree(project, tmp_path_factory.mktemp("copy") / "p")
    FLU.write_text("name: Flu\n")
    assert Project(copy).stale() == {}
    (copy / FLU).unlink()
    assert Project(copy).stale() == {copy / FLU: "deleted"}
    shutil.rmtree(copy / "kb_sources")
    assert Project(copy).stale() == {}


def test_the_warning_gives_the_command_that_built_the_store(cli, write, monkeypatch, caplog):
    write({f"src/{name}": text for name, text in COUNTED_PROFILES.items()})
    write({"other.csv": COUNTED_PROFILES["discharges.csv"], "away/x": ""})
    cli("ingest", "src", "--discharges", "other.csv", "--db", "out/a.duckdb")
    write({"src/discharges.csv": "not read"})
    assert Project(db="out/a.duckdb").stale() == {}
    write({"other.csv": "edited"})
    cli("search", "headache", "--db", "out/a.duckdb")
    assert "`kbtools ingest src --discharges other.csv --db out/a.duckdb`" in caplog.text
    monkeypatch.chdir("away")
    assert [path.name for path in Project(db="../out/a.duckdb").stale()] == ["other.csv"]


def test_a_store_that_recorded_no_folder_is_still_compared(cli, write):
    folder = write({f"src/{name}": text for name, text in NETWORK.items()})
    cli("ingest", "src")
    with duckdb.connect("kb.duckdb") as store:
        store.execute("ALTER TABLE kbtools DROP COLUMN built_from")
    assert Project().stale() == {}
    write({"src/links.csv": "", "src/leaks.csv": ""})
    changes = {folder / "src/links.csv": "edited", folder / "src/leaks.csv": "added"}
    assert Project().stale() == changes


@pytest.mark.parametrize("name", ["reviewed.sssom.tsv", "language/cues.csv"])
def test_ingest_stops_at_a_broken_mapping_as_validate_does(project, cli, write, name):
    write({f"mappings/{name}": "not,the\nright,columns\n"})
    validated, ingested = cli("validate"), cli("ingest")
    assert name in validated.err
    assert (ingested.status, ingested.err) == (validated.status, validated.err)


def test_ingest_lists_every_error_that_validate_does(cli, write):
    dangling = "".join(f"flu,unknown{number},0.5\n" for number in range(60))
    write(NETWORK | {"links.csv": NETWORK["links.csv"] + dangling})
    errors = [line for line in cli("validate").out.splitlines() if "dangling" in line]
    assert len(errors) == 60
    assert cli("ingest").err.splitlines()[:-1] == errors
