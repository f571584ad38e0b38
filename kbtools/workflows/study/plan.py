"""Which systems a study runs, and which of them the others are set against."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from kbtools.evaluation.tally import SECOND_SEED
from kbtools.inference.heuristics.internist import Points
from kbtools.model.errors import InputError, KbtoolsError
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold
from kbtools.parallel import derive_seed
from kbtools.workflows.diagnosis.algorithms import algorithm_names

_PAPER = ("tb", "itb", "s", "s-ud", "s-ul", SECOND_SEED, "s-nsi", "s-nitb")
_OWN_LEAKS = ("s-ud", "s-ul", "internist")


@dataclass(frozen=True)
class System:
    """An algorithm with its seed and, in a sweep, the leak that every finding is given."""

    algorithm: str
    seed: int
    leak: float | None = None

    @property
    def keeps_the_model(self) -> bool:
        return self.leak is None and self.algorithm not in _OWN_LEAKS


@dataclass(frozen=True, kw_only=True)
class Plan:
    """With `against_exact`, each sampler's error is measured where exact inference is in reach."""

    systems: dict[str, System]
    baseline: str
    trials: int | None
    against_exact: bool
    pheval: bool
    leave_out: bool


def plan_study(
    kb: KnowledgeBase,
    *,
    algorithms: str | Sequence[str] | None,
    paper: bool,
    leaks: Sequence[float],
    baseline: str | None,
    seed: int,
    trials: int | None,
    pheval: bool,
    leave_out: bool,
) -> Plan:
    names = _paper_systems(kb) if paper else []
    if algorithms is not None or not paper:
        names += algorithm_names(kb, algorithms)
    systems = {name: System(name, seed) for name in names}
    if paper:
        systems[SECOND_SEED] = System("s", derive_seed(seed, SECOND_SEED))
    chosen = find_baseline(baseline or ("s" if "s" in systems else None), list(systems))
    if leaks and chosen in _OWN_LEAKS:
        raise InputError(f"the leak cannot be swept under {chosen}. Name another --baseline.")
    for leak in sorted(leaks):
        if not 0 < leak < 1:
            raise InputError(f"the leak {leak:g} is no probability. Give one between 0 and 1.")
        systems[f"{chosen}@{leak:g}"] = System(systems[chosen].algorithm, seed, leak)
    return Plan(
        systems=systems,
        baseline=chosen,
        trials=trials,
        against_exact=paper or "exact" in systems,
        pheval=pheval,
        leave_out=leave_out,
    )


def _paper_systems(kb: KnowledgeBase) -> list[str]:
    """INTERNIST's scoring stands in for QMR, where the knowledge base has the numbers for it."""
    with suppress(KbtoolsError):
        Points.of(kb)
        return ["internist", *_PAPER]
    return list(_PAPER)


def find_baseline(asked: str | None, systems: Sequence[str]) -> str:
    """The system of that name, however it is cased, with S/UL for s-ul. By default, the first."""
    if asked is None:
        return systems[0]
    spellings = {fold(name).replace("/", "-"): name for name in systems}
    found = asked if asked in systems else spellings.get(fold(asked).replace("/", "-"))
    if found is None:
        raise InputError(f'the baseline "{asked}" is no system. Choose from: {", ".join(systems)}.')
    return found
