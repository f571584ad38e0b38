"""MMHC, exact inference and the study, beside pgmpy and pyAgrum.

With --scale: Alarm50 and Child200 instead, each method in a process of its own.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import KBTOOLS, Targets, reference_data, run
from benchmarks.learning_graphs import structural_hamming_distance
from benchmarks.learning_peers import pyagrum_inference
from kbtools.incomplete.bayes_net import state_codes
from kbtools.incomplete.bif import read_bif
from kbtools.incomplete.draws import generator, hide, sample
from kbtools.incomplete.patient_table import write_patient_table
from kbtools.incomplete.prediction.strategies import METHODS, Timed
from kbtools.incomplete.study.experiment import PERCENTS
from kbtools.incomplete.study.page import paper_minutes
from kbtools.incomplete.tasks import learn_network, sample_network
from kbtools.incomplete.tiling import tile_network
from kbtools.incomplete.variable_elimination import posterior

ROWS = 1000
PGMPY_SECONDS = 45
SCALE_QUERIES = 10


def learning(networks: Path, folder: Path) -> None:
    targets = Targets("MMHC on 1,000 rows, from a data frame; CPU time")
    took = {}
    for name, tables in (("alarm", 5), ("child", 5), ("pigs", 1)):
        net = read_bif(networks / f"{name}.bif")
        frames = [sample_network(net, rows=ROWS, seed=seed) for seed in range(tables)]
        learn = partial(learn_network, notify=lambda _: None)
        runs = [Timed(learn, frame) for frame in frames]
        distances = [structural_hamming_distance(net.parents, r.result.parents) for r in runs]
        took[name] = statistics.median(r.seconds for r in runs)
        write_patient_table(folder / f"{name}.csv", frames[0])
        goal = ("≤ 20", max(distances) <= 20) if name == "alarm" else ()
        targets.row(f"{name}: structural Hamming distance", ", ".join(map(str, distances)), *goal)
    targets.row("alarm: time", f"{took['alarm']:.3f} s")
    targets.at_most("pigs: time", took["pigs"], 30, "s")
    peer, finished = _pgmpy_seconds(folder / "alarm.csv")
    targets.row(
        "alarm: pgmpy's time", f"{peer:.0f} s" + ("" if finished else ", stopped unfinished")
    )
    bound = "" if finished else ", at least"
    targets.at_least(f"alarm: times faster than pgmpy{bound}", peer / took["alarm"], 50)


def _pgmpy_seconds(table: Path) -> tuple[float, bool]:
    """pgmpy's CPU time after its imports, and whether it finished within the limit."""
    command = [sys.executable, "-W", "ignore", "-m", "benchmarks.learning_peers", str(table)]
    before = os.times().children_user
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        imports = float(process.stdout.readline())
        try:
            if process.wait(PGMPY_SECONDS):
                sys.exit("pgmpy's MMHC failed.")
        except subprocess.TimeoutExpired:
            process.kill()
    return os.times().children_user - before - imports, process.returncode == 0


def inference(networks: Path) -> None:
    targets = Targets("Exact inference: CPU time of a query, 100 queries at 10 to 100% observed")
    for name, copies in (("alarm", 1), ("alarm", 5), ("child", 10), ("pigs", 1)):
        net = tile_network(read_bif(networks / f"{name}.bif"), copies=copies)
        rng = generator(0, name)
        queries = []
        for case, percent in zip(sample(net, 100, rng), PERCENTS * 10, strict=True):
            target = int(rng.integers(len(case)))
            patient = hide(case.astype(float), target, percent, rng)
            queries.append((target, state_codes(net.variables, patient)))
        answers, took = [], []
        for engine in (partial(posterior, net), pyagrum_inference(net)):
            start = time.process_time()
            answers.append(np.concatenate([engine(*query) for query in queries]))
            took.append(1000 * (time.process_time() - start) / len(queries))
        label = f"{name} × {copies}"
        targets.row(f"{label}: ours, and pyAgrum's", f"{took[0]:.2f} ms, {took[1]:.2f} ms")
        targets.at_most(f"{label}: largest difference", abs(answers[0] - answers[1]).max(), 1e-6)


def quick_study(networks: Path, folder: Path) -> None:
    targets = Targets("net study --quick")
    done = run(KBTOOLS, "net", "study", networks / "pigs.bif", "--quick", "--out", folder / "pigs")
    targets.at_most("pigs: whole command", done.seconds, 180, "s")


def scale(networks: Path, folder: Path) -> None:
    targets = Targets(f"300 cases, and {SCALE_QUERIES} queries at each share; CPU time")
    plan = ("--sizes", 300, "--samples", 1, "--queries", SCALE_QUERIES)
    for name, copies in (("alarm", 50), ("child", 200)):
        bif = networks / f"{name}.bif"
        for method in METHODS:
            out = folder / f"{name}-{method}"
            options = ("--copies", copies, "--method", method, "--out", out, *plan)
            done = run(KBTOOLS, "net", "study", bif, *options)
            times, errors = pd.read_csv(out / "times.csv"), pd.read_csv(out / "errors.csv")
            minutes = paper_minutes(times, copies * len(read_bif(bif).variables))[0]
            own = times.iloc[0]
            targets.row(
                f"{name} × {copies}, {method}",
                f"training {own.training_seconds:.2f} s; "
                f"a query {own.query_seconds * 1000:.1f} ms; "
                f"10,000 projected {minutes:.1f} min; peak {done.megabytes:.0f} MB; "
                f"answered {own.answered} of {own.asked}; error {errors.mse.mean():.4f} on the "
                f"{errors.queries.sum()} with an exact answer",
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", action="store_true")
    large = parser.parse_args().scale
    networks = reference_data() / "networks"
    with tempfile.TemporaryDirectory() as folder:
        if large:
            scale(networks, Path(folder))
        else:
            learning(networks, Path(folder))
            inference(networks)
            quick_study(networks, Path(folder))


if __name__ == "__main__":
    main()
