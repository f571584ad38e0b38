"""The structural Hamming distance between two graphs, each given as its variables' parents."""

from itertools import combinations


def structural_hamming_distance(first, second) -> int:
    """Pairs of variables whose edge differs between the two graphs' equivalence classes."""
    one, other = _pattern(first), _pattern(second)
    return sum(one.get(pair) != other.get(pair) for pair in one | other)


def _pattern(parents):
    """Each edge's direction, or () where equivalent graphs differ: colliders, then Meek's rules."""
    arcs = {(parent, child) for child, own in enumerate(parents) for parent in own}
    near = [set(own) for own in parents]
    for parent, child in arcs:
        near[parent].add(child)
    fixed = {
        (parent, child)
        for child, own in enumerate(parents)
        for a, b in combinations(own, 2)
        if a not in near[b]
        for parent in (a, b)
    }

    def compelled(a, b):
        into_b = [c for c in near[a] if (c, b) in fixed and (c, a) not in fixed]
        return (
            any((c, a) in fixed and c not in near[b] for c in near[a])
            or any((a, c) in fixed for c in into_b)
            or any(c not in near[d] for c, d in combinations(into_b, 2))
        )

    while more := {arc for arc in arcs - fixed if compelled(*arc)}:
        fixed |= more
    return {frozenset(arc): arc if arc in fixed else () for arc in arcs}
