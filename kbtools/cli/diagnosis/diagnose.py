"""`kbtools diagnose`."""

from collections import deque
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kbtools.cli.diagnosis import inline_case
from kbtools.cli.options import Db, Jobs, Mappings, Seed, open_store, require_mappings
from kbtools.model.limits import MAX_TRIALS

_PAGE_QUESTIONS = 5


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
        typer.Option(
            min=1,
            max=MAX_TRIALS,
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
    if html and html.is_file() and html.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter(f"--html would replace {html}. Name a page, such as report.html.")
    if output is Format.CSV and (explain or questions):
        raise typer.BadParameter("CSV cannot hold reasons or questions. Use table or jsonl.")
    if per_cost and not (questions or interactive or html):
        raise typer.BadParameter("--per-cost orders questions. Add --questions N or --interactive.")
    require_mappings(mappings)
    asking = "--interactive" if interactive else None
    given = inline_case.given_cases(
        cases, text=text, present=present, absent=absent, age=age, sex=sex, asking=asking
    )

    from kbtools.cli.diagnosis.interview import interview
    from kbtools.cli.diagnosis.printer import Printer
    from kbtools.reports.terminal import tell
    from kbtools.workflows.diagnosis.consultation import QUESTIONS_IN_RESERVE
    from kbtools.workflows.diagnosis.diagnose import Diagnoser
    from kbtools.workflows.diagnosis.hints import Hints

    diagnoser = Diagnoser(
        open_store(db),
        algorithms=algorithm,
        top=top,
        seed=seed,
        trials=trials,
        explain=explain or bool(html),
        questions=max(questions, QUESTIONS_IN_RESERVE * interactive, _PAGE_QUESTIONS * bool(html)),
        per_cost=per_cost,
        hints=Hints(diseases=tuple(hint or ()), classes=tuple(hint_class or ()), count=hint_count),
        mappings=mappings,
    )
    printer = Printer(diagnoser.kb, output, explain, questions)
    if interactive:
        last = interview(diagnoser, given, printer, jobs=jobs, questions=_PAGE_QUESTIONS)
        results = iter([last])
    else:
        results = map(printer.show, diagnoser.run(given, jobs=jobs))
    if html:
        from kbtools.workflows.diagnosis.page import write_diagnosis_page

        write_diagnosis_page(diagnoser.kb, results, html)
        tell(f"Wrote {html}.")
    deque(results, maxlen=0)
    if printer.failures:
        raise typer.Exit(1)
