"""A study's files, read in memory and within limits of their own, since the server holds them."""

import pickle
from collections import defaultdict
from typing import Any

from pydantic import BaseModel, Field

import kbtools
from kbtools.web.uploads import ColumnOptions, SentFile, check_lines, over_limit

MOST_BYTES = 20_000_000
MOST_CASES = 10_000
MOST_HELD = 50_000_000
"""The bytes of the cases once read, which in Word and Excel files are compressed."""
MOST_GROUPS = 50

_TABLES = (".csv", ".tsv", ".txt", ".xlsx")
_FAULTS_SHOWN = 3

Given = kbtools.Case | kbtools.CaseFailure


class Inputs(BaseModel):
    files: list[SentFile] = Field(min_length=1, max_length=MOST_CASES)
    columns: ColumnOptions = []
    answers: list[SentFile] = Field([], max_length=10)
    by: str | None = None
    setting: str | None = None

    def check(self) -> None:
        uploads = [file.upload() for file in (*self.files, *self.answers)]
        if sum(len(upload.content) for upload in uploads) > MOST_BYTES:
            raise over_limit(f"{MOST_BYTES // 1_000_000} MB")
        check_lines(uploads)
        for upload in uploads[len(self.files) :]:
            if upload.suffix.lower() not in _TABLES:
                raise kbtools.InputError(f"{upload} is no table. Give answers as .csv or .xlsx.")

    def first_table(self) -> list[kbtools.Column]:
        self.check()
        return next(filter(None, (kbtools.table_columns(f.upload()) for f in self.files)), [])

    def cases(self) -> list[Given]:
        self.check()
        cases: list[Given] = []
        held = 0
        for case in kbtools.read_cases([f.upload() for f in self.files], columns=self.columns):
            cases.append(case)
            held += len(pickle.dumps(case))
            if len(cases) > MOST_CASES:
                raise over_limit(f"{MOST_CASES:,} cases")
            if held > MOST_HELD:
                raise over_limit(f"{MOST_HELD // 1_000_000} MB once unpacked")
        return cases


def preview(cases: list[Given]) -> dict[str, Any]:
    """What was read, for the user to check before the run."""
    faults = [case.error for case in cases if isinstance(case, kbtools.CaseFailure)]
    read = [case for case in cases if isinstance(case, kbtools.Case)]
    return {
        "cases": len(cases),
        "labelled": sum(bool(case.reference or case.mondo) for case in read),
        "unreadable": len(faults),
        "faults": faults[:_FAULTS_SHOWN],
        "groups": groupings(cases),
    }


def groupings(cases: list[Given]) -> list[str]:
    """The columns that have few enough values to group by, then what a case's text may give."""
    values: dict[str, set[str]] = defaultdict(set)
    for case in cases:
        for column, value in case.others.items() if isinstance(case, kbtools.Case) else ():
            values[column].update([value.casefold()] if value else ())
    return [
        *(column for column, own in values.items() if 0 < len(own) <= MOST_GROUPS),
        "age",
        "sex",
    ]
