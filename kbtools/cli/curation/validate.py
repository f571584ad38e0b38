"""kbtools validate"""

from enum import StrEnum
from typing import Annotated

import typer

import kbtools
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
    problems = kbtools.validate(folder, builtin=builtin, discharges=discharges)
    kbtools.reports.print_problems(problems, output, every_note=every_note)
    if any(problem.severity in ("error", fail_on) for problem in problems):
        raise typer.Exit(1)
