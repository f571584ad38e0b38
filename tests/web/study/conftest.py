from threading import Event
from types import SimpleNamespace

import pytest

from kbtools.web.study.running import Studies
from kbtools.workflows.study.scoring import Scorer
from tests.inference.differential.ward import WARD


@pytest.fixture(scope="session")
def ward_for_all(serve_for_all):
    return serve_for_all(WARD)


@pytest.fixture
def ward(ward_for_all):
    """A server that holds no study."""
    ward_for_all.app.state.studies = Studies()
    return ward_for_all


@pytest.fixture
def held(monkeypatch):
    """A study stands still within its first case, from `reached` until `go` is set."""
    gate, score = SimpleNamespace(reached=Event(), go=Event(), scored=[]), Scorer.score

    def waiting(self, case):
        gate.reached.set()
        gate.go.wait(60)
        gate.scored.append(case)
        return score(self, case)

    monkeypatch.setattr(Scorer, "score", waiting)
    yield gate
    gate.go.set()
