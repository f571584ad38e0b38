"""kbtools search"""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from kbtools.cli.options import Db, Output, TableOrJson, open_store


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
    from kbtools.reports.lookup import hits_table
    from kbtools.reports.terminal import console, tell
    from kbtools.workflows.curation.search import search

    hits = search(open_store(db), " ".join(words), top=top)
    if output is TableOrJson.JSON:
        print(json.dumps([asdict(hit) for hit in hits], indent=1))
    elif hits:
        console().print(hits_table(hits))
    else:
        tell("Nothing matches all of those words. Try fewer.")
