"""Numbers as they are written: in words, or in figures, where 1.250 and 1,250 may mean either."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from kbtools.reading.measurements.vocabulary import Vocabulary

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:(?:[,'’ ][0-9]{3})+(?:\.|$)|(?:\.[0-9]{3}){2})")
_EITHER = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_DECIMAL = re.compile(r"[0-9]([.,])[0-9]{1,2}(?![0-9]|[.,][0-9]|-?[^\W\d]{6}|[- ]?\(?OH)", re.I)
"""Neither a date, nor the 1,25 of a chemical's name."""


@dataclass(frozen=True)
class Notation:
    """The decimal marks of a text's other numbers."""

    marks: frozenset[str]

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(frozenset(_DECIMAL.findall(text)))

    def read(self, numeral: str) -> tuple[float, float | None]:
        """A numeral's value, and the other that it may have."""
        if either := _EITHER.fullmatch(numeral):
            whole = float(numeral.replace(either[1], ""))
            if either[1] == ",":
                return whole, whole / 1000 if self.marks == {","} else None
            if self.marks == {","}:
                return whole, None
            return whole / 1000, None if self.marks == {"."} else whole
        if _GROUPED.match(numeral):
            return float(re.sub(r"[,'’ ]" if numeral.count(".") < 2 else r"\.", "", numeral)), None
        return float(numeral.replace(",", ".")), None


def spelled(words: Sequence[str], at: int, vocabulary: Vocabulary) -> tuple[float, int]:
    """The number of "a hundred and two", "one ninety" or "two point nine", and where it ends."""

    def numeral(position: int) -> int | None:
        value = vocabulary.role(words[position], "numeral")
        return None if value is None else int(float(value))

    thousands, number, end, first = 0, 0, at, at
    while (value := numeral(at)) is not None and at < first + 12:
        if value == 1000:
            thousands, number = (number or 1) * value, 0
        elif value == 100:
            number = (number or 1) * value
        elif 0 < number < 3 and (value >= 10 or value == 0):
            number = 100 * number + value
        elif number % 100 == 0 or (value < 10 and number % 10 == 0 and number % 100 >= 20):
            number += value
        else:
            break
        end = at + 1
        at = end + (words[end] == "-" or (words[end] == "and" and value >= 100))
    digits = ""
    if vocabulary.role(words[end], "decimal point") is not None:
        while (value := numeral(end + 1 + len(digits))) is not None and value < 10:
            digits += str(value)
    return float(f"{thousands + number}.{digits}"), end + len(digits) + bool(digits)
