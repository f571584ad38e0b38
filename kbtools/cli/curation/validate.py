"""kbtools validate"""

from enum import StrEnum
from typing import Annotated

import typer

from kbtools.cli.options import Builtin, Discharges, SourceFolder


class FailOn(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


def command(
    folder: SourceFolder = None,
    fail_on: Annotated[
        FailOn, typer.Option(help="The least severity that gives exit status 1.")
    ] = FailOn.ERROR,
    output: Annotated[
        Format, typer.Option("--format", help="How to write problems.")
    ] = Format.TEXT,
    every_note: Annotated[
        bool, typer.Option("--all", help="List every note, not the first few of each rule.")
    ] = False,
    builtin: Builtin = None,
    discharges: Discharges = None,
) -> None:
    """Check sources, mappings and cases. Writes nothing.

    \b
    Example: kbtools validate --fail-on warning --format github
    """
    from kbtools.reports import problems as report
    from kbtools.reports.terminal import printable, tell
    from kbtools.workflows.curation.validate import validate

    problems = validate(folder, builtin=builtin, discharges=discharges)
    if output is Format.JSON:
        lines = [report.as_json(problems)]
    elif output is Format.GITHUB:
        lines = [
            *report.as_annotations([p for p in problems if every_note or p.severity != "note"])
        ]
    else:
        lines = [*report.as_text(problems, abridge=() if every_note else ["note"])]
    for line in lines:
        print(printable(line))
    tell(f"{report.tally(problems)}.")
    if any(problem.severity in ("error", fail_on) for problem in problems):
        raise typer.Exit(1)
