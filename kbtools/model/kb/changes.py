"""What differs between two knowledge bases, and what that does to known diagnoses."""

import math
from dataclasses import dataclass
from typing import Literal

Value = str | float | None


@dataclass(frozen=True, kw_only=True)
class Change:
    """One row that was added or removed, or one field of a row that changed."""

    kind: str
    change: Literal["added", "removed", "changed"]
    subject: str
    name: str
    field: str
    old: Value
    new: Value


@dataclass(frozen=True, kw_only=True)
class RankMove:
    """A case's known diagnosis before and after. None means unranked, and `error` may say why."""

    case: str
    reference: str
    old_rank: int | None
    new_rank: int | None
    error: str = ""

    @property
    def fell(self) -> bool:
        return (self.new_rank or math.inf) > (self.old_rank or math.inf)


@dataclass(frozen=True, kw_only=True)
class Difference:
    """`references` counts the known diagnoses that were ranked, whether they moved or not."""

    changes: tuple[Change, ...]
    moves: tuple[RankMove, ...] = ()
    references: int = 0
    failures: tuple[str, ...] = ()
