"""Numbers by sex, age band and disease, the last sex and the last band being the margins."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from kbtools.model.arrays import Floats
from kbtools.model.kb.strata import AGE_LEVELS, SEX_LEVELS


@dataclass(frozen=True, eq=False, kw_only=True)
class Stratified:
    """Priors, NaN where nothing is known, with the counts behind them and their denominators."""

    priors: Floats
    method: NDArray[np.object_]
    discharges: Floats
    records: Floats
    denominators: Floats

    @classmethod
    def unknown(cls, diseases: int) -> Self:
        shape = len(SEX_LEVELS), len(AGE_LEVELS), diseases
        return cls(
            priors=np.full(shape, np.nan),
            method=np.full(shape, "", object),
            discharges=np.full(shape, np.nan),
            records=np.full(shape, np.nan),
            denominators=np.full(shape[:2], np.nan),
        )


def with_margins(cells: Floats) -> Floats:
    """Append the sums over sex and over age."""
    for axis in (0, 1):
        cells = np.concatenate([cells, cells.sum(axis=axis, keepdims=True)], axis=axis)
    return cells
