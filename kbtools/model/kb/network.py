"""The two-level noisy-OR network as arrays: all that inference sees of a knowledge base."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.risks import Risks
from kbtools.model.kb.settings import EvidenceSettings
from kbtools.model.kb.strata import AGE_LEVELS, SEX_LEVELS, is_demographic
from kbtools.model.kb.usual_ages import UsualAges

_NO_USUAL_AGES = UsualAges(np.zeros(0, np.intp), np.zeros(0), np.zeros(0))


@dataclass(frozen=True, eq=False, kw_only=True)
class Network:
    """Independent binary diseases, and findings that each of them may cause.

    P(f absent | diseases) = (1 - leaks[f]) * prod(1 - links[f, d]) over the diseases d present.
    `profiles` and `links` are findings by diseases: the first as curated, the second carried up
    the hierarchy. `priors` is indexed by sex, age band and disease, and `discharges` by sex and
    age band, in the order of `SEX_LEVELS` and `AGE_LEVELS`, whose last entries are the margins.
    `neighbours[d, n]` is n's share among the diseases most like d. `denials`, findings by diseases,
    marks what a disease is known not to cause, which no ancestor or neighbour may then suggest.
    `risks` multiply a patient's priors, and are no part of the noisy-OR.
    """

    disease_ids: tuple[str, ...]
    disease_names: tuple[str, ...]
    finding_ids: tuple[str, ...]
    finding_names: tuple[str, ...]
    priors: Floats
    discharges: Floats
    leaks: Floats
    profiles: csr_array
    links: csr_array
    hierarchy: Hierarchy
    weighing: EvidenceSettings
    neighbours: csr_array | None = None
    denials: csr_array | None = None
    risks: Risks | None = None
    usual_ages: UsualAges = _NO_USUAL_AGES

    @cached_property
    def effects(self) -> Bools:
        """The findings that some disease may cause, directly or through the hierarchy."""
        linked = np.diff(self.links.indptr) > 0
        in_profiles = (np.diff(self.profiles.indptr) > 0).astype(float)
        return np.asarray(linked | (self.hierarchy.closure @ in_profiles > 0))

    @cached_property
    def associations(self) -> csr_array:
        """`profiles`, and the links that would make each risk as common as its ratio says."""
        if self.risks is None:
            return self.profiles
        return csr_array(self.profiles.maximum(self.risks.as_links))

    @cached_property
    def disease_links(self) -> csr_array:
        """Diseases by findings: `associations`, carried up the hierarchy."""
        return (self.hierarchy.carry_up(self.associations) if self.risks else self.links).T.tocsr()

    @cached_property
    def reporting(self) -> Floats:
        """For each disease, the chance that a case reports a finding that it has caused."""
        return self.weighing.reporting * prominence(self.profiles, self.weighing)

    @cached_property
    def disease_index(self) -> dict[str, int]:
        return {disease: row for row, disease in enumerate(self.disease_ids)}

    @cached_property
    def finding_index(self) -> dict[str, int]:
        return {finding: row for row, finding in enumerate(self.finding_ids)}

    @cached_property
    def demographic(self) -> frozenset[int]:
        """The findings, such as SEX MALE, that select the prior and are no evidence."""
        return frozenset(row for row, name in enumerate(self.finding_names) if is_demographic(name))

    @property
    def population_priors(self) -> Floats:
        """Each disease's prior when neither age nor sex is known."""
        return np.asarray(self.priors[-1, -1])


def prominence(profiles: csr_array, weighing: EvidenceSettings) -> Floats:
    """(1 + size) ** -crowding: the more that a disease causes, the less each finding is named."""
    return np.asarray((1 + profiles.sum(axis=0)) ** -weighing.crowding)


def positions(values: pd.Series, among: pd.Series | tuple[str, ...]) -> Ints:
    """Where each value stands among unique ones, or -1."""
    return pd.Index(among).get_indexer(pd.Index(values))


