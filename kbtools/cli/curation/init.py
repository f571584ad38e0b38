"""kbtools init"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(help="The project to create.", metavar="FOLDER")],
) -> None:
    """Write an editable copy of the starter. Never overwrites.

    \b
    Example: kbtools init my-kb
    """
    from kbtools.workflows.curation.init import init

    print(f"Wrote {len(init(folder))} files to {folder}/. Next, from there: kbtools ingest")
