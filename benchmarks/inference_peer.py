"""One case in one peer, as a process of its own: `python -m benchmarks.inference_peer PEER FILE`.

The peer gets the pruned network: absent findings are already in the priors, and only parents of
present findings remain. A table over hundreds of parents is out of the question, so each noisy-OR
is a chain of small nodes, every chain taking the diseases in the same order. Only inference is
timed, in CPU seconds, not imports or building the network.
Prints the seconds and the marginals as JSON.
"""

import json
import resource
import signal
import sys
import time
from collections.abc import Callable, Iterator

import numpy as np

MEMORY_BYTES = 6 * 10**9
TRIALS = 40_000

Node = tuple[str, list[str], np.ndarray]
"""A name, its parents, and P(node = 1), indexed by the parents' states."""


def nodes(priors: np.ndarray, links: np.ndarray, leaks: np.ndarray) -> Iterator[Node]:
    for disease, prior in enumerate(priors):
        yield f"d{disease}", [], np.array(prior)
    for finding, leak in enumerate(leaks):
        earlier: list[str] = []
        for disease in np.flatnonzero(links[:, finding]):
            fires = [0, links[disease, finding]]
            name = f"f{finding}_{disease}"
            yield name, [*earlier, f"d{disease}"], np.array([fires, [1, 1]] if earlier else fires)
            earlier = [name]
        yield f"f{finding}", earlier, np.array([leak, 1] if earlier else leak)


def pyagrum_solver(network: list[Node], diseases: list[str], present: list[str]) -> Callable:
    import pyagrum as gum

    net = gum.BayesNet()
    for name, parents, chance in network:
        net.add(name, 2)
        for parent in reversed(parents):
            net.addArc(parent, name)
        net.cpt(name).fillWith(np.stack([1 - chance, chance], axis=-1).ravel().tolist())

    def solve() -> list[float]:
        engine = gum.LazyPropagation(net)
        engine.setNumberOfThreads(1)
        engine.setEvidence(dict.fromkeys(present, 1))
        engine.setTargets(set(diseases))
        engine.makeInference()
        return [float(engine.posterior(disease)[1]) for disease in diseases]

    return solve


def pgmpy_solver(network: list[Node], diseases: list[str], present: list[str]) -> Callable:
    from pgmpy.factors.discrete import State, TabularCPD
    from pgmpy.models import DiscreteBayesianNetwork
    from pgmpy.sampling import BayesianModelSampling

    net = DiscreteBayesianNetwork()
    for name, parents, chance in network:
        net.add_node(name)
        net.add_edges_from((parent, name) for parent in parents)
        table = [1 - chance.ravel(), chance.ravel()]
        net.add_cpds(TabularCPD(name, 2, table, parents or None, [2] * len(parents) or None))
    sampler = BayesianModelSampling(net)

    def solve() -> list[float]:
        evidence = [State(finding, 1) for finding in present]
        trials = sampler.likelihood_weighted_sample(
            evidence, size=TRIALS, seed=0, show_progress=False, n_jobs=1
        )
        return np.average(trials[diseases].to_numpy(float), 0, trials["_weight"]).tolist()

    return solve


def main(peer: str, file: str, limit: str) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    case = np.load(file)
    solve = {"pyAgrum": pyagrum_solver, "pgmpy": pgmpy_solver}[peer](
        list(nodes(case["priors"], case["links"], case["leaks"])),
        [f"d{disease}" for disease in range(len(case["priors"]))],
        [f"f{finding}" for finding in range(len(case["leaks"]))],
    )
    signal.setitimer(signal.ITIMER_PROF, int(limit))
    start = time.process_time()
    marginals = solve()
    print(json.dumps({"seconds": time.process_time() - start, "marginals": marginals}))


if __name__ == "__main__":
    main(*sys.argv[1:])
