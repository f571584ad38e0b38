from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from kbtools.incomplete import variable_elimination as elimination
from kbtools.incomplete.bayes_net import BayesNet, Variable
from kbtools.incomplete.study.experiment import Experiment
from kbtools.incomplete.study.runner import study_network
from kbtools.incomplete.tasks import example_network
from kbtools.model.errors import InputError
from tests.clusters import loopback_cluster

COUGH = example_network()
SMALL = {"sizes": [100], "samples": 2, "queries": 3, "methods": ["bn"]}


@pytest.fixture
def no_page(monkeypatch):
    monkeypatch.setattr("kbtools.incomplete.study.page.study_page", lambda *_: "")


def test_the_papers_order_holds_on_the_example_and_the_page_states_the_cut(tmp_path):
    pytest.importorskip("sklearn")
    result = study_network(COUGH, tmp_path, name="<b>", sizes=[300], samples=1, queries=6)
    mse = result.errors.pivot(index="observed", columns="method", values="mse")
    assert mse.bn.mean() < mse.lazy.mean() < mse.impute.mean()
    assert mse.lazy[100] == mse.impute[100]
    assert pd.read_csv(tmp_path / "errors.csv").mse.tolist() == pytest.approx(result.errors.mse)
    page = (tmp_path / "report.html").read_text()
    assert page.count("<svg") == 3
    assert "1 of 5 tables of each size; 6 of 1,000 queries" in page
    assert "<b>" not in page


def test_an_interrupted_study_runs_only_what_is_left(tmp_path, monkeypatch, no_page):
    whole = study_network(COUGH, tmp_path, **SMALL)
    journal = tmp_path / "trials.jsonl"
    lines = journal.read_text().splitlines(keepends=True)
    journal.write_text("".join(lines[:5]) + lines[5][:40])
    ran, run = [], Experiment.run
    monkeypatch.setattr(
        Experiment, "run", lambda self, trial: ran.append(trial) or run(self, trial)
    )
    assert study_network(COUGH, tmp_path, **SMALL).errors.equals(whole.errors)
    assert ran == [(1, 100, 1), (1, 100, 2)]
    with pytest.raises(InputError, match="differs in: seed"):
        study_network(COUGH, tmp_path, seed=1, **SMALL)


def test_a_cluster_gives_the_errors_that_one_process_does(tmp_path, no_page):
    with loopback_cluster(n_workers=1, processes=True) as cluster:
        spread = study_network(COUGH, tmp_path / "a", scheduler=cluster.scheduler_address, **SMALL)
    assert spread.errors.equals(study_network(COUGH, tmp_path / "b", **SMALL).errors)


def test_queries_too_dense_to_score_are_counted_and_the_rest_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(elimination, "MAX_CELLS", 8)
    parents = ((),) * 5 + tuple(combinations(range(5), 2))
    variables = tuple(Variable(f"v{v}", ("a", "b")) for v in range(15))
    net = BayesNet(variables, parents, tuple(np.full((2,) * (len(p) + 1), 0.5) for p in parents))
    scored = study_network(net, tmp_path, **SMALL).errors.queries.sum()
    assert 0 < scored < 60
    assert f"score against: {60 - scored} of 60" in (tmp_path / "report.html").read_text()
