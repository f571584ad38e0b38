"""kbtools export"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kbtools.cli.options import Db, open_store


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
    """Write the knowledge base for other tools.

    Tables, and the INTERNIST layout, ingest back to the same posteriors.

    \b
    Example: kbtools export out --format tables
    """
    from kbtools.workflows.curation.export import export

    print(f"Wrote {len(export(open_store(db), folder, format=output))} files to {folder}.")
