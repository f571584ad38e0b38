"""Cases in each form that a program may hand them over."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, islice
from os import PathLike
from pathlib import Path
from typing import Any, TypeGuard

import pandas as pd

from kbtools.formats.cases.columns import Columns, GivenColumns
from kbtools.formats.cases.files import SUFFIXES, read_cases
from kbtools.formats.cases.kinds import CaseMaker
from kbtools.formats.cases.native import field_named
from kbtools.formats.upload import Source, Upload
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import CaseError, InputError, Place

OneCase = str | Mapping[str, Any] | Case | MappedCase
ManyCases = Source | pd.DataFrame | Iterable[OneCase | CaseFailure | Source]
Cases = OneCase | ManyCases
Given = Case | MappedCase | CaseFailure

_LONE = (str, Mapping, Case, MappedCase)
_FILE_SUFFIXES = (*SUFFIXES, ".csv", ".tsv", ".xlsx")


def is_one(cases: Cases) -> TypeGuard[OneCase]:
    """A series is one case if it is a row, whose labels name fields; else it is a column."""
    if isinstance(cases, pd.Series):
        return any(field_named(str(label)) for label in cases.index)
    return isinstance(cases, _LONE)


def the_case(cases: Cases) -> Case | MappedCase:
    """The one case that is given. Raises if it cannot be read, or if there are several."""
    found = list(islice(as_cases(cases), 2))
    if len(found) != 1:
        raise InputError("this takes one case. Give just one, or a list for a batch.")
    if isinstance(found[0], CaseFailure):
        raise CaseError(found[0].message or found[0].error, found[0].place)
    return found[0]


def as_cases(
    cases: Cases, *, strings_are_paths: bool = False, columns: GivenColumns = None
) -> Iterator[Given]:
    """Each case, in order. A string is a case's text, and a `Path` a file, a folder or `-`."""
    if isinstance(cases, pd.Series) and not is_one(cases):
        is_text = all(isinstance(cell, str) for cell in cases.dropna())
        field = field_named(str(cases.name)) or "text"
        cases = cases.to_frame(field) if is_text and not strings_are_paths else list(cases)
    if isinstance(cases, pd.DataFrame):
        cases = _rows(cases, Columns.of(columns))
    is_lone = is_one(cases) or isinstance(cases, bytes) or not isinstance(cases, Iterable)
    items: Iterable[Any] = [cases] if is_lone else cases  # type: ignore[assignment]
    paths = (PathLike, Upload, str) if strings_are_paths else (PathLike, Upload)
    maker = CaseMaker("case")
    for are_paths, run in groupby(enumerate(items, 1), lambda item: isinstance(item[1], paths)):
        if are_paths:
            yield from read_cases([path for _, path in run], columns=columns)
        else:
            for number, case in run:
                yield from _made(case, maker, "case" if is_lone else f"case#{number}")


def _made(case: object, maker: CaseMaker, default_id: str) -> Iterable[Given]:
    if isinstance(case, Case | MappedCase | CaseFailure):
        return [case]
    if isinstance(case, pd.DataFrame):
        return as_cases(case)
    if isinstance(case, str):
        if case.lower().endswith(_FILE_SUFFIXES) and (" " not in case or Path(case[:255]).exists()):
            raise InputError(f"a string is a case's text. For a file, give Path({case!r}).")
        return [Case(id=default_id, text=case)]
    if not isinstance(case, Mapping | pd.Series):
        kinds = "its text, a dict, a Case, a MappedCase, a Path or a data frame"
        raise InputError(f"a value of type {type(case).__name__} is no case. Give {kinds}.")
    fields = {str(key): value for key, value in case.items() if not _is_missing(value)}
    document = json.loads(json.dumps(fields, default=_plain))
    maker.stem = default_id
    try:
        return list(maker.whole_file([(Place(default_id), document)]))
    except InputError as error:
        return [CaseFailure.of(str(document.get("id", default_id)), error)]


def _rows(table: pd.DataFrame, columns: Columns) -> Iterator[dict[str, Any]]:
    """Without a column of ids, a row is known by its label."""
    columns.check(map(str, table.columns))
    has_ids = "id" in [*map(field_named, map(str, table.columns)), *columns.fields.values()]
    for label, row in zip(table.index, table.to_dict("records"), strict=True):
        yield columns.renamed({str(key): value for key, value in row.items()}) | (
            {} if has_ids else {"id": label}
        )


def _is_missing(value: Any) -> bool:
    return pd.api.types.is_scalar(value) and bool(pd.isna(value))


def _plain(value: Any) -> object:
    """numpy's values, sets and dates, as JSON would have held them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return sorted(value) if isinstance(value, set | frozenset) else str(value)
