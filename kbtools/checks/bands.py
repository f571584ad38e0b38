"""Rules about the bands that turn a measured value into a finding."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from kbtools.checks.rule import Checked, Fault, rows, rule
from kbtools.model.kb.knowledge_base import Row, place
from kbtools.model.kb.strata import SEXES
from kbtools.model.near_match import did_you_mean


@dataclass(frozen=True)
class _Scale:
    """The bands of one measurement for one sex, lowest first, with open ends as infinities."""

    measurement: str
    bands: list[Row]

    def gaps(self) -> list[tuple[float, float]]:
        """The ranges in no band, widest first. The widest is taken for the normal range."""
        gaps, reached = [], -math.inf
        for band in self.bands:
            if band["low"] > reached and not (reached == -math.inf and band["low"] == 0):
                gaps.append((reached, band["low"]))
            reached = max(reached, band["high"])
        gaps += [(reached, math.inf)] if reached < math.inf else []
        return sorted(gaps, key=lambda gap: gap[0] - gap[1])

    def sides(self) -> Iterator[list[Row]]:
        """The bands below and above the normal range, each from the least abnormal on."""
        for low, high in self.gaps()[:1]:
            yield [band for band in reversed(self.bands) if band["high"] <= low]
            yield [band for band in self.bands if band["low"] >= high]


@rule("unknown-measurement", "warning", "Name a test of the catalogue, or add one to it.")
def unknown_measurement(project: Checked) -> Iterator[Fault]:
    """No value is ever read for a test that the catalogue lacks."""
    for row in rows(project.kb.bands.drop_duplicates("measurement")):
        if not project.mapper().knows_measurement(row["measurement"]):
            name = row["measurement"]
            guess = did_you_mean(name, list(project.tests()))
            yield Fault(name, f"there is no test {name!r}.{guess}", row)


@rule("band-gap", "warning", "Let one band end where the next begins; an upper limit is exclusive.")
def band_gap(project: Checked) -> Iterator[Fault]:
    """A value in no band is read as normal, so only the normal range may lie in none."""
    for scale in _scales(project):
        for low, high in scale.gaps()[1:]:
            beside = next(
                band for band in scale.bands if high == band["low"] or low == band["high"]
            )
            message = f"{scale.measurement} from {low:g} to {high:g} is in no band."
            yield Fault(scale.measurement, message, beside)


@rule("band-overlap", "warning", "Let one band end where the next begins.")
def band_overlap(project: Checked) -> Iterator[Fault]:
    """A value in two bands would count twice, unless one finding is an ancestor of the other."""
    index, closure = project.kb.network.finding_index, project.kb.hierarchy.closure
    for scale in _scales(project):
        for band in scale.bands:
            if band["low"] >= band["high"]:
                yield Fault(scale.measurement, f"the band {band['finding']} holds no value.", band)
        for lower, upper in combinations(scale.bands, 2):
            one, other = index[lower["finding"]], index[upper["finding"]]
            if upper["low"] < lower["high"] and not closure[one, other] + closure[other, one]:
                message = f"{upper['finding']} overlaps {lower['finding']} at {place(lower)}."
                yield Fault(scale.measurement, message, upper)


@rule(
    "missing-least-band",
    "warning",
    "Add that band to the profile, or make it the parent of the more abnormal ones.",
)
def missing_least_band(project: Checked) -> Iterator[Fault]:
    """A normal value denies only the least abnormal band, so it would not count against a disease
    whose profile has only a higher one (Middleton et al., section 2.1).
    """
    network, links = project.kb.network, project.kb.links
    links = links[links["finding"].isin(project.kb.bands["finding"])]
    sides = (side for scale in _scales(project) for side in scale.sides() if len(side) > 1)
    for least, *others in sides:
        _, having = network.links[[network.finding_index[least["finding"]]]].nonzero()
        lacking = ~links["disease"].isin(np.take(network.disease_ids, having))
        for row in rows(links, lacking & links["finding"].isin([b["finding"] for b in others])):
            message = f"{row['disease']} has {row['finding']} but not {least['finding']}."
            yield Fault(f"{row['disease']}/{least['finding']}", message, row)


def _scales(project: Checked) -> Iterator[_Scale]:
    bands = project.kb.bands.fillna({"low": -math.inf, "high": math.inf})
    by_measurement: dict[str, list[Row]] = {}
    for band in rows(bands.sort_values(["low", "high"])):
        by_measurement.setdefault(band["measurement"], []).append(band)
    for measurement, own in by_measurement.items():
        for sex in SEXES if any(band["sex"] for band in own) else ("",):
            if applying := [band for band in own if band["sex"] in ("", sex)]:
                yield _Scale(measurement, applying)
