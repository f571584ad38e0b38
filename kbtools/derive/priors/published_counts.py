"""Priors from published margins, with the repair of the paper's zero-prior bug (footnote 2)."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from kbtools.derive.priors.stratified import Stratified
from kbtools.model.arrays import Bools, Floats
from kbtools.model.kb.discharges import (
    EVERY_CODE,
    MARGINS,
    PUBLISHED_COLUMNS,
    PublishedCounts,
    covering_codes,
)

_METHODS = np.array(["published", "subtracted", "repaired"], object)
_PUBLISHED, _SUBTRACTED, _REPAIRED = range(3)


def complete_margin(
    total: float, cells: Floats, population: Floats, threshold: float
) -> tuple[Floats, np.ndarray]:
    """Fill a margin's unreported (NaN) cells, and say how each was found.

    They divide what the reported cells leave of the total, by their shares of the population. If
    nothing is left, rounding has hidden them: each gets half the reporting threshold, never zero.
    """
    unreported = np.isnan(cells)
    left = total - np.nansum(cells)
    if left > 0 and unreported.any():
        filled, method = left * population / population[unreported].sum(), _SUBTRACTED
    else:
        filled, method = np.full(len(cells), threshold / 2), _REPAIRED
    return np.where(unreported, filled, cells), np.where(unreported, method, _PUBLISHED)


def rows_under(code: str, published: Iterable[str]) -> list[str]:
    """The published codes that make up a code: itself, or else its widest subcodes."""
    inside = {row for row in published if row.startswith(code)}
    return sorted(row for row in inside if inside.isdisjoint(covering_codes(row)[:-1]))


def stratify_published(
    counts: PublishedCounts,
    claims: pd.DataFrame,
    diseases: pd.Series,
    allowed: Bools,
    threshold: float,
) -> Stratified:
    """Age and sex are combined as independent: P(d | sex, age) = P(d | sex) P(d | age) / P(d)."""
    table = counts.rows.drop_duplicates("code").set_index("code")[list(PUBLISHED_COLUMNS)].abs()
    rows = dict(zip(table.index, table.to_numpy(float), strict=True))
    everyone, _ = _complete(rows[EVERY_CODE], np.ones(len(PUBLISHED_COLUMNS)), threshold)
    totals = np.zeros((len(diseases), len(PUBLISHED_COLUMNS)))
    methods = np.zeros(totals.shape, int)
    numbers = {disease: number for number, disease in enumerate(diseases)}
    for disease, code, share in claims[["disease", "code", "share"]].itertuples(index=False):
        number = numbers[disease]
        for row in rows_under(code, rows):
            cells = rows[row].copy()
            cells[1:3][~allowed[:, number] & np.isnan(cells[1:3])] = 0
            filled, method = _complete(cells, everyone, threshold)
            totals[number] += share * filled
            methods[number] = np.maximum(methods[number], method)
    totals[totals[:, 0] == 0] = np.nan
    rates = _as_margins((totals / everyone).T)
    rates[:-1, :-1] = rates[:-1, -1:] * rates[-1:, :-1] / rates[-1, -1]
    method_names = _as_margins(_METHODS[methods.T])
    method_names[:-1, :-1] = "combined"
    denominators = _as_margins(everyone[:, None])[:, :, 0]
    denominators[:-1, :-1] = denominators[:-1, -1:] * denominators[-1:, :-1] / everyone[0]
    return Stratified(
        priors=rates,
        method=method_names,
        discharges=_as_margins(totals.T),
        records=np.full(rates.shape, np.nan),
        denominators=denominators,
        source=np.full(len(diseases), "", object),
    )


def _complete(cells: Floats, everyone: Floats, threshold: float) -> tuple[Floats, np.ndarray]:
    """Fill a row of `PUBLISHED_COLUMNS`."""
    margins = [[PUBLISHED_COLUMNS.index(name) for name in names] for names in MARGINS.values()]
    filled, method = cells.copy(), np.full(len(cells), _PUBLISHED)
    if np.isnan(cells[0]):
        reported = max(np.nansum(cells[margin]) for margin in margins)
        filled[0], method[0] = (reported, _SUBTRACTED) if reported else (threshold / 2, _REPAIRED)
    for margin in margins:
        filled[margin], method[margin] = complete_margin(
            filled[0], cells[margin], everyone[margin], threshold
        )
    return filled, method


def _as_margins(columns: np.ndarray) -> np.ndarray:
    """From `PUBLISHED_COLUMNS` by disease to sex by age by disease, with NaN inside the margins."""
    sexes, bands = (len(names) for names in MARGINS.values())
    cube = np.full((sexes + 1, bands + 1, columns.shape[1]), np.nan, dtype=columns.dtype)
    cube[-1, -1], cube[:-1, -1], cube[-1, :-1] = columns[0], columns[1:-bands], columns[-bands:]
    return cube
