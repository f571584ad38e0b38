"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import kbtools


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
Column = Annotated[
    list[str] | None,
    typer.Option(metavar="FIELD=HEADING", help="A table's own column: text=Notes. Repeatable."),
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
        help="Counts to use in place of all the folder's: a published table, aggregate's table or "
        "an NHDS public-use file.",
    ),
]
Setting = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="Whose priors: hospital, emergency or office. Default: the knowledge base's own.",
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


def open_project(db: Path | None, mappings: Path | None = None) -> "kbtools.Project":
    """The project for a command that only reads, saying so if it has no store."""
    project = kbtools.Project.here(db, mappings=mappings)
    if project.origin == "starter":
        kbtools.reports.tell("No kb.duckdb here: using the packaged starter knowledge base.")
    elif project.origin == "sources":
        kbtools.reports.tell("No kb.duckdb here: reading kb_sources/. `kbtools ingest` saves that.")
    return project


def require_mappings(mappings: Path | None) -> None:
    """The default folder may be absent, but a named one that is must be a slip."""
    if mappings and not mappings.is_dir():
        raise typer.BadParameter(f"--mappings: there is no folder {mappings}.")
