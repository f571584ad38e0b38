import pytest

from kbtools.incomplete.printing import order_sentences
from kbtools.incomplete.study.experiment import Plan
from kbtools.incomplete.study.summary import summarise


def outcome(query, **errors):
    rest = {"training": 1.0, "seconds": [0.1] * 10, "answered": [True] * 10}
    methods = {method: {**rest, "error": [error] * 10} for method, error in errors.items()}
    return {"sample": 0, "size": 300, "query": query, "methods": methods}


def test_the_order_is_judged_on_whole_queries_and_can_be_reversed_or_unsettled():
    outcomes = [outcome(0, bn=0.5, lazy=0.1, impute=0.4), outcome(1, bn=0.7, lazy=0.2, impute=0.1)]
    result = summarise(Plan((300,), 1, 2), outcomes)
    assert result.errors.iloc[0].tolist() == pytest.approx([300, 10, "bn", 2, 0.6, 0.1])
    first, second = order_sentences(result)
    assert "is reversed" in first and "0 of 10 points" in first and "-0.4500 ± 0.0500" in first
    assert "is not settled" in second and "9 of 9 points" in second and "0.1000 ± 0.2000" in second
