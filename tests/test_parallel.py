import itertools
import multiprocessing
import operator
import os
import threading
import time

import pytest

from kbtools.model.errors import CancelledError, KbtoolsError
from kbtools.parallel import derive_seed, run_in_order


def test_results_keep_their_order_and_items_are_taken_only_as_needed():
    results = run_in_order(operator.mul, 3, itertools.count(), jobs=2, batch_size=4)
    assert list(itertools.islice(results, 50)) == list(range(0, 150, 3))
    results.close()


def test_a_worker_that_dies_gives_a_message():
    with pytest.raises(KbtoolsError, match="a worker process was ended"):
        list(run_in_order(operator.call, os._exit, [1], jobs=2))


def test_a_seed_depends_on_the_run_and_on_the_name():
    assert len({derive_seed(seed, name) for seed in (0, 1) for name in ("a", "b", "a")}) == 4


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_cancelling_ends_workers_in_the_middle_of_their_work():
    cancel = threading.Event()
    results = run_in_order(operator.call, time.sleep, [0, 600, 600, 600], jobs=2, cancel=cancel)
    next(results)
    cancel.set()
    with pytest.raises(CancelledError):
        next(results)
    assert multiprocessing.active_children() == []
