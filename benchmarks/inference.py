"""Speed and error of every algorithm on the oracle network, and how the time grows."""

import statistics
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import KBTOOLS, Targets, median_run, reference_data, run, seconds
from benchmarks.inference_oracle import Oracle, Timed, timed
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.workflows.curation.build import build_kb
from kbtools.workflows.diagnosis.diagnose import Diagnoser
from kbtools.workflows.study.simulate import simulate

SEEDS = range(3)
TRAP_SEEDS = range(30)
"""The traps have six sampled marginals in all, so their coverage takes more seeds to measure."""


def times(runs: list[Timed]) -> list[float]:
    return [run.seconds for run in runs]


def paper_algorithms(oracle: Oracle) -> None:
    targets = Targets("The paper's algorithms, on the oracle's 30 cases")
    for algorithm, limit in (("tb", 5), ("itb", 20), ("s", 300)):
        slowest = 1e3 * max(times(oracle.run(algorithm)))
        targets.at_most(f"`{algorithm}`, slowest case", slowest, limit, "ms")
    for algorithm in ("s", "s-nsi", "s-nitb", "s-mbs"):
        by_seed = [oracle.run(algorithm, seed=seed) for seed in SEEDS]
        runs = [run for runs in by_seed for run in runs]
        errors = np.concatenate([oracle.errors(runs).max(axis=1) for runs in by_seed])
        covered = np.concatenate([oracle.covered(runs) for runs in by_seed])
        warned = np.array([bool(run.posterior.warnings) for run in runs])
        targets.row(
            f"`{algorithm}`, a case's largest error, {len(SEEDS)} seeds",
            f"median {np.median(errors):.3f}, worst {errors.max():.2f}; {warned.sum()} of "
            f"{len(runs)} runs warned, worst of the rest {errors[~warned].max(initial=0):.3f}; "
            f"intervals cover {covered.mean():.1%}; {1e3 * statistics.median(times(runs)):.0f} ms",
        )


def exact(oracle: Oracle, traps: Oracle, store: Path) -> None:
    targets = Targets("Exact inference")
    for name, source in (("oracle", oracle), ("traps", traps)):
        runs = source.run("exact")
        off = np.abs([run.posterior.log_evidence for run in runs] - source.log_evidence).max()
        targets.at_most(f"Largest error of a marginal, {name}", source.errors(runs).max(), 1e-9)
        targets.at_most(f"Largest error of the log evidence, {name}", off, 1e-9)
    targets.at_most("Median case", statistics.median(times(oracle.run("exact"))), 0.1, "s")
    diagnoser = Diagnoser(oracle.kb, algorithms="exact")
    for noise, kind in ((1, "with"), (0, "without")):
        cases = list(simulate(oracle.kb, cases=50, positives=24, noise=noise))
        taken = [timed(diagnoser, case).seconds for case in cases]
        label = f"24 positives, 50 simulated cases {kind} stray findings"
        targets.row(f"{label}: median", f"{statistics.median(taken):.2g} s")
        targets.at_most(f"{label}: slowest", max(taken), 1, "s")
        hardest = cases[int(np.argmax(taken))]
        findings = "--present", ";".join(hardest.positive), "--absent", ";".join(hardest.negative)
        whole = run(KBTOOLS, "diagnose", "--db", store, "--algorithm", "exact", *findings)
        targets.at_most("The slowest as a whole command: memory", whole.megabytes, 2000, "MB")


def mcmc(oracle: Oracle, traps: Oracle) -> None:
    targets = Targets("MCMC")
    for name, source, seeds in (("oracle", oracle, SEEDS), ("traps", traps, TRAP_SEEDS)):
        by_seed = [source.run("mcmc", seed=seed) for seed in seeds]
        worst = max(source.errors(runs).max() for runs in by_seed)
        covered = np.concatenate([source.covered(runs) for runs in by_seed])
        targets.at_most(f"Largest error, {name}, {len(seeds)} seeds", worst, 0.03)
        label = f"95% intervals that cover the truth, of {len(covered):,}"
        targets.at_least(label, 100 * covered.mean(), 90, "%")
        targets.row("Median case", f"{statistics.median(times(by_seed[0])):.2g} s")
    cases = [
        case
        for seed, (positives, diseases) in enumerate([(40, None), (50, None), (60, None), (60, 8)])
        for case in simulate(oracle.kb, cases=5, seed=seed, positives=positives, diseases=diseases)
    ]
    first, second = (
        [timed(Diagnoser(oracle.kb, algorithms="mcmc", seed=seed), case) for case in cases]
        for seed in (1, 2)
    )
    apart = np.abs(
        [a.posterior.values - b.posterior.values for a, b in zip(first, second, strict=True)]
    )
    label = f"40 to 60 positives, {len(cases)} cases of up to 8 diseases"
    targets.at_most(f"{label}: largest gap between two seeds", apart.max(), 0.05)
    targets.at_most(f"{label}: slowest", max(times(first + second)), 1, "s")


