"""Predictions, comparisons and studies of the incomplete-evidence strategies, as text."""

import json
from collections.abc import Iterable, Iterator, Sequence

import pandas as pd
from rich import box
from rich.table import Table

from kbtools.incomplete.prediction.new_patients import Prediction
from kbtools.incomplete.study.experiment import Plan
from kbtools.incomplete.study.summary import StudyResult
from kbtools.model.notebook import DISCLAIMER
from kbtools.reports.terminal import console, print_rows, printable, tell

_CLEAR_STANDARD_ERRORS = 2


def print_predictions(predictions: Iterable[Prediction], form: str) -> int:
    """Print as a table, jsonl or csv, with warnings on standard error. Returns the failures."""
    failed = []

    def told() -> Iterator[Prediction]:
        for prediction in predictions:
            for warning in prediction.warnings:
                tell(f"warning: row {prediction.row}: {warning}")
            if prediction.error:
                failed.append(prediction.row)
                tell(f"error: row {prediction.row}: {prediction.error}")
            yield prediction

    {"table": _prediction_table, "jsonl": _prediction_lines, "csv": _prediction_csv}[form](told())
    return len(failed)


def _prediction_lines(predictions: Iterable[Prediction]) -> None:
    for p in predictions:
        answer = {"error": p.error} if p.error else {"probabilities": p.probabilities}
        print(
            json.dumps({"row": p.row, **answer, **({"warnings": p.warnings} if p.warnings else {})})
        )


def _prediction_csv(predictions: Iterable[Prediction]) -> None:
    print_rows([("row", "state", "probability", "error")])
    for p in predictions:
        states = [(p.row, *answer, None) for answer in p.probabilities.items()]
        print_rows(states or [(p.row, None, None, p.error)])


def _prediction_table(predictions: Iterable[Prediction]) -> None:
    rows = []
    for p in predictions:
        ranked = sorted(p.probabilities.items(), key=lambda answer: -answer[1])
        cells = [(state, f"{probability:.4f}") for state, probability in ranked]
        for rank, pair in enumerate(cells or [("no answer", "")]):
            rows.append(("" if rank else str(p.row), *pair))
    _print_table(("Row", "State", "Probability"), rows, left=(1,))
    tell(DISCLAIMER)


def print_comparison(comparison: pd.DataFrame, form: str) -> None:
    """Print `compare_strategies`' table as a table, jsonl or csv."""
    records = comparison.astype(object).where(comparison.notna(), None).to_dict("records")
    if form == "jsonl":
        print(*map(json.dumps, records), sep="\n")
    elif form == "csv":
        print_rows([list(comparison), *(list(r.values()) for r in records)])
    else:
        header = ("Observed", "Method", "Patients", "Brier", "±", "Accuracy", "ms each", "")
        rows = [
            (
                f"{r['observed']}%",
                r["method"],
                str(r["patients"]),
                figure(r["brier"], ".3f"),
                figure(r["stderr"], ".3f"),
                figure(r["accuracy"], ".1%"),
                f"{r['seconds'] * 1000:.1f}",
                r["verdict"],
            )
            for r in records
        ]
        _print_table(header, rows, left=(1, 7))
        tell("A lower Brier score is better. `close` is within two standard errors of `best`.")


def print_study(result: StudyResult) -> None:
    """The mean error by share observed, over all sizes, and what to make of it."""
    errors = result.errors.groupby(["observed", "method"], observed=True)["mse"].mean().unstack()
    rows = [(f"{share}%", *(figure(e, ".4f") for e in row)) for share, row in errors.iterrows()]
    _print_table(("Observed", *errors.columns), rows)
    print(*order_sentences(result), *cut_sentences(result), sep="\n")


def order_sentences(result: StudyResult) -> list[str]:
    """For each step of the paper's order, whether the study bears it out."""
    sentences = []
    for step in result.order.to_dict("records"):
        lead, margin = step["difference"], _CLEAR_STANDARD_ERRORS * step["stderr"]
        verdict = (
            "holds" if lead > margin else "is reversed" if lead < -margin else "is not settled"
        )
        sentences.append(
            f"The paper's order, {step['better']} before {step['worse']}, {verdict}: its error is "
            f"lower at {step['holds']} of {step['points']} points, and on average by "
            f"{figure(lead, '.4f')} ± {figure(step['stderr'], '.4f')}."
        )
    return sentences


def cut_sentences(result: StudyResult) -> list[str]:
    """How the study falls short of the paper's, if it does."""
    plan, paper = result.plan, Plan()
    cuts = [f"no tables of {size:,} cases" for size in paper.sizes if size not in plan.sizes]
    if plan.samples < paper.samples:
        cuts.append(f"{plan.samples} of {paper.samples} tables of each size")
    if plan.queries < paper.queries:
        cuts.append(f"{plan.queries} of {paper.queries:,} queries at each share")
    sentences = [f"Cut from the paper's design: {'; '.join(cuts)}."] if cuts else []
    asked = plan.samples * plan.queries * len(result.errors) // len(plan.methods)
    scored = result.errors.groupby("method", observed=True)["queries"].sum()
    if (unknown := asked - scored.max()) > 0:
        sentences.append(
            f"Too dense for an exact answer to score against: {unknown:,} of {asked:,} queries."
        )
    if (refused := (result.times["asked"] - result.times["answered"]).sum()) > 0:
        sentences.append(f"Too dense for the learned network: {refused:,} of {asked:,} queries.")
    return sentences


def figure(value: float | None, spec: str) -> str:
    return "–" if value is None or pd.isna(value) else format(value, spec)


def _print_table(
    header: Sequence[str], rows: Iterable[Sequence[str]], left: Sequence[int] = ()
) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for position, name in enumerate(header):
        table.add_column(name, justify="left" if position in left else "right", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    console().print(table)
