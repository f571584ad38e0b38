"""What the samplers share: their settings, their seeded blocks, and a physician's hints."""

from dataclasses import dataclass, field

import numpy as np

from kbtools.model.arrays import Floats, Ints

Z_95 = 1.96
"""Standard errors from the middle of a 95% interval to either end."""

TRUSTED_STDERR = 0.025
"""A run whose largest standard error is above this has not converged."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Suspicions:
    """A physician's hints as rows of the network. They steer sampling, never the posterior."""

    diseases: Ints = field(default_factory=lambda: np.zeros(0, dtype=np.intp))
    classes: tuple[Ints, ...] = ()
    count: int | None = None

    def chances(self, diseases: Ints) -> Floats:
        """How often to try each of these: half the time if named, and one from each class."""
        chances = np.where(np.isin(diseases, self.diseases), 0.5, 0.0)
        for members in self.classes:
            among = np.isin(diseases, members)
            chances = np.maximum(chances, among / max(2, among.sum()))
        return chances


@dataclass(frozen=True, eq=False, kw_only=True)
class Sampling:
    """One case's sampling. `trials` of None leaves their number to the algorithm.

    `threads` is how many blocks may run at once, if they are large enough for that to pay.
    """

    seed: int = 0
    trials: int | None = None
    threads: int = 1
    suspicions: Suspicions = field(default_factory=Suspicions)

    def generator(self, *block: int) -> np.random.Generator:
        """The random numbers of one block of work, the same wherever it runs."""
        return np.random.default_rng([self.seed, len(block), *block])
