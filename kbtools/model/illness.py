"""Which dated entries of a chart belong to the present illness."""

from collections.abc import Iterable

from kbtools.model.attributes import Time

GAP_DAYS = 30
"""Entries further apart than this belong to different illnesses."""

LONGEST_DAYS = 90
"""How far back a run of entries reaches, so that monthly checks do not make one long illness."""


def illness_days(days_ago: Iterable[float], known: float = 0) -> float:
    """How many days back the illness goes, of which `known` are certain, as a hospital stay is."""
    reach = known
    for days in sorted(days_ago):
        if days <= min(reach + GAP_DAYS, known + LONGEST_DAYS):
            reach = max(reach, days)
    return max(reach, known + GAP_DAYS)


def time_of(days_ago: float, illness: float) -> Time:
    """The time of an entry, in an illness that goes `illness` days back."""
    return "now" if days_ago < 1 else "this illness" if days_ago <= illness else "remote"
