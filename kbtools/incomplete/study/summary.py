"""A study's trials as the paper's tables: errors, times, and whether its order holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pandas as pd

from kbtools.incomplete.study.experiment import PERCENTS, Plan, Trial


@dataclass(frozen=True, eq=False)
class StudyResult:
    """What was run, and what came of it.

    errors: size, observed, method, queries (those with an exact answer), mse, stderr.
    times: size, method, training_seconds (a model), query_seconds, answered, asked.
    order: for each step of the paper's order: better, worse, the mean difference in their errors
        with its stderr, and at how many (`holds`) of the sizes and shares (`points`) it holds.
    """

    plan: Plan
    errors: pd.DataFrame
    times: pd.DataFrame
    order: pd.DataFrame


def summarise(plan: Plan, outcomes: Iterable[dict[str, Any]]) -> StudyResult:
    queries = pd.DataFrame(
        [
            (*Trial.of(outcome), method, result["training"], *at_share)
            for outcome in outcomes
            for method, result in outcome["methods"].items()
            for at_share in zip(
                PERCENTS, result["error"], result["seconds"], result["answered"], strict=True
            )
        ],
        columns=[*Trial._fields, "method", "training", "observed", "error", "seconds", "answered"],
    ).astype({"error": float, "method": pd.CategoricalDtype(list(plan.methods))})
    queries = queries.sort_values([*Trial._fields, "observed"])
    errors = queries.groupby(["size", "observed", "method"], observed=True)["error"].agg(
        queries="count", mse="mean", stderr="sem"
    )
    times = queries.groupby(["size", "method"], observed=True).agg(
        training_seconds=("training", "mean"),
        query_seconds=("seconds", "mean"),
        answered=("answered", "sum"),
        asked=("answered", "size"),
    )
    steps = [_step(queries, better, worse) for better, worse in pairwise(plan.methods)]
    return StudyResult(plan, errors.reset_index(), times.reset_index(), pd.DataFrame(steps))


def _step(queries: pd.DataFrame, better: str, worse: str) -> dict[str, object]:
    errors = queries.pivot(index=[*Trial._fields, "observed"], columns="method", values="error")
    lead = (errors[worse] - errors[better]).dropna()
    if (better, worse) == ("lazy", "impute"):
        # With everything observed, the two are the same SVM.
        lead = lead.drop(100, level="observed", errors="ignore")
    # Sizes and shares repeat a target, so only whole queries are independent.
    by_query = lead.groupby(["sample", "query"]).mean()
    by_point = lead.groupby(["size", "observed"]).mean()
    return {
        "better": better,
        "worse": worse,
        "difference": by_query.mean(),
        "stderr": by_query.sem(),
        "holds": int((by_point > 0).sum()),
        "points": len(by_point),
    }
