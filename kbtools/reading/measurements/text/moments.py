"""When and where each value was taken, from the words around it, its column or its heading."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import cast

from kbtools.reading.measurements.results import Moment, Stage
from kbtools.reading.measurements.text import dates
from kbtools.reading.measurements.text.items import ENDS, LOOKAHEAD, Item

STAGES = ("presenting", "treated", "baseline", "after", "later", "current", "earlier", "origin")
"""The roles that place a value in the illness. Of several, the first here holds."""

_TIMED = frozenset((*STAGES, "treatment", "days ago"))
_OPENING = 3
"""A cue among a sentence's first items holds for all its values."""


@dataclass(slots=True)
class Slot:
    """A value's items, from `at` to before `end`. `label` is its column's heading.

    `name` is the position of its test's name, where that stands before it.
    """

    at: int
    end: int
    name: int | None = None
    label: range | None = None


def is_cue(items: list[Item], at: int) -> bool:
    """Whether an item says when something was."""
    item = items[at]
    if item.value is None:
        is_dated = item.date is not None or item.clock is not None
        return is_dated or not _TIMED.isdisjoint(item.roles) or _is_day(items, at + 1)
    return _is_day(items, at) or _days_ago(items, at) is not None


def is_value(items: list[Item], at: int) -> bool:
    return items[at].value is not None and items[at].is_number and not is_cue(items, at)


def _is_day(items: list[Item], at: int) -> bool:
    return "day number" in items[at - 1].roles and items[at].value is not None


def _days_ago(items: list[Item], at: int) -> float | None:
    """For "3 days ago", "6 h later", "at 3 h", "day 2" and the 3h of "3h 1.42"."""
    item, before, after = items[at], items[at - 1], items[at + 1]
    if _is_day(items, at):
        return min(1 - (item.value or 0), 0)
    if (days := item.days) is None:
        return None
    if "ago" in after.roles:
        return days
    if after.has("later", "after"):
        return -days
    is_label = items[at + 1 + (after.key == ":")].is_number or after.key in ("|", ")", "\n")
    is_later = is_label or before.has("after", "within") or before.key == "at"
    return (
        -days
        if is_later and not item.is_number and "duration follows" not in before.roles
        else None
    )


class Timekeeper:
    """Gives the values of one text their moments, in the order in which they stand."""

    def __init__(self, items: list[Item]) -> None:
        self._items = items
        self._dates = dates.resolved([item.date for item in items if item.date])
        self._taken = 0
        """Words before this item belong to an earlier value."""

    @property
    def last_day(self) -> datetime | None:
        """The last whole date that the text gives, of a value or of anything else."""
        days = (day for date, (_, day) in self._dates.items() if day and date.day and date.year)
        return max(days, default=None)

    def zone(self, slot: Slot) -> list[int]:
        """The positions of the words that belong to a value alone."""
        items, start = self._items, slot.at if slot.name is None else slot.name
        start = max(start, self._taken)
        while start > max(self._taken, slot.at - 2 * LOOKAHEAD) and not _parts(items[start - 1]):
            start -= 1
        self._taken = self._end_of(slot)
        return [*range(start, slot.at), *range(slot.end, self._taken)]

    def moment(self, slot: Slot, zone: Sequence[int], above: Sequence[int]) -> Moment:
        """By its column, its own words, its sentence's opening, or else the heading `above`."""
        if slot.label:
            return self.read(slot.label)
        own = self.read(zone)
        if own != Moment():
            return own
        opening = self.read(self._opening(slot))
        return opening if opening != Moment() else self.read(above)

    def read(self, positions: Iterable[int]) -> Moment:
        items = self._items
        cues = [at for at in positions if is_cue(items, at)]
        if not cues:
            return Moment()
        roles = {role for at in cues for role in items[at].roles}
        counted = (_days_ago(items, at) for at in cues)
        named = (float(items[at].roles["days ago"]) for at in cues if items[at].has("days ago"))
        days = next((each for each in (*counted, *named) if each is not None), None)
        stage = self._stage(roles, days)
        written = next((date for at in cues if (date := items[at].date)), None)
        clock = next((clock for at in cues if (clock := items[at].clock) is not None), None)
        iso, day = self._dates[written] if written else (None, None)
        if day:
            day += timedelta(clock or 0)
            is_vague = written and not written.day and stage in ("", "origin")
            if is_vague or (written and not written.month and stage == "presenting"):
                stage = "earlier"
        elif days is None and clock is not None:
            days = -clock / 1000  # Enough to order the values of one day.
        return Moment(stage, days, iso, day)

    def _stage(self, roles: set[str], days: float | None) -> Stage:
        if "treatment" in roles:
            roles.add("treated" if "after" in roles else "after")
        elif days is not None:
            roles -= {"after", "earlier"}
            if days > 0:
                roles.discard("presenting")
            elif days < 0:
                roles.add("later")
        return cast("Stage", next((stage for stage in STAGES if stage in roles), ""))

    def _end_of(self, slot: Slot) -> int:
        """Where the words after a value stop. A cue just before the next value is that one's."""
        items, at = self._items, slot.end
        while at < slot.end + LOOKAHEAD:
            item = items[at]
            if item.key in "([" and item.key:
                closer = self._aside_end(at)
                if closer is None:
                    break
                at = closer
            elif _parts(item) or item.has("to", "arrow", "origin", "trend", "change"):
                break
            elif (item.name and "treatment" not in item.roles) or is_value(items, at):
                is_next = not item.name and not is_cue(items, at + 1)
                return slot.end if is_next and not items[at].unit else at
            at += 1
        return at

    def _aside_end(self, at: int) -> int | None:
        """The closing bracket of an aside that holds no value."""
        for end in range(at + 1, at + LOOKAHEAD):
            if self._items[end].key in (")", "]"):
                return end
            if self._items[end].key in ENDS or is_value(self._items, end):
                break
        return None

    def _opening(self, slot: Slot) -> range:
        """The cues that open a value's sentence, or a later clause of it, up to the next comma."""
        items = self._items
        for at in range(slot.at - 1, max(slot.at - 8 * LOOKAHEAD, -2), -1):
            item = items[at]
            if "present tense" in item.roles:
                break
            if at < 0 or item.key in (*ENDS, ";"):
                return self._opening_from(at + 1, slot)
            if item.has("presenting", "current", "treated") and not items[at - 1].is_number:
                return range(at, at + 1)
        return range(0)

    def _opening_from(self, start: int, slot: Slot) -> range:
        items, end = self._items, start
        while end < slot.at and items[end].key != "," and not is_value(items, end):
            if (name := items[end].name) and name.tests and "treatment" not in name.roles:
                end -= "baseline" in items[end - 1].roles  # It is that test's adjective.
                break
            end += 1
        is_labelled = items[start].sentence.label > 0
        reach = end if is_labelled else min(end, start + _OPENING)
        return range(start, end if any(is_cue(items, at) for at in range(start, reach)) else start)


def _parts(item: Item) -> bool:
    """Whether an item parts the words of one value from those of the next."""
    return item.key in (*ENDS, ";", "|") or ("join" in item.roles and item.key != "/")
