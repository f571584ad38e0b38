"""What links, leaks and priors have in common: a basis, and counts that prove no certainty."""

import numpy as np
import pandas as pd

from kbtools.model.arrays import Floats
from kbtools.model.kb.basis import BASIS_OF_METHOD


def with_basis(rows: pd.DataFrame) -> pd.DataFrame:
    """Fill each blank `basis` from the row's method. A number with no method was simply given."""
    implied = rows["method"].map(BASIS_OF_METHOD) if "method" in rows else "estimated"
    return rows.assign(basis=rows["basis"].where(rows["basis"] != "", implied))


def off_the_ends(rates: pd.Series, n: pd.Series) -> Floats:
    """Rates among n people, kept half a person from 0 and 1: 50 of 50 does not mean always."""
    half = np.nan_to_num(0.5 / n.to_numpy(float, na_value=np.nan))
    return np.asarray(np.clip(rates.to_numpy(float), half, 1 - half))
