"""kbtools search"""

from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import Db, Output, TableOrJson, open_project


def command(
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="In any order.")],
    top: Annotated[int, typer.Option(min=0, metavar="N", help="Matches to list; 0 for all.")] = 20,
    output: Output = TableOrJson.TABLE,
    db: Db = None,
) -> None:
    """Find findings and diseases by name or synonym.

    \b
    Example: kbtools search chest pain
    """
    kbtools.reports.print_hits(open_project(db).search(" ".join(words), top=top), output)
