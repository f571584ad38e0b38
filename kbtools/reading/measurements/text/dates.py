"""Dates in any usual spelling. A text's other dates say whether the day or the month is first."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from kbtools.reading.measurements.vocabulary import Vocabulary

_YEAR = re.compile(r"(?:19|20)\d\d")
_DAY = re.compile(r"[0-3]?\d")
_PIVOT = 70
"""A year of two figures below this is of the 2000s."""


class Written(NamedTuple):
    """A date as far as it is given. If it is `open`, its month and day may be the other way."""

    year: int | None
    month: int | None = None
    day: int | None = None
    open: bool = False

    def swapped(self) -> "Written":
        return Written(self.year, self.day, self.month) if self.open else self

    def on(self, year: int) -> datetime | None:
        try:
            return datetime(self.year or year, self.month or 1, self.day or 1, tzinfo=UTC)
        except ValueError:
            return None

    @property
    def iso(self) -> str | None:
        parts = (f"{part:02}" for part in self[:3] if part)
        return "-".join(parts) if self.year else None


def in_figures(text: str) -> Written:
    first, second, *rest = map(int, re.split(r"[-/.]", text))
    if first > 31:
        return Written(first, second, rest[0])
    year = _full_year(rest[0]) if rest else None
    return Written(year, second, first) if "." in text else Written(year, first, second, True)


def is_year(word: str) -> bool:
    return bool(_YEAR.fullmatch(word))


def is_day_and_month(words: Sequence[str], at: int) -> bool:
    """Whether the words from here could be the 3/14 of a date with no year."""
    if words[at + 1] != "/" or words[at + 3] == "/":
        return False
    if not (_DAY.fullmatch(words[at]) and _DAY.fullmatch(words[at + 2])):
        return False
    low, high = sorted((int(words[at]), int(words[at + 2])))
    return 1 <= low <= 12 and high <= 31


def in_words(words: Sequence[str], at: int, vocabulary: Vocabulary) -> tuple[Written, int] | None:
    """14 Aug 2024, 14-Aug-24, August 14th, 2024 or Aug 2024, and the position after it."""

    def day_at(position: int) -> tuple[int | None, int]:
        if not _DAY.fullmatch(words[position]) or not 1 <= int(words[position]) <= 31:
            return None, position
        is_ordinal = words[position + 1] in ("st", "nd", "rd", "th")
        return int(words[position]), position + 1 + is_ordinal

    day, end = day_at(at)
    is_dashed = day is not None and words[end] in ("-", "/")
    end += is_dashed or (day is not None and words[end] == "of")
    month = vocabulary.role(words[end], "month")
    if month is None:
        return None
    end += 1
    if day is None:
        day, end = day_at(end)
    after = end + (words[end] in (",", "-", "/", "of", "'"))
    is_dashed = is_dashed or words[end] == "'"
    if is_year(words[after]) or (is_dashed and after > end and words[after].isdecimal()):
        return Written(_full_year(int(words[after])), int(float(month)), day), after + 1
    return Written(None, int(float(month)), day), end


def resolved(dates: Sequence[Written]) -> dict[Written, tuple[str | None, datetime | None]]:
    """Each date's ISO spelling and day, by the order that makes most valid, and then closest."""
    year = max((date.year or 0 for date in dates), default=0) or 2000

    def misfit(reading: Sequence[Written]) -> tuple[int, float]:
        days = [day.timestamp() for date in reading if (day := date.on(year))]
        return -len(days), max(days, default=0) - min(days, default=0)

    reading = min(list(dates), [date.swapped() for date in dates], key=misfit)
    days = [date.on(year) for date in reading]
    yearless = [day for date, day in zip(reading, days, strict=True) if day and not date.year]
    if {1, 12} <= {day.month for day in yearless}:  # The turn of a year.
        days = [date.on(year - ((date.month or 0) > 6)) for date in reading]
    return {
        written: (date.iso if day else None, day)
        for written, date, day in zip(dates, reading, days, strict=True)
    }


def _full_year(year: int) -> int:
    return year if year > 99 else year + (2000 if year < _PIVOT else 1900)
