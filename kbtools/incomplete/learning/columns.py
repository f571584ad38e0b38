"""What a training table's columns hold: states, measurements, or nothing to learn from."""

import re
from collections import Counter
from collections.abc import Collection

import numpy as np

from kbtools.incomplete.bayes_net import Patients, TextTable, Variable
from kbtools.incomplete.learning.cells import (
    Notify,
    find_name,
    listed,
    measurement_in,
    one_spelling,
    plain,
)
from kbtools.model.arrays import Floats
from kbtools.model.errors import InputError

FEW_VALUES = 10
"""A column of numbers with no more distinct values than this holds states, not measurements."""
MAX_STATES = 50
_RARE_ROWS = 5
_ROWS_FOR_QUARTILES = 500
_LOOKS_MISSING = frozenset({"NA", "N/A", "n/a", "NaN", "nan", "NULL", "?", "."})
_IDENTIFIER = re.compile(r"(?i:(?:^|[\W_])(?:id|mrn)$)|[a-z]I[dD]$")


def training_patients(
    table: TextTable, notify: Notify, *, target: str | None = None, ignore: Collection[str] = ()
) -> Patients:
    """Code a table for learning, telling `notify` of each decision that its owner should know."""
    table = one_spelling(table, notify)
    names = list(table.columns)
    target = target and names[find_name(target, names)]
    ignored = {names[find_name(name, names)] for name in ignore} - {target}
    columns, unusable = [], []
    for name in (name for name in names if name not in ignored):
        if column := _target(table, name, notify) if name == target else _column(table, name):
            columns.append(column)
        else:
            unusable.append(name)
    if not columns:
        raise InputError("no column holds states or numbers to learn from.", table.place())
    if unusable:
        notify(f"Left out, as empty, ids or too many different texts: {listed(unusable)}.")
    variables, values = zip(*columns, strict=True)
    patients = Patients(variables, np.column_stack(values))
    _describe(patients, notify)
    return patients


def binned(name: str, numbers: Floats) -> Variable:
    """A numeric variable with intervals of equal frequency: three, or four given many rows."""
    known = numbers[~np.isnan(numbers)]
    above_lowest = known[known > known.min(initial=np.inf)]
    if not len(above_lowest):
        return Variable.numeric(name, [known.max(initial=0)])
    count = 4 if len(known) >= _ROWS_FOR_QUARTILES else 3
    cuts = np.quantile(known, np.arange(1, count) / count, method="higher")
    return Variable.numeric(name, np.unique(cuts.clip(min=above_lowest.min())))


def _column(table: TextTable, name: str) -> tuple[Variable, Floats] | None:
    cells = table.columns[name]
    distinct = dict.fromkeys(filter(None, cells))
    if name not in table.declared and len(distinct) > FEW_VALUES:
        if _IDENTIFIER.search(name):
            return None
        numbers = {cell: measurement_in(cell, table) for cell in distinct}
        words = [cell for cell, number in numbers.items() if number is None]
        if not words:
            values = np.array([numbers.get(cell) for cell in cells], dtype=float)
            return binned(name, values), values
        if len(numbers) - len(words) > max(FEW_VALUES, len(words)):
            raise InputError(
                f"the column {name} holds numbers, but also {words[0]!r}. Correct it, name it as "
                "a marker of missing values (--na), or leave the column out (--ignore).",
                table.place(cells.index(words[0])),
            )
    return _states(table, name)


def _states(table: TextTable, name: str) -> tuple[Variable, Floats] | None:
    """None for an empty column, and for one of names, dates or free text."""
    cells = table.columns[name]
    known = list(filter(None, cells))
    states = tuple(table.declared.get(name) or sorted(set(known)))
    most = MAX_STATES if name in table.declared else min(MAX_STATES, len(known) // 2)
    if not known or len(states) > max(FEW_VALUES, most):
        return None
    position = {state: index for index, state in enumerate(states)}
    return Variable(name, states), np.array([position.get(cell) for cell in cells], dtype=float)


def _target(table: TextTable, name: str, notify: Notify) -> tuple[Variable, Floats]:
    counts = Counter(filter(None, table.columns[name]))
    if (column := _states(table, name)) is None:
        raise InputError(
            f"the target {name} has {len(counts)} different values in {counts.total()} rows. "
            f"Give it classes that recur, {MAX_STATES} at most.",
            table.place(),
        )
    if rare := [f"{state} ({count})" for state, count in counts.items() if count < _RARE_ROWS]:
        notify(f"Classes with too few rows to be told from the others: {listed(sorted(rare))}.")
    return column


def _describe(patients: Patients, notify: Notify) -> None:
    variables, gaps = patients.variables, np.isnan(patients.values)
    findings = {
        "Read as numbers": [v.name for v in variables if v.cuts],
        "Constant, and so no evidence": [v.name for v in variables if len(v.states) == 1],
        "Read as states, unless --na names them as missing": [
            f"{state!r} in {v.name}"
            for v in variables
            for state in v.states
            if state in _LOOKS_MISSING
        ],
        "With states that look alike, as M and m do, and are kept apart": [
            v.name for v in variables if len(set(map(plain, v.states))) < len(v.states)
        ],
    }
    for finding, names in findings.items():
        if names:
            notify(f"{finding}: {listed(names)}.")
    if gaps.any():
        notify(f"Blank in the training table: {gaps.sum():,} of {gaps.size:,} cells.")
