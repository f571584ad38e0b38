"""Values that follow from others by a formula."""

import operator
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from kbtools.model.measurements import Formula, Measurement, MeasurementTables
from kbtools.reading.measurements.amounts import Amount, Value, level_of
from kbtools.reading.measurements.results import Result

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def derive(results: Sequence[Result], tables: MeasurementTables) -> Iterator[Result]:
    """What the formulas give from values of one occasion. Those that count must stand first."""
    numbers: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.number is not None and not result.amount.deniable:
            numbers[result.test.id].append(result)
            numbers[f"{result.test.id}@{result.site}"].append(result)
    given = {result.test.id for result in results}
    for formula in tables.formulas:
        if formula.first in numbers and formula.measurement not in given:
            test = tables.measurements[formula.measurement]
            operands = _operands(formula, numbers)
            if operands and (derived := _derived(formula, operands, test)):
                for replaced in numbers.get(formula.replaces, ()):
                    replaced.reason = f"{test.id}, which is worked out from it, counts"
                yield derived


def _operands(formula: Formula, numbers: Mapping[str, list[Result]]) -> dict[str, Result]:
    """The first operand, and of each other the value that was taken nearest to it."""
    first = numbers[formula.first][0]

    def distance(other: Result) -> tuple[float, bool, int]:
        days = abs((other.moment.days_ago or 0) - (first.moment.days_ago or 0))
        characters = abs((other.span or (0, 0))[0] - (first.span or (0, 0))[0])
        return days, other.moment.stage != first.moment.stage, characters

    names = [name for _, name in formula.steps if isinstance(name, str)]
    operands = {formula.first: first}
    for name in filter(None, [*names, formula.if_abnormal]):
        nearest = min(numbers.get(name, ()), key=distance, default=None)
        if nearest is None or distance(nearest)[0] >= 1:
            return {}
        operands.setdefault(name, nearest)
    return operands


def _derived(formula: Formula, operands: dict[str, Result], test: Measurement) -> Result | None:
    known = {name: result.number or 0 for name, result in operands.items()}
    if (name := formula.if_abnormal) and operands[name].test.normal.holds(known[name]):
        return None
    number = known[formula.first]
    for sign, operand in formula.steps:
        other = known[operand] if isinstance(operand, str) else operand
        if sign == "/" and not other:
            return None
        number = _OPERATORS[sign](number, other)
    if not test.possible.holds(number):
        return None
    first = operands[formula.first]
    # One value on another scale keeps what its own range or flag says.
    level = level_of(first.amount) if len(operands) == 1 else None
    return replace(
        first,
        tests=[test],
        amount=Amount(value=number),
        values=[Value(round(number, 9), level)],
        text=", ".join(dict.fromkeys(result.text for result in operands.values())),
        reason="",
    )
