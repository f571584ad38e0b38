"""What `fit` returns."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Fit:
    """Constants learned from `cases`, and the `file` that holds them for the next ingest.

    `uncovered` cases have a disease that the knowledge base lacks, and `left_out` counts unused
    ones by the reason. `weights` lacks the constants that kb.toml sets, which `before` has too.
    The losses are means over the `examples` that the cases gave, the very ones that were fitted.
    `algorithm` is the knowledge base's default: only `differential` uses the constants.
    """

    file: Path
    algorithm: str
    cases: int
    well: int
    uncovered: int
    left_out: dict[str, int]
    examples: int
    before: dict[str, float]
    weights: dict[str, float]
    loss_before: float
    loss_after: float
