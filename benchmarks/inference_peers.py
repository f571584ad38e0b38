"""kbtools beside pyAgrum (exact) and pgmpy (likelihood weighting), on the oracle's cases."""

import json
import signal
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import numpy as np

from benchmarks.harness import Targets, reference_data, run
from benchmarks.inference_oracle import Oracle, timed
from kbtools.inference.causes import causes_of
from kbtools.inference.logs import chance, log_sigmoid
from kbtools.inference.reduced import reduce
from kbtools.model.errors import require_extra
from kbtools.model.evidence import evidence_from
from kbtools.workflows.diagnosis.diagnose import Diagnoser

PEERS = {"pyAgrum": ([*range(10), 19, 29], 8), "pgmpy": ([0, 9, 29], 40)}
"""For each peer, the cases that it is given and its seconds for each."""


ROUNDING = 1e-11
"""The oracle's marginals have twelve digits, so errors below this are all alike."""


def run_peer(peer: str, oracle: Oracle, number: int, limit: int) -> tuple[float, float] | str:
    """The peer's seconds and largest error, or why it has none."""
    network, case = oracle.kb.network, Diagnoser(oracle.kb).mapper.map(oracle.cases[number])
    causes = causes_of(reduce(network, evidence_from(case, network)))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "case.npz")
        priors = np.exp(log_sigmoid(causes.log_odds))
        np.savez(file, priors=priors, links=chance(causes.hazards), leaks=chance(causes.leaks))
        ran = run(sys.executable, "-m", "benchmarks.inference_peer", peer, file, limit, check=False)
    if ran.status:
        return "ran out of time" if ran.status == -signal.SIGPROF else "failed within 6 GB"
    answer = json.loads(ran.out)
    truth = oracle.marginals[number, causes.diseases]
    return answer["seconds"], float(np.abs(answer["marginals"] - truth).max())


def compare(peer: str, oracle: Oracle) -> None:
    numbers, limit = PEERS[peer]
    targets = Targets(f"Inference beside {peer} {version(peer)}, given {limit} s a case")
    diagnoser, finished = Diagnoser(oracle.kb, algorithms="auto"), []
    for number in numbers:
        case = oracle.cases[number]
        ours = sorted((timed(diagnoser, case) for _ in range(3)), key=lambda t: t.seconds)[1]
        error = float(np.abs(ours.posterior.values - oracle.marginals[number]).max())
        theirs = run_peer(peer, oracle, number, limit)
        if not isinstance(theirs, str):
            finished.append((ours.seconds, theirs[0], error <= max(theirs[1], ROUNDING)))
            theirs = f"{theirs[0]:.3g} s, error {theirs[1]:.1g}: {theirs[0] / ours.seconds:,.0f}×"
        targets.row(
            f"{case.id}, {len(case.positive)} positives",
            f"kbtools {1e3 * ours.seconds:.1f} ms, error {error:.1g}; {peer} {theirs}",
        )
    if finished:
        our_seconds, their_seconds, no_worse = np.array(finished, float).T
        ratios = their_seconds / our_seconds
        label = f"the {len(finished)} of {len(numbers)} cases that {peer} finished"
        targets.at_least(f"Median, over {label}", float(np.median(ratios)), 50, "× faster")
        targets.row("Their range", f"{ratios.min():,.0f}× to {ratios.max():,.0f}×")
        targets.at_least("Finished cases with no greater error", no_worse.sum(), len(finished))


def main() -> None:
    require_extra("bench", "pyagrum", "pgmpy")
    oracle = Oracle(reference_data() / "oracle")
    for peer in PEERS:
        compare(peer, oracle)


if __name__ == "__main__":
    main()
