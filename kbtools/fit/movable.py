"""How moving a link, a risk or a prior changes a disease's log weight. sharpening.py uses these."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, hstack
from scipy.special import expit, logit

from kbtools.fit.contests import Contests
from kbtools.fit.examples import Labelled
from kbtools.fit.links import LINK_BELIEF
from kbtools.fit.priors import prior_rows, stratum_of
from kbtools.fit.records import Records, marks
from kbtools.model.arrays import Floats, Ints
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.network import positions, stratum_positions
from kbtools.model.kb.risks import Risks

_LINK_PRECISION, _RISK_PRECISION = 0.5, 2.0
_PRIOR_PRECISIONS = np.array([[16.0, 4.0], [4.0, 1.0]])
"""Of a factor for one sex or both, by one age band or all."""

_ROUNDED = 8
"""The power of a norm that stands in for a maximum, at whose corner the search would stall."""

_EDGE = 1e-9
_MOST = 0.999


@dataclass(frozen=True, eq=False)
class Field:
    """The contests, and the `diseases` whose numbers may move: a table of additions has these."""

    kb: KnowledgeBase
    cases: Sequence[Labelled]
    records: Records
    contests: Contests
    diseases: Ints

    @cached_property
    def sizes(self) -> Floats:
        return np.asarray(self.records.diseases.sum(axis=0))

    def bearing(self, marks: csr_array) -> Floats:
        """Marks by `diseases`: how many marked cases have the disease, or were expected to."""
        expected = marks.T.astype(np.float32) @ self.contests.chances[:, self.diseases]
        return np.asarray(
            np.maximum(expected, (marks.T @ self.contests.truths[:, self.diseases]).toarray())
        )

    def open_cells(self, numbers: csr_array) -> tuple[Ints, Ints, Floats]:
        """Findings, places in `diseases`, and values, where the cases name both of a pair."""
        cells = numbers[:, self.diseases].tocoo()
        kept = self.records.named[cells.row] & (self.sizes[self.diseases][cells.col] > 0)
        return cells.row[kept].astype(np.intp), cells.col[kept].astype(np.intp), cells.data[kept]

    def counts(self, recorded: csr_array, findings: Ints, places: Ints) -> Floats:
        """How many of each disease's cases record its finding so."""
        return _at(recorded.T @ self.records.diseases, findings, self.diseases[places])

    def rows(self, kind: str, findings: Ints, places: Ints, **numbers: Floats) -> pd.DataFrame:
        network, diseases = self.kb.network, self.diseases[places]
        return pd.DataFrame(
            {
                "kind": kind,
                "disease": np.array(network.disease_ids, object)[diseases],
                "finding": np.array(network.finding_ids, object)[findings],
                "n": self.sizes[diseases],
            }
            | numbers
        )


