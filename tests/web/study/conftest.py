from threading import Event
from types import SimpleNamespace

import pytest

import kbtools
from kbtools.workflows.study.scoring import Scorer
from tests.inference.differential.ward import WARD


@pytest.fixture
def ward(write, serve):
    return serve(kbtools.Project(write(WARD)))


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
