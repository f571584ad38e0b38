"""What `evaluate` and `compare` return."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from kbtools.evaluation.accuracy import Accuracy, Interval, accuracy_of, share_interval
from kbtools.evaluation.agreement import Correlation, SamplingError, correlation_of
from kbtools.evaluation.calibration import Calibration
from kbtools.evaluation.outcome import Outcome
from kbtools.evaluation.significance import PairedT, Wilcoxon, paired_t, wilcoxon
from kbtools.model.arrays import Floats


@dataclass(frozen=True, kw_only=True)
class Confusion:
    """A known diagnosis, and the wrong one that led in its place."""

    reference: str
    leader: str
    cases: int


@dataclass(frozen=True, kw_only=True)
class Several:
    """Cases with several diagnoses, each ranked with the others set aside.

    `each` counts every diagnosis, and `last` every case by its worst.
    """

    each: Accuracy
    last: Accuracy


@dataclass(frozen=True, kw_only=True)
class Miss:
    """Cases that have no rank for one reason. `examples` holds the first few, by id."""

    kind: str
    system: str | None
    cases: int
    examples: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Share:
    """So many of some cases, with Wilson's 95% interval."""

    count: int
    cases: int
    share: float | None
    interval: Interval | None

    @classmethod
    def of(cls, hits: Floats) -> Self:
        """From 1 or 0 for each case."""
        count, cases = int(hits.sum()), len(hits)
        share = count / cases if cases else None
        return cls(count=count, cases=cases, share=share, interval=share_interval(count, cases))


@dataclass(frozen=True, kw_only=True)
class Wordings:
    """Diagnoses that were `written`, those that match no disease, and the cases `omitted`."""

    written: int
    unresolved: int
    omitted: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Comparison:
    """Systems against a baseline: by their ranks, by their correlations, or by both."""

    baseline: str
    systems: dict[str, Accuracy] = field(default_factory=dict)
    wilcoxon: dict[str, Wilcoxon] = field(default_factory=dict)
    correlations: dict[str, Correlation] = field(default_factory=dict)
    t_tests: dict[str, PairedT] = field(default_factory=dict)

    def as_dict(self) -> dict[str, Any]:
        """What `--format json` prints. Fields that have an entry a case are left out."""
        by_case: dict[str, Any] = {each.name: None for each in fields(self) if not each.repr}
        whole = asdict(replace(self, **by_case))
        return {name: value for name, value in whole.items() if name not in by_case}


@dataclass(frozen=True, eq=False, kw_only=True)
class Evaluation(Comparison):
    """A study of a knowledge base. Leaked cases count in `leaked` and in no other statistic.

    `systems` counts a reference that the knowledge base lacks as a miss. `coverage` counts the
    cases for which it has one, and `covered` ranks only those. `well` counts the well patients
    whose `no_disease` is 0.5 or more. With `leave_out`, each case was ranked without its diseases.

    `t_tests` sets each correlation against the second seed's. `with_broader` lets a reference's
    broader diagnosis stand for it. `uniform_leaks` gives the leak of each system of a sweep.
    `ranks` has a row for each case that is not leaked, with NaN for unranked, and `first_cases`
    the details of those that a report lists. `wordings` is of the references and of each file of
    answers, and `unresolved` counts each of their texts that matches no disease.
    `groups` gives `systems` for each value of the column `by`.
    """

    knowledge_base: str
    standing: str
    seed: int
    leave_out: bool
    coverage: Share
    covered: dict[str, Accuracy]
    well: dict[str, Share]
    leaked: dict[str, Accuracy]
    misses: tuple[Miss, ...]
    failed: int
    without_reference: int
    well_patients: int
    calibration: dict[str, Calibration]
    several: dict[str, Several]
    with_broader: dict[str, Accuracy]
    sampling_error: dict[str, SamplingError]
    confusions: dict[str, tuple[Confusion, ...]]
    uniform_leaks: dict[str, float]
    wordings: dict[str, Wordings] = field(default_factory=dict)
    by: str | None = None
    groups: dict[str, dict[str, Accuracy]] = field(default_factory=dict)
    unresolved: dict[str, dict[str, int]] = field(default_factory=dict, repr=False)
    ranks: pd.DataFrame = field(repr=False)
    first_cases: tuple[Outcome, ...] = field(repr=False)


def compare_ranks(
    ranks: pd.DataFrame, baseline: str, lengths: Mapping[str, int] | None = None
) -> Comparison:
    """The paper's Tables 3 and 4, from a column of ranks for each system.

    A system that gives lists of some length is tested on that many places of its rival's too:
    rank 500 is no better than not being listed.
    """
    columns = {str(name): ranks[name].to_numpy(float) for name in ranks}

    def tested(*names: str) -> Wilcoxon:
        length = min((lengths or {}).get(name, np.inf) for name in names)
        return wilcoxon(*(np.where(columns[n] <= length, columns[n], np.nan) for n in names))

    return Comparison(
        baseline=baseline,
        systems={name: accuracy_of(column) for name, column in columns.items()},
        wilcoxon={
            name: tested(name, baseline)
            for name, column in columns.items()
            if name != baseline and len(column)
        },
    )


def compare_correlations(
    by_case: pd.DataFrame, baseline: str, pooled: Mapping[str, float | None]
) -> Comparison:
    """The tests on the paper's Table 5. There are none unless `baseline` is one of the columns."""
    columns = {str(name): by_case[name].to_numpy(float) for name in by_case}
    return Comparison(
        baseline=baseline,
        correlations={
            name: correlation_of(column, pooled.get(name)) for name, column in columns.items()
        },
        t_tests={
            name: paired_t(column, columns[baseline])
            for name, column in columns.items()
            if name != baseline and baseline in columns
        },
    )
