"""kbtools show"""

from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import Db, Output, Setting, TableOrJson, open_project


def command(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="An id, a name or a synonym.")],
    top: Annotated[int, typer.Option(min=0, metavar="N", help="Links to list; 0 for all.")] = 200,
    setting: Setting = None,
    output: Output = TableOrJson.TABLE,
    db: Db = None,
) -> None:
    """Show a disease or a finding, and how each number arose.

    \b
    Example: kbtools show "primary aldosteronism"
    """
    kb = open_project(db).kb.in_setting(setting)
    kbtools.reports.print_entries(kbtools.show(kb, " ".join(name)), kb.settings, output, top=top)
