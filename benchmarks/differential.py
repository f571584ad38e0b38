"""Ranking against reading, at 1,300 diseases or more."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import Targets, reference_data
from kbtools import KnowledgeBase, MappedCase, Project, read_cases

DISEASES = 1300
_BY_DISEASE = ("links", "risks", "priors", "causes")


def enlarged(kb: KnowledgeBase, count: int) -> KnowledgeBase:
    """With copies of diseases, each lacking a third of its links, until there are so many.

    The copies crowd the same findings, which is harder than a knowledge base that grows apart.
    """
    generator, added = np.random.default_rng(0), max(0, count - len(kb.diseases))
    originals = np.resize(kb.diseases["id"].to_numpy(), added)
    copies = pd.DataFrame({"original": originals, "copy": [f"copy-{n}" for n in range(added)]})

    def copied(table: pd.DataFrame, key: str) -> pd.DataFrame:
        rows = table.merge(copies, left_on=key, right_on="original")
        return rows.assign(**{key: rows["copy"]})[table.columns]

    tables = {name: copied(getattr(kb, name), "disease") for name in _BY_DISEASE}
    tables["links"] = tables["links"][generator.random(len(tables["links"])) > 1 / 3]
    tables["diseases"] = copied(kb.diseases, "id").assign(name=lambda t: t["id"], mondo="")
    return replace(
        kb, **{n: pd.concat([getattr(kb, n), t], ignore_index=True) for n, t in tables.items()}
    )


def cpu_seconds(work: Callable[[], object]) -> float:
    """The least of three calls, after one that builds what is kept."""
    work()
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def ranking(data: Path) -> None:
    kb = enlarged(Project.starter().kb, DISEASES)
    project, table = Project.of(kb), Targets(f"The differential, at {kb.size}")
    for name, path in {"vignette": "vignettes/tune.jsonl", "outside case": "cases/tune"}.items():
        cases = list(read_cases([data / path]))[::2]
        mapped = [case for case in project.map_case(cases) if isinstance(case, MappedCase)]
        reading = cpu_seconds(lambda cases=cases: project.map_case(cases)) / len(cases)
        ranked = cpu_seconds(lambda m=mapped: project.diagnose(m, "differential")) / len(mapped)
        table.at_most(f"Ranking one {name}, against reading it", ranked * 1e3, reading * 1e3, "ms")


if __name__ == "__main__":
    ranking(reference_data())
