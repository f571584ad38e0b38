import numpy as np
import pytest

from kbtools.incomplete.bayes_net import BayesNet, Variable
from kbtools.incomplete.bif import read_bif
from kbtools.incomplete.tasks import example_network


@pytest.fixture(scope="session")
def cough():
    return example_network()


@pytest.fixture(scope="session")
def published(reference_data):
    return lambda name: read_bif(reference_data / "networks" / f"{name}.bif")


@pytest.fixture(scope="session")
def make_net():
    """make_net((parents, table), ...) names variables v0, v1, ... and their states 0, 1, ..."""

    def make_net(*families):
        tables = tuple(np.array(table, dtype=float) for _, table in families)
        variables = tuple(
            Variable(f"v{v}", tuple(map(str, range(table.shape[-1]))))
            for v, table in enumerate(tables)
        )
        return BayesNet(variables, tuple(parents for parents, _ in families), tables)

    return make_net


@pytest.fixture(scope="session")
def joint():
    """The whole joint distribution of a small network, an axis a variable."""

    def joint(net):
        operands = []
        for child, (parents, table) in enumerate(zip(net.parents, net.tables, strict=True)):
            operands += [table, [*parents, child]]
        return np.einsum(*operands, list(range(len(net.variables))))

    return joint
