"""Rules about what profiles say, and whether they can do their job."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array, diags_array

from kbtools.checks.rule import Checked, Fault, label, link_id, rows, rule
from kbtools.inference.heuristics.tb import tabular_bayes
from kbtools.inference.reduced import reduce
from kbtools.model.arrays import Floats
from kbtools.model.errors import CaseError
from kbtools.model.evidence import Evidence, most_specific
from kbtools.model.kb.network import Network
from kbtools.model.kb.strata import SEXES, is_demographic, sex_named
from kbtools.model.results import TIE_TOLERANCE

_TYPICAL, _SELDOM = 0.5, 0.25
_SAME_PROFILE = 0.98
_DISEASES_AT_A_TIME = 500


@rule("no-findings", "warning", "Write its profile, or delete it.", at_ingest=True)
def no_findings(project: Checked) -> Iterator[Fault]:
    """Nothing that a patient shows can speak for a disease with an empty profile."""
    diseases = project.kb.diseases
    for row in rows(diseases, ~diseases["id"].isin(project.kb.links["disease"])):
        yield Fault(row["id"], f"{label(row)} has no findings.", row)


@rule("uncaused-finding", "warning", "Link it to a disease, give it a parent, or delete it.")
def uncaused_finding(project: Checked) -> Iterator[Fault]:
    """A finding that is no disease's effect or risk, even by the hierarchy, moves no rank."""
    network = project.kb.network
    used = network.effects | network.risks.bearing if network.risks else network.effects
    for row in rows(project.kb.findings, ~used):
        if not is_demographic(row["name"]):
            yield Fault(row["id"], f"no disease causes {label(row)}.", row)


@rule("sex-conflict", "error", "Delete the link, or the restriction.")
def sex_conflict(project: Checked) -> Iterator[Fault]:
    """A disease of one sex cannot cause a finding of the other."""
    kb = project.kb
    diseases = kb.diseases[kb.diseases["sex"] != ""].set_index("id")["sex"]
    links = kb.links[kb.links["disease"].isin(diseases.index)]
    findings = kb.findings.assign(
        sex=kb.findings["sex"].where(kb.findings["sex"] != "", kb.findings["name"].map(sex_named))
    )
    for only in SEXES:
        findings.loc[
            kb.hierarchy.closure @ (findings["sex"] == only).to_numpy(float) > 0, "sex"
        ] = only
    for row in rows(links.join(findings.set_index("id")["sex"], on="finding")):
        if (sex := row["sex"]) in SEXES and sex != (own := diseases[row["disease"]]):
            message = f"{row['disease']} is {own} only, and {row['finding']} {sex} only."
            yield Fault(link_id(row), message, row)


@rule("indistinguishable-profiles", "warning", "Add what tells them apart, or merge them.")
def indistinguishable_profiles(project: Checked) -> Iterator[Fault]:
    """If two profiles all but coincide (a cosine of 0.98), only their priors order them."""
    diseases, profiles = rows(project.kb.diseases), csr_array(project.kb.network.profiles.T)
    lengths = np.sqrt(profiles.power(2).sum(axis=1))
    unit = csr_array(diags_array(1 / np.where(lengths > 0, lengths, 1)) @ profiles)
    for start in range(0, len(diseases), _DISEASES_AT_A_TIME):
        cosines = (unit[start : start + _DISEASES_AT_A_TIME] @ unit.T).toarray()
        earlier = np.tril(cosines, k=start - 1)
        for offset in np.flatnonzero(earlier.max(axis=1) >= _SAME_PROFILE):
            row, twin = diseases[start + offset], diseases[earlier[offset].argmax()]
            yield Fault(row["id"], f"{label(row)} cannot be told from {label(twin)}.", row)


@rule(
    "not-first-on-own-findings",
    "warning",
    "Add the findings that set it apart, or check its prior and its rival's profile.",
)
def not_first_on_own_findings(project: Checked) -> Iterator[Fault]:
    """A disease that loses on its own typical findings will hardly win on a patient's.

    Typical findings have a probability of a half or more. TB ranks them for the age and sex that
    the disease is commonest in. Against each rival, those of the rival's that the disease seldom
    causes count as absent. Losing within its lineage, or to a disease that it causes, is no fault.
    """
    network, diseases = project.kb.network, rows(project.kb.diseases)
    profiles, roots = csr_array(network.profiles.T), project.kb.lineages.roots
    clinical = np.array([not is_demographic(name) for name in network.finding_names])

    caused = set(zip(project.kb.causes["disease"], project.kb.causes["effect"], strict=True))

    def typical(disease: int) -> set[int]:
        own = slice(*profiles.indptr[disease : disease + 2])
        findings, chances = profiles.indices[own], profiles.data[own]
        findings, chances = findings[clinical[findings]], chances[clinical[findings]]
        return set(findings[chances >= min(_TYPICAL, chances.max(initial=0))].tolist())

    for number, row in enumerate(diseases):
        if not (present := typical(number)):
            continue
        merits = _merits(network, number, present, set())
        ahead = np.flatnonzero(
            (merits >= merits[number] - TIE_TOLERANCE) & (roots != roots[number])
        )
        for rival in ahead[np.argsort(-merits[ahead])].tolist():
            lacking = {f for f in typical(rival) if network.links[f, number] < _SELDOM}
            pair = _merits(network, number, present, lacking)[[number, rival]]
            if (
                pair[1] >= pair[0] - TIE_TOLERANCE
                and (row["id"], diseases[rival]["id"]) not in caused
            ):
                names = label(row), label(diseases[rival])
                message = "on its own typical findings, {} does not outrank {}.".format(*names)
                yield Fault(row["id"], message, row)
                break


def _merits(network: Network, disease: int, present: set[int], absent: set[int]) -> Floats:
    strata = network.priors[:-1, :-1].reshape(-1, len(network.disease_ids))
    evidence = Evidence(
        priors=strata[strata[:, disease].argmax()],
        present=most_specific(present, network.hierarchy),
        absent=np.array(sorted(absent), np.intp),
    )
    try:
        return tabular_bayes(reduce(network, evidence)).merits
    except CaseError:
        return np.zeros(len(network.disease_ids))
