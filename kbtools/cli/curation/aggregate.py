"""kbtools aggregate"""

from pathlib import Path
from typing import Annotated

import typer

import kbtools


def command(
    nhds_file: Annotated[
        Path, typer.Argument(metavar="NHDS_FILE", help="The public-use file: plain, .bz2 or .gz.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The table to write.")],
) -> None:
    """Count NHDS discharges by code, sex and age band.

    \b
    Example: kbtools aggregate NHDS10.PU.txt.bz2 --out kb_sources/discharges.csv
    """

    counts = kbtools.aggregate(nhds_file, out=out)
    print(f"Wrote {out}: {counts.everyone:,.0f} discharges in {len(counts.rows):,} rows.")
