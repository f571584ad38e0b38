"""What a running server holds: the project that answers now."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Annotated

from fastapi import Depends, Request

import kbtools


class Workbench:
    """A request reads `project` once, and so sees one knowledge base from start to end."""

    def __init__(self, project: kbtools.Project) -> None:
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
            self.project = _warmed(fresh)


def _warmed(project: kbtools.Project) -> kbtools.Project:
    """Build the indexes now, so that no request waits for them."""
    name = str(project.kb.findings["name"].iloc[0])
    with suppress(kbtools.CaseError, kbtools.InputError):
        project.search(name)
        project.diagnose(kbtools.Case(text=name))
    return project


async def _workbench(request: Request) -> Workbench:
    workbench: Workbench = request.app.state.workbench
    return workbench


async def _project(request: Request) -> kbtools.Project:
    return (await _workbench(request)).project


TheWorkbench = Annotated[Workbench, Depends(_workbench)]
TheProject = Annotated[kbtools.Project, Depends(_project)]
