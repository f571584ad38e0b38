import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbtools.model.ages import iso_age, parse_age
from kbtools.model.errors import InputError


@pytest.mark.parametrize(
    ("text", "years"),
    [
        *[(text, 44) for text in ("44", "44 Years", "44-year-old", "44yo", "44 y/o", "P44Y")],
        (">89", 89),
        ("90+", 90),
        ("44,5", 44.5),
        ("6 months", 0.5),
        ("2 years and 3 months", 2.25),
        ("P1Y6M", 1.5),
        ("3 weeks old", 21 / 365.25),
    ],
)
def test_an_age_is_read_in_years(text, years):
    assert parse_age(text) == pytest.approx(years)


@pytest.mark.parametrize("text", ["44M", "old", "-3", "1975", "nan", "P", "40-50"])
def test_what_is_no_clear_age_is_refused(text):
    with pytest.raises(InputError, match="age"):
        parse_age(text)


@given(st.floats(0, 129))
def test_an_age_survives_iso_8601_to_the_day(years):
    assert parse_age(iso_age(years)) == pytest.approx(years, abs=1 / 365)
