"""Patients as points in space, for kernels and nearest neighbours."""

import numpy as np
from numpy.typing import NDArray

from kbtools.incomplete.bayes_net import Patients
from kbtools.model.arrays import Bools, Floats

Points = NDArray[np.float32]


class FeatureSpace:
    """The training rows, with their gaps filled from nearest neighbours.

    Two states lie at squared distance 2, one-hot; so do numbers two standard deviations apart.
    A number counts by its rank in training, so that a skewed test or an outlier hides nothing.
    """

    def __init__(self, patients: Patients, target: int) -> None:
        known = ~np.isnan(patients.values)
        lowest = np.where(known, patients.values, np.inf).min(axis=0)
        self.useful: Bools = (known & (patients.values != lowest)).any(axis=0)
        self.useful[target] = False
        numeric = np.array([bool(variable.cuts) for variable in patients.variables])
        sizes = np.array([len(variable.states) for variable in patients.variables])
        widths = np.where(numeric, 1, sizes) * self.useful
        self._column = np.repeat(np.arange(len(widths)), widths)
        self._state = np.arange(widths.sum()) - (widths.cumsum() - widths)[self._column]
        self._numeric = numeric[self._column]
        measurements = patients.values[:, self._column[self._numeric]]
        self._ranks = [_ranks(numbers) for numbers in measurements.T]
        self._values = self._filled(patients.values, known & self.useful)
        self._points = self._place(self._values)

    def observed(self, patient: Floats) -> Bools:
        """The patient's known columns, less the target and those that never vary in training."""
        return self.useful & ~np.isnan(patient)

    def between_rows(self, columns: Bools) -> Floats:
        """Squared distances between all training rows, on these columns."""
        points = self._points.compress(columns[self._column], axis=1)
        products = points @ points.T
        norms = products.diagonal()
        return np.asarray(np.maximum(norms[:, None] + norms - 2 * products, 0), dtype=float)

    def from_patient(self, patient: Floats) -> Floats:
        """Squared distances to each training row, on the columns that the patient has."""
        offsets = self._points - self._place(patient)
        shown = self.observed(patient)[self._column].astype(np.float32)
        return np.asarray(np.square(offsets, out=offsets) @ shown, dtype=float)

    def imputed(self, patient: Floats) -> Floats:
        """The patient with gaps filled from the nearest row; of equally near, the most typical."""
        distances = self.from_patient(patient)
        nearest = np.flatnonzero(distances == distances.min())
        points = self._points[nearest]
        donor = nearest[np.square(points - points.mean(axis=0)).sum(axis=1).argmin()]
        return np.where(self.observed(patient), patient, self._values[donor])

    def _place(self, values: Floats) -> Points:
        spread = values.take(self._column, axis=-1)
        points: Points = (spread == self._state).astype(np.float32)
        for axis, ranks in zip(np.flatnonzero(self._numeric), self._ranks, strict=True):
            points[..., axis] = np.nan_to_num(np.interp(spread[..., axis], *ranks))
        return points

    def _filled(self, values: Floats, known: Bools) -> Floats:
        """Each gap takes the value of the nearest row that has one, by the columns they share."""
        gaps = ~known & self.useful
        if not gaps.any():
            return values
        points, present = self._place(values), known.astype(np.float32)
        one_sided = points**2 @ present[:, self._column].T
        # One column's worth of mismatch is added, so that sharing nothing is not being near.
        distances = (one_sided + one_sided.T - 2 * points @ points.T + 2) / (
            present @ present.T + 1
        )
        filled = values.copy()
        for column in np.flatnonzero(gaps.any(axis=0)):
            rows, donors = np.flatnonzero(gaps[:, column]), np.flatnonzero(known[:, column])
            nearest = donors[distances[rows][:, donors].argmin(axis=1)]
            filled[rows, column] = values[nearest, column]
        return filled


def _ranks(numbers: Floats) -> tuple[Floats, Floats]:
    """A column's distinct numbers, and their mid-ranks scaled to mean 0 and variance 1/2."""
    distinct, counts = np.unique(numbers[~np.isnan(numbers)], return_counts=True)
    ranks = counts.cumsum() - (counts + counts.sum()) / 2
    return distinct, ranks / np.sqrt(2 * np.average(ranks**2, weights=counts))
