"""A fit for the terminal."""

from kbtools.model.fitting import Fit
from kbtools.reports.terminal import console, plain_table, printable, tell

_SUGGESTED = 20


def print_fit(fit: Fit) -> None:
    """The cases, what the fit gains on unseen ones, what moved, and the links added."""
    left_out = "".join(f" Left out for {why}: {count:,}." for why, count in fit.left_out.items())
    print(
        f"Cases: {fit.cases:,}, of which {fit.well:,} are well and {fit.uncovered:,} have a "
        f"disease that the knowledge base lacks.{left_out}"
    )
    held_out = {"Before": fit.held_out_before, "After": fit.held_out_after}
    rows = [
        [
            *(name, f"{each.cases:,}", *(f"{n / each.cases:.1%}" for n in each.top.values())),
            *(f"{each.mrr:.3f}", "–" if each.log_loss is None else f"{each.log_loss:.3f}"),
        ]
        for name, each in held_out.items()
        if each
    ]
    _table("Cross-validated", ["Fit", "N", "Top 1", "Top 5", "MRR", "Log loss"], rows, 1)
    if not rows:
        print("Too few cases to cross-validate.")
    elif fit.ranks_worse:
        print("The fit ranks unseen cases worse than before. Consider deleting its file.")
    if rows and fit.loss_before is not None:
        print(
            "That log loss covers only diseases that the knowledge base has. It may rise as the "
            "weights make room for those that it lacks."
        )
    rows = [
        [m.kind, m.disease, m.finding, f"{m.before:.3g}", f"{m.after:.3g}", f"{m.n:,}"]
        for m in fit.moved
    ]
    counts = ", ".join(f"{count:,} {kind}s" for kind, count in fit.numbers.items())
    _table(
        f"Moved most, of {counts}", ["Kind", "Disease", "Finding", "Before", "After", "n"], rows, 3
    )
    rows = [[s.disease, s.finding, f"{s.having:,} of {s.cases:,}"] for s in fit.suggested]
    title = (
        f"Links and risks that the knowledge base lacked, now added: the surest of {len(rows):,}"
    )
    _table(title, ["Disease", "Finding", "Cases"], rows[:_SUGGESTED], 2)
    if fit.loss_before is not None:
        _constants(fit)
    tell(printable(f"Wrote {fit.file}. `kbtools ingest` applies it, and deleting it undoes it."))


def _table(title: str, headers: list[str], rows: list[list[str]], texts: int) -> None:
    if rows:
        console().print(f"\n{title}", style="bold")
        console().print(plain_table(headers, rows, numbers=headers[texts:]))


def _constants(fit: Fit) -> None:
    rows = [
        [name, f"{value:.2f}", f"{fit.weights[name]:.2f}" if name in fit.weights else "in kb.toml"]
        for name, value in fit.before.items()
    ]
    _table("Weights", ["Constant", "Before", "Fitted"], rows, 1)
    print(
        f"\nLog loss: {fit.loss_before:.3f} before, {fit.loss_after:.3f} after, on the "
        f"{fit.examples:,} examples that were fitted."
    )
    if fit.algorithm != "differential":
        tell(
            f"Only `differential` uses these constants, and the default here is `{fit.algorithm}`. "
            'Set algorithm = "differential" under [kb] in kb.toml.'
        )
