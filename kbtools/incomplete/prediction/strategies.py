"""The paper's three strategies, behind one interface."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Generic, ParamSpec, TypeVar

from kbtools.incomplete.bayes_net import BayesNet, Patients, state_codes
from kbtools.incomplete.variable_elimination import posterior
from kbtools.model.arrays import Floats
from kbtools.model.errors import InputError, require_extra

if TYPE_CHECKING:
    from kbtools.incomplete.prediction.svm_strategies import SvmPredictor

METHODS = ("bn", "lazy", "impute")

Predictor = Callable[[Floats], Floats]
"""From a row of `Patients.values` to the probability of each of the target's states."""

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Timed(Generic[Result]):
    """A call's result, and the CPU seconds that it took."""

    def __init__(
        self, call: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        start = time.process_time()
        self.result = call(*args, **kwargs)
        self.seconds = time.process_time() - start


def check_methods(methods: Iterable[str]) -> tuple[str, ...]:
    """The named methods in their usual order, once it is known that they can run."""
    named = {method.strip().lower() for method in methods}
    if not named or not named.issubset(METHODS):
        unknown = min(named.difference(METHODS), default="")
        raise InputError(f"there is no method {unknown!r}. Choose from {', '.join(METHODS)}.")
    if named != {"bn"}:
        require_extra("learn", "sklearn")
    return tuple(method for method in METHODS if method in named)


def network_predictor(net: BayesNet, target: int) -> Predictor:
    return partial(_infer, net, target)


def _infer(net: BayesNet, target: int, patient: Floats) -> Floats:
    return posterior(net, target, state_codes(net.variables, patient))


class Learner:
    """Trains any strategy on one table. It keeps the network, and the latest target's SVMs."""

    def __init__(self, patients: Patients, seed: int) -> None:
        self._patients, self._seed = patients, seed
        self._network: Timed[BayesNet] | None = None
        self._svms: dict[int, Timed[SvmPredictor]] = {}
        self._full_svm_seconds: dict[int, float] = {}

    def predictor(self, method: str, target: int) -> tuple[Predictor, float]:
        """A trained strategy, and the CPU seconds that training it alone would take."""
        if method == "bn":
            from kbtools.incomplete.learning.mmhc import learn_network

            self._network = self._network or Timed(learn_network, self._patients, self._seed)
            return network_predictor(self._network.result, target), self._network.seconds
        from kbtools.incomplete.prediction.svm_strategies import SvmPredictor

        if target not in self._svms:
            self._svms = {target: Timed(SvmPredictor, self._patients, target, self._seed)}
            self._full_svm_seconds = {}
        tuned = self._svms[target]
        if method == "lazy":
            return tuned.result.lazy, tuned.seconds
        if target not in self._full_svm_seconds:
            self._full_svm_seconds[target] = Timed(tuned.result.train_on_all_columns).seconds
        return tuned.result.impute, tuned.seconds + self._full_svm_seconds[target]
