"""`kbtools map-case`."""

import json
from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from kbtools.cli.diagnosis import inline_case
from kbtools.cli.options import Db, Mappings, open_store, require_mappings

if TYPE_CHECKING:
    from kbtools.model.case import CaseFailure, MappedCase
    from kbtools.reading.mapper import Mapper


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

    from kbtools.cli.diagnosis.review import ask_about
    from kbtools.workflows.diagnosis.map_cases import make_mapper, map_or_fail
    from kbtools.workflows.diagnosis.review import review_cases

    kb = open_store(db)
    make = partial(
        make_mapper,
        kb,
        mappings=mappings,
        negate_all_bands=negate_all_bands,
        every_mention=every_mention,
    )
    if review:
        results = review_cases(make, given, ask_about, mappings=mappings)
    else:
        mapper = make()
        results = ((map_or_fail(mapper, case), mapper) for case in given)
    if _write(results, output, kb.settings.kb.version):
        raise typer.Exit(1)


def _write(
    results: Iterable[tuple["MappedCase | CaseFailure", "Mapper"]], output: Format, version: str
) -> int:
    """Print each case as it comes, then the batch's to-do list, and count the failures."""
    from kbtools.formats.cases.phenopacket import phenopacket_of
    from kbtools.formats.results.mapped_cases import mapped_record
    from kbtools.model.case import CaseFailure
    from kbtools.reports.mapped_case import ToDo, show_mapped_case
    from kbtools.reports.terminal import tell

    failures, to_do = 0, ToDo()
    for case, mapper in results:
        if output is Format.JSONL:
            print(json.dumps(mapped_record(case)))
        if isinstance(case, CaseFailure):
            failures += 1
            tell(f"error: case {case.case}: {case.error}")
            continue
        if output is Format.PHENOPACKET:
            print(json.dumps(phenopacket_of(case, version=version)))
        elif output is Format.TABLE:
            show_mapped_case(case, partial(mapper.surrogates, case=case))
        for warning in case.warnings:
            tell(f"warning: case {case.id}: {warning}")
        to_do.add(case)
    if report := to_do.report():
        tell(report)
    return failures
