"""The paper's experiment: each strategy's probabilities against those of the true network."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from kbtools.incomplete.bayes_net import BayesNet, Patients, Variable, state_codes
from kbtools.incomplete.draws import generator, hide, sample
from kbtools.incomplete.prediction.strategies import METHODS, Learner, Predictor, Timed
from kbtools.incomplete.variable_elimination import TooDenseError, posterior
from kbtools.model.arrays import Floats

PERCENTS = tuple(range(10, 101, 10))


@dataclass(frozen=True)
class Plan:
    """How much to run. The defaults are the paper's; `queries` counts per sample and share."""

    sizes: tuple[int, ...] = (300, 500, 1000)
    samples: int = 5
    queries: int = 1000
    methods: tuple[str, ...] = METHODS


def quick_plan(net: BayesNet) -> Plan:
    """A first look, with fewer tables and queries the larger the network is."""
    variables = len(net.variables)
    sizes = (300, 500) if variables <= 1000 else (300,)
    return Plan(sizes, samples=1, queries=min(40, 1 + 30_000 // variables))


class Trial(NamedTuple):
    """One training table and one target, asked about a new case at each share observed."""

    sample: int
    size: int
    query: int

    @classmethod
    def of(cls, outcome: dict[str, Any]) -> "Trial":
        return cls(*(outcome[name] for name in cls._fields))


@dataclass
class Experiment:
    """A true network and a seed, which together fix every table and query."""

    net: BayesNet
    seed: int
    methods: tuple[str, ...]
    _latest: dict[tuple[int, int], Learner] = field(default_factory=dict)

    @property
    def variables(self) -> tuple[Variable, ...]:
        """All that a strategy is told of the network: the names of variables and states."""
        return tuple(Variable(variable.name, variable.states) for variable in self.net.variables)

    def trials(self, plan: Plan) -> Iterator[Trial]:
        """In the order that reuses most: by training table, and then by target."""
        queries = sorted(range(plan.queries), key=lambda query: query % len(self.net.variables))
        for number in range(plan.samples):
            yield from (Trial(number, size, query) for size in plan.sizes for query in queries)

    def run(self, trial: Trial) -> dict[str, Any]:
        """By method: seconds to train, and at each share the error and the seconds to answer.

        An error is None where the true network, or a learned one, is too dense to answer.
        """
        target, patients = self._queries(trial)
        truths = [self._truth(target, patient) for patient in patients]
        outcome: dict[str, Any] = {**trial._asdict(), "target": target, "methods": {}}
        learner = self._learner(trial)
        for method in self.methods:
            predictor, training = learner.predictor(method, target)
            answers = [Timed(answer_if_feasible, predictor, patient) for patient in patients]
            outcome["methods"][method] = {
                "training": training,
                "seconds": [answer.seconds for answer in answers],
                "answered": [answer.result is not None for answer in answers],
                "error": [_error(a.result, t) for a, t in zip(answers, truths, strict=True)],
            }
        return outcome

    def _queries(self, trial: Trial) -> tuple[int, list[Floats]]:
        """Targets go round the variables in a random order. Every size gets the same queries."""
        targets = generator(self.seed, "targets", trial.sample).permutation(len(self.net.variables))
        target = int(targets[trial.query % len(targets)])
        rng = generator(self.seed, "query", trial.sample, trial.query)
        cases = sample(self.net, len(PERCENTS), rng).astype(float)
        return target, [hide(c, target, p, rng) for c, p in zip(cases, PERCENTS, strict=True)]

    def _truth(self, target: int, patient: Floats) -> Floats | None:
        try:
            return posterior(self.net, target, state_codes(self.variables, patient), possible=True)
        except TooDenseError:
            return None

    def _learner(self, trial: Trial) -> Learner:
        table = (trial.sample, trial.size)
        if (learner := self._latest.get(table)) is None:
            codes = sample(self.net, trial.size, generator(self.seed, "training", *table))
            learner = Learner(Patients(self.variables, codes.astype(float)), self.seed)
            self._latest = {table: learner}
        return learner


def answer_if_feasible(predictor: Predictor, patient: Floats) -> Floats | None:
    try:
        return predictor(patient)
    except TooDenseError:
        return None


def _error(estimate: Floats | None, truth: Floats | None) -> float | None:
    return None if estimate is None or truth is None else float(np.mean((estimate - truth) ** 2))
