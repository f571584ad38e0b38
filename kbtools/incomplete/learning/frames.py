"""Data frames as tables of text, so that they are read by the same rules as files."""

from collections.abc import Collection

import pandas as pd

from kbtools.incomplete.bayes_net import TextTable
from kbtools.model.errors import InputError


def text_table(frame: pd.DataFrame, *, na: Collection[str] = ()) -> TextTable:
    """NaN, None, "" and the markers in `na` are unobserved. Categories are declared states."""
    if frame.empty:
        raise InputError("the table is empty. Give a row a patient, and a column a variable.")
    columns: dict[str, list[str]] = {}
    declared = {}
    for label, series in frame.items():
        if (name := str(label)) in columns:
            raise InputError(f"the column {name} stands twice. Keep one.")
        codes, distinct = pd.factorize(series)
        texts = ["" if text in na else text for text in map(_text, distinct)] + [""]
        columns[name] = [texts[code] for code in codes.tolist()]
        if isinstance(series.dtype, pd.CategoricalDtype):
            states = dict.fromkeys(map(_text, series.cat.categories))
            declared[name] = [state for state in states if state and state not in na]
    return TextTable(columns, declared=declared)


def _text(value: object) -> str:
    # One gap makes pandas hold a column of whole numbers as floats.
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()
