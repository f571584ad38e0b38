"""The figures of a study. Each is small enough to stand alone on a phone."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from kbtools.evaluation.accuracy import Accuracy, Interval
from kbtools.evaluation.calibration import Calibration
from kbtools.evaluation.outcome import Outcome
from kbtools.reports.terminal import printable

_BLUE, _ORANGE, _GREY = "#1f5fa8", "#d55e00", "#9aa4b2"
_CUTOFF_STYLES = {1: (_BLUE, "o"), 5: (_ORANGE, "s")}


def accuracy_plot(systems: dict[str, Accuracy]) -> Figure:
    """Each system's shares in the top 1 and top 5, with their intervals."""
    figure, axes = _panel(4.2, 0.9 + 0.3 * len(systems))
    places = np.arange(len(systems))
    for (cutoff, (colour, marker)), shift in zip(
        _CUTOFF_STYLES.items(), (-0.14, 0.14), strict=True
    ):
        shares, errors = _top_shares(list(systems.values()), cutoff)
        axes.errorbar(
            shares,
            places + shift,
            xerr=errors,
            fmt=marker,
            ms=4,
            color=colour,
            label=f"Top {cutoff}",
        )
    axes.set_yticks(places, list(map(printable, systems)), parse_math=False)
    axes.set(xlim=(0, 1.02), ylim=(len(systems) - 0.5, -0.5), xlabel="Cases")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x", color="#e8ecf2")
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    return figure


def scatter_plot(cases: Sequence[Outcome], baseline: str, system: str) -> Figure:
    """The paper's aggregate scatterplot: each case's ten pairs of probabilities, overlaid."""
    figure, axes = _square(f"Probability by {baseline}", f"Probability by {system}")
    pairs = [own for case in cases if not case.leaked and (own := case.answers[system].pairs)]
    axes.plot(*np.hstack(pairs or [[[], []]]), "o", ms=3, mew=0, alpha=0.45, color=_BLUE)
    return figure


def calibration_plot(calibration: Calibration) -> Figure:
    figure, axes = _square("Probability given to the leader", "Share of leaders that were right")
    bands = [band for band in calibration.bands if band.cases]
    shares = [band.right / band.cases for band in bands]
    errors = _margins(shares, [band.interval for band in bands])
    given = [band.mean_probability or 0 for band in bands]
    axes.errorbar(given, shares, yerr=errors, fmt="o", ms=4, color=_BLUE)
    return figure


def sweep_plot(swept: dict[float, Accuracy], own: Accuracy) -> Figure:
    """Accuracy by the uniform leak. Dashed lines mark that under the knowledge base's leaks."""
    figure, axes = _panel(4.2, 3)
    for cutoff, (colour, marker) in _CUTOFF_STYLES.items():
        shares, errors = _top_shares(list(swept.values()), cutoff)
        axes.errorbar(
            list(swept),
            shares,
            yerr=errors,
            marker=marker,
            ms=4,
            color=colour,
            label=f"Top {cutoff}",
        )
        axes.axhline(own.top[cutoff] / own.cases, color=colour, linestyle="--", linewidth=1)
    axes.set(xscale="log", xlabel="Leak of every finding", ylabel="Cases", ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    return figure


def _panel(width: float, height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height), layout="constrained")
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _square(xlabel: str, ylabel: str) -> tuple[Figure, Axes]:
    figure, axes = _panel(3, 3)
    axes.plot([0, 1], [0, 1], color=_GREY, linewidth=1)
    axes.set_xlabel(xlabel, parse_math=False)
    axes.set_ylabel(ylabel, parse_math=False)
    axes.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.03), aspect="equal")
    axes.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    return figure, axes


def _top_shares(systems: Sequence[Accuracy], cutoff: int) -> tuple[list[float], np.ndarray]:
    shares = [each.top[cutoff] / each.cases for each in systems]
    return shares, _margins(shares, [each.top_interval[cutoff] for each in systems])


def _margins(shares: Sequence[float], intervals: Sequence[Interval | None]) -> np.ndarray:
    return np.asarray(np.abs(np.transpose(np.array(intervals)) - shares))
