import pytest

from kbtools.formats.measurement_tables import read_measurement_tables
from kbtools.model.errors import InputError
from kbtools.workflows.starter import starter_folder

PACKAGED = starter_folder() / "mappings" / "language"


def test_every_loinc_code_has_its_check_digit_and_one_test():
    tests = read_measurement_tables([PACKAGED]).measurements.values()
    codes = [code for test in tests for code in test.loinc]
    assert len(codes) == len(set(codes))
    assert sum(bool(test.loinc) for test in tests) > 150
    for code in codes:  # LOINC's mod 10 rule is Luhn's.
        digits = [int(digit) for digit in reversed(code.replace("-", ""))]
        assert sum(sum(divmod(d * (1 + n % 2), 10)) for n, d in enumerate(digits)) % 10 == 0, code


def test_a_users_row_replaces_the_packaged_one_and_leaves_the_rest(write):
    folder = write(
        {"measurement_ages.csv": "Measurement;Under age;Low;High\r\npulse;1;90,5;160\r\n"}
    )
    tests = read_measurement_tables([PACKAGED, folder]).measurements
    assert dict(tests["pulse"].children)[1].low == 90.5
    assert tests["hemoglobin"].children


@pytest.mark.parametrize(
    ("name", "row", "message"),
    [
        ("measurement_ages", "plse,1,90,160", "'plse' is not one of"),
        ("measurement_ages", "pulse,1,fast,160", "'fast' is not a number"),
        ("measurement_units", "sodium,furlongs,1,,,", "not in units.csv"),
        ("measurement_formulas", "anion-gap,sodium -chloride,,", "needs a space"),
        ("measurement_words", "level,big,huge", "'big' is not one of"),
        ("units", "time,0,,,tick", "not above zero"),
    ],
)
def test_a_bad_row_is_named_by_its_line(write, name, row, message):
    lines = (PACKAGED / f"{name}.csv").read_text(encoding="utf-8").splitlines()
    header = next(line for line in lines if not line.startswith("#"))
    folder = write({f"{name}.csv": f"{header}\n{row}"})
    with pytest.raises(InputError, match=f"{name}.csv:2: .*{message}"):
        read_measurement_tables([PACKAGED, folder])
