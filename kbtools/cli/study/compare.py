"""`kbtools compare`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import Output, TableOrJson


def command(
    ranks: Annotated[
        Path,
        typer.Argument(metavar="RANKS.csv", help="A `case` column, and one for each system."),
    ],
    baseline: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="What the rest are tested against. Default: the first."),
    ] = None,
    correlations: Annotated[
        bool,
        typer.Option("--correlations", help="The cells are correlations: use paired t tests."),
    ] = False,
    output: Output = TableOrJson.TABLE,
) -> None:
    """Compare any systems by their ranks of known diagnoses.

    \b
    Example: kbtools compare study/ranks.csv --baseline tb
    """

    result = kbtools.compare(ranks, baseline=baseline, correlations=correlations)
    if output is TableOrJson.JSON:
        print(json.dumps(result.as_dict(), indent=2))
    else:
        kbtools.reports.print_comparison(result)
