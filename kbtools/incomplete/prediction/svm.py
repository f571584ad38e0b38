"""One-against-one RBF support vector machines that give probabilities.

They take squared distances, so that one matrix serves every fold and setting.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.special import expit
from sklearn import config_context
from sklearn.svm import SVC

from kbtools.incomplete.prediction.platt import couple, fit_sigmoid
from kbtools.model.arrays import Floats, Ints

FOLDS = 3
SHARPNESSES = (0.0625, 0.25, 1.0, 4.0)
COSTS = (0.5, 4.0, 32.0)
_TOLERANCE = 1e-2


@dataclass(frozen=True)
class Settings:
    """The cost C, and gamma times the mean squared distance, which suits any set of columns."""

    cost: float
    sharpness: float


class ProbabilitySvm:
    """Fitted to squared distances between rows in random order, and the rows' classes.

    A class with fewer rows than folds cannot be calibrated, so its frequency gives its odds.
    """

    def __init__(self, distances: Floats, labels: Ints, settings: Settings) -> None:
        self._classes, counts = np.unique(labels, return_counts=True)
        self._log_odds = np.log(counts[:, None] / counts)
        self._rows = _learnable_rows(labels)
        if not len(self._rows):
            return
        self._pairs = np.array(list(combinations(np.flatnonzero(counts >= FOLDS), 2))).T
        self._gamma = _gamma(distances, settings.sharpness)
        kernel, labels = _kernel(distances, self._gamma, self._rows), labels[self._rows]
        (held_out,) = _held_out_decisions(kernel, labels, (settings.cost,))
        slopes, offsets, _ = _sigmoids(held_out, labels)
        weights, intercepts = _solve(kernel, labels, settings.cost)
        self._weights, self._offsets = slopes * weights, slopes * intercepts + offsets

    def predict(self, distances: Floats, class_count: int) -> Floats:
        """Probabilities for a patient at these squared distances from the training rows."""
        log_odds = self._log_odds.copy()
        if len(self._rows):
            learned = np.exp(-self._gamma * distances[self._rows]) @ self._weights + self._offsets
            first, second = self._pairs
            log_odds[first, second], log_odds[second, first] = learned, -learned
        probabilities = np.zeros(class_count)
        probabilities[self._classes] = couple(expit(log_odds))
        return probabilities


def choose_settings(distances: Floats, labels: Ints) -> Settings:
    """The settings whose cross-validated probabilities have the least log loss over all pairs."""
    rows = _learnable_rows(labels)
    losses = {Settings(cost, sharpness): 0.0 for sharpness in SHARPNESSES for cost in COSTS}
    for sharpness in SHARPNESSES if len(rows) else ():
        kernel = _kernel(distances, _gamma(distances, sharpness), rows)
        held_out = _held_out_decisions(kernel, labels[rows], COSTS)
        for cost, decisions in zip(COSTS, held_out, strict=True):
            losses[Settings(cost, sharpness)] = _sigmoids(decisions, labels[rows])[2].sum()
    return min(losses, key=losses.__getitem__)


def _gamma(distances: Floats, sharpness: float) -> float:
    return sharpness / (float(distances.mean()) or 1.0)


def _kernel(distances: Floats, gamma: float, rows: Ints) -> Floats:
    kernel = _among(distances, rows)
    kernel *= -gamma
    return np.exp(kernel, out=kernel)


def _among(square: Floats, rows: Ints) -> Floats:
    return square.take(rows, axis=0).take(rows, axis=1)


def _learnable_rows(labels: Ints) -> Ints:
    """The rows of classes that can be in every fold, class by class; none unless two can."""
    enough = np.bincount(labels) >= FOLDS
    rows = labels.argsort(kind="stable")
    return rows.compress(enough[labels[rows]] & (enough.sum() > 1))


def _held_out_decisions(kernel: Floats, labels: Ints, costs: tuple[float, ...]) -> Floats:
    """By cost, row and pair of classes: the decision of a machine that did not see the row."""
    classes = len(np.unique(labels))
    decisions = np.empty((len(costs), len(labels), classes * (classes - 1) // 2))
    for fold in range(FOLDS):
        # Rows come class by class, so taking every third one stratifies the folds.
        train = np.flatnonzero(np.arange(len(labels)) % FOLDS != fold)
        inner, held = _among(kernel, train), kernel[fold::FOLDS].take(train, axis=1)
        for setting, cost in enumerate(costs):
            weights, intercepts = _solve(inner, labels[train], cost)
            decisions[setting, fold::FOLDS] = held @ weights + intercepts
    return decisions


def _sigmoids(decisions: Floats, labels: Ints) -> Floats:
    """The slopes, offsets and losses of the pairs of classes."""
    fits = []
    for pair, (first, second) in enumerate(combinations(np.unique(labels), 2)):
        rows = (labels == first) | (labels == second)
        fits.append(fit_sigmoid(decisions[rows, pair], labels[rows] == first))
    return np.array(fits).T


def _solve(kernel: Floats, labels: Ints, cost: float) -> tuple[Floats, Floats]:
    """Weights by row and pair, and intercepts, of decisions that favour each pair's first class."""
    _, labels, counts = np.unique(labels, return_inverse=True, return_counts=True)
    # Unweighted, an SVM answers a rare class with a constant, which no sigmoid can mend.
    balance = dict(enumerate(counts.mean() / counts))
    machine = SVC(kernel="precomputed", C=cost, tol=_TOLERANCE, class_weight=balance)
    with config_context(assume_finite=True, skip_parameter_validation=True):
        machine.fit(kernel, labels)
    # A row has one coefficient for each class but its own.
    against = np.zeros((len(labels), len(counts) - 1))
    against[machine.support_] = machine.dual_coef_.T
    first, second = np.triu_indices(len(counts), 1)
    own = labels[:, None]
    weights = (own == first) * against[:, second - 1] + (own == second) * against[:, first]
    sign = -1 if len(counts) == 2 else 1  # with two classes, scikit-learn favours the second
    return sign * weights, sign * machine.intercept_