def tenfold(folder: Path, into: Path) -> KnowledgeBase:
    """Ten diseases for each, with a tenth of its prior and its own shuffle of the probabilities."""
    diseases, links = (pd.read_csv(folder / f"{name}.csv") for name in ("diseases", "links"))
    generator = np.random.default_rng(0)
    pd.concat(
        diseases.assign(
            id=diseases.id + f"-{n}", name=diseases.name + f"-{n}", prior=diseases.prior / 10
        )
        for n in range(10)
    ).to_csv(into / "diseases.csv", index=False)
    pd.concat(
        links.assign(
            disease=links.disease + f"-{n}",
            probability=links.groupby("disease").probability.transform(generator.permutation),
        )
        for n in range(10)
    ).to_csv(into / "links.csv", index=False)
    (into / "findings.csv").write_bytes((folder / "findings.csv").read_bytes())
    return build_kb(into)


def growth(oracle: Oracle, scratch: Path) -> None:
    targets = Targets("Ten times the diseases (5,340), on the same findings: the median case")
    larger, cases = tenfold(oracle.folder, scratch), oracle.cases[2::6]
    for algorithm in ("tb", "itb", "s", "mcmc", "auto"):
        small, large = (
            1e3 * statistics.median(timed(diagnoser, case).seconds for case in cases)
            for diagnoser in (Diagnoser(kb, algorithms=algorithm) for kb in (oracle.kb, larger))
        )
        targets.row(f"`{algorithm}`", f"{small:,.1f} to {large:,.1f} ms: {large / small:.1f}×")
    targets = Targets("Ten times the cases")
    for algorithm, repeats in (("tb", 100), ("auto", 1)):
        diagnoser = Diagnoser(oracle.kb, algorithms=algorithm)
        few, many = (
            seconds(lambda: sum(1 for _ in diagnoser.run(oracle.cases * n)))  # noqa: B023
            for n in (repeats, 10 * repeats)
        )
        count = repeats * len(oracle.cases)
        label = f"`{algorithm}`, {count:,} to {10 * count:,} cases"
        targets.row(label, f"{few:.2g} to {many:.3g} s: {many / few:.1f}×")


def commands(oracle: Oracle, store: Path) -> None:
    targets = Targets("Whole commands")
    diagnose = KBTOOLS, "diagnose", "--db", store
    lines = (oracle.folder / "cases.jsonl").read_text().splitlines(keepends=True)
    file = store.with_name("cases.jsonl")
    file.write_text(lines[len(lines) // 2])
    targets.at_most("`diagnose`, one case", median_run(*diagnose, file).seconds, 1.5, "s")
    lines *= 500
    file.write_text("".join(lines))
    for jobs in (1, 2):
        batch = run(*diagnose, file, "--algorithm", "tb", "--format", "jsonl", "--jobs", jobs)
        label = f"`tb` on {len(lines):,} cases to JSON lines, `--jobs {jobs}`"
        targets.at_most(label, 1e3 * batch.seconds / len(lines), 1, "ms a case")
    case = oracle.cases[18]
    for algorithm, trials in (("s", 4_000_000), ("mcmc", 1_000_000)):
        diagnoser = Diagnoser(oracle.kb, algorithms=algorithm, trials=trials)
        one, two = (seconds(lambda: diagnoser(case, threads=n)) for n in (1, 2))  # noqa: B023
        label = f"`{algorithm}`, one case, {trials:,} trials, `--jobs` 1 and 2"
        targets.row(label, f"{one:.2g} and {two:.2g} s")


def main() -> None:
    folder = reference_data() / "oracle"
    oracle, traps = Oracle(folder), Oracle(folder / "traps")
    with tempfile.TemporaryDirectory() as scratch:
        store = Path(scratch, "oracle.duckdb")
        run(KBTOOLS, "ingest", folder, "--db", store)
        paper_algorithms(oracle)
        exact(oracle, traps, store)
        mcmc(oracle, traps)
        growth(oracle, Path(scratch))
        commands(oracle, store)


if __name__ == "__main__":
    main()
