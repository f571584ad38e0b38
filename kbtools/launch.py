"""The way in to the server, whose packages are an extra."""

from pathlib import Path

from kbtools.model.errors import require_extra
from kbtools.workflows.project import Project


def serve(
    project: Project | None = None,
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    browser: bool = True,
    certificate: Path | str | None = None,
    key: Path | str | None = None,
) -> None:
    """Serve the workbench and the HTTP API on a project, by default this folder's, until Ctrl-C.

    The port is 8000 if that is free, and otherwise any. A `host` other than loopback needs a TLS
    `certificate`, with its `key` unless the file holds both.
    """
    require_extra("web", "fastapi", "uvicorn")
    from kbtools.web.server import Server

    Server(project or Project.here(), host, port, certificate, key).launch(browser=browser)
