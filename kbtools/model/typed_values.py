"""Numbers and sexes as people type them."""

import math
import re
from typing import Literal

Sex = Literal["male", "female"]

DOT_GROUPED = re.compile(r"[1-9]\d{0,2}(\.\d{3})+")
"""A number such as 1.200, whose dot groups thousands in some countries."""

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:([, '\u00a0\u202f])\d{3})(?:\1\d{3})*(?:\.\d*)?")
_SEXES: dict[str, Sex] = {
    **dict.fromkeys(("m", "male", "man", "boy"), "male"),
    **dict.fromkeys(("f", "female", "woman", "girl"), "female"),
}


def parse_number(text: str) -> float:
    """A finite number as people type it: 3000, 3,000, 3 000, 0.25, 0,25 or 25%.

    A comma before exactly three digits, after a first group that is not 0, groups thousands; any
    other comma is the decimal mark. Raises ValueError, with the rest of a sentence about the text.
    """
    digits = text.removesuffix("%").strip().replace("\u2212", "-")
    if grouped := _GROUPED.fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    try:
        number = float(digits.replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError("is not a number")
    return number / 100 if text.endswith("%") else number


def parse_sex(text: str) -> Sex | None:
    """A sex as people write it (M, Male, woman), or None if the text names neither."""
    return _SEXES.get(text.strip().casefold())
