"""Numbers by sex, age band and disease, the last sex and the last band being the margins."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.model.kb.network import positions
from kbtools.model.kb.strata import AGE_BANDS, SEXES


@dataclass(frozen=True, eq=False, kw_only=True)
class Stratified:
    """Priors, NaN where nothing is known, with the counts behind them and their denominators."""

    priors: Floats
    method: NDArray[np.object_]
    discharges: Floats
    records: Floats
    denominators: Floats
    source: NDArray[np.object_]

    @property
    def known(self) -> Bools:
        """The diseases that have priors."""
        return np.asarray(~np.isnan(self.priors[-1, -1]))

    def taking(self, other: Self, diseases: Bools) -> Self:
        """A copy, in which some diseases have the numbers of `other`."""
        names = ("priors", "method", "discharges", "records", "source")
        return replace(
            self, **{n: np.where(diseases, getattr(other, n), getattr(self, n)) for n in names}
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class Tally:
    """A sample by sex, age band and disease, without margins.

    `support` is how many of the `records` speak of the disease itself, and not of others that
    share its codes. `everyone` has one entry in place of the diseases.
    """

    patients: Floats
    records: Floats
    support: Floats
    everyone: Floats


def cube(rows: pd.DataFrame, column: str, disease: Ints | None = None, diseases: int = 1) -> Floats:
    """A column, summed by each row's sex, age band and disease."""
    summed = np.zeros((len(SEXES), len(AGE_BANDS), diseases))
    disease = np.zeros(len(rows), int) if disease is None else disease
    cells = positions(rows["sex"], SEXES), positions(rows["age_band"], tuple(AGE_BANDS)), disease
    np.add.at(summed, cells, rows[column].to_numpy(float))
    return summed


def with_margins(cells: Floats) -> Floats:
    """Append the sums over sex and over age."""
    for axis in (0, 1):
        cells = np.concatenate([cells, cells.sum(axis=axis, keepdims=True)], axis=axis)
    return cells
