"""The study's statistics for a table of ranks from any systems."""

from pathlib import Path

from kbtools.evaluation.summary import Comparison, compare_correlations, compare_ranks
from kbtools.formats.results.rank_table import read_correlations, read_ranks
from kbtools.workflows.study.plan import find_baseline


def compare(
    table: Path | str, *, baseline: str | None = None, correlations: bool = False
) -> Comparison:
    """Top-k counts and Wilcoxon tests for a CSV with a `case` column and one for each system.

    `baseline` is the first system by default. With `correlations`, the cells are correlations,
    as in the paper's Table 5, and the tests are paired t tests.
    """
    values = (read_correlations if correlations else read_ranks)(Path(table))
    chosen = find_baseline(baseline, list(values.columns))
    if correlations:
        return compare_correlations(values, chosen, pooled={})
    return compare_ranks(values, chosen)
