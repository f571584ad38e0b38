"""The peers of `kbtools net`. Run as a module, this is pgmpy's MMHC on one table."""

import sys
import time

import numpy as np
import pandas as pd

from kbtools.incomplete.bayes_net import UNOBSERVED


def pgmpy_mmhc(table: str) -> None:
    """Print the CPU seconds spent before learning starts, and then learn."""
    from pgmpy.estimators import MmhcEstimator

    patients = pd.read_csv(table, dtype=str, keep_default_na=False)
    print(time.process_time(), flush=True)
    MmhcEstimator(patients).estimate()


def pyagrum_inference(net):
    """A function like `posterior`, through pyAgrum's junction tree on one thread."""
    import pyagrum

    pyagrum.setNumberOfThreads(1)
    peer = pyagrum.BayesNet()
    for position, variable in enumerate(net.variables):
        peer.add(pyagrum.RangeVariable(f"v{position}", "", 0, len(variable.states) - 1))
    for child, parents in enumerate(net.parents):
        for parent in reversed(parents):
            peer.addArc(parent, child)
        peer.cpt(child).fillWith(net.tables[child].ravel().tolist())

    def posterior(target, codes):
        engine = pyagrum.LazyPropagation(peer)
        engine.setEvidence({f"v{v}": int(c) for v, c in enumerate(codes) if c != UNOBSERVED})
        engine.addTarget(target)
        return np.array(engine.posterior(target).tolist())

    return posterior


if __name__ == "__main__":
    pgmpy_mmhc(sys.argv[1])