def link_matrix(links: pd.DataFrame, findings: pd.Series, diseases: pd.Series) -> csr_array:
    """A table of links as a sparse matrix of probabilities, findings by diseases."""
    cells = positions(links["finding"], findings), positions(links["disease"], diseases)
    matrix = csr_array(
        (links["probability"].to_numpy(float), cells), shape=(len(findings), len(diseases))
    )
    matrix.eliminate_zeros()
    return matrix


def build_network(
    *,
    diseases: pd.DataFrame,
    findings: pd.DataFrame,
    links: pd.DataFrame,
    priors: pd.DataFrame,
    strata: pd.DataFrame,
    hierarchy: Hierarchy,
    weighing: EvidenceSettings,
    neighbours: pd.DataFrame | None = None,
    denials: pd.DataFrame | None = None,
    risks: pd.DataFrame | None = None,
    estimates: pd.DataFrame | None = None,
) -> Network:
    """Arrays from a knowledge base's tables.

    A stratum with no prior takes its sex's, or else its age band's, or else the population's.
    """
    by_stratum = np.full((len(SEX_LEVELS), len(AGE_LEVELS), len(diseases)), np.nan)
    cells = *stratum_positions(priors), positions(priors["disease"], diseases["id"])
    by_stratum[cells] = priors["prior"]
    discharges = np.ones((len(SEX_LEVELS), len(AGE_LEVELS)))
    discharges[stratum_positions(strata)] = strata["discharges"]
    by_stratum[-1] = np.where(np.isnan(by_stratum[-1]), by_stratum[-1, -1], by_stratum[-1])
    by_sex = np.where(np.isnan(by_stratum[:, -1:]), by_stratum[-1:], by_stratum[:, -1:])
    profiles = link_matrix(links, findings["id"], diseases["id"])
    leaks = findings["leak"].to_numpy(float)
    risked = None
    if risks is not None and not risks.empty:
        ratios = link_matrix(
            risks.assign(probability=risks["ratio"]), findings["id"], diseases["id"]
        )
        risked = Risks(ratios, leaks, hierarchy)
    return Network(
        disease_ids=tuple(diseases["id"].tolist()),
        disease_names=tuple(diseases["name"].tolist()),
        finding_ids=tuple(findings["id"].tolist()),
        finding_names=tuple(findings["name"].tolist()),
        priors=np.where(np.isnan(by_stratum), by_sex, by_stratum),
        discharges=discharges,
        leaks=leaks,
        profiles=profiles,
        links=hierarchy.carry_up(profiles),
        hierarchy=hierarchy,
        weighing=weighing,
        neighbours=_shares(neighbours, diseases["id"]),
        denials=_denied(denials, hierarchy, findings["id"], diseases["id"]),
        risks=risked,
        usual_ages=_NO_USUAL_AGES if estimates is None else _usual_ages(estimates, diseases["id"]),
    )


def _usual_ages(estimates: pd.DataFrame, diseases: pd.Series) -> UsualAges:
    given = estimates.dropna(subset=["youngest", "oldest"])
    ends = np.sort(given[["youngest", "oldest"]].to_numpy(float))
    return UsualAges(positions(given["disease"], diseases), *ends.T)


def _shares(neighbours: pd.DataFrame | None, diseases: pd.Series) -> csr_array | None:
    if neighbours is None or neighbours.empty:
        return None
    cells = positions(neighbours["disease"], diseases), positions(neighbours["neighbour"], diseases)
    return csr_array((neighbours["share"].to_numpy(float), cells), shape=(len(diseases),) * 2)


def _denied(
    denials: pd.DataFrame | None, hierarchy: Hierarchy, findings: pd.Series, diseases: pd.Series
) -> csr_array | None:
    if denials is None or denials.empty:
        return None
    return hierarchy.carry_down(link_matrix(denials.assign(probability=1), findings, diseases))


def stratum_positions(table: pd.DataFrame) -> tuple[Ints, Ints]:
    """Where each row's sex and age band stand in an array of priors or discharges."""
    return positions(table["sex"], SEX_LEVELS), positions(table["age_band"], AGE_LEVELS)
