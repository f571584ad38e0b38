import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from kbtools.cli.app import main

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that need all of HPO go to one worker, which builds it once. So with a browser."""
    for item in items:
        for costly in {"hpo", "chromium"}.intersection(item.fixturenames):
            item.add_marker(pytest.mark.xdist_group(costly))


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    """Keeps tests away from the user's store and cache. Workers and subprocesses share a cache."""
    run = tmp_path_factory.getbasetemp()
    cache = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("KBTOOLS_DB", raising=False)
        patch.setenv("XDG_CACHE_HOME", str(cache))
        patch.setenv("XDG_DATA_HOME", str(run / "data"))
        yield


@pytest.fixture(scope="session")
def reference_data():
    folder = os.environ.get("KBTOOLS_REFERENCE_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("KBTOOLS_REFERENCE_DATA does not name the reference data")
    return Path(folder).resolve()


@pytest.fixture
def write(tmp_path):
    """write({"name": "text"}) puts files in the test's folder, and returns the folder."""

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return tmp_path

    return write


@pytest.fixture
def make_kb(write):
    """make_kb({"name": "text"}) writes source files and derives their knowledge base."""
    from kbtools.workflows.curation.build import build_kb

    return lambda files: build_kb(write(files))


@pytest.fixture(scope="session")
def starter():
    from kbtools.workflows.starter import starter_kb

    return starter_kb()


@pytest.fixture(scope="session")
def oracle(reference_data):
    from kbtools.workflows.curation.build import build_kb

    return build_kb(reference_data / "oracle")


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """cli("ingest", ...) runs a command in the test's folder: .status, .out and .err."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code or 0, out=out, err=err)

    return run


@pytest.fixture(scope="session")
def hpo():
    from kbtools.workflows.curation.build import build_kb, builtin_folder

    return build_kb(builtin_folder("hpo"))
