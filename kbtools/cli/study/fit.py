"""`kbtools fit`."""

from pathlib import Path
from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import Column


def command(
    cases: Annotated[
        list[Path],
        typer.Argument(metavar="CASES", help="Files, folders or -, with reference diagnoses."),
    ],
    learn: Annotated[
        str, typer.Option(metavar="LIST", help="Any of links, priors and weights.")
    ] = "weights",
    column: Column = None,
    sources: Annotated[
        Path,
        typer.Option(metavar="FOLDER", help="A project or a source folder. Default: this one."),
    ] = Path(),
) -> None:
    """Learn from cases with known diagnoses, into fitted.toml among the sources.

    \b
    Example: kbtools fit cases --learn links,priors,weights
    """
    kbtools.reports.print_fit(kbtools.Project(sources).fit(cases, learn=learn, columns=column))
