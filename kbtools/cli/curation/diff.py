"""kbtools diff"""

from pathlib import Path
from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import Output, Seed, TableOrJson


def command(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A store, a project or a folder.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="Likewise.")],
    more_cases: Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="")] = None,
    cases: Annotated[
        list[Path] | None,
        typer.Option("--cases", metavar="CASES", help="Cases whose reference ranks to compare."),
    ] = None,
    fail_on_fall: Annotated[
        bool, typer.Option("--fail-on-fall", help="Exit with status 1 if a reference's rank falls.")
    ] = False,
    algorithm: Annotated[
        str | None, typer.Option(metavar="NAME", help="Default: each knowledge base's own.")
    ] = None,
    top: Annotated[
        int, typer.Option(min=0, metavar="N", help="Rows of each sort; 0 for all.")
    ] = 20,
    seed: Seed = 0,
    output: Output = TableOrJson.TABLE,
) -> None:
    """Show what an edit changed, and which ranks moved.

    \b
    Example: kbtools diff kb.duckdb . --cases cases --fail-on-fall
    """

    # `--cases cases/*.yaml` gives the option one file, and leaves the rest as arguments.
    if not cases and (more_cases or fail_on_fall):
        raise typer.BadParameter("name the cases to rank with --cases.")
    files = [*(cases or []), *(more_cases or [])]
    difference = kbtools.diff(old, new, cases=files, algorithm=algorithm, seed=seed)
    kbtools.reports.print_difference(difference, output, top=top)
    if difference.failures or (fail_on_fall and any(move.fell for move in difference.moves)):
        raise typer.Exit(1)
