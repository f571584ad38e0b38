"""`kbtools diagnose`."""

from collections import deque
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

import kbtools
from kbtools.cli.diagnosis import inline_case
from kbtools.cli.diagnosis.interview import ask_for
from kbtools.cli.options import Db, Jobs, Mappings, Seed, Setting, open_project, require_mappings

_PAGE_QUESTIONS = 5


class Format(StrEnum):
    TABLE = "table"
    BRIEF = "brief"
    JSONL = "jsonl"
    CSV = "csv"


def command(
    cases: inline_case.CaseFiles = None,
    text: inline_case.Text = None,
    present: inline_case.Present = None,
    absent: inline_case.Absent = None,
    age: inline_case.Age = None,
    sex: inline_case.SexOption = None,
    setting: Setting = None,
    algorithm: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST",
            help="Comma-separated: differential, auto, exact, mcmc, tb, itb, s, s-nsi, s-nitb, "
            "s-ud, s-ul, s-mbs, internist. Default: the knowledge base's own, or auto.",
        ),
    ] = None,
    top: Annotated[int, typer.Option(min=0, metavar="N", help="Diseases to list; 0 for all.")] = 10,
    explain: Annotated[
        bool, typer.Option("--explain", help="Give the reasons for the leading diseases.")
    ] = False,
    questions: Annotated[
        int | None,
        typer.Option(
            min=0,
            metavar="N",
            help="List the N best findings to ask for next. Default: 3 in differential's table.",
        ),
    ] = None,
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
        typer.Option(
            min=1,
            metavar="N",
            help="Default: 40,000 for s; for mcmc, until errors are small.",
        ),
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = 1,
    output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TABLE,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Also write a page, with the reasons."),
    ] = None,
    mappings: Mappings = None,
    db: Db = None,
) -> None:
    """Map cases onto the knowledge base, and rank the diseases.

    \b
    Example: kbtools diagnose --present fever --present cough --age 70 --explain
    """
    if html and html.is_file() and not (cases or text or present or absent):
        raise typer.BadParameter(f"--html would replace {html}. Name a page, and then the cases.")
    if output in (Format.CSV, Format.BRIEF) and (explain or questions):
        raise typer.BadParameter(f"{output} cannot hold reasons or questions. Use table or jsonl.")
    if per_cost and not (questions or interactive or html):
        raise typer.BadParameter("--per-cost orders questions. Add --questions N or --interactive.")
    require_mappings(mappings)
    asking = "--interactive" if interactive else None
    given = inline_case.given_cases(
        cases, text=text, present=present, absent=absent, age=age, sex=sex, asking=asking
    )

    project = open_project(db, mappings)
    hints = kbtools.Hints(
        diseases=(*(hint or ()),), classes=(*(hint_class or ()),), count=hint_count
    )
    options: dict[str, Any] = {"top": top, "seed": seed, "trials": trials, "jobs": jobs}
    options["setting"] = setting
    options |= {"explain": explain or bool(html), "per_cost": per_cost, "hints": hints}
    if questions is None and (output is not Format.TABLE or interactive):
        questions = 0
    options["questions"] = max(questions or 0, _PAGE_QUESTIONS) if html else questions
    printer = kbtools.reports.DiagnosisPrinter(project.kb, output, explain, questions)
    if interactive:
        rounds = map(printer.show, project.consult(given, ask_for, algorithm, **options))
        results = iter(deque(rounds, maxlen=1))
    else:
        results = map(printer.show, project.diagnose_each(given, algorithm, **options))
    if html:
        kbtools.write_diagnosis_page(project.kb, results, html)
        kbtools.reports.tell(f"Wrote {html}.")
    deque(results, maxlen=0)
    if printer.failures:
        raise typer.Exit(1)
