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
_TABLES = (
    *(tables.accuracy, tables.covered, tables.groups, tables.misses, tables.wordings),
    *(tables.unresolved, tables.leaked, tables.wilcoxon, tables.correlations),
    *(tables.sampling_error, tables.calibration, tables.well, tables.each_of_several),
    *(tables.last_of_several, tables.with_broader, tables.confusions, tables.case_summaries),
    *(tables.case_ranks, tables.case_correlations),
)
_LEFT_OUT = (tables.left_out, tables.misses, tables.confusions, tables.case_summaries)


class _Plot(NamedTuple):
    svg: Markup
    caption: str


class Section(NamedTuple):
    table: tables.Table
    plots: list[_Plot]


def study_sections(result: Evaluation) -> dict[str, Section]:
    """The parts of the report that have anything to show, each under a name such as `accuracy`."""
    drawn = {
        tables.accuracy: _accuracy_plots,
        tables.correlations: _scatter_plots,
        tables.calibration: _calibration_plots,
    }
    return {
        make.__name__: Section(table, drawn[make](result) if make in drawn else [])
        for make in (_LEFT_OUT if result.leave_out else _TABLES)
        if (table := make(result)).rows
    }


def study_page(result: Evaluation, kb: KnowledgeBase) -> str:
    """The report, as one HTML page that needs no other file."""
    sections = list(study_sections(result).values())
    census = tables.census(result)
    return printable(render("study.html", kb=kb, result=result, census=census, sections=sections))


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
