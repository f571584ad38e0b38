"""A study of the incomplete-evidence strategies as one page, with the paper's figures."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from kbtools.incomplete.bayes_net import BayesNet
from kbtools.incomplete.printing import cut_sentences, figure, order_sentences
from kbtools.incomplete.study.experiment import PERCENTS, Plan
from kbtools.incomplete.study.summary import StudyResult
from kbtools.reports.html import inline_svg, render

_STYLES = {
    "bn": ("Bayesian network", "#0072b2", "o"),
    "lazy": ("Lazy SVM", "#009e73", "s"),
    "impute": ("SVM with imputation", "#d55e00", "^"),
}
_PANELS_ACROSS = 3


def study_page(result: StudyResult, net: BayesNet, name: str) -> str:
    times = result.times.assign(paper_minutes=paper_minutes(result.times, len(net.variables)))
    return render(
        "net_study.html",
        "kbtools.incomplete.study",
        name=name,
        variables=len(net.variables),
        arcs=len(net.arcs),
        plan=result.plan,
        order=order_sentences(result),
        cuts=cut_sentences(result),
        labels={method: style[0] for method, style in _STYLES.items()},
        errors=result.errors.pivot(index="observed", columns=["size", "method"], values="mse"),
        times=times.to_dict("records"),
        error_figure=inline_svg(_error_figure(result)),
        time_figure=inline_svg(_time_figure(times, result.plan)),
        entry_figure=inline_svg(_entry_figure(net)),
        figure=figure,
    )


def paper_minutes(times: pd.DataFrame, variables: int) -> "pd.Series[float]":
    """CPU minutes for one sample with all the paper's queries, projected from mean times."""
    queries = Plan().queries
    models = np.where(times["method"] == "bn", 1, min(variables, queries))
    answering = times["query_seconds"] * queries * len(PERCENTS)
    minutes: pd.Series[float] = (times["training_seconds"] * models + answering) / 60
    return minutes


def _error_figure(result: StudyResult) -> Figure:
    sizes = result.plan.sizes
    across, down = min(len(sizes), _PANELS_ACROSS), -(-len(sizes) // _PANELS_ACROSS)
    page = Figure(figsize=(max(6, 3.3 * across), 3.4 * down), layout="constrained")
    panels = page.subplots(down, across, sharey=True, squeeze=False)
    for panel, size in zip(panels.flat, sizes, strict=False):
        for method in result.plan.methods:
            label, colour, marker = _STYLES[method]
            own = result.errors[
                (result.errors["size"] == size) & (result.errors["method"] == method)
            ]
            shares, mse, margin = own["observed"], own["mse"], own["stderr"].fillna(0)
            panel.plot(shares, mse, color=colour, marker=marker, markersize=4, label=label)
            panel.fill_between(shares, mse - margin, mse + margin, color=colour, alpha=0.15, lw=0)
        panel.set(title=f"{size:,} training cases", xlabel="Predictors observed (%)")
        panel.spines[["top", "right"]].set_visible(False)
    for panel in panels.flat[len(sizes) :]:
        panel.remove()
    panels[0, 0].set(ylabel="Mean squared error", ylim=(0, None))
    legend = panels[0, 0].get_legend_handles_labels()
    page.legend(*legend, loc="outside upper center", ncols=3, frameon=False)
    return page


def _time_figure(times: pd.DataFrame, plan: Plan) -> Figure:
    page = Figure(figsize=(6.5, 2.8), layout="constrained")
    panel = page.subplots()
    groups, width = np.arange(len(plan.sizes)), 0.8 / len(plan.methods)
    for position, method in enumerate(plan.methods):
        label, colour, _ = _STYLES[method]
        minutes = times.loc[times["method"] == method, "paper_minutes"]
        bars = panel.bar(
            groups + (position + 0.5) * width, minutes, width, color=colour, label=label
        )
        panel.bar_label(bars, fmt="%.2f", fontsize=8)
    panel.set_xticks(groups + 0.4, [f"{size:,} cases" for size in plan.sizes])
    panel.set(ylabel="CPU minutes")
    panel.spines[["top", "right"]].set_visible(False)
    page.legend(loc="outside upper center", ncols=3, frameon=False)
    return page


def _entry_figure(net: BayesNet) -> Figure:
    page = Figure(figsize=(6.5, 2.6), layout="constrained")
    panel = page.subplots()
    entries = np.concatenate([table.ravel() for table in net.tables])
    # Round probabilities sit on the edges, where the last digit would choose their bar.
    counts = np.bincount((entries * 20).round(6).astype(int).clip(max=19), minlength=20)
    panel.bar(np.arange(20) / 20, 100 * counts / len(entries), 0.047, align="edge", color="#566173")
    panel.set(xlabel="P(state | parents)", ylabel="Entries (%)", xlim=(0, 1))
    panel.spines[["top", "right"]].set_visible(False)
    return page
