"""A case's results as a whole: which of them are current, and what follows from them."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kbtools.model.measurements import Formula, Measurement, MeasurementTables
from kbtools.reading.measurements.amounts import Value, is_result, level_of, values_of
from kbtools.reading.measurements.statements import Statement

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


@dataclass(slots=True)
class Result:
    """A statement with its test settled. It has no value if its number suits no unit of it."""

    statement: Statement
    test: Measurement
    values: list[Value]
    superseded: bool = False
    open_specimen: bool = False


def result_of(statement: Statement) -> Result | None:
    """Settle on the first test that the amount suits. None if it is no result, but a dose, say."""
    amount = statement.amount
    if statement.void:
        return Result(statement, statement.tests[0], [], superseded=True)
    for test in (*statement.tests, *statement.fluid):
        if values := values_of(test, amount):
            is_open = bool(statement.fluid) and test in statement.tests
            return Result(statement, test, [] if is_open else values, open_specimen=is_open)
    if not statement.tests or not is_result(amount):
        return None
    if level := level_of(amount):
        return Result(statement, statement.tests[0], [Value(level=level)])
    return Result(statement, statement.tests[0], []) if statement.firm or amount.unit else None


def completed(results: list[Result], tables: MeasurementTables) -> list[Result]:
    """Set aside values that have a current or a corrected one, and add what the formulas give."""
    corrected = {each.test for each in results if each.values and each.statement.corrected}
    current = {each.test for each in results if each.values and not each.statement.earlier}
    numbers: dict[str, Result] = {}
    for result in results:
        result.superseded |= result.statement.earlier and result.test in current
        result.superseded |= result.test in corrected and not result.statement.corrected
        is_exact = [value.number is not None for value in result.values] == [True]
        if is_exact and not result.superseded and not result.statement.amount.deniable:
            numbers.setdefault(result.test.id, result)
            numbers.setdefault(f"{result.test.id}@{result.statement.site}", result)
    given = {result.test.id for result in results if not result.statement.void}
    derived = (
        _derived(formula, numbers, tables.measurements[formula.measurement])
        for formula in tables.formulas
        if formula.first in numbers and formula.measurement not in given
    )
    return [*results, *filter(None, derived)]


def _derived(formula: Formula, numbers: dict[str, Result], test: Measurement) -> Result | None:
    names = [formula.first, *(name for _, name in formula.steps if isinstance(name, str))]
    names += [formula.if_abnormal] if formula.if_abnormal else []
    if not all(name in numbers for name in names):
        return None
    known = {name: numbers[name].values[0].number or 0 for name in names}
    if (name := formula.if_abnormal) and numbers[name].test.normal.holds(known[name]):
        return None
    number = known[formula.first]
    for sign, operand in formula.steps:
        other = known[operand] if isinstance(operand, str) else operand
        if sign == "/" and not other:
            return None
        number = _OPERATORS[sign](number, other)
    if not test.possible.holds(number):
        return None
    if formula.replaces:
        numbers[formula.replaces].superseded = True
    statement = _joined([numbers[name].statement for name in names])
    return Result(statement, test, [Value(round(number, 9))])


def _joined(statements: Sequence[Statement]) -> Statement:
    """The first statement, which gives the place, with the words of them all."""
    words = dict.fromkeys(statement.text for statement in statements)
    return replace(statements[0], text=", ".join(words))