class MovableLinks:
    """A link is held the more firmly, the more of its cases said both yes and no to the finding.

    A cell is a finding and a disease. Its link is its own, or the noisy-OR of those below it.
    """

    def __init__(self, field: Field) -> None:
        network, contests, width = field.kb.network, field.contests, len(field.diseases)
        self._field = field
        self._findings, self._places, self._before = field.open_cells(network.profiles)
        self._start = self._before.clip(_EDGE, _MOST)
        yes, no = (
            field.counts(recorded, self._findings, self._places)
            for recorded in (field.records.present, field.records.absent)
        )
        believed = LINK_BELIEF * self._start * (1 - self._start)
        self.precisions = np.maximum(believed, _LINK_PRECISION) + yes * no / np.maximum(yes + no, 1)
        named, rows = np.unique(self._findings, return_inverse=True)
        self.cases = field.bearing(field.records.present[contests.cases][:, named])[
            rows, self._places
        ]

        links, above = network.hierarchy.lineage[self._findings].nonzero()
        keys, cells = np.unique(
            above.astype(np.intp) * width + self._places[links], return_inverse=True
        )
        findings, self._columns = np.divmod(keys, width)
        diseases = field.diseases[self._columns]
        is_own, shape = above == self._findings[links], (len(keys), len(self._start))
        self._own, self._below = (
            csr_array((np.ones(kept.sum()), (cells[kept], links[kept])), shape=shape)
            for kept in (is_own, ~is_own)
        )
        spared = network.profiles.copy()
        spared.data = -np.log1p(-spared.data.clip(max=_MOST))
        self._fixed = _at(network.hierarchy.closure.T @ spared, findings, diseases)
        self._fixed = np.maximum(self._fixed + self._below @ np.log1p(-self._start), 0)
        self._leaks = network.leaks[findings].clip(_EDGE, 1 - _EDGE)
        self._reporting = network.reporting[diseases]
        self._absent = contests.slopes.absent * network.weighing.absent_weight
        marked, self._rows = np.unique(findings, return_inverse=True)
        self.marks = csr_array(hstack([contests.present[:, marked], contests.absent[:, marked]]))
        self._at_start = self._terms(np.zeros(len(self._start)))

    def additions(self, moves: Floats) -> Floats:
        table = np.zeros((2, self.marks.shape[1] // 2, len(self._field.diseases)))
        table[:, self._rows, self._columns] = self._terms(moves) - self._at_start
        return table.reshape(self.marks.shape[1], len(self._field.diseases))

    def gradient(self, moves: Floats, by_addition: Floats) -> Floats:
        own, below, costs = self._costs(moves)
        by_present, by_absent = (
            half[self._rows, self._columns] for half in np.split(by_addition, 2)
        )
        spared, slopes = np.exp(-costs), self._field.contests.slopes
        reach = self._reporting * (1 - self._leaks)
        by_link = reach * (slopes.present / (self._leaks + reach * (1 - spared)) + slopes.match)
        by_cost = by_present * by_link * spared - by_absent * self._absent
        by_own, by_below = (by_cost * (part / costs) ** (_ROUNDED - 1) for part in (own, below))
        links = expit(logit(self._start) + moves)
        return np.asarray(links * (by_own @ self._own + by_below @ self._below))

    def numbers(self, moves: Floats) -> pd.DataFrame:
        value = expit(logit(self._start) + moves).clip(max=_MOST)
        cells = self._findings, self._places
        return self._field.rows("link", *cells, before=self._before, value=value)

    def _costs(self, moves: Floats) -> tuple[Floats, Floats, Floats]:
        """-ln(1 - link) in each cell: its own, that of the links below it, and the greater."""
        costs = np.logaddexp(0, logit(self._start) + moves) + _EDGE
        own, below = self._own @ costs, self._fixed + self._below @ costs
        return own, below, (own**_ROUNDED + below**_ROUNDED) ** (1 / _ROUNDED)

    def _terms(self, moves: Floats) -> Floats:
        costs, slopes = self._costs(moves)[2], self._field.contests.slopes
        rises = self._reporting * (1 - self._leaks) * -np.expm1(-costs)
        present = slopes.present * np.log1p(rises / self._leaks) + slopes.match * rises
        return np.array([present, -self._absent * costs])


class MovableRisks:
    """A ratio multiplies the odds where the risk is present, and lowers them where it is absent."""

    def __init__(self, field: Field, risks: Risks) -> None:
        self._field = field
        self._findings, self._places, self._start = field.open_cells(risks.ratios)
        self._rates = risks.rates[self._findings].clip(max=_MOST)
        marked, self._rows = np.unique(self._findings, return_inverse=True)
        recorded = field.records.present, field.records.absent
        self.marks = csr_array(hstack([r[field.contests.cases][:, marked] for r in recorded]))
        self.precisions = np.full(len(self._start), _RISK_PRECISION)
        self.cases = field.bearing(self.marks[:, : len(marked)])[self._rows, self._places]

    def additions(self, moves: Floats) -> Floats:
        table = np.zeros((2, self.marks.shape[1] // 2, len(self._field.diseases)))
        lowered = np.log(self._mean(np.zeros(len(moves))) / self._mean(moves))
        table[:, self._rows, self._places] = moves, lowered
        return table.reshape(self.marks.shape[1], len(self._field.diseases))

    def gradient(self, moves: Floats, by_addition: Floats) -> Floats:
        by_present, by_absent = (
            half[self._rows, self._places] for half in np.split(by_addition, 2)
        )
        return np.asarray(by_present - by_absent * (1 - (1 - self._rates) / self._mean(moves)))

    def numbers(self, moves: Floats) -> pd.DataFrame:
        value = self._start * np.exp(moves)
        return self._field.rows(
            "risk", self._findings, self._places, before=self._start, value=value
        )

    def _mean(self, moves: Floats) -> Floats:
        return np.asarray(1 + self._rates * (self._start * np.exp(moves) - 1))


class MovablePriors:
    """A factor for each row of the priors. A case has that of its stratum, and of its margins."""

    def __init__(self, field: Field) -> None:
        kb, self._field = field.kb, field
        sexes, bands, count = kb.network.priors.shape
        self._covers = np.kron(_with_margin(sexes), _with_margin(bands))
        strata = (stratum_of(field.cases[place].case) for place in field.contests.cases)
        own = marks(([sex * bands + band] for sex, band in strata), sexes * bands)
        self.marks = csr_array(own @ self._covers)
        is_listed = np.zeros((sexes, bands, count), bool)
        diseases = positions(kb.priors["disease"], kb.diseases["id"])
        is_listed[(*stratum_positions(kb.priors), diseases)] = True
        self._cells = is_listed.reshape(-1, count)[:, field.diseases].nonzero()
        sex, band = np.divmod(self._cells[0], bands)
        self.precisions = _PRIOR_PRECISIONS[(sex + 1) // sexes, (band + 1) // bands]
        self.cases = field.bearing(self.marks)[self._cells]

    def additions(self, moves: Floats) -> Floats:
        table = np.zeros((len(self._covers), len(self._field.diseases)))
        table[self._cells] = moves
        return table

    def gradient(self, moves: Floats, by_addition: Floats) -> Floats:
        return by_addition[self._cells]

    def numbers(self, moves: Floats) -> pd.DataFrame:
        kb = self._field.kb
        logs = np.zeros((len(self._covers), len(kb.diseases)))
        logs[:, self._field.diseases] = self._covers @ self.additions(moves)
        factors = np.exp(logs).reshape(kb.network.priors.shape)
        return prior_rows(kb, factors, int(self._field.sizes.sum()))


def _with_margin(levels: int) -> Floats:
    """1 where a level is the other, or lies in it: the last holds them all."""
    covers = np.eye(levels)
    covers[:, -1] = 1
    return covers


def _at(matrix: csr_array, rows: Ints, columns: Ints) -> Floats:
    return np.asarray(csr_array(matrix)[rows, columns] if len(rows) else [], float)
