"""A knowledge base's bands, and what a value makes of each."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

import pandas as pd

from kbtools.model.case import Level, Status
from kbtools.model.kb.strata import SEXES
from kbtools.model.measurements import Limits, Measurement
from kbtools.model.typed_values import Sex
from kbtools.reading.measurements.amounts import Value


@dataclass(frozen=True)
class Band:
    """From `low` up to but not including `high`."""

    finding: str
    low: float
    high: float
    sex: str

    def holds(self, number: float) -> bool:
        return self.low <= number < self.high


@dataclass
class Verdict:
    """What a value says of findings. `rivals` are bands of which one holds, but not which."""

    statuses: dict[str, Status] = field(default_factory=dict)
    rivals: tuple[str, ...] = ()


def bands_by_measurement(
    table: pd.DataFrame, measurement_id: Callable[[str], str]
) -> dict[str, list[Band]]:
    bands = defaultdict(list)
    columns = (table[name].tolist() for name in ("measurement", "finding", "low", "high", "sex"))
    for measurement, finding, low, high, sex in zip(*columns, strict=True):
        low, high = -math.inf if math.isnan(low) else low, math.inf if math.isnan(high) else high
        bands[measurement_id(measurement)].append(Band(finding, low, high, sex))
    return dict(bands)


def limits_for(test: Measurement, value: Value, age: float | None) -> Limits | None:
    """The range that outranks the bands: the result's own, or else that of a child's age."""
    if value.limits or age is None:
        return value.limits
    return next((limits for under, limits in test.children if age < under), None)


def judge(
    test: Measurement,
    bands: list[Band],
    value: Value,
    *,
    sex: Sex | None,
    age: float | None,
    negate_all: bool,
) -> Verdict:
    """The findings that a value makes present and absent; with sex unknown, for both sexes."""
    limits = limits_for(test, value, age)
    if limits == Limits() and not value.level:
        return Verdict()
    verdicts = []
    for each in SEXES if sex is None and any(band.sex for band in bands) else (sex,):
        verdict = Verdict()
        for side in ("low", "high"):
            own = [b for b in bands if b.sex in ("", each) and side_of(test, b) == side]
            if own:
                _judge_side(verdict, test, own, side, value, limits or Limits(), negate_all)
        verdicts.append(verdict)
    first, last = verdicts[0], verdicts[-1]
    return Verdict(
        {f: status for f, status in first.statuses.items() if last.statuses.get(f) == status},
        first.rivals or last.rivals,
    )


def side_of(test: Measurement, band: Band) -> Level:
    """Whether a band lies below or above the normal range."""
    if math.isinf(band.low) or math.isinf(band.high):
        return "low" if math.isinf(band.low) else "high"
    ends = [end for end in (test.normal.low, test.normal.high) if end is not None]
    if test.normal.low is None or test.normal.high is None:
        return "high" if test.normal.low is None else "low"
    return "low" if band.low + band.high < sum(ends) else "high"


def _judge_side(
    verdict: Verdict,
    test: Measurement,
    bands: list[Band],
    side: str,
    value: Value,
    limits: Limits,
    negate_all: bool,
) -> None:
    is_high = side == "high"
    edge = min(band.low for band in bands) if is_high else max(band.high for band in bands)
    least = [band for band in bands if (band.low if is_high else band.high) == edge]
    number, limit = value.number, limits.high if is_high else limits.low
    beyond = value.level == side if value.level else None
    if number is not None and limit is not None:
        if beyond is None:
            beyond = number > limit if is_high else number < limit
        adult = test.normal.high if is_high else test.normal.low
        if "relative" in test.traits and adult and limit:
            number *= adult / limit
    within = [band for band in bands if number is not None and band.holds(number)]
    if beyond is None and not within and number is not None:
        clear = test.clearly_normal
        if not (Limits(None, clear.high) if is_high else Limits(clear.low)).holds(number):
            return  # A borderline value denies nothing.
    if not (bool(within) if beyond is None else beyond):
        for band in bands if negate_all else least:
            verdict.statuses.setdefault(band.finding, "absent")
        return
    if value.bounded == side and not value.level:
        return
    is_open = any(math.isinf(band.high if is_high else band.low) for band in least)
    if number is None and not is_open and len(bands) > len(least):
        verdict.rivals = tuple(dict.fromkeys(band.finding for band in bands))
        return
    if negate_all and number is not None:
        for band in bands:
            verdict.statuses.setdefault(band.finding, "absent")
    verdict.statuses.update({band.finding: "present" for band in within or least})
