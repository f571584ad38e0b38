import pytest

import kbtools
from tests.samples import ENTRIES

FILES = {f"kb_sources/{name}": text for name, text in ENTRIES.items()} | {
    "kb_sources/kb.toml": '[kb]\nalgorithm = "tb"\n',
    "cases/hot.yaml": "id: hot\npositive: [fever]\nreference: flu\n",
}


@pytest.fixture
def served(write, serve):
    """A project of two diseases, served."""
    return serve(kbtools.Project(write(FILES)))


@pytest.fixture(scope="session")
def unchanged(serve_for_all):
    """The same, for the tests that save nothing."""
    return serve_for_all(FILES)
