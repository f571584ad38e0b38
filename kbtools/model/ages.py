"""Ages as people type them, as ISO 8601 durations, and between dates."""

import re
from datetime import UTC, datetime

from kbtools.model.errors import InputError
from kbtools.model.typed_values import parse_number

DAYS_A_YEAR = 365.25
OLDEST = 130

_YEARS = {"y": 1, "m": 1 / 12, "w": 7 / DAYS_A_YEAR, "d": 1 / DAYS_A_YEAR}
_NUMBER = r"\d{1,5}(?:[.,]\d{1,20})?"
_PART = re.compile(rf"({_NUMBER})[ -]?([ymwd])")
_ISO = re.compile(rf"p((?:{_NUMBER}[ymwd]){{0,4}})(?:t[\d.hms]+)?")
# A bare "m" is left out: 44M is more often a man of 44 than an infant.
_UNIT = r"(?:y|ys|yrs?|years?|yo|y/o|y\.o|mos?|mths?|months?|w|wks?|weeks?|d|days?)\.?"
_TYPED = re.compile(rf"((?:{_NUMBER}[ -]?{_UNIT}(?:,? | and |)){{1,4}})(?:[ -]?old|of age)?")
_CAPPED = re.compile(r"(?:>=?|≥) ?([89]\d)|([89]\d) ?\+")


def parse_age(text: str) -> float:
    """Years, from 44, 44 years, 44-year-old, 6 months, 2 years 3 months or P1Y8M.

    De-identified records give the oldest as >89 or 90+, which are taken at that number.
    """
    typed = " ".join(text.casefold().split())
    if capped := _CAPPED.fullmatch(typed):
        return float(capped[1] or capped[2])
    try:
        if typed != "p" and (parts := _ISO.fullmatch(typed) or _TYPED.fullmatch(typed)):
            years = sum(parse_number(n) * _YEARS[unit] for n, unit in _PART.findall(parts[1]))
        else:
            years = parse_number(typed)
    except ValueError:
        raise InputError(
            f"{text[:40]!r} is not an age. Write it as 44, 44 years or 6 months."
        ) from None
    if not 0 <= years <= OLDEST:
        raise InputError(f"the age {text[:40]} is outside 0 to {OLDEST} years. Correct it.")
    return years


def iso_age(years: float) -> str:
    """An age as an ISO 8601 duration, to the nearest day."""
    months = int(years * 12 + 1e-6)
    days = round((years - months / 12) * DAYS_A_YEAR)
    parts = zip((*divmod(months, 12), days), "YMD", strict=True)
    return "P" + ("".join(f"{count}{unit}" for count, unit in parts if count) or "0D")


def parse_time(text: str) -> datetime:
    """An ISO 8601 date or time, which may stop at the year or the month."""
    try:
        time = datetime.fromisoformat(text + {4: "-01-01", 7: "-01"}.get(len(text), ""))
    except ValueError:
        raise InputError(f"{text[:40]!r} is not an ISO date. Write it as 2024-03-31.") from None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def age_between(birth: datetime, time: datetime) -> float:
    years = (time - birth).days / DAYS_A_YEAR
    if not -1 / DAYS_A_YEAR <= years <= OLDEST:  # Time zones can put a birth a day late.
        raise InputError(f"the date of birth gives an age outside 0 to {OLDEST} years. Correct it.")
    return round(max(years, 0), 2)
