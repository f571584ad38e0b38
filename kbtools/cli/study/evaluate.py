"""`kbtools evaluate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import (
    Column,
    Db,
    Jobs,
    Output,
    Scheduler,
    Seed,
    Setting,
    TableOrJson,
    open_project,
)


def command(
    cases: Annotated[
        list[Path],
        typer.Argument(metavar="CASES", help="Files, folders or -, with reference diagnoses."),
    ],
    algorithm: Annotated[
        list[str] | None,
        typer.Option(metavar="LIST", help="Comma-separated, as for diagnose."),
    ] = None,
    answers: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Another system's case, rank and diagnosis. Repeatable."),
    ] = None,
    column: Column = None,
    by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Give results by group: site, sex, age.")
    ] = None,
    paper: Annotated[
        bool, typer.Option("--paper", help="Run the whole protocol of the QMR-DT paper.")
    ] = False,
    leaks: Annotated[
        str,
        typer.Option(metavar="LIST", help="Sweep the uniform leak over these: 1e-5,1e-3,0.1."),
    ] = "",
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="What the rest are tested against. Default: s, or the first."
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write results and report.html here. A rerun resumes."),
    ] = None,
    pheval: Annotated[
        bool, typer.Option("--pheval", help="Write PhEval's disease results under --out too.")
    ] = False,
    leave_out: Annotated[
        bool, typer.Option("--leave-out", help="Rank each case with its own disease removed.")
    ] = False,
    details: Annotated[
        bool, typer.Option("--details", help="List the cases, their ranks and the confusions.")
    ] = False,
    trials: Annotated[
        int | None, typer.Option(metavar="N", help="For samplers, as for diagnose.")
    ] = None,
    setting: Setting = None,
    seed: Seed = 0,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    output: Output = TableOrJson.TABLE,
    db: Db = None,
) -> None:
    """Rank cases' known diagnoses, with statistics and a report.

    \b
    Example: kbtools evaluate cases --algorithm tb,auto --out study
    """

    try:
        swept = [float(leak) for leak in leaks.replace(",", " ").split()]
    except ValueError:
        raise typer.BadParameter("--leaks takes numbers, such as 1e-5,1e-3,0.1.") from None
    project = open_project(db)
    with kbtools.reports.progress_bar("Cases") as show:
        result = project.evaluate(
            cases,
            algorithms=algorithm,
            answers=answers,
            columns=column,
            by=by,
            paper=paper,
            leaks=swept,
            baseline=baseline,
            out=out,
            pheval=pheval,
            leave_out=leave_out,
            setting=setting,
            seed=seed,
            trials=trials,
            jobs=jobs,
            scheduler=scheduler,
            notify=kbtools.reports.tell,
            progress=lambda step: show(step.done, step.total),
        )
    if output is TableOrJson.JSON:
        print(json.dumps(result.as_dict(), indent=2))
    else:
        kbtools.reports.print_evaluation(result, project.kb, details=details)
    if out:
        kbtools.reports.tell(f"Wrote {out / 'report.html'}.")
    if result.failed:
        why = f"{out / 'cases.csv'} has" if out else "kbtools diagnose gives"
        kbtools.reports.tell(
            f"error: {result.failed:,} of the cases failed: {why} each one's whole message."
        )
        raise typer.Exit(1)
