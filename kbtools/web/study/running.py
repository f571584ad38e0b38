"""The one study that a server holds: in memory alone, and run in a thread of its own."""

import json
import secrets
import weakref
from dataclasses import dataclass
from threading import Event, Lock, Thread
from typing import Any

from fastapi import HTTPException

import kbtools
from kbtools.web.errors import log_fault
from kbtools.web.study.inputs import MOST_GROUPS, Inputs, groupings, preview
from kbtools.web.study.results import results_of


@dataclass(frozen=True)
class Products:
    results: str
    report: str
    table: str


class Study:
    def __init__(self, project: kbtools.Project, inputs: Inputs) -> None:
        with kbtools.collect_warnings() as self._warnings:
            self.cases = inputs.cases()
        if inputs.by and inputs.by not in groupings(self.cases):
            raise kbtools.InputError(f"group by a column that has at most {MOST_GROUPS} values.")
        self.id = secrets.token_hex(8)
        self.setting = inputs.setting
        self.products: Products | None = None
        self._names = [file.name for file in inputs.files]
        self._ran_on = weakref.ref(project)
        self._done, self._cancel = 0, Event()
        self._error: str | None = None
        self._state = "running"
        answers = [file.upload() for file in inputs.answers]
        # A daemon, so that Ctrl-C does not wait for it. It has nothing on disk to leave in order.
        Thread(target=self._run, args=(project, answers, inputs.by), daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._state == "running"

    def cancel(self) -> None:
        self._cancel.set()

    def status(self, project: kbtools.Project) -> dict[str, Any]:
        return {
            "id": self.id,
            "state": self._state,
            "file": self._names[0],
            "files": len(self._names),
            "done": self._done,
            "total": len(self.cases),
            "error": self._error,
            "is_stale": self._ran_on() is not project,
        }

    def _run(self, project: kbtools.Project, answers: list[kbtools.Upload], by: str | None) -> None:
        try:
            self.products = self._evaluated(project, answers, by)
            self._state = "done"
        except kbtools.CancelledError:
            self._state = "cancelled"
        except kbtools.KbtoolsError as error:
            self._error, self._state = str(error), "failed"
        except Exception as error:
            log_fault(error)
            self._error = "kbtools failed on this study. The terminal shows where."
            self._state = "failed"

    def _evaluated(
        self, project: kbtools.Project, answers: list[kbtools.Upload], by: str | None
    ) -> Products:
        outcomes: list[kbtools.Outcome] = []

        def note(step: kbtools.Progress) -> None:
            outcomes.append(step.outcome)
            self._done = step.done

        with kbtools.collect_warnings() as warnings:
            result = project.evaluate(
                self.cases,
                answers=answers,
                by=by,
                setting=self.setting,
                progress=note,
                cancel=self._cancel,
            )
        kb = project.kb.in_setting(self.setting)
        shown = results_of(result, outcomes, self.cases) | {
            "warnings": [*self._warnings, *warnings],
            "setting": (self.setting or kb.settings.priors.setting) if kb.setting_names else None,
        }
        return Products(
            results=json.dumps(shown),
            report=kbtools.reports.study_page(result, kb),
            table=kbtools.reports.cases_csv(outcomes),
        )


class Studies:
    """A new study takes the place of the last, so what is held does not grow."""

    def __init__(self) -> None:
        self.current: Study | None = None
        self._reading = Lock()  # Files are unpacked for one request at a time.

    def columns(self, inputs: Inputs) -> list[kbtools.Column]:
        with self._reading:
            return inputs.first_table()

    def preview(self, inputs: Inputs) -> dict[str, Any]:
        with self._reading, kbtools.collect_warnings() as warnings:
            return preview(inputs.cases()) | {"warnings": warnings}

    def start(self, project: kbtools.Project, inputs: Inputs) -> Study:
        with self._reading:
            if self.current and self.current.is_running:
                raise HTTPException(409, "a study is running. Wait for it, or cancel it.")
            self.current = Study(project, inputs)
            return self.current

    def find(self, id_: str) -> Study:
        study = self.current
        if not study or study.id != id_:
            raise HTTPException(404, "this study has been replaced or discarded. Run it again.")
        return study

    def discard(self, id_: str) -> None:
        with self._reading:
            if self.find(id_).is_running:
                raise HTTPException(409, "this study is running. Cancel it first.")
            self.current = None
