"""A study's results as titled tables of text, which the terminal and the page both show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from kbtools.evaluation.accuracy import CUTOFFS, Accuracy, Interval, share_interval
from kbtools.evaluation.outcome import Answer, Outcome
from kbtools.evaluation.significance import LEVEL
from kbtools.evaluation.summary import Comparison, Evaluation
from kbtools.evaluation.tally import SECOND_SEED
from kbtools.model.case import NO_DISEASE

_UNRESOLVED_SHOWN = 50


@dataclass(frozen=True)
class Figure:
    """A number, and what qualifies it: an interval, say."""

    value: str
    aside: str = ""

    def __str__(self) -> str:
        return f"{self.value} {self.aside}".strip()


Cell = str | Figure
"""Text stands to the left of its column, and a figure to the right."""


@dataclass(frozen=True)
class Table:
    """`paper` is the table of Middleton et al. that this one repeats."""

    title: str
    note: str
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    paper: str = ""

    @property
    def numbers(self) -> list[str]:
        """The headers of the columns that hold figures."""
        first = zip(self.headers, self.rows[0], strict=True)
        return [header for header, cell in first if isinstance(cell, Figure)]


def count(number: int | None) -> Figure:
    return Figure("–" if number is None else f"{number:,}")


def decimal(number: float | None, places: int = 3) -> Figure:
    return Figure("–" if number is None else f"{number:.{places}f}")


def share(part: int, whole: int, interval: Interval | None) -> Figure:
    """As "13 (57%, 37–74)"."""
    if not interval:
        return Figure("–")
    low, high = (f"{100 * end:.0f}" for end in interval)
    return Figure(f"{part:,}", f"({part / whole:.0%}, {low}–{high})")


def _p_value(p: float | None) -> Figure:
    return Figure("<0.0001") if p is not None and p < 1e-4 else decimal(p, 4)


def _accuracy_table(
    title: str, note: str, systems: Mapping[str, Accuracy], paper: str = ""
) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            count(each.cases),
            *(share(each.top[k], each.cases, each.top_interval[k]) for k in CUTOFFS),
            Figure(
                decimal(each.mrr).value,
                "({:.2f}–{:.2f})".format(*each.mrr_interval) if each.mrr_interval else "",
            ),
        ]
        for name, each in systems.items()
        if each.cases
    ]
    return Table(title, note, ["System", "N", *(f"Top {k}" for k in CUTOFFS), "MRR"], rows, paper)


def accuracy(result: Comparison) -> Table:
    note = "Cases, then their share and its 95% interval. MRR is the mean reciprocal rank."
    return _accuracy_table("Rank of the reference diagnosis", note, result.systems, "Table 3")


def covered(result: Evaluation) -> Table:
    """Left empty where it would repeat the table of all cases."""
    is_whole = result.coverage.count == result.coverage.cases
    note = (
        "The cases whose disease the knowledge base has. The table above counts the rest as misses."
    )
    return _accuracy_table("Covered cases only", note, {} if is_whole else result.covered)


def groups(result: Evaluation) -> Table:
    each = {
        f"{group}: {name}": accuracy
        for group, systems in result.groups.items()
        for name, accuracy in systems.items()
    }
    return _accuracy_table(f"By {result.by}", "", each)


def wordings(result: Evaluation) -> Table:
    """Left empty where there are only references, and all are resolved."""
    rows: list[list[Cell]] = [
        [name, *map(count, (each.written, each.unresolved, each.omitted))]
        for name, each in result.wordings.items()
        if each.unresolved or len(result.wordings) > 1
    ]
    note = "After `--out FOLDER`, `kbtools map-case FOLDER/unresolved.jsonl --review` settles them."
    headers = ["From", "Diagnoses", "Unresolved", "Cases omitted"]
    return Table("Diagnoses as written", note, headers, rows)


def unresolved(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [text, name, count(times)]
        for name, texts in result.unresolved.items()
        for text, times in islice(texts.items(), _UNRESOLVED_SHOWN)
    ]
    is_cut = len(rows) < sum(map(len, result.unresolved.values()))
    note = "These match no disease of the knowledge base."
    note += f" The {_UNRESOLVED_SHOWN} commonest from each source." * is_cut
    return Table("Unresolved diagnoses", note, ["As written", "From", "Times"], rows)


def well(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [name, count(each.cases), share(each.count, each.cases, each.interval)]
        for name, each in result.well.items()
    ]
    return Table("Well patients", "", ["System", "N", "No disease at 0.5 or more"], rows)


def left_out(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            count(each.cases),
            *(
                share(band.cases, each.cases, share_interval(band.cases, each.cases))
                for band in (each.confident, each.likely)
            ),
        ]
        for name, each in result.calibration.items()
    ]
    note = "Each case was ranked without its own disease's lineage, so every leader is wrong."
    headers = ["System", "N", "Leader above 0.9", "At 0.5 or more"]
    return Table("With the right disease left out", note, headers, rows)


def leaked(result: Evaluation) -> Table:
    note = (
        "The knowledge base cites these cases' own publications for their diseases, so they "
        "flatter it. They count in no other statistic."
    )
    return _accuracy_table("Leaked cases", note, result.leaked)


def with_broader(result: Evaluation) -> Table:
    note = "The better of the ranks of the reference and of its broader diagnosis."
    return _accuracy_table("If a broader diagnosis counts", note, result.with_broader)


def each_of_several(result: Evaluation) -> Table:
    note = "N counts diagnoses. Each is ranked with the case's other diagnoses set aside."
    each = {name: several.each for name, several in result.several.items()}
    return _accuracy_table("Cases with several diagnoses: each diagnosis", note, each)


def last_of_several(result: Evaluation) -> Table:
    note = "N counts cases, each at the worst rank among its diagnoses."
    last = {name: several.last for name, several in result.several.items()}
    return _accuracy_table("Cases with several diagnoses: all of them", note, last)


def misses(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [
            miss.kind.capitalize(),
            miss.system or "all",
            count(miss.cases),
            ", ".join([*miss.examples, *["…"] * (miss.cases > len(miss.examples))]),
        ]
        for miss in result.misses
    ]
    note = "Each of these diagnoses counts as a miss."
    return Table("References without a rank", note, ["Why", "System", "Cases", "Which"], rows)


def wilcoxon(result: Comparison) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            *(decimal(test.t, 1), count(test.n), _p_value(test.p)),
            *(count(test.better), count(test.worse), count(test.critical)),
            "differs" if test.p < LEVEL else "not shown to differ",
        ]
        for name, test in result.wilcoxon.items()
    ]
    note = (
        "Two-sided, over the n cases where the ranks differ; unranked is worse than any rank. "
        "The p values are not corrected for the number of tests."
    )
    headers = ["System", "T", "n", "p", "Better", "Worse", "Critical T", f"At {LEVEL}"]
    return Table(
        f"Wilcoxon signed-rank tests against {result.baseline}", note, headers, rows, "Table 4"
    )


def correlations(result: Comparison) -> Table:
    if isinstance(result, Evaluation):
        title = f"Correlation of probabilities with {result.baseline}"
        note, against = f"Over the ten leading diseases of {result.baseline}. ", SECOND_SEED
    else:
        title, note, against = "Correlations", "", result.baseline
    headers = ["System", "Cases", "Mean r", "Pooled r"]
    rows: dict[str, list[Cell]] = {
        name: [name, count(each.cases), decimal(each.mean), decimal(each.pooled)]
        for name, each in result.correlations.items()
    }
    if result.t_tests:
        note += f"Two-tailed paired t tests set each case's r against that of {against}."
        headers += ["t", "p", f"At {LEVEL}"]
        rows[against] += [Figure(""), Figure(""), ""]
    for name, test in result.t_tests.items():
        verdict = "differs" if test.p is not None and test.p < LEVEL else "not shown to differ"
        rows[name] += [decimal(test.t, 2), _p_value(test.p), verdict]
    return Table(title, note.strip(), headers, list(rows.values()), "Table 5")


def calibration(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            count(each.confident.cases),
            share(each.confident.right, each.confident.cases, each.confident.interval),
            Figure(f"{each.sure_and_wrong:.1%}"),
            Figure("–" if each.right_and_likely is None else f"{each.right_and_likely:.0%}"),
            *(decimal(each.brier), decimal(each.gap)),
        ]
        for name, each in result.calibration.items()
    ]
    note = (
        "How often the leading disease is given more than 0.9, and is then right; the share of all "
        "cases that are so sure and wrong; the share of right leaders that have 0.5 or more. The "
        "Brier score and the calibration error (ECE) are of every leader; lower is better."
    )
    headers = ["System", "Above 0.9", "Right", "Sure and wrong", "Right at 0.5", "Brier", "ECE"]
    return Table("Calibration", note, headers, rows)


def sampling_error(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [name, count(each.cases), *map(decimal, (each.median, each.mean, each.worst))]
        for name, each in result.sampling_error.items()
    ]
    note = "A case's error is the largest in any disease, where exact inference is within reach."
    headers = ["System", "Cases", "Median", "Mean", "Worst"]
    return Table("Error against the exact posterior", note, headers, rows)


def confusions(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [each.reference, each.leader, count(each.cases)]
        for each in result.confusions[result.baseline]
    ]
    headers = ["Reference", "Ranked first instead", "Cases"]
    return Table(f"Commonest confusions of {result.baseline}", "", headers, rows)


def case_summaries(result: Evaluation) -> Table:
    cases = result.first_cases
    counts = [(case.present, case.absent, case.unmapped) for case in cases]
    rows: list[list[Cell]] = [
        [_label(case), _diagnoses(case), *map(count, own)]
        for case, own in zip(cases, counts, strict=True)
    ]
    rows.append(["Mean", "", *(decimal(fmean(column), 1) for column in zip(*counts, strict=True))])
    note = "Findings present and absent, and phrases that were not used." + cut_short(result)
    headers = ["Case", "Reference diagnosis", "Present", "Absent", "Unused"]
    return Table("Cases", note, headers, rows, "Table 1")


def case_ranks(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [_label(case), *(_ranks(case, answer) for answer in case.answers.values())]
        for case in result.first_cases
    ]
    note = "A slash parts several diagnoses, and a dash is unranked. "
    note += "The rank of a broader diagnosis is in parentheses." + cut_short(result)
    return Table("Ranks by case", note, ["Case", *result.systems], rows, "Table 2")


def case_correlations(result: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [_label(case), *(decimal(case.answers[name].r, 2) for name in result.correlations)]
        for case in result.first_cases
        if result.correlations
    ]
    note = f"r({result.baseline}, system). A dash is undefined." + cut_short(result)
    return Table("Correlations by case", note, ["Case", *result.correlations], rows, "Table 5")


def _label(case: Outcome) -> str:
    return f"{case.case} (leaked)" if case.leaked else case.case


def _diagnoses(case: Outcome) -> str:
    names = [*case.diagnoses, *(f"{name} (not in the knowledge base)" for name in case.unknown)]
    return "; ".join(names or [NO_DISEASE] * case.well) + "".join(
        f" (broader: {name})" for name in case.broader
    )


def _ranks(case: Outcome, answer: Answer) -> Figure:
    if answer.failure:
        return Figure("failed")
    lacking = len(case.diagnoses) + len(case.unknown) - len(answer.ranks)
    ranks = "/".join(str(rank or "–") for rank in answer.ranks + [None] * lacking)
    return Figure(ranks, f"({answer.broader_rank or '–'})" if case.broader else "")


def cut_short(result: Evaluation) -> str:
    listed = len(result.first_cases)
    whole = len(result.ranks) + leaked_cases(result) + result.well_patients
    return f" The first {listed} of {whole:,}: cases.csv has them all." * (listed < whole)


def leaked_cases(result: Evaluation) -> int:
    return result.leaked[result.baseline].cases if result.leaked else 0


def census(result: Evaluation) -> str:
    """How many cases there were, and what became of each."""
    parts = {
        "scored": len(result.ranks),
        "well": result.well_patients,
        "leaked and reported apart": leaked_cases(result),
        "left out for having no reference": result.without_reference,
    }
    listed = ", ".join(f"{n:,} {what}" for what, n in parts.items() if n or what == "scored")
    had = result.coverage
    coverage = f" Coverage: {share(had.count, had.cases, had.interval)}." if had.cases else ""
    return f"Cases: {listed}.{coverage} Seed {result.seed}."
