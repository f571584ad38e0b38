"""The public-use file of the National Hospital Discharge Survey, in the fixed layout of 2010."""

from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from kbtools.formats.text import check_size, read_unpacked
from kbtools.model.arrays import Bools
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.discharges import Microdata, icd9_code
from kbtools.model.kb.strata import SEXES, bands_of
from kbtools.model.limits import MAX_FILE_BYTES

NHDS = "National Hospital Discharge Survey"

_NEWBORN, _AGE_UNIT, _AGE, _SEX = slice(2, 3), slice(3, 4), slice(4, 6), slice(6, 7)
_WEIGHT, _DIAGNOSES = slice(20, 25), slice(27, 102)
_CODE_WIDTH = 5
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_REMEDY = "Give an NHDS public-use file in the 2010 layout, whole."


def is_public_use_file(path: Path) -> bool:
    """Whether a file starts as a record does, with a run of digits that no table has."""
    return _read(path, 100).lstrip()[: _SEX.stop].replace(b" ", b"0").isdigit()


def read_nhds(path: Path) -> Microdata:
    """Every record, newborns too, with its listed diagnoses. The file may be .bz2 or .gz."""
    content = _read(path, MAX_FILE_BYTES + 1)
    check_size(len(content), MAX_FILE_BYTES, Place(path))
    rows = {n: row for n, row in enumerate(content.splitlines(), start=1) if row.strip(b" \t\x1a")}
    if not rows:
        raise InputError(f"there are no records. {_REMEDY}", Place(path))
    lines = list(rows)
    width = _DIAGNOSES.stop
    text = np.array([row[:width].ljust(width) for row in rows.values()])
    characters = text.view("S1").reshape(len(rows), width)

    def refuse(wrong: Bools, field: str) -> None:
        if wrong.any():
            place = Place(path, lines[int(wrong.argmax())])
            raise InputError(f"this record has no valid {field}. {_REMEDY}", place)

    refuse(np.array([len(row) < width for row in rows.values()]), "length")

    def number(columns: slice, field: str, least: int, most: int) -> NDArray[np.int64]:
        cells = np.char.strip(_cells(characters[:, columns], columns.stop - columns.start))[:, 0]
        refuse(~np.char.isdigit(cells), field)
        numbers = cells.astype(np.int64)
        refuse((numbers < least) | (numbers > most), field)
        return numbers

    in_years = number(_AGE_UNIT, "age unit", 1, 3) == 1
    years = np.where(in_years, number(_AGE, "age", 0, 99), 0)
    records = pd.DataFrame(
        {
            "sex": np.array(SEXES, object)[number(_SEX, "sex", 1, 2) - 1],
            "age_band": bands_of(years),
            "weight": number(_WEIGHT, "weight", 0, 99_999),
            "newborn": number(_NEWBORN, "newborn status", 1, 2) == 1,
        }
    )
    listed = _cells(characters[:, _DIAGNOSES], _CODE_WIDTH)
    spellings, which = np.unique(listed, return_inverse=True)
    which = which.reshape(listed.shape)
    codes = np.array([icd9_code(s.decode("latin-1")) or "" for s in spellings], object)
    blank = np.char.strip(spellings, b" -") == b""
    refuse(((codes == "") & ~blank)[which].any(axis=1) | blank[which[:, 0]], "ICD-9-CM code")
    record, position = np.nonzero(~blank[which])
    diagnoses = {"record": record, "code": codes[which[record, position]], "first": position == 0}
    return Microdata(records, pd.DataFrame(diagnoses))


def _cells(characters: NDArray[np.bytes_], width: int) -> NDArray[np.bytes_]:
    return np.ascontiguousarray(characters).view(f"S{width}")


def _read(path: Path, size: int) -> bytes:
    return read_unpacked(path, size).removeprefix(_BYTE_ORDER_MARK)
