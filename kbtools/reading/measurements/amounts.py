"""A number as it was written, put into a test's own unit."""

import math
from dataclasses import dataclass, replace

from kbtools.model.case import Level
from kbtools.model.measurements import Limits, Measurement, Scale, Unit

_NOT_RESULTS = ("dose", "time", "length", "volume", "weight", "grade", "not a result")
"""Quantities that often follow a test's name without being its result."""

_BOUNDED: dict[str, Level] = {"<": "high", ">": "low"}


@dataclass(slots=True, kw_only=True)
class Amount:
    """What was written of a result. `limits` is its own reference range, in the same unit.

    Words such as "elevated" or "over 38" are `deniable`: a negation may reach them. A
    `dashed` value follows a dash, which is its sign only if the test can be below zero.
    """

    value: float | None = None
    other: float | None = None
    unit: Unit | None = None
    unit_text: str = ""
    comparator: str | None = None
    deniable: bool = False
    dashed: bool = False
    limits: Limits | None = None
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Value:
    """A result in its test's own unit, or only its level, with the range that came with it.

    "Under 5" bounds a result on the high side, and so cannot show that it is high: `bounded`.
    `quantity` is that of the unit in which it was written.
    """

    number: float | None = None
    level: Level | None = None
    limits: Limits | None = None
    bounded: Level | None = None
    quantity: str = ""


def fits(test: Measurement, unit: Unit | None) -> bool:
    return unit is not None and any(scale.unit.quantity == unit.quantity for scale in test.scales)


def is_result(amount: Amount) -> bool:
    """Whether an amount that suits no test was still meant as a result, and so needs review."""
    return amount.unit is None or amount.unit.quantity not in _NOT_RESULTS


def values_of(test: Measurement, amount: Amount) -> list[Value]:
    """Each possible reading: several if its unit or its decimal mark is open, none if amiss."""
    if amount.value is None:
        return [Value(level=amount.level)] if amount.level else []
    if amount.other is not None:
        readings = (
            replace(amount, value=each, other=None) for each in (amount.value, amount.other)
        )
        return list(dict.fromkeys(value for each in readings for value in values_of(test, each)))
    if amount.unit and amount.unit.quantity == "times normal" and test.normal.high:
        return [Value(amount.value * test.normal.high, amount.level)]
    written = -amount.value if amount.dashed and (test.possible.low or 0) < 0 else amount.value
    if amount.unit and fits(test, amount.unit):
        units = [amount.unit]
    elif not amount.unit_text or (amount.unit_text == "s" and written % 10 == 0):  # "in the 80s"
        units = [s.unit for s in test.scales if s.bare and s.bare.holds(written)]
    else:
        units = []
    values = []
    for unit in units:
        number = _converted(test, unit, written)
        if test.possible.holds(number):
            limits = _converted_limits(test, unit, amount.limits)
            bounded = _BOUNDED.get((amount.comparator or "")[:1])
            number = _beyond(number, amount.comparator)
            values.append(Value(number, amount.level, limits, bounded, unit.quantity))
    return values


def level_of(amount: Amount) -> Level | None:
    """The level that an amount's own range or flag gives it, which needs no unit."""
    if amount.level or amount.value is None or amount.limits is None:
        return amount.level
    number = _beyond(amount.value, amount.comparator)
    if amount.limits.holds(number):
        return "normal"
    return "high" if amount.limits.high is not None and number > amount.limits.high else "low"


def _beyond(number: float, comparator: str | None) -> float:
    return math.nextafter(number, {"<": -math.inf, ">": math.inf}.get(comparator or "", number))


def _converted(test: Measurement, unit: Unit, number: float) -> float:
    scale: Scale = next(
        (s for s in test.scales if s.unit.quantity == unit.quantity and s.factor), test.scales[0]
    )
    in_scale = (number * unit.factor + unit.offset - scale.unit.offset) / scale.unit.factor
    # Rounded, so that 100.4 °F is not a hair under a band that starts at 38 °C.
    return round(in_scale * (scale.factor or 1) + scale.offset, 9)


def _converted_limits(test: Measurement, unit: Unit, limits: Limits | None) -> Limits | None:
    """The range in the test's unit, unless it is in some other unit than its value."""
    if limits is None:
        return None
    low, high = (
        None if end is None else _converted(test, unit, end) for end in (limits.low, limits.high)
    )
    outer = low if high is None else high
    return Limits(low, high) if outer and test.possible.holds(outer) else None
