"""kbtools show"""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from kbtools.cli.options import Db, Output, TableOrJson, open_store


def command(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="An id, a name or a synonym.")],
    top: Annotated[int, typer.Option(min=0, metavar="N", help="Links to list; 0 for all.")] = 200,
    output: Output = TableOrJson.TABLE,
    db: Db = None,
) -> None:
    """Show a disease or a finding, and how each number arose.

    \b
    Example: kbtools show "primary aldosteronism"
    """
    from rich.console import Group

    from kbtools.reports.lookup import entry_report
    from kbtools.reports.terminal import console
    from kbtools.workflows.curation.show import show

    kb = open_store(db)
    entries = show(kb, " ".join(name))
    if output is TableOrJson.JSON:
        print(json.dumps([asdict(entry) for entry in entries], indent=1))
        return
    for entry in entries:
        console().print(Group(*entry_report(entry, kb.settings, top=top), ""))
