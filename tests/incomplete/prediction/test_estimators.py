import pickle

import numpy as np
import pandas as pd
import pytest

from kbtools.incomplete.draws import generator
from kbtools.incomplete.tasks import sample_network
from kbtools.model.errors import InputError

selection = pytest.importorskip("sklearn.model_selection")

from kbtools.incomplete.prediction import svm_strategies  # noqa: E402
from kbtools.incomplete.prediction.estimators import (  # noqa: E402
    BayesNetClassifier,
    ImputingSvmClassifier,
    LazySvmClassifier,
)

each_classifier = pytest.mark.parametrize(
    "classifier", [BayesNetClassifier, LazySvmClassifier, ImputingSvmClassifier]
)


@each_classifier
def test_a_classifier_cross_validates_in_scikit_learn(classifier, cough):
    X = sample_network(cough, rows=300)
    y = X.pop("diagnosis")
    assert selection.cross_val_score(classifier(), X, y, cv=2).mean() > 0.75  # the prior gets 0.46


@each_classifier
def test_an_array_of_numbers_with_gaps_is_learned_and_survives_pickling(classifier):
    rng = generator(0)
    y = rng.integers(2, size=200) * 10 + 2
    X = rng.normal(size=(200, 3)) * 4 + y[:, None]
    X[rng.random(X.shape) < 0.15] = np.nan
    fitted = pickle.loads(pickle.dumps(classifier().fit(X, y)))
    assert fitted.classes_.tolist() == [2, 12]
    assert fitted.predict([[0, np.nan, 1], [np.nan, 14, 15]]).tolist() == [2, 12]
    with pytest.raises(ValueError, match="2 features"):
        fitted.predict([[0, 1]])


@pytest.mark.parametrize("classifier", [BayesNetClassifier, LazySvmClassifier])
def test_one_observed_column_gives_about_the_true_conditional(classifier, cough):
    X = sample_network(cough, rows=600)
    y = X.pop("diagnosis")
    fitted = classifier().fit(X, y)
    assert fitted.classes_.tolist() == ["asthma", "cold", "heart_failure", "pneumonia"]
    (p,) = fitted.predict_proba(pd.DataFrame({"age": ["young"]}))
    assert p == pytest.approx([0.27, 0.6, 0.01, 0.12], abs=0.08)


def test_a_long_table_is_sampled_for_an_svm_without_losing_a_rare_class(monkeypatch):
    monkeypatch.setattr(svm_strategies, "MAX_ROWS", 20)
    y = ["a"] * 100 + ["b"] * 99 + ["rare"]
    fitted = LazySvmClassifier().fit(pd.DataFrame({"y": y}), y)
    with pytest.warns(UserWarning, match="nothing is observed"):
        (p,) = fitted.predict_proba(pd.DataFrame({"y": [None]}))
    assert p == pytest.approx([10 / 21, 10 / 21, 1 / 21])


@pytest.mark.filterwarnings("ignore")
def test_scikit_learns_own_checks_of_an_estimator_pass():
    from sklearn.utils.estimator_checks import check_estimator

    results = check_estimator(BayesNetClassifier(), on_fail=None)
    failed = [each["check_name"] for each in results if each["status"] == "failed"]
    assert failed == ["check_supervised_y_no_nan"]  # A patient's class may be a gap too.


def test_columns_that_match_nothing_are_refused():
    fitted = BayesNetClassifier().fit(pd.DataFrame({"a": list("xyxy")}), [0, 1, 0, 1])
    with pytest.raises(InputError, match="no column"):
        fitted.predict_proba(pd.DataFrame({"b": ["x"]}))
