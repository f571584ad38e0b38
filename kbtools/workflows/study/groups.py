"""The group of each case, by one of its columns."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import normalize

import pandas as pd

from kbtools.evaluation.accuracy import Accuracy, accuracy_of
from kbtools.evaluation.outcome import Outcome
from kbtools.formats.cases.columns import Columns
from kbtools.formats.column_names import column_name
from kbtools.model.case import CaseFailure
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import fold
from kbtools.model.kb.strata import bands_of
from kbtools.workflows.diagnosis.given import Given

_BLANK = "(not given)"
_UNREAD = "(unreadable)"
_AGE = ("age", "age_band", "age-band", "age_group")


class Groups:
    """Values that differ only in letter case, spacing or a full stop are one group.

    Ages go in bands.
    """

    def __init__(self, by: str, columns: Columns) -> None:
        self._by, self.key = by, columns.field_of(by) or column_name(by)
        self._of_case: dict[str, str] = {}
        self._spellings: dict[str, str] = {}

    def check(self, cases: list[Given]) -> None:
        """Refuse a column that none of the cases has."""
        read = [case for case in cases if not isinstance(case, CaseFailure)]
        others = {key for case in read for key in getattr(case, "others", ())}
        if read and self.key not in {*others, *_AGE, "sex", "reference", "publication"}:
            known = ", ".join(["age", "sex", "reference", *sorted(others)])[:200]
            raise InputError(f"the cases have no column {self._by!r}. Choose from: {known}.")

    def noted(self, cases: Iterable[Given]) -> Iterator[Given]:
        for case in cases:
            if isinstance(case, CaseFailure):
                self._of_case[case.case] = _UNREAD
            elif value := self._value(case):
                key = fold(normalize("NFKC", value)).rstrip(".")
                self._of_case[case.id] = self._spellings.setdefault(key, value)
            yield case

    def complete(self, outcome: Outcome) -> None:
        """An age or a sex that only the text gives is known once the case has been read."""
        read = {**dict.fromkeys(_AGE, outcome.age_band), "sex": outcome.sex}
        if value := read.get(self.key):
            self._of_case.setdefault(outcome.case, value)

    def accuracy(self, ranks: pd.DataFrame) -> dict[str, dict[str, Accuracy]]:
        groups = pd.Series([self._of_case.get(case, _BLANK) for case in ranks.index], ranks.index)
        return {
            str(group): {str(name): accuracy_of(own[name].to_numpy(float)) for name in own}
            for group, own in sorted(ranks.groupby(groups), key=lambda each: _order(str(each[0])))
        }

    def _value(self, case: object) -> str:
        if self.key in (others := getattr(case, "others", {})):
            return str(others[self.key])
        if self.key in _AGE:
            age = getattr(case, "age", None)
            return "" if age is None else str(bands_of([age])[0])
        value = getattr(case, self.key, None) or ""
        return "; ".join(value) if isinstance(value, tuple) else str(value)


def _order(group: str) -> tuple[bool, bool, str]:
    """Ward 2 before Ward 10, <15 before 15-44, and the cases of no group last."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(12), group.casefold())
    return group in (_BLANK, _UNREAD), not group.startswith("<"), padded
