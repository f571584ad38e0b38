"""The tables of vital signs and laboratory tests: CSV files in mappings/language."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from kbtools.formats.layered import layered_rows
from kbtools.model.errors import InputError, Place
from kbtools.model.measurements import (
    ROLES,
    TRAITS,
    Formula,
    Limits,
    Measurement,
    MeasurementTables,
    Panel,
    Scale,
    Unit,
    unit_key,
)
from kbtools.model.typed_values import parse_number
from kbtools.model.wordings import expand_wordings

MEASUREMENT_TABLES = {
    "units": "quantity factor offset implies spellings",
    "measurements": "measurement specimens unit low high least most loinc traits elsewhere names "
    "names_with_number clear_low clear_high",
    "measurement_units": "measurement unit factor offset bare_from bare_to",
    "measurement_ages": "measurement under_age low high",
    "measurement_panels": "names measurements abnormal",
    "measurement_formulas": "measurement formula if_abnormal replaces",
    "measurement_words": "role value phrases",
}
_LEVELS = ("low", "normal", "high")
_VALUES = {
    **dict.fromkeys(("level", "detected", "flag", "abnormal name"), _LEVELS),
    "comparator": ("<", "<=", ">=", ">"),
    "listing": ("thresholds", "doses"),
}


@dataclass(frozen=True)
class _Row:
    """A row whose cells are read by column, with errors that name its line."""

    cells: dict[str, str]
    place: Place

    def refuse(self, column: str, cell: str, fault: str) -> NoReturn:
        raise InputError(f"{column} {cell!r} {fault}. Correct it, or remove the row.", self.place)

    def number(self, column: str) -> float | None:
        try:
            return parse_number(self.cells[column]) if self.cells[column] else None
        except ValueError as error:
            self.refuse(column, self.cells[column], str(error))

    def positive(self, column: str) -> float:
        number = self.number(column)
        if number is None or number <= 0:
            self.refuse(column, self.cells[column], "is not above zero")
        return number

    def limits(self, low: str, high: str) -> Limits:
        return Limits(self.number(low), self.number(high))

    def phrases(self, column: str) -> tuple[str, ...]:
        parts = filter(None, map(str.strip, self.cells[column].split(";")))
        return tuple(
            wording
            for part in parts
            for wording in (expand_wordings(part, self.place) if "{" in part else [part])
        )

    def some_of(self, column: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(self.one_of(column, known, name) for name in self.phrases(column))

    def one_of(self, column: str, known: Collection[str], name: str | None = None) -> str:
        name = self.cells[column] if name is None else name
        if name not in known:
            self.refuse(column, name, f"is not one of {', '.join(list(known)[:5])}, ...")
        return name

    def unit(self, units: Mapping[str, Unit]) -> Unit:
        cell = self.cells["unit"]
        return units.get(unit_key(cell)) or self.refuse("unit", cell, "is not in units.csv")


def read_measurement_tables(folders: Sequence[Path]) -> MeasurementTables:
    """Each table of the first folder, with the rows of the others over it."""
    rows = {
        name: _rows(folders, name, columns.split()) for name, columns in MEASUREMENT_TABLES.items()
    }
    units = dict(unit for row in rows["units"] for unit in _units(row))
    ids = dict.fromkeys(row.cells["measurement"] for row in rows["measurements"])
    scales, children = defaultdict(list), defaultdict(list)
    for row in rows["measurement_units"]:
        scales[row.one_of("measurement", ids)].append(_scale(row, units))
    for row in sorted(rows["measurement_ages"], key=lambda row: row.positive("under_age")):
        limits = row.positive("under_age"), row.limits("low", "high")
        children[row.one_of("measurement", ids)].append(limits)
    measurements = {
        (name := row.cells["measurement"]): _measurement(row, units, scales[name], children[name])
        for row in rows["measurements"]
    }
    return MeasurementTables(
        measurements=measurements,
        units=units,
        panels=[
            Panel(
                row.phrases("names"), row.some_of("measurements", ids), row.some_of("abnormal", ids)
            )
            for row in rows["measurement_panels"]
        ],
        formulas=[_formula(row, ids) for row in rows["measurement_formulas"]],
        words=[word for row in rows["measurement_words"] for word in _words(row)],
    )


def _rows(folders: Sequence[Path], name: str, columns: list[str]) -> list[_Row]:
    return [_Row(*row) for row in layered_rows(folders, name, columns)]


def _units(row: _Row) -> Iterator[tuple[str, Unit]]:
    offset = row.number("offset") or 0
    unit = Unit(row.cells["quantity"], row.positive("factor"), offset, row.cells["implies"])
    return ((unit_key(spelling), unit) for spelling in row.phrases("spellings"))


def _scale(row: _Row, units: Mapping[str, Unit]) -> Scale:
    bare = row.limits("bare_from", "bare_to")
    return Scale(
        row.unit(units),
        row.positive("factor") if row.cells["factor"] else None,
        row.number("offset") or 0,
        None if bare == Limits() else bare,
    )


def _measurement(
    row: _Row, units: Mapping[str, Unit], scales: list[Scale], children: list[tuple[float, Limits]]
) -> Measurement:
    possible, unit = row.limits("least", "most"), row.unit(units)
    # A row of measurement_units.csv in the test's own unit narrows the bare numbers taken for it.
    bare = None if any(scale.unit == unit for scale in scales) else possible
    return Measurement(
        id=row.cells["measurement"],
        specimens=row.phrases("specimens"),
        unit=row.cells["unit"],
        scales=(Scale(unit, 1, 0, bare), *scales),
        normal=row.limits("low", "high"),
        clearly_normal=row.limits("clear_low", "clear_high"),
        possible=possible,
        children=tuple(children),
        loinc=row.phrases("loinc"),
        traits=row.some_of("traits", TRAITS),
        elsewhere=row.phrases("elsewhere"),
        names=row.phrases("names"),
        names_with_number=row.phrases("names_with_number"),
    )


def _formula(row: _Row, ids: Collection[str]) -> Formula:
    first, *rest = row.cells["formula"].split() or [""]
    if len(rest) % 2:
        row.refuse("formula", row.cells["formula"], "needs a space on each side of an operator")
    steps = tuple(
        (
            row.one_of("formula", ("+", "-", "*", "/"), operator),
            float(operand) if operand.replace(".", "", 1).isdecimal() else operand,
        )
        for operator, operand in zip(rest[::2], rest[1::2], strict=True)
    )
    operands = [first, *(operand for _, operand in steps if isinstance(operand, str))]
    for operand in operands:
        row.one_of("formula", ids, operand.partition("@")[0])
    return Formula(
        row.one_of("measurement", ids),
        first,
        steps,
        row.one_of("if_abnormal", [*ids, ""]),
        row.one_of("replaces", [*operands, row.cells["if_abnormal"], ""]),
    )


def _words(row: _Row) -> Iterator[tuple[str, str, str]]:
    role, value = row.one_of("role", ROLES), row.cells["value"]
    if role in _VALUES:
        row.one_of("value", _VALUES[role])
    elif role in ("count", "moment", "month"):
        value = str(row.positive("value"))
    elif role in ("numeral", "days ago"):
        value = str(row.number("value") or 0)
    return ((role, value, phrase) for phrase in row.phrases("phrases"))
