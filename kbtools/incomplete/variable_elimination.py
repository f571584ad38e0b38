"""Exact inference: variable elimination on the part of a network that a query depends on.

Factors are logarithms, so no amount of evidence underflows, and only a true zero is -inf.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from kbtools.incomplete.bayes_net import UNOBSERVED, BayesNet
from kbtools.model.arrays import Floats, Ints
from kbtools.model.errors import CaseError

MAX_CELLS = 2**24
"""Most cells in all the tables of one elimination: 128 MB, and about a second."""

Factor = tuple[tuple[int, ...], Floats]


class ImpossibleEvidenceError(CaseError):
    """The network gives the observed values probability zero."""


class TooDenseError(CaseError):
    """Exact inference would need tables past `MAX_CELLS`."""


def posterior(net: BayesNet, target: int, codes: Ints, *, possible: bool = False) -> Floats:
    """P(target | every observed code but the target's own).

    `possible` vouches for the evidence, which spares checking the parts that it cuts off.
    """
    evidence = {v: code for v, code in enumerate(codes.tolist()) if code != UNOBSERVED}
    evidence.pop(target, None)
    factors = [_observe(net, v, evidence, target) for v in _ancestors(net, [target, *evidence])]
    sizes = [len(variable.states) for variable in net.variables]
    relevant, *cut_off = _components(factors, target)
    if not possible:
        # The rest cancels out of the posterior, unless its probability is zero.
        for part in cut_off:
            if any(table.min() == -np.inf for _, table in part):
                _refuse_zero(_eliminate(part, sizes, keep=None))
    log_joint = _refuse_zero(_eliminate(relevant, sizes, keep=target))
    weights: Floats = np.exp(log_joint - log_joint.max())
    return weights / float(weights.sum())


def _refuse_zero(log_joint: Floats) -> Floats:
    if log_joint.max() == -np.inf:
        raise ImpossibleEvidenceError(
            "the evidence has probability zero in this network. "
            "Look for values that contradict one another."
        )
    return log_joint


def _ancestors(net: BayesNet, variables: Iterable[int]) -> list[int]:
    """These variables and their ancestors. Any other variable sums out to one."""
    found = set(variables)
    waiting = list(found)
    while waiting:
        for parent in net.parents[waiting.pop()]:
            if parent not in found:
                found.add(parent)
                waiting.append(parent)
    return sorted(found)


def _observe(net: BayesNet, variable: int, evidence: dict[int, int], target: int) -> Factor:
    table = net.log_tables[variable]
    scope: list[int] = []
    index: list[int | slice] = []
    for member, size in zip((*net.parents[variable], variable), table.shape, strict=True):
        if member in evidence or (size == 1 and member != target):
            index.append(evidence.get(member, 0))
        else:
            scope.append(member)
            index.append(slice(None))
    return tuple(scope), table[tuple(index)]


def _components(factors: list[Factor], target: int) -> Iterator[list[Factor]]:
    """Groups of factors that share no variable, the target's first."""
    holding: dict[int, list[int]] = defaultdict(list)
    for position, (scope, _) in enumerate(factors):
        for variable in scope:
            holding[variable].append(position)
    unvisited = set(range(len(factors)))
    for start in (holding[target][0], *range(len(factors))):
        group, waiting = [], [start]
        while waiting:
            if (position := waiting.pop()) in unvisited:
                unvisited.remove(position)
                group.append(factors[position])
                for variable in factors[position][0]:
                    waiting += holding.pop(variable, ())
        if group:
            yield group


def _eliminate(factors: list[Factor], sizes: Sequence[int], keep: int | None) -> Floats:
    """The log of the factors' product, summed over every variable but `keep`."""
    order = _elimination_order([scope for scope, _ in factors], sizes, keep)
    turn = {variable: step for step, variable in enumerate(order)}
    last = len(order)
    buckets: dict[int, list[Factor]] = defaultdict(list)
    for scope, table in factors:
        # With axes in the order of elimination, factors line up by reshaping alone.
        axes = sorted(range(len(scope)), key=lambda axis: turn.get(scope[axis], last))
        turns = tuple(turn.get(scope[axis], last) for axis in axes)
        buckets[turns[0] if turns else last].append((turns, table.transpose(axes)))
    for step in range(last):
        turns, product = _multiply(buckets.pop(step))
        message = (turns[1:], np.logaddexp.reduce(product, axis=0))
        buckets[turns[1] if len(turns) > 1 else last].append(message)
    return _multiply(buckets[last])[1]


def _multiply(factors: list[Factor]) -> Factor:
    size = {v: n for scope, table in factors for v, n in zip(scope, table.shape, strict=True)}
    union = tuple(sorted(size))
    product = np.zeros([size[v] for v in union])
    for scope, table in factors:
        product += table.reshape([size[v] if v in scope else 1 for v in union])
    return union, product


def _elimination_order(
    scopes: list[tuple[int, ...]], sizes: Sequence[int], keep: int | None
) -> list[int]:
    """Greedy minimum fill-in. Refuses before any table is made if they would be too large."""
    clique: dict[int, set[int]] = defaultdict(set)
    for scope in scopes:
        for variable in scope:
            clique[variable].update(scope)

    def cost(variable: int) -> tuple[int, int, int]:
        members = clique[variable]
        if len(members) > MAX_CELLS.bit_length():
            return MAX_CELLS, MAX_CELLS + 1, variable
        cells = math.prod(sizes[member] for member in members)
        fill = sum(len(members - clique[member]) for member in members)
        return fill if cells <= MAX_CELLS else MAX_CELLS, cells, variable

    costs = {variable: cost(variable) for variable in clique if variable != keep}
    queue = sorted(costs.values())
    order, total = [], 0
    while costs:
        _, cells, variable = entry = heapq.heappop(queue)
        if costs.get(variable) != entry:
            continue
        if (total := total + cells) > MAX_CELLS:
            raise TooDenseError(
                f"the network is too dense for exact inference on this evidence: it needs over "
                f"{MAX_CELLS:,} table cells. Observe more, or use the method lazy or impute."
            )
        del costs[variable]
        order.append(variable)
        neighbours = clique.pop(variable) - {variable}
        for neighbour in neighbours:
            clique[neighbour] |= neighbours
            clique[neighbour].remove(variable)
        for neighbour in neighbours - {keep}:
            costs[neighbour] = cost(neighbour)
            heapq.heappush(queue, costs[neighbour])
    return order
