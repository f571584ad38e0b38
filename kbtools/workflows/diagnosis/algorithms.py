"""The table of algorithms: each is an engine, made ready for a knowledge base."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any

from kbtools.derive.variants import with_uniform_leaks, with_uniform_priors
from kbtools.inference.auto import auto
from kbtools.inference.differential.marginals import differential
from kbtools.inference.differential.model import Model
from kbtools.inference.exact.marginals import exact
from kbtools.inference.heuristics.internist import Points, internist
from kbtools.inference.heuristics.itb import iterative_tabular_bayes
from kbtools.inference.heuristics.tb import tabular_bayes
from kbtools.inference.reduced import Reduced
from kbtools.inference.sampling.mcmc import mcmc
from kbtools.inference.sampling.s import likelihood_weighting
from kbtools.inference.sampling.shared import Sampling
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.network import Network
from kbtools.model.results import Posterior


@dataclass(frozen=True)
class Algorithm:
    """`solve` takes the reduced problem, the sampling if it `samples`, and what `needs` gives.

    A report for people holds so many `questions`, unless it is asked for another number.
    """

    solve: Callable[..., Posterior]
    samples: bool = False
    quick: bool = False
    questions: int = 0
    network: Callable[[KnowledgeBase], Network] = attrgetter("network")
    needs: Callable[[KnowledgeBase], Any] | None = None


ALGORITHMS = {
    "differential": Algorithm(differential, quick=True, needs=Model.of, questions=3),
    "auto": Algorithm(auto, samples=True),
    "exact": Algorithm(exact),
    "mcmc": Algorithm(mcmc, samples=True),
    "tb": Algorithm(tabular_bayes, quick=True),
    "itb": Algorithm(iterative_tabular_bayes, quick=True),
    "s": Algorithm(likelihood_weighting, samples=True),
    "s-nsi": Algorithm(partial(likelihood_weighting, self_importance=False), samples=True),
    "s-nitb": Algorithm(partial(likelihood_weighting, heuristic_set=False), samples=True),
    "s-ud": Algorithm(likelihood_weighting, samples=True, network=with_uniform_priors),
    "s-ul": Algorithm(likelihood_weighting, samples=True, network=with_uniform_leaks),
    "s-mbs": Algorithm(partial(likelihood_weighting, markov_blanket=True), samples=True),
    "internist": Algorithm(internist, quick=True, needs=Points.of),
}


class Engine:
    """An algorithm with the network that it runs on."""

    def __init__(self, name: str, kb: KnowledgeBase) -> None:
        self.algorithm = ALGORITHMS[name]
        self.network = self.algorithm.network(kb)
        self._needed = [self.algorithm.needs(kb)] if self.algorithm.needs else []

    def __call__(self, problem: Reduced, sampling: Sampling) -> Posterior:
        sampled = [sampling] if self.algorithm.samples else []
        return self.algorithm.solve(problem, *sampled, *self._needed)


def algorithm_names(kb: KnowledgeBase, asked: str | Sequence[str] | None) -> tuple[str, ...]:
    """The algorithms of a list or a comma-separated string, or else the knowledge base's own."""
    given = kb.settings.kb.algorithm if asked is None else asked
    words = (given if isinstance(given, str) else ",".join(given)).replace(",", " ").split()
    names = tuple(dict.fromkeys(word.lower().replace("/", "-") for word in words))
    unknown = [name for name in names if name not in ALGORITHMS]
    if unknown or not names:
        fault = f'unknown algorithm "{unknown[0]}"' if unknown else "no algorithm is named"
        source = " as the default in kb.toml" if asked is None else ""
        raise InputError(f"{fault}{source}. Choose from: {', '.join(ALGORITHMS)}.")
    return names
