"""Patients drawn from the network: diseases by their priors, then findings by noisy-OR."""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.link_rows import links_of
from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.model.errors import InputError
from kbtools.model.kb.network import Network

_PATIENCE = 5_000
"""Diseases to draw for one case, over all attempts, before giving up."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Patient:
    """Rows of the network: the diseases drawn, and the findings that the case reports."""

    diseases: Ints
    present: Ints
    absent: Ints


class Simulator:
    """Draws patients with a set number of diseases, of present findings, or of both."""

    def __init__(
        self,
        network: Network,
        *,
        diseases: int | None,
        positives: int | None,
        negatives: int,
        noise: float,
    ) -> None:
        self._network, self._profiles = network, network.associations.T.tocsr()
        self._diseases, self._positives, self._negatives = diseases, positives, negatives
        self._leaks = network.leaks * noise

    def draw(self, priors: Floats, allowed: Bools, generator: np.random.Generator) -> Patient:
        """A patient with only `allowed` findings, and at least one of them present."""
        drawn = 0
        while drawn < _PATIENCE:
            diseases, had = self._illness(priors, allowed, generator)
            drawn += max(1, len(diseases))
            specific = self._most_specific(had)
            if len(diseases) >= (self._diseases or 1) and len(specific) >= (self._positives or 1):
                present = np.sort(generator.permutation(specific)[: self._positives])
                lacking = allowed & ~had
                lacking[links_of(self._network.hierarchy.closure, specific).diseases] = False
                absent = self._asked(present, lacking, generator)
                return Patient(diseases=diseases, present=present, absent=absent)
        raise InputError(
            f"no patient with {self._diseases or 'any number of'} disease(s) and "
            f"{self._positives or 1:,} present finding(s) could be drawn. Ask for fewer "
            "--positives, or another number of --diseases."
        )

    def _illness(
        self, priors: Floats, allowed: Bools, generator: np.random.Generator
    ) -> tuple[Ints, Bools]:
        """Diseases and their findings. With no set number, as many as the positives need."""
        had = allowed & (generator.random(len(allowed)) < self._leaks)
        possible = np.flatnonzero(priors)
        # Exponential waits over the priors put the diseases in the order of successive draws.
        queue = possible[np.argsort(generator.exponential(size=len(possible)) / priors[possible])]
        count = 0
        for count in range(1, len(queue) + 1):
            _, findings, chances = links_of(self._profiles, queue[count - 1 : count])
            had[findings[allowed[findings] & (generator.random(len(findings)) < chances)]] = True
            if count == self._diseases or (
                self._diseases is None and len(self._most_specific(had)) >= (self._positives or 0)
            ):
                break
        return queue[:count], had

    def _most_specific(self, had: Bools) -> Ints:
        findings = np.flatnonzero(had)
        return np.setdiff1d(findings, links_of(self._network.hierarchy.closure, findings).diseases)

    def _asked(self, present: Ints, lacking: Bools, generator: np.random.Generator) -> Ints:
        """Absent findings, mostly of diseases that the present ones suggest, as a work-up has."""
        links = links_of(self._network.links, present)
        suggested = np.bincount(links.diseases, links.probabilities, self._profiles.shape[0]) ** 3
        relevance = (self._network.associations @ suggested) * lacking
        candidates = np.flatnonzero(relevance)
        waits = generator.exponential(size=len(candidates)) / relevance[candidates]
        return np.sort(candidates[np.argsort(waits)[: self._negatives]])
