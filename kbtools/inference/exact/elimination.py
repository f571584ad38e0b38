"""The order in which exact inference disposes of findings, and what that order will cost.

Sets of findings and of diseases are the bits of Python integers.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kbtools.model.arrays import Bools

# Seconds on one core of a current server. They are constants, never timings, so that the choice
# between exact inference and sampling is the same on every machine.
_PER_DISEASE = 12e-6
_PER_CELL = 8e-9
_PER_HEAD_PRODUCT = 0.1e-9
_PER_HEAD_CELL = 25e-9

_MAX_HEAD_DISEASES = 22
_MAX_WIDTH = 40
_BYTES_WORTH_A_SEARCH = 8e6
_MAX_SEARCHED = 48
_BEAM = 10
_TABLES_AHEAD = 5


@dataclass(frozen=True, order=True)
class Plan:
    """Findings in the order of their elimination.

    The causes of the first `head` findings are enumerated; the rest pass through the table.
    """

    seconds: float
    memory: float
    head: int
    order: tuple[int, ...]


_HOPELESS = Plan(math.inf, math.inf, 0, ())


@dataclass(frozen=True)
class _Graph:
    """For each finding, its causes, and the findings that share one with it, itself included."""

    causes: list[int]
    neighbours: list[int]


class _Start(NamedTuple):
    """The first findings of an order, and the cells that they cost and are expected to lead to."""

    expected: int
    cells: int
    added: int
    touched: int
    order: tuple[int, ...]


def plan_elimination(linked: Bools) -> Plan:
    """A cheap order for a table of diseases by findings: greedy, or searched for if that pays."""
    graph = _graph_of(linked)
    plan = _priced(graph, _greedy(graph, 2.0))
    if plan.memory < _BYTES_WORTH_A_SEARCH:
        return plan
    plan = min(plan, _priced(graph, _greedy(graph, 1.0)))
    if len(plan.order) > _MAX_SEARCHED:
        return plan
    return min(plan, *(_priced(graph, order) for order in _beam(graph)))


def _graph_of(linked: Bools) -> _Graph:
    weights = linked.astype(np.float32)
    sharing = (weights.T @ weights > 0) | np.eye(linked.shape[1], dtype=bool)
    return _Graph(_as_bits(linked.T), _as_bits(sharing))


def _as_bits(rows: Bools) -> list[int]:
    return [int.from_bytes(row.tobytes(), "little") for row in np.packbits(rows, 1, "little")]


def _greedy(graph: _Graph, growth: float) -> tuple[int, ...]:
    """Always take the finding that adds the fewest diseases, each wider bit costing `growth`."""
    order: list[int] = []
    waiting = list(range(len(graph.causes)))
    added = touched = 0
    while waiting:
        costs = [
            math.log((graph.causes[f] & ~added).bit_count() or 1e-300)
            + math.log(growth) * (touched | graph.neighbours[f]).bit_count()
            for f in waiting
        ]
        chosen = waiting[costs.index(min(costs))]
        added |= graph.causes[chosen]
        touched |= graph.neighbours[chosen]
        order += [f for f in waiting if not graph.causes[f] & ~added]
        waiting = [f for f in waiting if graph.causes[f] & ~added]
        if added.bit_count() > _MAX_HEAD_DISEASES and touched.bit_count() - len(order) > _MAX_WIDTH:
            break
    return (*order, *waiting)


def _beam(graph: _Graph) -> list[tuple[int, ...]]:
    """Grow the few best orders a finding at a time, by their cells so far and their width."""
    beam: list[_Start] = [_Start(0, 0, 0, 0, ())]
    for done in range(len(graph.causes)):
        grown: dict[frozenset[int], _Start] = {}
        for start in beam:
            for finding in set(range(len(graph.causes))).difference(start.order):
                added = start.added | graph.causes[finding]
                touched = start.touched | graph.neighbours[finding]
                size = 1 << touched.bit_count() - done
                cells = start.cells + ((added ^ start.added).bit_count() + 1) * size
                order = (*start.order, finding)
                longer = _Start(cells + _TABLES_AHEAD * size, cells, added, touched, order)
                key = frozenset(order)
                grown[key] = min(longer, grown.get(key, longer))
        beam = sorted(grown.values())[: _BEAM if done < _BEAM else 1]
    return [start.order for start in beam]


def _stages(graph: _Graph, order: tuple[int, ...]) -> Iterator[tuple[int, int]]:
    """After each finding goes: the diseases added so far, and the findings left in the table."""
    added = touched = 0
    for done, finding in enumerate(order, 1):
        added |= graph.causes[finding]
        touched |= graph.neighbours[finding]
        yield added.bit_count(), touched.bit_count() - done


def _priced(graph: _Graph, order: tuple[int, ...]) -> Plan:
    """The plan for an order, with the head that makes it cheapest."""
    stages = [(0, 0), *_stages(graph, order)]
    best, cells = _HOPELESS, 0.0
    for head in range(len(order), -1, -1):
        added, width = stages[head]
        if width > _MAX_WIDTH:
            break
        if added <= _MAX_HEAD_DISEASES:
            head_cells = 2.0**added * (len(order) + added + 2.0 ** (width / 2))
            seconds = (
                _PER_DISEASE * (stages[-1][0] - added)
                + _PER_CELL * cells
                + _PER_HEAD_PRODUCT * 2.0 ** (added + width)
                + _PER_HEAD_CELL * head_cells
            )
            if seconds < best.seconds:
                best = Plan(seconds, 8 * (cells + 6 * head_cells + 2.0**width), head, order)
        if head:
            cells += (added - stages[head - 1][0] + 1) * 2.0 ** (width + 1)
    return best
