"""One value of one test, with all that its source says about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from kbtools.model.attributes import Attributes
from kbtools.model.case import Span
from kbtools.model.measurements import BLOOD, SOME_FLUID, Measurement
from kbtools.reading.measurements.amounts import Amount, Value, is_result, level_of, values_of

_BY_MASS_OR_MOLES = {"mass concentration", "molar concentration"}

Stage = Literal[
    "baseline", "earlier", "origin", "presenting", "", "current", "later", "after", "treated"
]
"""Where in an illness a value stands. An `origin` is what a value rose or fell from. One that came
`after` something may or may not be its effect; a `treated` one is."""


@dataclass(frozen=True, slots=True)
class Moment:
    """When a value was taken. `days_ago` is below zero once the patient has presented.

    `date` is ISO 8601 as far as the source gives it, and `day` the same filled out.
    """

    stage: Stage = ""
    days_ago: float | None = None
    date: str | None = None
    day: datetime | None = None

    @property
    def is_past(self) -> bool:
        return self.stage in ("baseline", "earlier") or (self.days_ago or 0) > 0


@dataclass(slots=True, kw_only=True, eq=False)
class Result:
    """An amount or a level, and the tests that its name may mean, the likeliest first.

    `firm` is false where the name is often something else, so that a misfit needs no review.
    A `supported` value, such as a saturation on oxygen, denies nothing. `fluid` holds the tests
    that an earlier sentence suggests instead. `anchor` is the number, or else the name.
    A `supposed` one follows "if" or "hold for". With a `reason`, it does not count.
    `values` are its readings once its test is settled.
    """

    tests: list[Measurement]
    amount: Amount
    text: str
    span: Span | None = None
    anchor: Span | None = None
    specimen: str = BLOOD
    moment: Moment = Moment()
    attributes: Attributes = field(default_factory=Attributes)
    site: str = ""
    firm: bool = True
    denied: bool = False
    of_panel: bool = False
    supported: bool = False
    corrected: bool = False
    supposed: bool = False
    fluid: Sequence[Measurement] = ()
    reason: str = ""
    doubt: str = ""
    values: Sequence[Value] = ()

    @property
    def test(self) -> Measurement:
        return self.tests[0]

    @property
    def number(self) -> float | None:
        """The value in its test's unit, if that is certain."""
        return self.values[0].number if len(self.values) == 1 else None


def settle(result: Result) -> bool:
    """Take the first test that the amount suits. False if it is no result, but a dose, say."""
    amount = result.amount
    for test in (*result.tests, *result.fluid):
        if values := values_of(test, amount):
            if result.fluid and test in result.tests:
                result.doubt = "it may be of the fluid that is named before it"
            elif result.specimen == SOME_FLUID:
                result.doubt = "nothing says which specimen it is of"
            result.tests, result.values = [test], values
            return True
    if not result.tests or not is_result(amount):
        return False
    if level := level_of(amount):
        result.values = [Value(level=level)]
    elif not result.reason:
        test = result.test
        result.doubt = f"the value or its unit does not suit {test.id}, which is in {test.unit}"
    return bool(level or result.firm or amount.unit)


def settle_units(results: Sequence[Result]) -> None:
    """A bare number may be by mass or in moles. If a text's other values agree, it is as they."""
    twofold = [each for each in results if _bare_quantities(each.test) >= _BY_MASS_OR_MOLES]
    shown = {each.values[0].quantity for each in twofold if len(each.values) == 1}
    shown &= _BY_MASS_OR_MOLES
    for result in twofold if len(shown) == 1 else ():
        result.values = [v for v in result.values if v.quantity in shown] or result.values


def _bare_quantities(test: Measurement) -> set[str]:
    return {scale.unit.quantity for scale in test.scales if scale.bare}
