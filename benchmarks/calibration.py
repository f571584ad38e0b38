"""How far the starter's default answer can be believed, on the sets of cases that are named.

python -m benchmarks.calibration --vignettes FILE --outside FILE... --patients FILE...

All are JSON lines. A patient's kind (well, routine, two, known, emergency) is its `kind`, or else
the start of its id. Only counts are printed, so held-out cases stay unseen.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from kbtools import CaseFailure, Diagnosis, Project
from kbtools.evaluation.accuracy import share_interval


def line(label: str, count: int, total: int, target: str = "") -> None:
    interval = share_interval(count, total)
    share = f"{count / total:6.1%} ({interval[0]:.0%} to {interval[1]:.0%})" if interval else ""
    print(f"  {label:<52}{count:>4} of {total:<4} {share:<24}{target}")


def outside(project: Project, files: list[Path]) -> None:
    study = project.evaluate(files, algorithms="differential")
    each, ranks = study.calibration["differential"], study.systems["differential"]
    sure, right = each.confident, sum(band.right for band in each.bands)
    print("Outside cases, pooled, whether or not the knowledge base has the disease")
    line("Covered", study.coverage.count, study.coverage.cases)
    line("First", ranks.top[1], ranks.cases)
    line("In the first five", ranks.top[5], ranks.cases)
    line("A leader at 0.9 or more is right", sure.right, sure.cases, "at least 80%")
    line("Sure and wrong", sure.cases - sure.right, each.cases, "at most 3%")
    line("A right leader has 0.5 or more", each.likely.right, right, "at least 40%")
    print(f"  {'Calibration error':<52}{each.gap:<37.3f}at most 0.10")


def vignettes(project: Project, file: Path) -> None:
    print("Vignettes of one disease")
    systems = project.evaluate(file, algorithms="differential,tb").systems
    for cutoff in (1, 5):
        ours, peer = systems["differential"], systems["tb"]
        line(f"In the first {cutoff}", ours.top[cutoff], ours.cases, f"tb: {peer.top[cutoff]}")
    results = project.diagnose(file, "differential")
    seconds = sum(len(likely(result)) > 1 for result in results)
    line("A second disease at 0.5 or more", seconds, len(results), "at most 5%")
    study = project.evaluate(file, algorithms="differential", leave_out=True)
    each = study.calibration["differential"]
    line("Left out: a wrong one at 0.9 or more", each.confident.cases, each.cases, "at most 3%")
    line("Left out: a wrong one at 0.5 or more", each.likely.cases, each.cases, "at most 20%")


def patients(project: Project, file: Path) -> None:
    records = [json.loads(text) for text in file.read_text("utf-8").splitlines() if text.strip()]
    kinds = [record.pop("kind", None) or record["id"].split("-")[0] for record in records]
    results = project.diagnose(records, "differential")

    def count(label: str, wanted: str, holds, target: str = "", *, failure: bool = False) -> None:
        own = [each for each, kind in zip(results, kinds, strict=True) if kind in wanted.split()]
        hits = [failure if isinstance(each, CaseFailure) else holds(each) for each in own]
        if hits:
            line(label, int(np.sum(hits)), len(hits), target)

    print(f"Patients of {Path(*file.parts[-2:])}")
    count("Well: no disease at 0.5 or more", "well", lambda r: r.no_disease >= 0.5, "at least 90%")
    count("Two diseases: both at 0.5 or more", "two", has_all, "at least 85%")
    count(
        "Well or routine: a danger is flagged",
        "well routine",
        lambda r: bool(r.dangers),
        "at most 10%",
    )
    count("Routine or known: first", "routine known", lambda r: r.reference_rank == 1)
    count("Emergency: in the knowledge base", "emergency", lambda r: bool(r.references[0].disease))
    count("Emergency: in the first three", "emergency", lambda r: (r.reference_rank or 4) <= 3)
    count("Emergency: its own danger is flagged", "emergency", is_flagged)


def likely(result: Diagnosis | CaseFailure) -> list[set[str]]:
    """The rows at 0.5 or more, each as the diseases of its lineage that have as much."""
    rows = [] if isinstance(result, CaseFailure) else result.ranking
    return [
        {each.disease for each in (row, *row.broader, *row.subtypes) if each.probability >= 0.5}
        for row in rows
        if row.probability >= 0.5
    ]


def has_all(result: Diagnosis) -> bool:
    return {each.disease for each in result.references} <= set().union(*likely(result))


def is_flagged(result: Diagnosis) -> bool:
    """The reference is a danger, or a row that it is the broader disease of."""
    flagged = {danger.disease for danger in result.dangers}
    flagged |= {
        each.disease for row in result.ranking if row.disease in flagged for each in row.broader
    }
    return result.references[0].disease in flagged


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vignettes", type=Path)
    parser.add_argument("--outside", type=Path, nargs="+")
    parser.add_argument("--patients", type=Path, nargs="+", default=[])
    parser.add_argument("--project", type=Path, help="in place of the starter")
    asked = parser.parse_args()
    project = Project(asked.project) if asked.project else Project.starter()
    if asked.outside:
        outside(project, asked.outside)
    if asked.vignettes:
        vignettes(project, asked.vignettes)
    for file in asked.patients:
        patients(project, file)


if __name__ == "__main__":
    main()
