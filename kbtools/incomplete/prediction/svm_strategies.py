"""The paper's two SVM strategies: imputing the patient, and learning lazily for them."""

import numpy as np

from kbtools.incomplete.bayes_net import Patients
from kbtools.incomplete.draws import generator
from kbtools.incomplete.prediction.features import FeatureSpace
from kbtools.incomplete.prediction.svm import ProbabilitySvm, choose_settings
from kbtools.model.arrays import Bools, Floats, Ints

MAX_ROWS = 5000
"""An SVM's time and memory grow with the square of its rows, so it takes a sample of more."""
_TUNING_ROWS = 1000
_KEPT_MODELS = 200


class SvmPredictor:
    """SVMs for one target, with settings chosen once by cross-validation on all columns."""

    def __init__(self, patients: Patients, target: int, seed: int) -> None:
        labelled = np.flatnonzero(~np.isnan(patients.values[:, target]))
        shuffled = patients.values[generator(seed, "svm").permutation(labelled)]
        values = shuffled[_stratified(shuffled[:, target].astype(np.intp), MAX_ROWS)]
        self._labels = values[:, target].astype(np.intp)
        counts = np.bincount(self._labels, minlength=len(patients.variables[target].states))
        self._prior: Floats = counts / counts.sum()
        self._space = FeatureSpace(Patients(patients.variables, values), target)
        self._recent: dict[bytes, ProbabilitySvm] = {}
        self._full: ProbabilitySvm | None = None
        rows = _stratified(self._labels, _TUNING_ROWS)
        distances = self._space.between_rows(self._space.useful)
        self.settings = choose_settings(distances[rows][:, rows], self._labels[rows])

    def lazy(self, patient: Floats) -> Floats:
        """From an SVM trained on only the columns that this patient has."""
        observed = self._space.observed(patient)
        if not observed.any():
            return self._prior
        key = observed.tobytes()
        model = self._recent.pop(key) if key in self._recent else self._train(observed)
        self._recent[key] = model
        if len(self._recent) > _KEPT_MODELS:
            del self._recent[next(iter(self._recent))]
        return model.predict(self._space.from_patient(patient), len(self._prior))

    def impute(self, patient: Floats) -> Floats:
        """From the SVM on all columns, once the nearest training row has filled the gaps."""
        if not self._space.observed(patient).any():
            return self._prior
        distances = self._space.from_patient(self._space.imputed(patient))
        return self.train_on_all_columns().predict(distances, len(self._prior))

    def train_on_all_columns(self) -> ProbabilitySvm:
        """The one SVM that `impute` uses, trained when it is first needed."""
        self._full = self._full or self._train(self._space.useful)
        return self._full

    def _train(self, columns: Bools) -> ProbabilitySvm:
        return ProbabilitySvm(self._space.between_rows(columns), self._labels, self.settings)


def _stratified(labels: Ints, limit: int) -> Ints:
    """Positions of about `limit` rows at most, in which every class keeps its share and a row."""
    members = (np.flatnonzero(labels == label) for label in np.unique(labels))
    kept = (rows[: -(-len(rows) * limit // len(labels))] for rows in members)
    return np.sort(np.concatenate(list(kept)))
