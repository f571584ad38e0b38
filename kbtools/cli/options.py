"""Arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kbtools.model.knowledge_base import KnowledgeBase

Db = Annotated[
    Path | None,
    typer.Option(
        "--db", envvar="KBTOOLS_DB", metavar="FILE", help="The store. Default: kb.duckdb."
    ),
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same output.")]
Jobs = Annotated[int, typer.Option(min=0, metavar="N", help="Processes to use; 0 for every core.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster at this address.")
]


def open_store(db: Path | None) -> "KnowledgeBase":
    """The knowledge base for a command that only reads, saying so if it is the starter."""
    from kbtools.reports.terminal import tell
    from kbtools.workflows.open_kb import find_store, open_kb

    if find_store(db) is None:
        tell("No kb.duckdb here: using the packaged starter knowledge base.")
    return open_kb(db)
