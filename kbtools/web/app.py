"""The application: its routes, behind the guard."""

from importlib.metadata import version

from fastapi import FastAPI

import kbtools
from kbtools.web import api, pages, shared
from kbtools.web.case import routes as case
from kbtools.web.errors import answer_errors
from kbtools.web.guard import Door, Guard
from kbtools.web.knowledge import routes as knowledge
from kbtools.web.study import routes as study
from kbtools.web.study.running import Studies
from kbtools.web.workbench import Workbench

ROUTERS = (api.router, pages.router, shared.router, case.router, knowledge.router, study.router)


def make_app(project: kbtools.Project, door: Door) -> FastAPI:
    app = FastAPI(
        title="kbtools",
        summary="A research tool, not a medical device.",
        version=version("kbtools"),
        openapi_url=None,  # Its pages of documentation would load scripts from elsewhere.
        # It would hand requests and errors' messages to any exporter that the process has.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.workbench, app.state.door = Workbench(project), door
    app.state.studies = Studies()
    for router in ROUTERS:
        app.include_router(router)
    answer_errors(app)
    app.add_middleware(Guard, door=door, routes=[r for router in ROUTERS for r in router.routes])
    return app
