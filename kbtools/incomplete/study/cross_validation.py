"""The strategies compared by cross-validation, for a table whose true network is unknown."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from kbtools.incomplete.bayes_net import Patients
from kbtools.incomplete.draws import generator, hide
from kbtools.incomplete.learning.columns import binned
from kbtools.incomplete.prediction.strategies import Learner, Predictor, Timed
from kbtools.incomplete.study.experiment import answer_if_feasible
from kbtools.model.arrays import Floats, Ints
from kbtools.model.errors import InputError

BASELINE = "prior"
"""The classes' frequencies in training, which use no evidence."""
_CLOSE_STANDARD_ERRORS = 2


@dataclass(frozen=True)
class CrossValidation:
    """Stratified folds. At most `scored` patients are asked about, at each of `percents`."""

    patients: Patients
    target: int
    methods: tuple[str, ...]
    percents: tuple[int, ...]
    folds: int
    scored: int
    seed: int

    def __post_init__(self) -> None:
        labelled = len(self._labelled())
        if not 2 <= self.folds <= labelled:
            raise InputError(
                f"{self.folds} folds cannot be made of {labelled} rows with a known target. "
                "Give from 2 folds to one a row."
            )
        if self.scored < 2:
            raise InputError("a comparison needs two patients or more. Score more.")
        if not self.percents or not all(0 <= percent <= 100 for percent in self.percents):
            raise InputError("the shares observed are percentages. Give some from 0 to 100.")

    def run(self, fold: int) -> list[dict[str, Any]]:
        """A record for each method, share and held-out patient of the fold."""
        values = self.patients.values
        shuffled = self._labelled()
        held = shuffled[values[shuffled, self.target].argsort(kind="stable")][fold :: self.folds]
        predictors = self._train(np.delete(values, held, axis=0))
        records = []
        # Share by share, so that patients with the same pattern can share a lazy SVM.
        for percent in self.percents:
            for row in np.intersect1d(held, shuffled[: self.scored]).tolist():
                patient = hide(values[row], self.target, percent, generator(self.seed, "hide", row))
                for method, predictor in predictors.items():
                    answer = Timed(answer_if_feasible, predictor, patient)
                    scores = _scores(answer.result, int(values[row, self.target]))
                    about = {"observed": percent, "method": method, "row": row}
                    records.append({**about, **scores, "seconds": answer.seconds})
        return records

    def _labelled(self) -> Ints:
        rows = np.flatnonzero(~np.isnan(self.patients.values[:, self.target]))
        return generator(self.seed, "folds").permutation(rows)

    def _train(self, values: Floats) -> dict[str, Predictor]:
        variables = tuple(
            binned(variable.name, column) if variable.cuts else variable
            for variable, column in zip(self.patients.variables, values.T, strict=True)
        )
        learner = Learner(Patients(variables, values), self.seed)
        predictors = {method: learner.predictor(method, self.target)[0] for method in self.methods}
        states = np.arange(len(variables[self.target].states))
        counts = (values[:, self.target, None] == states).sum(axis=0)
        return {**predictors, BASELINE: lambda _: counts / counts.sum()}


def summarise_folds(records: list[dict[str, Any]]) -> pd.DataFrame:
    """A row a share and method. `verdict` is `best`, or `close` within two paired errors of it."""
    rows = []
    for percent, at_share in pd.DataFrame(records).groupby("observed"):
        briers = at_share.pivot(index="row", columns="method", values="brier")
        # A method that could not answer everyone may have been spared the hard patients.
        best = briers.mean(skipna=False).idxmin()
        for method, own in at_share.groupby("method", sort=False):
            behind = (briers[method] - briers[best]).to_numpy()
            stderr = behind.std(ddof=1) / np.sqrt(len(behind))
            close = behind.mean() <= _CLOSE_STANDARD_ERRORS * stderr
            rows.append(
                {
                    "observed": percent,
                    "method": method,
                    "patients": own["brier"].count(),
                    "brier": own["brier"].mean(),
                    "stderr": own["brier"].sem(),
                    "accuracy": own["correct"].mean(),
                    "seconds": own["seconds"].mean(),
                    "verdict": "best" if method == best else "close" if close else "",
                }
            )
    return pd.DataFrame(rows)


def _scores(probabilities: Floats | None, truth: int) -> dict[str, float]:
    if probabilities is None:
        return {"brier": np.nan, "correct": np.nan}
    miss = probabilities - (np.arange(len(probabilities)) == truth)
    return {"brier": float(miss @ miss), "correct": float(probabilities.argmax() == truth)}
