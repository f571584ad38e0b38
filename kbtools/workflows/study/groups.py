"""The group of each case, by one of its columns."""

from collections.abc import Iterable, Iterator

import pandas as pd

from kbtools.evaluation.accuracy import Accuracy, accuracy_of
from kbtools.formats.cases.columns import Columns
from kbtools.formats.column_names import column_name
from kbtools.model.case import CaseFailure
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import fold
from kbtools.model.kb.strata import bands_of
from kbtools.workflows.diagnosis.given import Given

_BLANK = "(not given)"
_AGE = ("age", "age_band", "age-band", "age_group")


class Groups:
    """Values that differ only in letter case or spacing are one group. Ages go in bands."""

    def __init__(self, by: str, columns: Columns) -> None:
        self._by, self._key = by, columns.field_of(by) or column_name(by)
        self._of_case: dict[str, str] = {}
        self._spellings: dict[str, str] = {}

    def check(self, cases: list[Given]) -> None:
        """Refuse a column that none of the cases has."""
        read = [case for case in cases if not isinstance(case, CaseFailure)]
        others = {key for case in read for key in getattr(case, "others", ())}
        if read and self._key not in {*others, *_AGE, "sex", "reference", "publication"}:
            known = ", ".join(["age", "sex", "reference", *sorted(others)])[:200]
            raise InputError(f"the cases have no column {self._by!r}. Choose from: {known}.")

    def noted(self, cases: Iterable[Given]) -> Iterator[Given]:
        for case in cases:
            if not isinstance(case, CaseFailure) and (value := self._value(case)):
                self._of_case[case.id] = self._spellings.setdefault(fold(value), value)
            yield case

    def accuracy(self, ranks: pd.DataFrame) -> dict[str, dict[str, Accuracy]]:
        groups = pd.Series([self._of_case.get(case, _BLANK) for case in ranks.index], ranks.index)
        return {
            str(group): {str(name): accuracy_of(own[name].to_numpy(float)) for name in own}
            for group, own in ranks.groupby(groups)
        }

    def _value(self, case: object) -> str:
        if self._key in (others := getattr(case, "others", {})):
            return str(others[self._key])
        if self._key in _AGE:
            age = getattr(case, "age", None)
            return "" if age is None else str(bands_of([age])[0])
        value = getattr(case, self._key, None) or ""
        return "; ".join(value) if isinstance(value, tuple) else str(value)
