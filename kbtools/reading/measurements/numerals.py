"""Numbers as they are written, where 1.250 and 1,250 may each mean either."""

import re
from dataclasses import dataclass
from typing import Self

DATE_OR_TIME = r"""(?<![\w/.])(?:
    [0-9]{1,2}[-/.][0-9]{1,2}[-/.](?:19|20)[0-9]{2} | [0-9]{2}\.[0-9]{2}\.[0-9]{2}
  | (?:19|20)[0-9]{2}-[0-9]{2}-[0-9]{2} | [0-2]?[0-9]:[0-5][0-9]
)(?![0-9]|[.,][0-9])"""

NUMERAL = r"""
    [1-9][0-9]{0,2}(?:[,'’][0-9]{3}){1,3}(?![0-9])(?:\.[0-9]{1,9})?
  | [1-9][0-9]{0,2}(?:\ [0-9]{3}){1,2}(?=\ ?(?:/|cells|per)|(?<=00)(?![0-9.]))
  | [1-9][0-9]{0,2}(?:\.[0-9]{3}){2}(?![0-9])
  | 0,[0-9]{1,9} | [0-9]{1,12}(?:\.[0-9]{1,9}|,[0-9]{1,2}(?![0-9]))?
  | (?<![\w.])\.[0-9]{1,9}
"""

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:(?:[,'’ ][0-9]{3})+(?:\.|$)|(?:\.[0-9]{3}){2})")
_EITHER = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_DECIMAL = re.compile(r"[0-9]([.,])[0-9]{1,2}(?![0-9]|[.,][0-9]|-?[^\W\d]{6}|[- ]?\(?OH)")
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
