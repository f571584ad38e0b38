"""Which of a test's several values counts: the one that the patient presented with."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import get_args

from kbtools.model.attributes import Time
from kbtools.model.illness import GAP_DAYS, illness_days
from kbtools.reading.measurements.judge import Judged
from kbtools.reading.measurements.results import Moment, Result, Stage

_STAGES: tuple[Stage, ...] = get_args(Stage)
_RECENT_DAYS = 2
"""A value of "a week ago" shows where the illness started, and one of yesterday the illness."""

_LONG_BEFORE = timedelta(180)
"""Values this long before a text's last date are old, though none is newer."""

_TIMES: dict[Stage, Time] = {
    "baseline": "remote",
    "treated": "after treatment",
    "presenting": "now",
}
_PRECEDENCE: tuple[tuple[bool, tuple[Stage, ...]], ...] = (
    (True, ("presenting", "", "current", "later")),
    (True, ("origin",)),
    (False, ("presenting", "", "current", "later", "origin")),
    (True, ("earlier", "after")),
    (False, ("earlier", "after")),
)
"""Abnormal or not, at which stages: the first of these that a test has is the one that counts."""


def place_in_time(results: Sequence[Result], duration: float, last_day: datetime | None) -> None:
    """Turn dates and days into stages, and stages into times. The illness has this `duration`."""
    _count_days(results, duration, last_day)
    for result in results:
        if "cumulative" in result.test.traits:
            result.moment, result.attributes = Moment(), replace(result.attributes, time="now")
        moment, time = result.moment, result.attributes.time
        days, stage = moment.days_ago or 0, moment.stage
        if moment.day is None and stage in ("", "origin", "current") and days > _RECENT_DAYS:
            is_old = days > max(GAP_DAYS + 1, duration)
            stage = "baseline" if is_old else "earlier" if days > GAP_DAYS / 2 else "origin"
        if stage in _TIMES:
            time = _TIMES[stage]
        elif time != "after treatment" and (stage == "current" or moment.days_ago is not None):
            time = "this illness" if days >= 1 else "now"
        result.moment = replace(moment, stage=stage)
        date = moment.date or result.attributes.date
        result.attributes = replace(result.attributes, time=time, date=date)


def _count_days(results: Sequence[Result], duration: float, last_day: datetime | None) -> None:
    """Dates count back from that of the admission, or else from the last before treatment."""
    dated = [(each, day) for each in results if (day := each.moment.day)]
    admissions = [day for each, day in dated if each.moment.stage == "presenting"]
    others = [day for each, day in dated if each.moment.stage not in ("treated", "baseline")]
    if not others:
        return
    last = max(admissions or others)
    if last_day and not admissions and last_day - last > _LONG_BEFORE:
        last = last_day
    days = [(last - day) / timedelta(1) for _, day in dated]
    illness = max(illness_days(days), duration)
    undated = {each.test: each.moment.stage for each in results if not each.moment.day}
    has_several = len(set(others)) > 1
    for (result, _), ago in zip(dated, days, strict=True):
        stage = result.moment.stage
        if stage in ("", "origin", "earlier"):
            if ago > illness:
                stage = "baseline"
            elif ago <= -1:
                stage = "later"
            elif not admissions and result.test in undated:
                is_replaced = stage == "earlier" or undated[result.test] in (
                    "current",
                    "presenting",
                )
                stage = "earlier" if is_replaced else stage
            elif has_several:  # The last of several dates is this illness's, if vague.
                stage = "" if stage == "earlier" and result.moment.date else stage
        is_exact = stage != "earlier"
        result.moment = replace(result.moment, stage=stage, days_ago=ago if is_exact else None)


def choose(values: Sequence[Judged]) -> Judged:
    """Of one test's values in this illness, in the order of the source, the one that counts.

    That is the earliest abnormal one, or the worst that it became, short of a `later` one.
    """
    values = [each for each in values if each.result.corrected] or values
    for is_abnormal, stages in _PRECEDENCE:
        rivals = [
            v for v in values if bool(v.side) == is_abnormal and v.result.moment.stage in stages
        ]
        if not rivals:
            continue
        if not is_abnormal:  # A borderline value denies less than a normal one.
            return min(
                rivals, key=lambda v: (v.result.supported, len(v.absent), v.result.number is None)
            )
        first = min(rivals, key=_when)
        sign = 1 if first.side == "high" else -1
        worse = [
            (sign * number, -position)
            for position, each in enumerate(rivals)
            if each.side == first.side
            and (number := each.result.number) is not None
            and (each.result.moment.stage != "later" or first.result.moment.stage == "later")
        ]
        return rivals[-max(worse)[1]] if worse else first
    return values[0]


def _when(value: Judged) -> tuple[float, int]:
    moment = value.result.moment
    return -(moment.days_ago or 0), _STAGES.index(moment.stage)
