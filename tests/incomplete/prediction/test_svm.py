import numpy as np
import pytest
from scipy.spatial.distance import cdist

from kbtools.incomplete.draws import generator

SVC = pytest.importorskip("sklearn.svm").SVC

from kbtools.incomplete.prediction.svm import ProbabilitySvm, Settings, _solve, choose_settings  # noqa: E402


@pytest.mark.parametrize("classes", [2, 4])
def test_decision_values_are_scikit_learns_own(classes):
    rng = generator(0)
    labels = np.sort(rng.integers(classes, size=90))
    points = rng.normal(size=(90, 2)) + labels[:, None]
    kernel = np.exp(-0.5 * cdist(points, points, "sqeuclidean"))
    weights, intercepts = _solve(kernel, labels, 4)
    peer = SVC(C=4, gamma=0.5, class_weight="balanced", decision_function_shape="ovo")
    expected = peer.fit(points, labels).decision_function(points).reshape(90, -1)
    sign = -1 if classes == 2 else 1
    assert kernel @ weights + intercepts == pytest.approx(sign * expected, abs=0.05)


def test_cross_validation_chooses_a_sharp_kernel_for_fine_stripes():
    points = generator(0).random((150, 1))
    stripes = (points[:, 0] * 6).astype(int) % 2
    assert choose_settings(cdist(points, points, "sqeuclidean"), stripes).sharpness == 4


def test_a_class_of_one_row_keeps_a_small_probability_and_an_absent_one_none():
    labels = np.array([0] * 20 + [3] * 20 + [1])
    distances = 2.0 * (labels[:, None] != labels)
    p = ProbabilitySvm(distances, labels, Settings(4, 1)).predict(distances[25], 4)
    assert p[3] > 0.85
    assert p[2] == 0 < p[1] < 0.1
    assert p.sum() == pytest.approx(1)
