"""What stands beside a value: its unit's cell, its reference range and its flag."""

from typing import cast

from kbtools.model.case import Level
from kbtools.model.measurements import Limits
from kbtools.reading.measurements.amounts import Amount
from kbtools.reading.measurements.text.items import Item

BRACKETS = {"(": ")", "[": "]"}

_MOST_NOTES = 5


def read_notes(items: list[Item], at: int, amount: Amount) -> int:
    """Take in a unit, a reference range, a flag, and the same value in another unit."""
    for _ in range(_MOST_NOTES):
        first = at + (items[at].key in (";", ",", "|"))
        first += items[at].key == items[first].key == "|"  # An empty cell.
        closer = BRACKETS.get(items[first].key)
        inner = first + (closer is not None)
        item = items[inner]
        end = _read_range(items, inner, amount, needs_label=items[at].key == ",")
        if end == inner:
            end = _read_flag(items, inner, amount, closer)
        if end == inner and item.unit and item.value is None and not amount.unit_text:
            amount.unit, amount.unit_text, end = item.unit, item.unit_text, inner + 1
        elif end == inner and item.unit and items[inner + 1].key == closer:
            end = inner + 1
        if end == inner:
            break
        at = end + (items[end].key == closer)
    return at


def range_before_value(items: list[Item], at: int, comparator: str) -> tuple[Amount, int] | None:
    """The range of "Sodium | 135-145 | 128" or "CRP (<5): 45", and where its value stands."""
    item, value = items[at], at + 1
    if item.upper is not None:
        limits = Limits(item.value, item.upper)
    elif comparator:
        limits = _one_sided(comparator, item.value)
    else:
        return None
    own = Amount(limits=limits, unit=item.unit, unit_text=item.unit_text)
    while value < at + _MOST_NOTES and items[value].value is None:
        if items[value].unit:
            own.unit, own.unit_text = items[value].unit, items[value].unit_text
        elif items[value].key not in ("|", ":", ")", "]"):
            return None
        value += 1
    result = items[value]
    if not result.is_number or result.upper is not None or items[value + 1].name:
        return None
    if result.unit and result.unit != own.unit and (own.unit or result.unit.quantity == "time"):
        return None
    return own, value


def _one_sided(comparator: str, end: float | None) -> Limits:
    return Limits(None, end) if comparator.startswith("<") else Limits(end, None)


def _read_flag(items: list[Item], at: int, amount: Amount, closer: str | None) -> int:
    level = items[at].roles.get("flag") or items[at].roles.get("level")
    after = items[at + 1]
    is_cell = after.upper is not None or (after.unit is not None and after.value is None)
    ends = after.key == closer if closer else after.key in ("\n", "", "|")
    goes_on = is_cell or after.name or after.value is not None or after.key in ",;.("
    if not level or not (ends or (goes_on and "flag" in items[at].roles)):
        return at
    if not closer and items[at - 1].key in (",", ";"):
        return at
    amount.level = cast("Level", level)
    return at + 1


def _read_range(items: list[Item], start: int, amount: Amount, *, needs_label: bool) -> int:
    at = start
    while at < start + 6 and ("range" in items[at].roles or items[at].key in (":", "=", ",")):
        at += 1
    labelled = at > start and "range" in items[start].roles
    comparator = items[at].roles.get("comparator")
    at += comparator is not None
    first = last = items[at]
    if first.value is None or (needs_label and not labelled):
        return start
    upper = first.upper
    if "to" in items[at + 1].roles and items[at + 2].value is not None:
        at, last = at + 2, items[at + 2]
        upper = last.value
    if last.unit and amount.unit and last.unit != amount.unit:
        return start
    if comparator and upper is None and (labelled or items[start - 1].key in (*BRACKETS, "|")):
        amount.limits = _one_sided(comparator, first.value)
    elif upper is not None and first.value < upper and not items[at + 1].unit:
        amount.limits = Limits(first.value, upper)
    else:
        return start
    if last.unit and not amount.unit_text:
        amount.unit, amount.unit_text = last.unit, last.unit_text
    return at + 1
