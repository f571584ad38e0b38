"""Numbers, lists and columns as plain text."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from textwrap import fill

WIDTH = 100


def probability_text(probability: float) -> str:
    """Three decimals, without rounding a possible thing to 0 or an uncertain one to 1."""
    if 0 < probability < 0.001:
        return f"{probability:.1e}"
    return ">0.999" if 0.999 < probability < 1 else f"{probability:.3f}"


def ratio_text(log10_ratio: float) -> str:
    """A likelihood ratio as "×12" or "÷3.5"."""
    sign, size = "×" if log10_ratio >= 0 else "÷", abs(log10_ratio)
    if math.isinf(size):
        return f"{sign}∞"
    if size >= 6:
        return f"{sign}1e{size:.0f}"
    return f"{sign}{10**size:,.{(size < 1) + (size < 0.1)}f}"


def listed(
    label: str, items: Sequence[str], indent: str = "  ", *, lines: int | None = None
) -> list[str]:
    """A paragraph, which keeps to about so many `lines` if they are given."""
    items = list(dict.fromkeys(items))
    if lines:
        room = lines * (WIDTH - 8) - len(indent + label) - 7
        fitting = max(1, bisect(list(accumulate(len(item) + 2 for item in items)), room))
        items[fitting:] = [f"and {len(items) - fitting} more"] * (len(items) > fitting)
    text = f"{label}: {'; '.join(items)}"
    wrapped = fill(text, WIDTH, initial_indent=indent, subsequent_indent=indent + "  ")
    return [wrapped] if items else []


def aligned(rows: Sequence[Sequence[str]], left: int) -> list[str]:
    """Columns aligned right, but for the one of names."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "".join(
            f"  {cell:{'<' if column == left else '>'}{widths[column]}}"
            for column, cell in enumerate(row)
        ).rstrip()
        for row in rows
    ]
