"""What a number rests on. Its `basis` is one of four; its `method` says how it was reached."""

from typing import Literal

Basis = Literal["estimated", "counted", "fitted", "derived"]

BASIS_OF_METHOD: dict[str, Basis] = {
    **dict.fromkeys(("given", "frequency", "expected", "updated"), "estimated"),
    **dict.fromkeys(("survey", "published"), "counted"),
    **dict.fromkeys(("subtracted", "repaired", "combined", "restricted", "uniform"), "derived"),
    "borrowed": "derived",
    **dict.fromkeys(("default", "import", "mean", "minimum", "maximum"), "derived"),
}
"""For a number whose source does not state its basis."""


def basis_text(basis: str, source: str | None = None, n: int | None = None) -> str:
    """A basis for people: "counted (our clinic 2026, n = 50)"."""
    details = ", ".join(filter(None, [source, f"n = {n:,}" if n else ""]))
    return f"{basis} ({details})" if details else basis
