"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kbtools.model.kb.knowledge_base import KnowledgeBase


class BuiltinName(StrEnum):
    STARTER = "starter"
    HPO = "hpo"


class TableOrJson(StrEnum):
    TABLE = "table"
    JSON = "json"


Output = Annotated[TableOrJson, typer.Option("--format", help="For people, or for programs.")]
SourceFolder = Annotated[
    Path | None,
    typer.Argument(metavar="[FOLDER]", help="A project or a source folder. Default: this one."),
]
Builtin = Annotated[
    BuiltinName | None, typer.Option(help="A packaged knowledge base, in place of a folder.")
]
Db = Annotated[
    Path | None,
    typer.Option(
        "--db", envvar="KBTOOLS_DB", metavar="FILE", help="The store. Default: kb.duckdb."
    ),
]
Discharges = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="Counts to use in place of the folder's: a published table, aggregate's table or "
        "an NHDS public-use file.",
    ),
]
Mappings = Annotated[
    Path | None,
    typer.Option(metavar="FOLDER", help="Reviewed answers and language. Default: mappings."),
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same output.")]
Jobs = Annotated[int, typer.Option(min=0, metavar="N", help="Processes to use; 0 for every core.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster at this address.")
]


def require_mappings(mappings: Path | None) -> None:
    """The default folder may be absent, but a named one that is must be a slip."""
    if mappings and not mappings.is_dir():
        raise typer.BadParameter(f"--mappings: there is no folder {mappings}.")


def open_store(db: Path | None) -> "KnowledgeBase":
    """The knowledge base for a command that only reads, saying so if it is the starter."""
    from kbtools.reports.terminal import tell
    from kbtools.workflows.open_kb import find_store, open_kb

    if find_store(db) is None:
        tell("No kb.duckdb here: using the packaged starter knowledge base.")
    return open_kb(db)
