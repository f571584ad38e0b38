"""Independent work on local cores or a Dask cluster, with results that depend on neither."""

import hashlib
import logging
import os
import pickle
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from kbtools.model.errors import CancelledError, InputError, KbtoolsError, require_extra

Shared = TypeVar("Shared")
Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCHES_AHEAD = 2
"""Batches queued for each worker. Bounding them keeps memory flat however many items come."""

_POLL_SECONDS = 0.25

_worker_state: dict[str, Any] = {}


def derive_seed(seed: int, *names: object) -> int:
    """A seed for one piece of work, from the run's seed and the piece's own name."""
    digest = hashlib.blake2b(repr((seed, *names)).encode(), digest_size=8).digest()
    return int.from_bytes(digest)


def workers_for(jobs: int) -> int:
    """The number that `jobs` stands for: 0 is every core that this process may use."""
    if jobs < 0:
        raise InputError(f"jobs is {jobs}. Give a number of processes, or 0 for every core.")
    if jobs:
        return jobs
    from joblib import cpu_count

    return int(cpu_count())


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """Lists of `size` items, each taken only when it is asked for. The last may be shorter."""
    remaining = iter(items)
    return iter(lambda: list(islice(remaining, size)), [])


def run_in_order(
    work: Callable[[Shared, Item], Result],
    shared: Shared,
    items: Iterable[Item],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    batch_size: int = 1,
    cancel: threading.Event | None = None,
) -> Generator[Result, None, None]:
    """Yield work(shared, item) for each item, in order, taking items only as they are needed.

    `shared` goes to each worker once, and items go `batch_size` at a time. `jobs` counts local
    processes, with 0 for every core; `scheduler`, a Dask address, takes their place. Closing the
    generator ends the workers, and so does setting `cancel`, which raises CancelledError.
    """
    workers, cancel = workers_for(jobs), cancel or threading.Event()
    if scheduler is None and workers == 1:
        return _here(work, shared, items, cancel)
    batches = batched(items, batch_size)
    if scheduler is None:
        return _on_cores(work, shared, batches, workers, cancel)
    require_extra("cluster", "distributed")
    return _on_cluster(work, shared, batches, scheduler, cancel)


def stop_if(cancel: threading.Event | None) -> None:
    if cancel and cancel.is_set():
        raise CancelledError("the run was cancelled.")


def _here(
    work: Callable[[Shared, Item], Result],
    shared: Shared,
    items: Iterable[Item],
    cancel: threading.Event,
) -> Generator[Result, None, None]:
    for item in items:
        stop_if(cancel)
        yield work(shared, item)


def _on_cores(
    work: Callable[[Shared, Item], Result],
    shared: Shared,
    batches: Iterator[list[Item]],
    workers: int,
    cancel: threading.Event,
) -> Generator[Result, None, None]:
    from multiprocessing import Pipe

    from joblib.externals.loky import BrokenProcessPool, ProcessPoolExecutor

    # Workers already fill the cores, so threaded linear algebra would only contend for them.
    one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    # A worker starts only when the one before has read its arguments. As bytes, they are read
    # before the imports that unpickling needs, so the workers do those at the same time.
    packed = pickle.dumps(shared)
    held, lifeline = Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, initializer=_keep, initargs=(packed, held), env=one_thread)
    try:
        with ThreadPoolExecutor(1) as starter:
            starter.submit(_start_deaf, pool).result()
        futures = (pool.submit(_run_batch_on_kept, work, batch) for batch in batches)
        for results in _in_order(futures, lambda: workers, cancel):
            yield from pickle.loads(results)
        pool.shutdown()
    except BrokenProcessPool as error:
        raise KbtoolsError(
            "a worker process was ended, perhaps for want of memory. Run again with fewer --jobs."
        ) from error
    finally:
        _end(pool)
        lifeline.close()
        held.close()


def _on_cluster(
    work: Callable[[Shared, Item], Result],
    shared: Shared,
    batches: Iterator[list[Item]],
    scheduler: str,
    cancel: threading.Event,
) -> Generator[Result, None, None]:
    import distributed

    try:
        client = distributed.Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {scheduler}. Start one, or leave --scheduler out."
        ) from error
    with client:
        # A task, unlike scattered data, can be run again when the worker that held it is lost.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            held = client.submit(pickle.loads, pickle.dumps(shared), pure=False)
        futures = (client.submit(_run_batch, work, held, batch, pure=False) for batch in batches)
        try:
            for results in _in_order(futures, _Cluster(client, scheduler).threads, cancel):
                yield from results
        except (distributed.CancelledError, distributed.KilledWorker) as error:
            raise KbtoolsError(
                f"the cluster at {scheduler} lost its scheduler, or every worker that tried a "
                "case. Restore it and run again."
            ) from error


class _Cluster:
    """Workers may join and leave at any time. It says so when there comes to be none."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._threads, self._asked = 1, -_POLL_SECONDS

    def threads(self) -> int:
        if self._client.status == "running" and time.monotonic() - self._asked >= _POLL_SECONDS:
            before = self._threads
            with suppress(OSError):  # The work that was sent tells of a scheduler that is lost.
                self._threads = sum(self._client.nthreads().values())
            self._asked = time.monotonic()
            if before and not self._threads:
                logging.getLogger("kbtools").warning(
                    "Waiting for a worker: the cluster at %s has none. Start one with "
                    "`dask worker %s`, or press Ctrl-C.",
                    *[self._address] * 2,
                )
        return max(1, self._threads)


def _in_order(
    futures: Iterator[Any], workers: Callable[[], int], cancel: threading.Event
) -> Iterator[Any]:
    queued: deque[Any] = deque()
    while True:
        stop_if(cancel)
        queued.extend(islice(futures, max(0, workers() * _BATCHES_AHEAD - len(queued))))
        if not queued:
            return
        try:
            queued[0].exception(_POLL_SECONDS)
        except TimeoutError:
            continue
        yield queued.popleft().result()


def _start_deaf(pool: Any) -> None:
    """Start workers that hear no Ctrl-C, which reaches the whole process group, even as they load.

    They inherit the signal mask of this thread, which must be one that is not used again.
    """
    if hasattr(signal, "pthread_sigmask"):
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # Starting it later would lift the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    pool.submit(int)


def _end(pool: Any) -> None:
    """loky prints a traceback if it is ended between taking a task and queueing it.

    It queues them in order, so all have been queued when one more has.
    """
    with suppress(RuntimeError):  # It is broken, or has ended already.
        last, deadline = pool.submit(int), time.monotonic() + 1
        while not (last.running() or last.done()) and time.monotonic() < deadline:
            time.sleep(0.005)
    pool.shutdown(kill_workers=True)


def _keep(packed: bytes, lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no mask.
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    _worker_state["shared"] = pickle.loads(packed)


def _end_with(lifeline: Any) -> None:
    """Nothing is ever sent: the pipe closes when the parent ends, even by being killed."""
    try:
        lifeline.poll(None)
    finally:
        os._exit(1)


def _run_batch(
    work: Callable[[Shared, Item], Result], shared: Shared, batch: list[Item]
) -> list[Result]:
    return [work(shared, item) for item in batch]


def _run_batch_on_kept(work: Callable[[Any, Item], Result], batch: list[Item]) -> bytes:
    """Results wait their turn as bytes, which the parent's garbage collector need not visit."""
    return pickle.dumps(_run_batch(work, _worker_state["shared"], batch))
