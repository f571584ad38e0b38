"""The three strategies as scikit-learn classifiers, which take gaps in `fit` and in `predict`."""

import warnings
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from kbtools.learning.columns import training_patients
from kbtools.learning.evidence import NewPatients
from kbtools.learning.frames import text_table
from kbtools.learning.strategies import Learner
from kbtools.model.arrays import Floats
from kbtools.model.errors import CaseError, InputError, require_extra

require_extra("learn", "sklearn")

from sklearn.base import BaseEstimator, ClassifierMixin  # noqa: E402
from sklearn.utils.validation import check_is_fitted  # noqa: E402


class _Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    _method: ClassVar[str]

    def __init__(self, *, random_state: int = 0) -> None:
        self.random_state = random_state

    def fit(self, X: pd.DataFrame | ArrayLike, y: ArrayLike) -> Self:
        """Learn from states, numbers and gaps (NaN or None). `notes_` tells how X was read."""
        frame = _frame(X)
        labels, classes = pd.factorize(pd.Series(np.ravel(np.asarray(y, dtype=object))), sort=True)
        if len(labels) != len(frame):
            raise InputError(f"X has {len(frame)} rows and y {len(labels)}. Give one class a row.")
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
        self.n_features_in_ = len(self._columns)
        if isinstance(X, pd.DataFrame) and all(isinstance(name, str) for name in X.columns):
            self.feature_names_in_ = np.array(self._columns, dtype=object)
        return self

    def predict_proba(self, X: pd.DataFrame | ArrayLike) -> Floats:
        """A row a patient, a column for each of `classes_`. A frame may lack any columns."""
        check_is_fitted(self)
        frame = _frame(X)
        if not isinstance(X, pd.DataFrame):
            if frame.shape[1] != self.n_features_in_:
                raise InputError(f"X has {frame.shape[1]} columns. Give {self.n_features_in_}.")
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


def _frame(X: Any) -> pd.DataFrame:
    if not isinstance(X, pd.DataFrame):
        if (cells := np.asarray(X, dtype=object)).ndim != 2:
            raise InputError("X is not a table. Give a row a patient, and a column a variable.")
        X = pd.DataFrame(cells)
    frame: pd.DataFrame = X.rename(columns=str)
    return frame
