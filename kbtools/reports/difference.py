"""The difference between two knowledge bases, for the terminal and as JSON."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from kbtools.model.kb.changes import Change, Difference, Value
from kbtools.reports.terminal import console, plain_table, tell

_SLIGHT = 0.05


def print_difference(difference: Difference, output: str = "table", *, top: int = 20) -> None:
    """As a `table` or as `json`, with any failures on standard error."""
    if output == "json":
        print(difference_json(difference))
    else:
        console().print(Group(*difference_report(difference, top=top)))
    for failure in difference.failures:
        tell(f"error: {failure}")


def difference_report(difference: Difference, *, top: int) -> Iterator[RenderableType]:
    """Each kind of change with its first `top` rows of each sort (0 for all), then the moves."""
    if not difference.changes:
        yield "The two knowledge bases are the same."
    for kind, of_kind in groupby(difference.changes, key=lambda change: change.kind):
        yield from _changes(kind, list(of_kind), top)
    if difference.references:
        fell = sum(move.fell for move in difference.moves)
        rose = len(difference.moves) - fell
        summary = (
            f"Reference diagnoses: {fell:,} fell and {rose:,} rose, of {difference.references:,}"
        )
        yield Text(summary, style="bold")
    if difference.moves:
        rows = [
            (
                m.case,
                m.reference,
                m.old_rank or "none",
                m.new_rank or "none",
                "fell" if m.fell else "rose",
                m.error,
            )
            for m in sorted(difference.moves, key=lambda move: not move.fell)
        ]
        yield plain_table(
            ("Case", "Reference", "Old", "New", "", "Note"), rows, numbers=("Old", "New")
        )


def difference_json(difference: Difference) -> str:
    moves = [asdict(move) | {"fell": move.fell} for move in difference.moves]
    return json.dumps(asdict(difference) | {"moves": moves}, indent=1)


def _changes(kind: str, changes: list[Change], top: int) -> Iterator[RenderableType]:
    counts = Counter(change.change for change in changes)
    # One new disease nudges every derived prior, and those rows would bury the edit.
    slight = sum(map(_is_slight, changes)) if 0 < top < counts["changed"] else 0
    listed = [change for change in changes if not (slight and _is_slight(change))]
    shown = [c for sort in counts for c in [c for c in listed if c.change == sort][: top or None]]
    cut = f" ({len(shown):,} shown; --top 0 shows all)" if len(shown) < len(changes) else ""
    tally = ", ".join(f"{count:,} {sort}" for sort, count in counts.items())
    tally += f", {slight:,} of them by under {_SLIGHT:.0%}" if slight else ""
    yield Text(f"{kind.capitalize()}s: {tally}{cut}", style="bold")
    rows = [(c.change, c.subject, c.name, c.field, _shown(c.old), _shown(c.new)) for c in shown]
    if rows:
        yield plain_table(("Change", "Id", "Name", "Field", "Old", "New"), rows)
    yield ""


def _is_slight(change: Change) -> bool:
    old, new = change.old, change.new
    return isinstance(old, float) and isinstance(new, float) and abs(new - old) < _SLIGHT * old


def _shown(value: Value) -> Value:
    return f"{value:.4g}" if isinstance(value, float) else value
