"""The oracle's cases, their exact answers, and timed runs of an algorithm on them."""

import json
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kbtools.model.case import Case
from kbtools.model.results import Diagnosis, Posterior
from kbtools.workflows.curation.build import build_kb
from kbtools.workflows.diagnosis.diagnose import Diagnoser
from kbtools.workflows.diagnosis.given import as_cases


@dataclass(frozen=True)
class Timed:
    """A posterior, with the wall time of mapping and ranking."""

    posterior: Posterior
    seconds: float


def timed(diagnoser: Diagnoser, case: Case) -> Timed:
    start = time.perf_counter()
    (result,) = diagnoser(case)
    assert isinstance(result, Diagnosis), result
    return Timed(result.posterior, time.perf_counter() - start)


class Oracle:
    """A network as three tables, with cases and their exact marginals."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.kb = folder, build_kb(folder)
        self.cases = [case for case in as_cases([folder / "cases.jsonl"]) if isinstance(case, Case)]
        answers = [json.loads(line) for line in (folder / "exact.jsonl").read_text().splitlines()]
        diseases = self.kb.network.disease_ids
        self.marginals = np.array([[a["marginals"][d] for d in diseases] for a in answers])
        self.log_evidence = np.array([answer["log_evidence"] for answer in answers])

    def run(self, algorithm: str, *, seed: int = 0) -> list[Timed]:
        diagnoser = Diagnoser(self.kb, algorithms=algorithm, seed=seed)
        timed(diagnoser, self.cases[0])
        return [timed(diagnoser, case) for case in self.cases]

    def errors(self, runs: list[Timed]) -> np.ndarray:
        """Cases by diseases."""
        return np.abs([run.posterior.values for run in runs] - self.marginals)

    def covered(self, runs: list[Timed]) -> np.ndarray:
        """Whether the 95% interval holds the truth, for each marginal from 0.01 to 0.99.

        Only sampled marginals count: one with a closed form is right by construction.
        """
        stderr = np.array([run.posterior.stderr for run in runs])
        sampled = (self.marginals > 0.01) & (self.marginals < 0.99) & (stderr > 0)
        return (self.errors(runs) <= 1.96 * stderr)[sampled]
