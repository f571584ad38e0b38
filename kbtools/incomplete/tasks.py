"""Prediction from incomplete evidence, for a user's own table of patients."""

import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from importlib.resources import as_file, files
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd

from kbtools.incomplete.bayes_net import BayesNet, Patients, TextTable, Variable
from kbtools.incomplete.bif import BIF, read_bif
from kbtools.incomplete.draws import generator, sample
from kbtools.incomplete.learning.cells import Notify, find_name
from kbtools.incomplete.learning.columns import training_patients
from kbtools.incomplete.learning.frames import text_table
from kbtools.incomplete.patient_table import read_patient_table
from kbtools.incomplete.prediction.new_patients import NewPatients, Prediction
from kbtools.incomplete.prediction.strategies import (
    METHODS,
    Learner,
    check_methods,
    network_predictor,
)
from kbtools.incomplete.study.cross_validation import CrossValidation, summarise_folds
from kbtools.model.errors import InputError
from kbtools.parallel import run_in_order

Table = pd.DataFrame | str | PathLike[str]

MAX_SAMPLED_CELLS = 50_000_000
EXAMPLE = files("kbtools.incomplete") / "example.bif"


def write_example_network(path: str | PathLike[str]) -> None:
    """Write `example_network` as BIF, with the comments that describe it."""
    BIF.write(Path(path), EXAMPLE.read_text(encoding="utf-8"))


def check_network_file(path: str | PathLike[str]) -> None:
    """Raise what `write_bif` would of the file that is there, before a long search."""
    BIF.check(Path(path))


def example_network() -> BayesNet:
    """A small model-written network of an acute cough, with invented numbers."""
    with as_file(EXAMPLE) as path:
        return read_bif(path)


def sample_network(net: BayesNet, *, rows: int, seed: int = 0) -> pd.DataFrame:
    """Independent cases from a network, with a categorical column a variable."""
    check_cells(rows, net)
    codes = sample(net, rows, generator(seed, "sample"))
    return pd.DataFrame(
        {
            variable.name: pd.Categorical.from_codes(column, categories=pd.Index(variable.states))
            for variable, column in zip(net.variables, np.transpose(codes), strict=True)
        }
    )


def learn_network(
    table: Table,
    *,
    na: Collection[str] = (),
    ignore: Collection[str] = (),
    seed: int = 0,
    notify: Notify = warnings.warn,
) -> BayesNet:
    """Learn a network by MMHC from a table, which may have gaps and numeric columns.

    `na` lists markers of missing values, and `ignore` columns to leave out. `notify` is told how
    the table was read.
    """
    from kbtools.incomplete.learning import mmhc

    return mmhc.learn_network(training_patients(_read(table, na), notify, ignore=ignore), seed)


def predict_patients(
    patients: Table,
    *,
    target: str,
    model: BayesNet | None = None,
    train: Table | None = None,
    method: str = "bn",
    na: Collection[str] = (),
    ignore: Collection[str] = (),
    seed: int = 0,
    notify: Notify = warnings.warn,
) -> Iterator[Prediction]:
    """The target's distribution for each patient, from a `model` or from a table to `train` on.

    A blank cell, a missing column and a value that the model does not know are unobserved.
    """
    if model is not None and train is None:
        if method.lower() != "bn" or ignore:
            raise InputError("--method and --ignore say how to learn. Give --train, not --model.")
        position = _position(target, model.variables)
        new = NewPatients(_read(patients, na, model.variables), model.variables, position, notify)
        return new.predict(network_predictor(model, position))
    if train is None or model is not None:
        raise InputError("give either a network (--model) or a table to learn from (--train).")
    (method,) = check_methods([method])
    training, position = _training(train, target, [method], na, ignore, notify)
    variables = training.variables
    new = NewPatients(_read(patients, na, variables), variables, position, notify)
    return new.predict(Learner(training, seed).predictor(method, position)[0])


def compare_strategies(
    table: Table,
    *,
    target: str,
    observed: Iterable[int] = (25, 50, 75, 100),
    methods: Iterable[str] = METHODS,
    folds: int = 5,
    patients: int = 300,
    na: Collection[str] = (),
    ignore: Collection[str] = (),
    seed: int = 0,
    jobs: int = 1,
    notify: Notify = warnings.warn,
) -> pd.DataFrame:
    """Cross-validate each method on up to `patients` rows, at each percentage `observed`.

    Columns: observed, method, patients, brier, stderr, accuracy, seconds (a patient), verdict.
    """
    methods = check_methods(methods)
    training, position = _training(table, target, methods, na, ignore, notify)
    percents = tuple(sorted(set(observed)))
    validation = CrossValidation(training, position, methods, percents, folds, patients, seed)
    by_fold = run_in_order(CrossValidation.run, validation, range(folds), jobs=jobs)
    return summarise_folds([record for records in by_fold for record in records])


def check_cells(rows: int, net: BayesNet) -> None:
    most = MAX_SAMPLED_CELLS // len(net.variables)
    if not 1 <= rows <= most:
        raise InputError(f"{rows:,} rows of this network cannot be drawn. Give 1 to {most:,}.")


def _read(
    table: Table, na: Collection[str], variables: Sequence[Variable] | None = None
) -> TextTable:
    markers = [na] if isinstance(na, str) else na
    if isinstance(table, pd.DataFrame):
        return text_table(table, na=markers)
    names = None if variables is None else [variable.name for variable in variables]
    return read_patient_table(Path(table), na=markers, variables=names)


def _training(
    table: Table,
    target: str,
    methods: Collection[str],
    na: Collection[str],
    ignore: Collection[str],
    notify: Notify,
) -> tuple[Patients, int]:
    patients = training_patients(_read(table, na), notify, target=target, ignore=ignore)
    if set(methods) != {"bn"}:
        from kbtools.incomplete.prediction.svm_strategies import MAX_ROWS

        if len(patients.values) > MAX_ROWS:
            notify(f"The SVMs learn from a stratified sample of about {MAX_ROWS:,} rows.")
    return patients, _position(target, patients.variables)


def _position(name: str, variables: Sequence[Variable]) -> int:
    return find_name(name, [variable.name for variable in variables])
