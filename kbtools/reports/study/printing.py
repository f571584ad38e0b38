"""A study's results for the terminal. Without details, nothing of a case's content is shown."""

from collections.abc import Iterable

from kbtools.evaluation.summary import Comparison, Evaluation
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.reports.differential import heading
from kbtools.reports.study import tables
from kbtools.reports.terminal import console, plain_table, printable

_SUMMARY = (
    tables.accuracy,
    tables.covered,
    tables.groups,
    tables.misses,
    tables.wordings,
    tables.leaked,
    tables.wilcoxon,
    tables.calibration,
    tables.well,
    tables.each_of_several,
    tables.last_of_several,
    tables.with_broader,
    tables.correlations,
    tables.sampling_error,
)
_LEFT_OUT = (tables.left_out, tables.misses)
_DETAILS = (
    tables.unresolved,
    tables.confusions,
    tables.case_summaries,
    tables.case_ranks,
    tables.case_correlations,
)


def print_evaluation(result: Evaluation, kb: KnowledgeBase, *, details: bool) -> None:
    print(heading(kb), tables.census(result), sep="\n")
    summary = _LEFT_OUT if result.leave_out else _SUMMARY
    _print(table(result) for table in (*summary, *_DETAILS * details))


def print_comparison(result: Comparison) -> None:
    _print([tables.accuracy(result), tables.wilcoxon(result), tables.correlations(result)])
    if unranked := [f"{name} {n}" for name, each in result.systems.items() if (n := each.unranked)]:
        print(printable(f"\nUnranked cases, each counted as a miss: {', '.join(unranked)}."))


def _print(shown: Iterable[tables.Table]) -> None:
    out = console()
    for table in shown:
        if table.rows:
            out.print(f"\n{printable(table.title)}", style="bold")
            out.print(plain_table(table.headers, table.rows, numbers=table.numbers))
            if table.note:
                out.print(printable(table.note), style="dim")
