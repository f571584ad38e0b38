"""What labelled cases teach: each as it is, with its disease taken out, and merged in pairs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kbtools.inference.differential.model import Model
from kbtools.inference.link_rows import links_of
from kbtools.model.case import MappedCase
from kbtools.model.evidence import Evidence, evidence_from

_LEFT_OUT = (0.5, 6.0)
"""What a case counts with its only disease taken out, from untested to fully worked up.

Symptoms alone seldom show that the disease is missing, and mostly come from common ones. To count
them as much would only make every answer timid.
"""

_MERGED = 0.5

_SCARCE = {"well": (1.1, 10), "several": (0.35, 5)}
"""Collections hold few such patients, so they count as this share of all, but at most so often."""

_CASES_A_PAIR = 3
_AGE_GAP = 15


@dataclass(frozen=True, eq=False)
class Labelled:
    """`diseases` are rows of the network. With none, and no `other`, the patient is well."""

    case: MappedCase
    diseases: tuple[int, ...]
    other: bool

    @property
    def kind(self) -> str:
        return ("well", "one", "several")[min(len(self.diseases) + self.other, 2)]


@dataclass(frozen=True, eq=False)
class Example:
    """Evidence with its answer. `sources` are the places of the cases that it was made from."""

    evidence: Evidence
    diseases: tuple[int, ...]
    other: bool
    weight: float
    sources: tuple[int, ...]


def examples_of(cases: Sequence[Labelled], model: Model) -> Iterator[Example]:
    """Of a case with several diseases, one is taken out, each in turn from case to case."""
    weights = {"one": 1.0}
    for kind, (share, most) in _SCARCE.items():
        count = sum(each.kind == kind for each in cases)
        weights[kind] = float(np.clip(share * len(cases) / max(count, 1), 1, most))
    for place, labelled in enumerate(cases):
        evidence, diseases = evidence_from(labelled.case, model.network), labelled.diseases
        yield Example(evidence, diseases, labelled.other, weights[labelled.kind], (place,))
        if diseases:
            gone = model.lineages.kin([diseases[place % len(diseases)]])
            left = tuple(disease for disease in diseases if disease not in gone)
            weight = 1 if left else np.interp(model.workup(evidence.present), (0, 1), _LEFT_OUT)
            yield Example(evidence.without(gone), left, True, float(weight), (place,))
    for pair in _pairs(cases, model):
        first, second = (cases[place] for place in pair)
        evidence = evidence_from(_merged(first, second, model), model.network)
        diseases = first.diseases + second.diseases
        if evidence.priors[list(diseases)].all():
            yield Example(evidence, diseases, False, _MERGED, pair)


def _pairs(cases: Sequence[Labelled], model: Model) -> Iterator[tuple[int, int]]:
    """Patients of one sex and much the same age, each with one disease, of different lineages."""
    singles = [n for n, each in enumerate(cases) if each.kind == "one" and not each.other]
    wanted, roots = len(singles) // _CASES_A_PAIR, model.lineages.roots
    waiting: list[int] = []
    for place in np.random.default_rng(0).permutation(singles).tolist():
        one = cases[place]
        for other in waiting:
            two = cases[other]
            ages = one.case.age, two.case.age
            if (
                wanted
                and one.case.sex == two.case.sex
                and (ages[0] is None or ages[1] is None or abs(ages[0] - ages[1]) <= _AGE_GAP)
                and roots[one.diseases[0]] != roots[two.diseases[0]]
            ):
                waiting.remove(other)
                wanted -= 1
                yield other, place
                break
        else:
            waiting.append(place)


def _merged(first: Labelled, second: Labelled, model: Model) -> MappedCase:
    """Both patients' findings, less those denied of one that the other has or may well have."""
    network = model.network
    rows = network.finding_index
    present = [m for each in (first, second) for m in each.case.findings if m.status == "present"]
    had = {
        f for m in present for f in (rows[m.finding], *network.hierarchy.implied(rows[m.finding]))
    }
    absent = []
    for one, other in ((first, second), (second, first)):
        denied = [m for m in one.case.findings if m.status == "absent"]
        links = links_of(network.links, np.array([rows[m.finding] for m in denied], np.intp))
        caused = set(links.findings[links.diseases == other.diseases[0]].tolist())
        absent += [
            m for n, m in enumerate(denied) if n not in caused and rows[m.finding] not in had
        ]
    return replace(
        first.case,
        findings=(*present, *absent),
        known=first.case.known + second.case.known,
        unmapped=first.case.unmapped + second.case.unmapped,
        clues=first.case.clues + second.case.clues,
    )
