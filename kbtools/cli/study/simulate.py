"""`kbtools simulate`."""

import json
from typing import Annotated

import typer

from kbtools.cli.options import Db, Seed, open_project

_FIELDS = ("id", "age", "sex", "positive", "negative", "reference")


def command(
    cases: Annotated[int, typer.Option(min=1, metavar="N", help="How many cases to draw.")] = 10,
    seed: Seed = 0,
    diseases: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help="Diseases a patient. Default: 1, or as --positives needs."
        ),
    ] = None,
    positives: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Present findings. Default: all drawn.")
    ] = None,
    negatives: Annotated[
        int, typer.Option(min=0, metavar="N", help="Absent findings to report, at most.")
    ] = 20,
    noise: Annotated[
        float, typer.Option(metavar="SHARE", help="Scales the leaks; 0 for no stray findings.")
    ] = 1.0,
    db: Db = None,
) -> None:
    """Sample cases from the knowledge base, as JSON lines.

    \b
    Example: kbtools simulate --cases 100 --seed 1 --diseases 2 > simulated.jsonl
    """

    for case in open_project(db).simulate(
        cases=cases,
        seed=seed,
        diseases=diseases,
        positives=positives,
        negatives=negatives,
        noise=noise,
    ):
        given = {field: getattr(case, field) for field in _FIELDS}
        print(json.dumps({field: value for field, value in given.items() if value is not None}))
