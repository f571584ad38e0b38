"""kbtools aggregate"""

from pathlib import Path
from typing import Annotated

import typer

import kbtools


def command(
    records: Annotated[
        Path,
        typer.Argument(
            metavar="RECORDS",
            help="An NHDS public-use file, or a table of visits with the columns age, sex, "
            "diagnosis and perhaps weight. Plain, .bz2 or .gz.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The table to write.")],
    gems: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Mappings (icd9cm, icd10cm) that turn codes into ICD-10."
        ),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=VALUE", help="Count just these visits.")
    ] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=VALUE", help="Leave these visits out.")
    ] = None,
    source: Annotated[str, typer.Option(metavar="TEXT", help="The credit for the priors.")] = "",
) -> None:
    """Count a survey's patients by ICD-9 or ICD-10 code, sex and age band.

    \b
    Example: kbtools aggregate visits.csv --out kb_sources/counts/emergency.csv
    """

    counts = kbtools.aggregate(
        records, out=out, gems=gems, only=only or (), without=without or (), source=source
    )
    print(f"Wrote {out}: {counts.everyone:,.0f} patients in {len(counts.rows):,} rows.")
