"""kbtools serve"""

from pathlib import Path
from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import Db, open_project


def command(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Default: 8000, or else any free port."),
    ] = None,
    db: Db = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    host: Annotated[
        str, typer.Option(metavar="NAME", help="The name or address by which clients come.")
    ] = "127.0.0.1",
    certificate: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For TLS, which any other --host needs.")
    ] = None,
    key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The certificate's private key.")
    ] = None,
) -> None:
    """Open the workbench in a browser, and serve the HTTP API.

    \b
    Example: kbtools serve --port 8080
    """
    kbtools.serve(
        open_project(db),
        host=host,
        port=port,
        browser=not no_browser,
        certificate=certificate,
        key=key,
    )
