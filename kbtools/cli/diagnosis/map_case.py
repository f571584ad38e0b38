"""`kbtools map-case`."""

from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

import kbtools
from kbtools.cli.diagnosis import inline_case
from kbtools.cli.diagnosis.review import ask_about
from kbtools.cli.options import Db, Mappings, open_project, require_mappings


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    PHENOPACKET = "phenopacket"


def command(
    cases: inline_case.CaseFiles = None,
    text: inline_case.Text = None,
    present: inline_case.Present = None,
    absent: inline_case.Absent = None,
    age: inline_case.Age = None,
    sex: inline_case.SexOption = None,
    review: Annotated[
        bool, typer.Option("--review", help="Ask about doubtful phrases, and save the answers.")
    ] = False,
    mappings: Mappings = None,
    negate_all_bands: Annotated[
        bool, typer.Option("--negate-all-bands", help="A normal result denies every band.")
    ] = False,
    every_mention: Annotated[
        bool,
        typer.Option(
            "--every-mention", help="Annotate: keep nested, supposed and others' findings."
        ),
    ] = False,
    output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TABLE,
    db: Db = None,
) -> None:
    """Map cases onto findings, and show the words behind each.

    \b
    Example: kbtools map-case --text "A 70-year-old man with fever and cough. No chest pain."
    """
    if not review:
        require_mappings(mappings)
    asking = "--review" if review else None
    given = inline_case.given_cases(
        cases, text=text, present=present, absent=absent, age=age, sex=sex, asking=asking
    )

    project = open_project(db, mappings)
    read = partial(project.review, ask=ask_about) if review else project.map_each
    mapped = read(given, negate_all_bands=negate_all_bands, every_mention=every_mention)
    if kbtools.reports.print_mapped_cases(mapped, project.kb, project.surrogates, output):
        raise typer.Exit(1)
