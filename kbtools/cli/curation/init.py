"""kbtools init"""

from pathlib import Path
from typing import Annotated

import typer

import kbtools


def command(
    folder: Annotated[Path, typer.Argument(help="The project to create.", metavar="FOLDER")],
) -> None:
    """Write an editable copy of the starter. Never overwrites.

    \b
    Example: kbtools init my-kb
    """
    written = kbtools.init(folder)
    kbtools.reports.say(
        f"Wrote {len(written):,} files to {folder}/. Next, from there: kbtools ingest"
    )
