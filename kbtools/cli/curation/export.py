"""kbtools export"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import Db, open_project


class Format(StrEnum):
    ENTRIES = "entries"
    TABLES = "tables"
    INTERNIST = "internist"
    PARQUET = "parquet"


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder.")],
    output: Annotated[Format, typer.Option("--format", help="What to write.")] = Format.TABLES,
    db: Db = None,
) -> None:
    """Write the knowledge base as entries, or for other tools.

    All but parquet ingest back to the same posteriors.

    \b
    Example: kbtools export out --format entries
    """
    written = open_project(db).export(folder, format=output)
    kbtools.reports.say(f"Wrote {len(written):,} files to {folder}.")
