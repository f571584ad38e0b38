"""Cases sampled from a knowledge base."""

from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from kbtools.inference.askable import askable_findings
from kbtools.inference.simulation import Simulator
from kbtools.model.case import Case
from kbtools.model.errors import InputError
from kbtools.model.evidence import select_priors
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.network import Network
from kbtools.model.kb.strata import AGE_BANDS, SEXES
from kbtools.model.typed_values import Sex
from kbtools.parallel import derive_seed


class SimulateOptions(TypedDict, total=False):
    """See `simulate`."""

    seed: int
    diseases: int | None
    positives: int | None
    negatives: int
    noise: float


def simulate(
    kb: KnowledgeBase,
    *,
    cases: int,
    seed: int = 0,
    diseases: int | None = None,
    positives: int | None = None,
    negatives: int = 20,
    noise: float = 1.0,
) -> Iterator[Case]:
    """Draw cases, each with the diseases that it was drawn from as its reference.

    A patient has `diseases` diseases: by default one, or as many as it takes to have `positives`
    present findings, of which the case then reports exactly that many. Up to `negatives` absent
    findings are reported. `noise` scales the leaks; at 0 every finding has a disease behind it.
    """
    if min(cases, negatives) < 0 or any(n is not None and n < 1 for n in (diseases, positives)):
        raise InputError("a count is too small. Give 1 or more diseases and positives.")
    if not 0 <= noise <= 1:
        raise InputError(f"noise is {noise:g}. Give a share from 0 to 1.")
    if (diseases or 1) > len(kb.diseases) or (positives or 1) > len(kb.findings):
        raise InputError(f"the knowledge base has only {kb.size}. Ask for fewer.")
    network, askable = kb.network, askable_findings(kb)
    simulator = Simulator(
        network, diseases=diseases, positives=positives, negatives=negatives, noise=noise
    )
    stratified = (network.priors != network.population_priors).any() or any(kb.findings["sex"])

    def draw(number: int) -> Case:
        generator = np.random.default_rng(derive_seed(seed, "simulate", number))
        age, sex = _age_and_sex(network, generator) if stratified else (None, None)
        priors = select_priors(network, ages=None if age is None else [(age, age + 1)], sex=sex)
        patient = simulator.draw(priors, askable[sex], generator)
        return Case(
            id=f"sim-{seed}-{number}",
            age=age,
            sex=sex,
            positive=tuple(network.finding_ids[row] for row in patient.present.tolist()),
            negative=tuple(network.finding_ids[row] for row in patient.absent.tolist()),
            reference=tuple(network.disease_ids[row] for row in patient.diseases.tolist()),
        )

    return map(draw, range(1, cases + 1))


def _age_and_sex(network: Network, generator: np.random.Generator) -> tuple[int, Sex]:
    """A stratum in proportion to its discharges, and any year within its band."""
    discharges = network.discharges[:-1, :-1]
    stratum = generator.choice(discharges.size, p=discharges.ravel() / discharges.sum())
    sex, band = divmod(int(stratum), len(AGE_BANDS))
    return int(generator.integers(*list(AGE_BANDS.values())[band])), SEXES[sex]
