"""What a training table's columns hold: states, measurements, or nothing to learn from."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

import numpy as np

from kbtools.model.arrays import Floats
from kbtools.model.bayes_net import Patients, TextTable, Variable
from kbtools.model.errors import InputError

Notify = Callable[[str], object]

FEW_VALUES = 10
"""A column of numbers with no more distinct values than this holds states, not measurements."""
MAX_STATES = 50
_RARE_ROWS = 5
_ROWS_FOR_QUARTILES = 500
_LOOKS_MISSING = frozenset({"NA", "N/A", "n/a", "NaN", "nan", "NULL", "?", "."})
_LISTED = 8
_IDENTIFIER = re.compile(r"(?i:(?:^|[\W_])(?:id|mrn)$)|[a-z]I[dD]$")


def training_patients(
    table: TextTable, notify: Notify, *, target: str | None = None, ignore: Collection[str] = ()
) -> Patients:
    """Code a table for learning, telling `notify` of each decision that its owner should know."""
    table = _one_spelling(table, notify)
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


def match_name(name: str, names: Sequence[str]) -> int | None:
    """A name's position: as written, or else the only match but for letter case and spaces."""
    if name in names:
        return names.index(name)
    alike = [index for index, other in enumerate(names) if _plain(other) == _plain(name)]
    return alike[0] if len(alike) == 1 else None


def find_name(name: str, names: Sequence[str]) -> int:
    if (position := match_name(name, names)) is None:
        close = get_close_matches(name, names) or names
        raise InputError(f"there is no variable {name!r}. Choose one such as {listed(close)}.")
    return position


def number_in(cell: str, table: TextTable) -> float | None:
    try:
        number = table.number(cell)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def measurement_in(cell: str, table: TextTable) -> float | None:
    """A number, or the limit of an assay that reports `<0.02` or `>1000`."""
    return number_in(cell.lstrip("<>≤≥= "), table)


def spelling_key(state: str, table: TextTable) -> str | float:
    """What `Yes` and `yes` have in common, or `1` and `1.0`."""
    number = number_in(state, table)
    return _plain(state) if number is None else number


def listed(names: Iterable[str]) -> str:
    every = list(names)
    more = f" and {len(every) - _LISTED} more" if len(every) > _LISTED else ""
    return ", ".join(every[:_LISTED]) + more


def _plain(name: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", name).casefold().rstrip(".").split())


def _one_spelling(table: TextTable, notify: Notify) -> TextTable:
    """Yes, yes and YES all become the commonest of them, in a column that declares no states."""
    columns, changes = dict(table.columns), []
    for name in (name for name in columns if name not in table.declared):
        alike = defaultdict(list)
        for cell, _ in Counter(columns[name]).most_common():
            alike[_plain(cell)].append(cell)
        usual = {
            cell: each[0] for each in alike.values() if _is_one_word(each) for cell in each[1:]
        }
        if usual:
            columns[name] = [usual.get(cell, cell) for cell in columns[name]]
            changes += [f"{cell!r} as {word!r} in {name}" for cell, word in usual.items()]
    if changes:
        notify(f"Read in their commonest spelling: {listed(changes)}.")
    return replace(table, columns=columns)


def _is_one_word(spellings: list[str]) -> bool:
    """Not where letter case may carry the meaning, as in the genotypes Aa and aa, or AaBb."""
    if len(spellings) < 2 or len(set(filter(str.isalpha, _plain(spellings[0])))) < 2:
        return False
    return all(
        word in (word.lower(), word.upper(), word.capitalize(), word.title()) for word in spellings
    )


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
            v.name for v in variables if len(set(map(_plain, v.states))) < len(v.states)
        ],
    }
    for finding, names in findings.items():
        if names:
            notify(f"{finding}: {listed(names)}.")
    if gaps.any():
        notify(f"Blank in the training table: {gaps.sum():,} of {gaps.size:,} cells.")
