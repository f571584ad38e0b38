"""The three strategies as scikit-learn classifiers, which take gaps in `fit` and in `predict`."""

import warnings
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from kbtools.incomplete.learning.columns import training_patients
from kbtools.incomplete.learning.frames import text_table
from kbtools.incomplete.prediction.new_patients import NewPatients
from kbtools.incomplete.prediction.strategies import Learner
from kbtools.model.arrays import Floats
from kbtools.model.errors import CaseError, require_extra

require_extra("learn", "sklearn")

from sklearn.base import BaseEstimator, ClassifierMixin  # noqa: E402
from sklearn.utils import multiclass, validation  # noqa: E402


class _Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    _method: ClassVar[str]

    def __init__(self, *, random_state: int = 0) -> None:
        self.random_state = random_state

    def fit(self, X: pd.DataFrame | ArrayLike, y: ArrayLike) -> Self:
        """Learn from states, numbers and gaps (NaN or None). `notes_` tells how X was read."""
        frame = self._frame(X, reset=True)
        cells = validation.column_or_1d(np.asarray(y, dtype=object), warn=True)
        validation.check_consistent_length(frame, cells)
        labels, classes = pd.factorize(pd.Series(cells), sort=True)
        multiclass.check_classification_targets(classes.tolist())
        target = "y"
        while target in frame.columns:
            target += "_"
        outcome = pd.Categorical.from_codes(labels, categories=classes)
        self.notes_: list[str] = []
        table = text_table(frame.assign(**{target: outcome}))
        patients = training_patients(table, self.notes_.append, target=target)
        self._variables, self._columns = patients.variables, list(frame.columns)
        self._target = len(patients.variables) - 1
        learner = Learner(patients, self.random_state)
        self._predictor, _ = learner.predictor(self._method, self._target)
        self.classes_: NDArray[Any] = classes.infer_objects().to_numpy()
        return self

    def predict_proba(self, X: pd.DataFrame | ArrayLike) -> Floats:
        """A row a patient, a column for each of `classes_`. A frame may lack any columns."""
        validation.check_is_fitted(self)
        frame = self._frame(X, reset=False)
        if not isinstance(X, pd.DataFrame):
            frame.columns = pd.Index(self._columns)
        left_out = set(self._columns).difference(variable.name for variable in self._variables)
        table = text_table(frame.drop(columns=list(left_out), errors="ignore"))
        patients = NewPatients(table, self._variables, self._target, warnings.warn)
        rows = []
        for prediction in patients.predict(self._predictor):
            if prediction.error:
                raise CaseError(f"row {prediction.row}: {prediction.error}")
            for warning in prediction.warnings:
                warnings.warn(warning, stacklevel=2)
            rows.append(list(prediction.probabilities.values()))
        return np.array(rows)

    def predict(self, X: pd.DataFrame | ArrayLike) -> NDArray[Any]:
        """Each patient's most probable class."""
        best: NDArray[np.intp] = self.predict_proba(X).argmax(axis=1)
        return self.classes_[best]

    def _frame(self, X: Any, *, reset: bool) -> pd.DataFrame:
        if not isinstance(X, pd.DataFrame):
            kind = None if isinstance(X, np.ndarray) else object  # A list's numbers stay numbers.
            cells = validation.validate_data(
                self, X, reset=reset, dtype=kind, ensure_all_finite=False
            )
            return pd.DataFrame(cells).rename(columns=str)
        if reset:
            validation.validate_data(self, X.rename(columns=str), skip_check_array=True)
        return X.rename(columns=str)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.categorical = tags.input_tags.string = True
        return tags


class BayesNetClassifier(_Classifier):
    """A Bayesian network learned by MMHC, which sums out what is unobserved."""

    _method = "bn"


class LazySvmClassifier(_Classifier):
    """An SVM trained for each pattern of observed columns, when a patient first has it."""

    _method = "lazy"


class ImputingSvmClassifier(_Classifier):
    """One SVM on all columns. The nearest training patient supplies what is unobserved."""

    _method = "impute"
