"""The terminal: results on standard output, everything else on standard error."""

import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import length_hint
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:  # A differential is plain text, and need not wait for rich.
    from rich.console import Console, JustifyMethod
    from rich.table import Table

Item = TypeVar("Item")

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_PIPE_WIDTH = 120


def printable(text: str) -> str:
    """Text without control characters, which a terminal would obey and not show."""
    return _CONTROL.sub("\ufffd", text)


def print_rows(rows: Iterable[Sequence[object]]) -> None:
    """Write CSV to standard output, which may be a terminal."""
    from kbtools.formats.delimited import write_rows

    write_rows(sys.stdout, ([printable(c) if isinstance(c, str) else c for c in r] for r in rows))


def console() -> "Console":
    """A console on standard output that reads no markup in strings, so users' text stays text."""
    from rich.console import Console

    width = None if sys.stdout.isatty() else _PIPE_WIDTH
    return Console(markup=False, highlight=False, emoji=False, width=width)


def say(result: str) -> None:
    """Write a line of the result to standard output."""
    print(printable(result))


def tell(message: str) -> None:
    """Write a note or a warning to standard error."""
    print(printable(message), file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int | None], None]]:
    """Gives a function to call with the number done and the total. Only a terminal sees the bar."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def with_progress(items: Iterable[Item], label: str, *, total: int | None = None) -> Iterator[Item]:
    """Pass items on, under a `progress_bar`."""
    total = total or length_hint(items) or None
    with progress_bar(label) as show:
        for done, item in enumerate(items, start=1):
            yield item
            show(done, total)


def bare_table(headers: Sequence[str], *, numbers: Collection[str] = ()) -> "Table":
    """A table without rules or rows. Ids, which get copied, are the last cells to be folded."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False, header_style="bold")
    for header in headers:
        justify: JustifyMethod = "right" if header in numbers else "left"
        table.add_column(header, justify=justify, overflow="fold", no_wrap=header == "Id")
    return table


def plain_table(
    headers: Sequence[str], rows: Iterable[Sequence[object]], *, numbers: Collection[str] = ()
) -> "Table":
    """A table of text, less its empty columns. Those that `numbers` names are set to the right."""
    from rich.text import Text

    cells = [["" if cell is None else printable(str(cell)) for cell in row] for row in rows]
    filled = [column for column in range(len(headers)) if any(row[column] for row in cells)]
    table = bare_table([headers[column] for column in filled], numbers=numbers)
    for row in cells:
        table.add_row(*(Text(row[column]) for column in filled))
    return table
