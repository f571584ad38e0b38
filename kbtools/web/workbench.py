"""What a running server holds: the project that answers now."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Annotated

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool

import kbtools


class Workbench:
    """A request reads `project` once, and so sees one knowledge base from start to end.

    `built` is when its store was written, if it has one.
    """

    def __init__(self, project: kbtools.Project) -> None:
        self.built = _store_time(project)
        self.project = _warmed(project)
        self._writing = Lock()

    @contextmanager
    def rebuilding(self) -> Iterator[kbtools.Project]:
        """A copy of the project to change, one writer at a time, while the old one answers.

        The copy has the same knowledge base until its `ingest` or `reload`, and reads reviews and
        language afresh. It takes over when the block ends without an error.
        """
        with self._writing:
            fresh = copy.copy(self.project)
            yield fresh
            # An ingest by another program meanwhile must still be caught up with.
            self._take(fresh, self.built if fresh.kb is self.project.kb else _store_time(fresh))

    @property
    def is_behind(self) -> bool:
        """Whether another program, such as `kbtools ingest`, has replaced the store."""
        return not self._writing.locked() and self.built != _store_time(self.project)

    def catch_up(self) -> None:
        with self._writing:
            if self.built != (built := _store_time(self.project)):
                fresh = copy.copy(self.project)
                fresh.reload()
                self._take(fresh, built)

    def close(self) -> None:
        """Wait for the writer, if there is one, and let no other start."""
        self._writing.acquire()

    def _take(self, fresh: kbtools.Project, built: int | None) -> None:
        self.project, self.built = _warmed(fresh), built


def _store_time(project: kbtools.Project) -> int | None:
    try:
        return project.store.stat().st_mtime_ns if project.store else None
    except OSError:
        return None


def _warmed(project: kbtools.Project) -> kbtools.Project:
    """Build the indexes now, so that no request waits for them."""
    name = str(project.kb.findings["name"].iloc[0])
    with suppress(kbtools.CaseError, kbtools.InputError):
        project.search(name)
        project.diagnose(kbtools.Case(text=name))
    return project


async def _workbench(request: Request) -> Workbench:
    workbench: Workbench = request.app.state.workbench
    if workbench.is_behind:
        await run_in_threadpool(workbench.catch_up)
    return workbench


async def _project(request: Request) -> kbtools.Project:
    return (await _workbench(request)).project


TheWorkbench = Annotated[Workbench, Depends(_workbench)]
TheProject = Annotated[kbtools.Project, Depends(_project)]
