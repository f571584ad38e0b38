"""Independent work on local cores or a Dask cluster, with results that depend on neither."""

import hashlib
import pickle
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from kbtools.model.errors import InputError, KbtoolsError, require_extra

Shared = TypeVar("Shared")
Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCHES_AHEAD = 2
"""Batches queued for each worker. Bounding them keeps memory flat however many items come."""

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
) -> Iterator[Result]:
    """Yield work(shared, item) for each item, in order, taking items only as they are needed.

    `shared` goes to each worker once, and items go `batch_size` at a time. `jobs` counts local
    processes, with 0 for every core; `scheduler`, a Dask address, takes their place.
    """
    workers = workers_for(jobs)
    if scheduler is None and workers == 1:
        return (work(shared, item) for item in items)
    batches = batched(items, batch_size)
    if scheduler is None:
        return _on_cores(work, shared, batches, workers)
    require_extra("cluster", "distributed")
    return _on_cluster(work, shared, batches, scheduler)


def _on_cores(
    work: Callable[[Shared, Item], Result],
    shared: Shared,
    batches: Iterator[list[Item]],
    workers: int,
) -> Iterator[Result]:
    from joblib.externals.loky import BrokenProcessPool, ProcessPoolExecutor

    # Workers already fill the cores, so threaded linear algebra would only contend for them.
    one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    # A worker starts only when the one before has read its arguments. As bytes, they are read
    # before the imports that unpickling needs, so the workers do those at the same time.
    packed = pickle.dumps(shared)
    pool = ProcessPoolExecutor(workers, initializer=_keep, initargs=(packed,), env=one_thread)
    finished = False
    try:
        futures = (pool.submit(_run_batch_on_kept, work, batch) for batch in batches)
        for results in _in_order(futures, workers):
            yield from pickle.loads(results)
        finished = True
    except BrokenProcessPool as error:
        raise KbtoolsError(
            "a worker process was ended, perhaps for want of memory. Run again with fewer --jobs."
        ) from error
    finally:
        pool.shutdown(kill_workers=not finished)


def _on_cluster(
    work: Callable[[Shared, Item], Result],
    shared: Shared,
    batches: Iterator[list[Item]],
    scheduler: str,
) -> Iterator[Result]:
    from distributed import CancelledError, Client, KilledWorker

    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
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
            for results in _in_order(futures, max(1, sum(client.nthreads().values()))):
                yield from results
        except (CancelledError, KilledWorker) as error:
            raise KbtoolsError(
                f"the cluster at {scheduler} lost its scheduler, or every worker that tried a "
                "case. Restore it and run again."
            ) from error


def _in_order(futures: Iterator[Any], workers: int) -> Iterator[Any]:
    queued = deque(islice(futures, workers * _BATCHES_AHEAD))
    while queued:
        yield queued.popleft().result()
        queued.extend(islice(futures, 1))


def _keep(packed: bytes) -> None:
    import signal

    # Ctrl-C reaches the whole process group; the parent alone answers it, by ending the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_state["shared"] = pickle.loads(packed)


def _run_batch(
    work: Callable[[Shared, Item], Result], shared: Shared, batch: list[Item]
) -> list[Result]:
    return [work(shared, item) for item in batch]


def _run_batch_on_kept(work: Callable[[Any, Item], Result], batch: list[Item]) -> bytes:
    """Results wait their turn as bytes, which the parent's garbage collector need not visit."""
    return pickle.dumps(_run_batch(work, _worker_state["shared"], batch))
