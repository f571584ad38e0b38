"""A study as one page: the paper's tables and figures, and what goes beyond them."""

from typing import NamedTuple

from markupsafe import Markup

from kbtools.evaluation.summary import Evaluation
from kbtools.evaluation.tally import SECOND_SEED
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.reports.html import inline_svg, render
from kbtools.reports.study import plots, tables
from kbtools.reports.terminal import printable

_PAPER_FIGURES = {SECOND_SEED: 1, "s-nsi": 2, "s-nitb": 3}


class _Plot(NamedTuple):
    svg: Markup
    caption: str


def study_page(result: Evaluation, kb: KnowledgeBase) -> str:
    sections = (
        _left_out(result)
        if result.leave_out
        else [
            (tables.accuracy(result), _accuracy_plots(result)),
            (tables.covered(result), []),
            (tables.groups(result), []),
            (tables.misses(result), []),
            (tables.wordings(result), []),
            (tables.leaked(result), []),
            (tables.wilcoxon(result), []),
            (tables.correlations(result), _scatter_plots(result)),
            (tables.sampling_error(result), []),
            (tables.calibration(result), _calibration_plots(result)),
            (tables.well(result), []),
            (tables.each_of_several(result), []),
            (tables.last_of_several(result), []),
            (tables.with_broader(result), []),
            (tables.confusions(result), []),
            (tables.case_summaries(result), []),
            (tables.case_ranks(result), []),
            (tables.case_correlations(result), []),
        ]
    )
    page = render(
        "study.html",
        kb=kb,
        result=result,
        census=tables.census(result),
        sections=[(table, figures) for table, figures in sections if table.rows],
    )
    return printable(page)


def _left_out(result: Evaluation) -> list[tuple[tables.Table, list[_Plot]]]:
    shown = (tables.left_out, tables.misses, tables.confusions, tables.case_summaries)
    return [(table(result), []) for table in shown]


def _accuracy_plots(result: Evaluation) -> list[_Plot]:
    own, leaks = result.systems[result.baseline], result.uniform_leaks
    if not own.cases:
        return []
    unswept = {name: each for name, each in result.systems.items() if name not in leaks}
    shown = [_Plot(inline_svg(plots.accuracy_plot(unswept)), "Shares with their 95% intervals.")]
    if leaks:
        figure = plots.sweep_plot({leak: result.systems[name] for name, leak in leaks.items()}, own)
        caption = f"{result.baseline} under a uniform leak. Dashed: under the leaks as they are."
        shown.append(_Plot(inline_svg(figure), caption))
    return shown


def _scatter_plots(result: Evaluation) -> list[_Plot]:
    """The paper's three where the study has them, and otherwise one for each system."""
    systems = [name for name in result.correlations if name not in result.uniform_leaks]
    papers = [name for name in _PAPER_FIGURES if name in systems and result.baseline == "s"]
    return [
        _Plot(
            inline_svg(plots.scatter_plot(result.first_cases, result.baseline, name)),
            f"{name} against {result.baseline}"
            + (f", as the paper's Figure {_PAPER_FIGURES[name]}" if name in papers else "")
            + f". Pooled r = {tables.decimal(result.correlations[name].pooled, 2)}."
            + tables.cut_short(result),
        )
        for name in (papers if len(papers) == len(_PAPER_FIGURES) else systems)
    ]


def _calibration_plots(result: Evaluation) -> list[_Plot]:
    """The baseline's, and that of each other algorithm that is no variant of S or of the leak."""
    return [
        _Plot(inline_svg(plots.calibration_plot(each)), f"{name}: below the line is overconfident.")
        for name, each in result.calibration.items()
        if name == result.baseline or not (name.startswith("s") or name in result.uniform_leaks)
    ]
