"""The age bands and sexes by which NCHS counts discharges, and by which priors are kept."""

import math
import re

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kbtools.model.typed_values import Sex

ALL = "all"
"""Stands for the margin over sex, or over age."""

SEXES: tuple[Sex, ...] = ("male", "female")

AGE_BANDS = {"<15": (0, 15), "15-44": (15, 45), "45-64": (45, 65), "65+": (65, 100)}
"""Years, from and below. The last band is open: 100 only sets its width when a range cuts it."""

SEX_LEVELS = (*SEXES, ALL)
AGE_LEVELS = (*AGE_BANDS, ALL)

AgeRange = tuple[float, float]


def bands_of(years: ArrayLike) -> NDArray[np.object_]:
    """The band of each age."""
    starts = [start for start, _ in AGE_BANDS.values()]
    return np.array(list(AGE_BANDS), object)[np.digitize(np.asarray(years, float), starts) - 1]


def _words(finding_name: str) -> list[str]:
    return re.split(r"[\s_-]+", finding_name.strip().lower())


def sex_named(finding_name: str) -> Sex | None:
    """The sex that an INTERNIST finding such as SEX MALE selects."""
    words = _words(finding_name)
    return next((sex for sex in SEXES if words == ["sex", sex]), None)


def ages_named(finding_name: str) -> AgeRange | None:
    """The ages that an INTERNIST finding such as AGE 26 TO 55 or AGE GTR THAN 55 selects."""
    match = re.fullmatch(
        r"age (?:(\d+) to (\d+)|gtr than (\d+)|less than (\d+))",
        " ".join(_words(finding_name)),
    )
    if match is None:
        return None
    first, last, above, below = match.groups()
    if above:
        return int(above) + 1, math.inf
    return (0, int(below)) if below else (int(first), int(last) + 1)


def is_demographic(finding_name: str) -> bool:
    """Whether a finding selects the prior, and so must not count again as evidence."""
    may_be = finding_name.lstrip()[:3].lower() in ("age", "sex")  # Spares most names two patterns.
    return may_be and bool(sex_named(finding_name) or ages_named(finding_name))
