"""What `fit` returns."""

from dataclasses import dataclass
from pathlib import Path

NUMBERS = {"kind": "str", "disease": "str", "finding": "str", "sex": "str", "age_band": "str"} | {
    "before": "float",
    "value": "float",
    "n": "int",
}
"""The columns of a table of fitted numbers. A kind is link, risk, leak or prior.

A link or a risk that the fit added was 0 `before`.
"""


@dataclass(frozen=True)
class Moved:
    """A link, risk, leak or prior, before and after `n` cases."""

    kind: str
    disease: str
    finding: str
    before: float
    after: float
    n: int


@dataclass(frozen=True)
class Suggested:
    """A link or risk that the fit added: so many of the disease's cases have the finding."""

    disease: str
    finding: str
    having: int
    cases: int


@dataclass(frozen=True, kw_only=True)
class HeldOut:
    """Cases ranked by fits that did not see them. An algorithm of scores has no `log_loss`."""

    cases: int
    top: dict[int, int]
    mrr: float
    log_loss: float | None


@dataclass(frozen=True, kw_only=True)
class Fit:
    """Numbers learned from `cases`, and the `file` that holds them for the next ingest.

    `uncovered` cases have a disease that the knowledge base lacks, and `left_out` counts unused
    ones by the reason. `weights` lacks the constants that kb.toml sets, which `before` has too.
    `algorithm` is the knowledge base's default: only `differential` uses the constants.
    The losses are means over the `examples` that the cases gave, the very ones that were fitted;
    they are None unless weights were learned. `numbers` counts those of each kind.
    `ranks_worse` says that the held-out cases' ranks fell by more than chance.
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
    loss_before: float | None
    loss_after: float | None
    numbers: dict[str, int]
    moved: tuple[Moved, ...]
    suggested: tuple[Suggested, ...]
    held_out_before: HeldOut | None
    held_out_after: HeldOut | None
    ranks_worse: bool
