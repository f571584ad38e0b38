"""New patients in the terms of a model's variables, and the answers for them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from kbtools.incomplete.bayes_net import TextTable, Variable
from kbtools.incomplete.learning.cells import (
    Notify,
    listed,
    match_name,
    measurement_in,
    spelling_key,
)
from kbtools.incomplete.prediction.strategies import Predictor
from kbtools.model.arrays import Floats
from kbtools.model.errors import CaseError, InputError


@dataclass(frozen=True)
class Prediction:
    """The probability of each of the target's states, or an `error` and none. Rows count from 0."""

    row: int
    probabilities: dict[str, float]
    warnings: tuple[str, ...] = ()
    error: str | None = None


class NewPatients:
    """Rows of values as `Patients` holds them. The target's own column is never evidence."""

    def __init__(
        self, table: TextTable, variables: Sequence[Variable], target: int, notify: Notify
    ) -> None:
        self._states = variables[target].states
        self._values = np.full((table.rows, len(variables)), np.nan)
        self._warnings: dict[int, list[str]] = defaultdict(list)
        for position, name in _matched_columns(table, variables, notify).items():
            if position != target:
                self._values[:, position] = self._read(table, name, variables[position])
        for row in np.flatnonzero(np.isnan(self._values).all(axis=1)).tolist():
            self._warnings[row].append("nothing is observed, so this is the prior.")

    def predict(self, predictor: Predictor) -> Iterator[Prediction]:
        for row, patient in enumerate(self._values):
            warnings = tuple(self._warnings.get(row, ()))
            try:
                probabilities = dict(zip(self._states, predictor(patient).tolist(), strict=True))
            except CaseError as error:
                yield Prediction(row, {}, warnings, str(error))
            else:
                yield Prediction(row, probabilities, warnings)

    def _read(self, table: TextTable, name: str, variable: Variable) -> Floats:
        cells = table.columns[name]
        value = {cell: _value(cell, variable, table) for cell in set(cells) if cell}
        wanted = "a number" if variable.cuts else f"one of {listed(variable.states)}"
        for row, cell in enumerate(cells):
            if cell and value[cell] is None:
                self._warnings[row].append(
                    f"{variable.name} is {cell!r}, not {wanted}: taken as unobserved."
                )
        return np.array([value.get(cell) for cell in cells], dtype=float)


def _matched_columns(
    table: TextTable, variables: Sequence[Variable], notify: Notify
) -> dict[int, str]:
    names = [variable.name for variable in variables]
    matched: dict[int, str] = {}
    unknown = []
    for column in table.columns:
        if (position := match_name(column, names)) is None:
            unknown.append(column)
        elif matched.setdefault(position, column) != column:
            raise InputError(f"the column {names[position]} stands twice. Keep one.", table.place())
    if not matched:
        raise InputError(f"no column is among the variables {listed(names)}.", table.place())
    if unknown:
        notify(f"Columns that the model lacks, and so cannot use: {listed(unknown)}.")
    return matched


def _value(cell: str, variable: Variable, table: TextTable) -> float | None:
    if variable.cuts:
        if cell not in variable.states:
            return measurement_in(cell, table)
        lowest = math.nextafter(variable.cuts[0], -math.inf)
        return (lowest, *variable.cuts)[variable.states.index(cell)]
    if cell in variable.states:
        return variable.states.index(cell)
    key = spelling_key(cell, table)
    alike = [i for i, state in enumerate(variable.states) if spelling_key(state, table) == key]
    return alike[0] if len(alike) == 1 else None
