"""`kbtools diagnose`."""

import sys
from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from kbtools.cli import inline_case
from kbtools.cli.options import Db, Jobs, Seed, open_store

if TYPE_CHECKING:
    from kbtools.model.case import CaseFailure
    from kbtools.model.knowledge_base import KnowledgeBase
    from kbtools.model.results import Diagnosis


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


def command(
    cases: inline_case.CaseFiles = None,
    text: inline_case.Text = None,
    present: inline_case.Present = None,
    absent: inline_case.Absent = None,
    age: inline_case.Age = None,
    sex: inline_case.SexOption = None,
    algorithm: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST",
            help="Comma-separated: auto, exact, mcmc, tb, itb, s, s-nsi, s-nitb, s-ud, s-ul, "
            "s-mbs, internist. Default: the knowledge base's own, or auto.",
        ),
    ] = None,
    top: Annotated[int, typer.Option(min=0, metavar="N", help="Diseases to list; 0 for all.")] = 10,
    explain: Annotated[
        bool, typer.Option("--explain", help="Give the reasons for the leading diseases.")
    ] = False,
    questions: Annotated[
        int, typer.Option(min=0, metavar="N", help="List the N best findings to ask for next.")
    ] = 0,
    per_cost: Annotated[
        bool, typer.Option("--per-cost", help="Choose questions by information per unit of cost.")
    ] = False,
    interactive: Annotated[
        bool, typer.Option("--interactive", help="Ask for findings, and rank again after each.")
    ] = False,
    hint: Annotated[
        list[str] | None,
        typer.Option(metavar="DISEASE", help="A disease for samplers to try early. Repeatable."),
    ] = None,
    hint_class: Annotated[
        list[str] | None,
        typer.Option(metavar="CLASS", help="An organ system or broader diagnosis, likewise."),
    ] = None,
    hint_count: Annotated[
        int | None, typer.Option(metavar="N", help="How many diseases the patient may have.")
    ] = None,
    trials: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: 40,000 for s; for mcmc, until errors are small."),
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = 1,
    output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TABLE,
    db: Db = None,
) -> None:
    """Map cases onto the knowledge base, and rank the diseases.

    \b
    Example: kbtools diagnose --present fever --present cough --age 70 --explain
    """
    from kbtools.cli.interview import interview
    from kbtools.workflows.consultation import QUESTIONS_IN_RESERVE
    from kbtools.workflows.diagnose import Diagnoser
    from kbtools.workflows.hints import Hints

    given = inline_case.given_cases(
        cases, text=text, present=present, absent=absent, age=age, sex=sex
    )
    if output is Format.CSV and (explain or questions):
        raise typer.BadParameter("CSV cannot hold reasons or questions. Use table or jsonl.")
    if per_cost and not (questions or interactive):
        raise typer.BadParameter("--per-cost orders questions. Add --questions N or --interactive.")
    diagnoser = Diagnoser(
        open_store(db),
        algorithms=algorithm,
        top=top,
        seed=seed,
        trials=trials,
        explain=explain,
        questions=max(questions, QUESTIONS_IN_RESERVE * interactive),
        per_cost=per_cost,
        hints=Hints(diseases=tuple(hint or ()), classes=tuple(hint_class or ()), count=hint_count),
    )
    if interactive:
        results = interview(diagnoser, given, questions_shown=questions, jobs=jobs)
    else:
        results = diagnoser.run(given, jobs=jobs)
    if _write(results, diagnoser.kb, output):
        raise typer.Exit(1)


def _write(
    results: Iterable["Diagnosis | CaseFailure"], kb: "KnowledgeBase", output: Format
) -> int:
    """Print each result as it comes, and count the failures."""
    from kbtools.formats.delimited import write_rows
    from kbtools.formats.diagnoses import CSV_COLUMNS, diagnosis_json, diagnosis_rows
    from kbtools.model.case import CaseFailure
    from kbtools.reports.differential import describe_case, describe_differential, heading
    from kbtools.reports.terminal import tell

    failures, shown = 0, None
    for number, result in enumerate(results):
        if output is Format.JSONL:
            print(diagnosis_json(result))
        elif output is Format.CSV:
            write_rows(sys.stdout, [CSV_COLUMNS] * (number == 0) + diagnosis_rows(result))
        if isinstance(result, CaseFailure):
            failures += 1
            tell(f"error: case {result.case}: {result.error}")
            continue
        same_case = shown is not None and shown.case is result.case
        if output is Format.TABLE:
            opening = [heading(kb)] * (shown is None) + [describe_case(result.case)] * (
                not same_case
            )
            print(*opening, describe_differential(result), sep="\n", flush=True)
        told = shown.warnings if shown and same_case else ()
        for warning in result.warnings:
            if warning not in told:
                tell(f"warning: case {result.case.id}: {warning}")
        shown = result
    return failures
