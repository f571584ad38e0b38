"""A fit for the terminal."""

from kbtools.model.fitting import Fit
from kbtools.reports.terminal import console, plain_table, printable, tell


def print_fit(fit: Fit) -> None:
    """The cases, each constant before and after, and the loss."""
    left_out = "".join(f" Left out for {why}: {count:,}." for why, count in fit.left_out.items())
    print(
        f"Cases: {fit.cases:,}, of which {fit.well:,} are well and {fit.uncovered:,} have a "
        f"disease that the knowledge base lacks.{left_out}\n"
    )
    rows = [
        [name, f"{value:.2f}", f"{fit.weights[name]:.2f}" if name in fit.weights else "in kb.toml"]
        for name, value in fit.before.items()
    ]
    console().print(
        plain_table(["Constant", "Before", "Fitted"], rows, numbers=["Before", "Fitted"])
    )
    print(
        f"\nLog loss: {fit.loss_before:.3f} before, {fit.loss_after:.3f} after, on the "
        f"{fit.examples:,} examples that were fitted."
    )
    tell(printable(f"Wrote {fit.file}. `kbtools ingest` applies it, and deleting it undoes it."))
    if fit.algorithm != "differential":
        tell(
            f"Only `differential` uses these constants, and the default here is `{fit.algorithm}`. "
            'Set algorithm = "differential" under [kb] in kb.toml.'
        )
