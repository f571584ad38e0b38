"""A prior spread within its age band."""

import numpy as np
import pytest

from kbtools import Project
from kbtools.model.kb.usual_ages import UsualAges

PRIORS = np.array([1e-6, 1e-6])


def factors(youngest, oldest, ages):
    usual = UsualAges(np.array([0]), np.array([youngest]), np.array([oldest]))
    return np.array([usual.applied(PRIORS, age) / PRIORS for age in ages])


@pytest.mark.parametrize("band", [(0, 15), (15, 45), (45, 65), (65, 100)])
def test_a_band_keeps_its_prior(band):
    roots = np.linspace(*np.sqrt(band), 2001)[:-1]
    assert factors(2, 50, roots**2 + 1e-9).mean(axis=0) == pytest.approx(1, rel=0.01)


def test_the_rate_is_a_bell_over_the_root_of_the_age():
    middle, edge = factors(1, 9, [4, 9])[:, 0]
    assert edge / middle == pytest.approx((0.1 + np.exp(-(1.645**2) / 2)) / 1.1, rel=1e-4)


def test_a_disease_of_newborns_is_likeliest_on_the_first_day():
    first_day, a_month, a_year = factors(0, 0.08, [0, 0.08, 1])[:, 0]
    assert first_day > 2 * a_month > 4 * a_year > 0


def test_the_starter_tells_a_toddler_from_a_teenager(starter):
    project, row = Project.of(starter), starter.network.disease_index["croup"]
    toddler, teenager = (
        project.diagnose({"age": age, "positive": ["cough", "hoarseness"]}).posterior.values[row]
        for age in (2, 14)
    )
    assert toddler > 4 * teenager
