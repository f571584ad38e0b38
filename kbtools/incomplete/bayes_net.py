"""Discrete Bayesian networks, and tables of patients over the same variables."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import pairwise

import numpy as np

from kbtools.model.arrays import Floats, Ints
from kbtools.model.errors import Place

UNOBSERVED = -1
"""The state code of a value that is not known."""


@dataclass(frozen=True)
class Variable:
    """A column of a table or a node of a network.

    A numeric variable's states are the intervals between its `cuts`, each with its lower end.
    """

    name: str
    states: tuple[str, ...]
    cuts: tuple[float, ...] = ()

    @classmethod
    def numeric(cls, name: str, cuts: Iterable[float]) -> "Variable":
        """States are named like `5..12`, so that a file needs nothing else to hold the cuts."""
        inner = tuple(map(float, cuts))
        ends = [repr(end).removesuffix(".0") for end in (-math.inf, *inner, math.inf)]
        return cls(name, tuple(f"{low}..{high}" for low, high in pairwise(ends)), inner)

    @classmethod
    def declared(cls, name: str, states: Sequence[str]) -> "Variable":
        """A variable with these states: numeric if they are named as `numeric` names them."""
        try:
            cuts = sorted(float(state.partition("..")[0]) for state in states[1:])
        except ValueError:
            cuts = []
        numeric = cls.numeric(name, cuts)
        return numeric if numeric.states == tuple(states) else cls(name, tuple(states))


@dataclass(frozen=True, eq=False)
class BayesNet:
    """Variables, their parents by position, and P(variable | parents) with the variable last."""

    variables: tuple[Variable, ...]
    parents: tuple[tuple[int, ...], ...]
    tables: tuple[Floats, ...]

    @cached_property
    def order(self) -> tuple[int, ...]:
        """Variables with parents before children. Raises graphlib.CycleError if there is none."""
        return tuple(TopologicalSorter(dict(enumerate(self.parents))).static_order())

    @cached_property
    def log_tables(self) -> tuple[Floats, ...]:
        with np.errstate(divide="ignore"):
            return tuple(np.log(table) for table in self.tables)

    @property
    def arcs(self) -> list[tuple[str, str]]:
        """Each arc as the names of its parent and child."""
        return [
            (self.variables[parent].name, child.name)
            for child, parents in zip(self.variables, self.parents, strict=True)
            for parent in parents
        ]


@dataclass(frozen=True, eq=False)
class TextTable:
    """A table of patients as written: by column, a cell a row, with "" where it is unobserved.

    `number` reads a cell as the table spells numbers, or raises ValueError. `declared` holds the
    states of any column whose source lists them, and `places` each row's line in a file.
    """

    columns: Mapping[str, Sequence[str]]
    number: Callable[[str], float] = float
    declared: Mapping[str, Sequence[str]] = field(default_factory=dict)
    places: Sequence[Place] = ()

    @property
    def rows(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def place(self, row: int | None = None) -> Place | None:
        """Where a row stands, or the table itself, if it came from a file."""
        if not self.places:
            return None
        return Place(self.places[0].file) if row is None else self.places[row]


@dataclass(frozen=True, eq=False)
class Patients:
    """A row a patient: a state's position, a numeric variable's number, or NaN if unobserved."""

    variables: tuple[Variable, ...]
    values: Floats


def state_codes(variables: Sequence[Variable], values: Floats) -> Ints:
    """One or many rows of `Patients.values` as state positions, with numbers in their intervals."""
    codes = values.copy()
    for column, variable in enumerate(variables):
        if variable.cuts:
            codes[..., column] = np.digitize(values[..., column], variable.cuts)
    return np.where(np.isnan(values), UNOBSERVED, codes).astype(np.intp)
