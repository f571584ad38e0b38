import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kbtools import evaluate
from kbtools.workflows.study.simulate import simulate
from tests.clusters import loopback_cluster
from tests.samples import NETWORK


@pytest.fixture
def study(make_kb):
    """Runs one study under the given options, and returns all that it found."""
    kb = make_kb(NETWORK)
    cases = list(simulate(kb, cases=24))

    def run(**options):
        result = evaluate(kb, cases, algorithms="tb,s", trials=300, **options)
        return result.as_dict(), result.first_cases

    return run


def test_two_processes_give_the_results_of_one(study):
    assert study(jobs=2) == study()


def test_a_cluster_gives_the_results_of_one_process_even_when_a_worker_is_lost(study):
    distributed = pytest.importorskip("distributed")
    with (
        loopback_cluster(n_workers=2, threads_per_worker=1, processes=True) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        workers = client.run(os.getpid)
        busiest = []

        def losing_a_worker(step):
            if step.done == 5:
                held = client.has_what()
                busiest.append(max(workers, key=lambda address: len(held[address])))
                os.kill(workers[busiest[0]], signal.SIGKILL)

        alone = study()
        assert study(scheduler=cluster.scheduler_address) == alone
        assert study(scheduler=cluster.scheduler_address, progress=losing_a_worker) == alone
        assert busiest[0] not in client.nthreads()


def test_a_cluster_with_no_worker_is_waited_for_aloud(study, caplog):
    with (
        loopback_cluster(n_workers=0, threads_per_worker=1, processes=False) as cluster,
        ThreadPoolExecutor(1) as thread,
    ):
        running = thread.submit(study, scheduler=cluster.scheduler_address)
        deadline = time.monotonic() + 60
        while "Waiting for a worker" not in caplog.text and time.monotonic() < deadline:
            time.sleep(0.05)
        cluster.scale(1)
        assert running.result() == study()
    assert caplog.text.count(f"`dask worker {cluster.scheduler_address}`") == 1
