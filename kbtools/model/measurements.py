"""What files say of vital signs and laboratory tests: their names, units and normal ranges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

BLOOD = "blood"
"""The specimen that is meant where none is named. Vital signs count under it too."""

ILLNESS_DURATION = "illness-duration"
"""The measurement, in days, that bands name for the course of the presenting illness."""

SOME_FLUID = "fluid"
"""The specimen of a value that is not of blood, where nothing says which fluid it is of."""

BLOOD_PRESSURE = "blood pressure"
"""The panel that a bare 178/110 gives, where it stands among other tests."""

UNNAMED_VITALS = "unnamed vital signs"
"""The panel whose tests a row of bare numbers gives, in that order, beside a blood pressure."""

TRAITS = ("relative", "detectable", "evident", "counted", "cumulative", "lasting")

ROLES = (
    *("level", "detected", "flag", "not", "comparator", "noun", "adjective", "link", "trend"),
    *("article", "site", "assay limit", "new clause", "arrow", "abnormal name", "on treatment"),
    *("to", "join", "range", "earlier", "current", "before other use", "after other use"),
    *("other test", "not a cue", "specimen", "specimen before name", "heading", "shows"),
    *("section", "pending", "count", "duration follows", "duration within", "duration precedes"),
    *("duration of", "onset", "ago", "age", "moment", "complaint", "not the illness"),
    *("change", "change in", "size of change", "origin", "corrected", "within", "lingers"),
    *("listing", "day", "change after", "no result after", "some fluid", "source", "result"),
    *("presenting", "baseline", "later", "after", "treated", "treatment", "days ago", "day number"),
    *("present tense", "same test", "spoiled", "ambiguous", "abbreviated word"),
    *("numeral", "decimal point", "month"),
)
"""What a word can do in a statement about a test."""


@dataclass(frozen=True)
class Unit:
    """A number in this unit, times `factor` plus `offset`, is in its quantity's base unit."""

    quantity: str
    factor: float
    offset: float = 0
    implies: str = ""


@dataclass(frozen=True)
class Limits:
    """A range whose ends may be open."""

    low: float | None = None
    high: float | None = None

    def holds(self, value: float) -> bool:
        return (self.low is None or value >= self.low) and (self.high is None or value <= self.high)


@dataclass(frozen=True)
class Scale:
    """A unit that a test is reported in, and the bare numbers that may be taken to be in it.

    `factor` and `offset` lead to the test's own unit; no factor is needed within a quantity.
    """

    unit: Unit
    factor: float | None = None
    offset: float = 0
    bare: Limits | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Measurement:
    """A test. Its limits are in its own unit, which is the first of `scales`."""

    id: str
    specimens: tuple[str, ...]
    unit: str
    scales: tuple[Scale, ...]
    normal: Limits
    clearly_normal: Limits
    possible: Limits
    children: tuple[tuple[float, Limits], ...]
    loinc: tuple[str, ...]
    traits: tuple[str, ...]
    elsewhere: tuple[str, ...]
    names: tuple[str, ...]
    names_with_number: tuple[str, ...]


@dataclass(frozen=True)
class Panel:
    """Names for several tests at once, and those of them that "high" or "low" speaks of."""

    names: tuple[str, ...]
    measurements: tuple[str, ...]
    abnormal: tuple[str, ...]


@dataclass(frozen=True)
class Formula:
    """A measurement worked out from left to right: each step is an operator and an operand."""

    measurement: str
    first: str
    steps: tuple[tuple[str, str | float], ...]
    if_abnormal: str
    replaces: str


@dataclass(frozen=True, kw_only=True)
class MeasurementTables:
    """`units` is keyed by `unit_key`; `words` holds a role, its value and a phrase."""

    measurements: Mapping[str, Measurement]
    units: Mapping[str, Unit]
    panels: Sequence[Panel]
    formulas: Sequence[Formula]
    words: Sequence[tuple[str, str, str]]


PLAIN = str.maketrans(
    "µμº˚⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄⁺⁻‐‑‒–—−×·\u00a0\u2009\u202f",
    "uu°°012345678901234+-------x.   ",
)
"""Typographic characters as plain ones. One stands for one, so offsets hold."""

_UNIT_KEY = {**PLAIN, **dict.fromkeys(map(ord, " ^*\u00a0"))}


def listed_as(specimen: str) -> str:
    """A specimen as measurements.csv lists it, where a fluid with no test of its own is `other`."""
    return "other" if specimen in ("pleural", SOME_FLUID) else specimen


def unit_key(spelling: str) -> str:
    """A unit's spelling without what does not tell units apart."""
    return spelling.translate(_UNIT_KEY).lower()
