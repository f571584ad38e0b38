"""kbtools beside Phrank and Resnik similarity: python -m benchmarks.hpo [SET ...]"""

import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.harness import KBTOOLS, Targets, median_run, reference_data, run
from benchmarks.hpo_peers import Peers
from kbtools import open_kb
from kbtools.evaluation.calibration import calibration_of
from kbtools.formats.cases.files import read_cases
from kbtools.model.arrays import Floats
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.workflows.diagnosis.diagnose import Diagnoser

SETS = ("tune", "check", "leaked")
CUTOFFS = (1, 10)
AIMS = (35, 67)
RESAMPLES = 2000
PACKAGE_CASES = 5


@dataclass(frozen=True)
class Scored:
    """Each system's rank of each case's disease, and the probability of kbtools' leader.

    `left_out` is the leader's probability with the case's disease taken out, and `unknown` the
    chance of "none of these" with it and without.
    """

    diseases: list[str]
    ranks: dict[str, Floats]
    leading: Floats
    left_out: Floats
    unknown: tuple[Floats, Floats]


def score(kb: KnowledgeBase, peers: Peers, path: Path) -> Scored:
    diagnoser, diseases, rows = Diagnoser(kb), [], []
    for case in read_cases([path]):
        diagnosis = diagnoser.rank(diagnoser.mapper.map(case), "tb")
        diseases.append(diagnosis.references[0].disease)
        row, terms = kb.network.disease_index[diseases[-1]], present_terms(diagnosis.case)
        others = [worst_rank(method(terms), row) for method in (peers.phrank, peers.resnik)]
        both = diagnosis, diagnoser.rank(diagnosis.case, "tb", without=[row])
        chances = [d.ranking[0].probability for d in both] + [d.other_disease for d in both]
        rows.append([*chances, diagnosis.ranks[row] or np.inf, *others])
    leading, left_out, unknown, unknown_without, *ranks = np.array(rows, dtype=float).T
    by_system = dict(zip(("kbtools", "Phrank", "Resnik"), ranks, strict=True))
    return Scored(diseases, by_system, leading, left_out, (unknown, unknown_without))


def present_terms(case) -> list[str]:
    return [mention.finding for mention in case.findings if mention.status == "present"]


def worst_rank(scores: Floats, row: int) -> int:
    return int(np.count_nonzero(scores >= scores[row] - 1e-9))


def with_interval(values: Floats, diseases: list[str]) -> str:
    """A mean in percent, with a 95% interval from resampling whole diseases."""
    _, groups = np.unique(diseases, return_inverse=True)
    sums, sizes = np.bincount(groups, values), np.bincount(groups)
    draws = np.random.default_rng(0).integers(len(sizes), size=(RESAMPLES, len(sizes)))
    low, high = 100 * np.quantile(sums[draws].sum(1) / sizes[draws].sum(1), [0.025, 0.975])
    return f"{100 * np.mean(values):.1f} ({low:.1f} to {high:.1f})"


def report_accuracy(name: str, scored: Scored) -> None:
    diseases, ours = scored.diseases, scored.ranks["kbtools"]
    targets = Targets(f"HPO `{name}`: {len(diseases)} cases of {len(set(diseases))} diseases")
    for cutoff, aim in zip(CUTOFFS, AIMS, strict=True):
        for system, ranks in scored.ranks.items():
            aimed = name == "check" and system == "kbtools"
            verdict = (f"aim {aim}", 100 * np.mean(ranks <= cutoff) >= aim) if aimed else ()
            share = with_interval(ranks <= cutoff, diseases)
            targets.row(f"Top {cutoff}, {system}, %", share, *verdict)
        lead = 1.0 * (ours <= cutoff) - (scored.ranks["Phrank"] <= cutoff)
        verdict = ("≥ 5", lead.mean() >= 0.05) if name == "check" else ()
        targets.row(f"Top {cutoff}, points above Phrank", with_interval(lead, diseases), *verdict)
    for low, high in [(0, 0.2), (0.2, 0.5), (0.5, 0.9), (0.9, 1)]:
        band = (scored.leading > low) & (scored.leading <= high)
        if band.any():
            right = f"{np.sum(ours[band] == 1)} of {band.sum()} right"
            mean = f"mean probability {scored.leading[band].mean():.2f}"
            targets.row(f"Leaders above {low}, to {high}", f"{right}; {mean}")
    error = calibration_of(scored.leading, 1.0 * (ours == 1)).gap
    targets.row("Calibration error", f"{error:.3f}", "≤ 0.10", error <= 0.1)
    for least, most in [(0.5, 0.2), (0.9, 0.03)]:
        sure = scored.left_out >= least
        label, count = f"Disease left out: a leader at {least}", f"{sure.sum()} of {len(sure)}"
        targets.row(label, count, f"≤ {most:.0%}", sure.mean() <= most)
    means = " and ".join(f"{chances.mean():.2f}" for chances in scored.unknown)
    targets.row("None of these, mean, with the disease and without", means)


def cpu_ms_each(work, items: list) -> float:
    start = time.process_time()
    for item in items:
        work(item)
    return 1000 * (time.process_time() - start) / len(items)


def report_speed(targets: Targets, kb: KnowledgeBase, peers: Peers, path: Path) -> None:
    cases, diagnoser = list(read_cases([path])), Diagnoser(kb)
    terms = [present_terms(diagnoser.mapper.map(case)) for case in cases]
    ours = cpu_ms_each(diagnoser, cases)
    targets.at_most("A case in a batch, mapped and ranked (CPU)", ours, 5, "ms")
    step = max(1, len(cases) // PACKAGE_CASES)

    def package(case: list[str]) -> None:
        np.testing.assert_allclose(peers.phrank_package(case), peers.phrank(case), atol=1e-9)

    theirs = cpu_ms_each(package, terms[::step])
    targets.row(f"Phrank 1.6, a case (every {step}th)", f"{theirs:,.0f} ms")
    ratio = theirs / cpu_ms_each(diagnoser, cases[::step])
    targets.at_least("Times as fast as Phrank 1.6, on those cases", ratio, 10)
    vectorised = cpu_ms_each(peers.phrank, terms)
    targets.row("Phrank's scores alone, as our own sparse product", f"{vectorised:.2f} ms")


def main() -> None:
    data = reference_data() / "hpo"
    targets = Targets("HPO: speed")
    with tempfile.TemporaryDirectory() as folder:
        store = Path(folder, "hpo.duckdb")
        ingest = run(KBTOOLS, "ingest", "--builtin", "hpo", "--db", store)
        targets.at_most("Ingest", ingest.seconds, 30, "s")
        targets.at_most("Ingest, peak memory", ingest.megabytes, 2000, "MB")
        packet = min((data / "phenopackets").glob("*.json"))
        cold = median_run(KBTOOLS, "diagnose", packet, "--db", store)
        targets.at_most("One case from a cold start", cold.seconds, 2, "s")
        kb = open_kb(store)
    peers = Peers(kb)
    report_speed(targets, kb, peers, data / "tune.jsonl")
    for name in sys.argv[1:] or SETS:
        report_accuracy(name, score(kb, peers, data / f"{name}.jsonl"))


if __name__ == "__main__":
    main()
