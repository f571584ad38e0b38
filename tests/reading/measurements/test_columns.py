"""Tables of values, whichever way they run and however their dates are written."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

SPELLINGS = ["%Y-%m-%d", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d %b %Y", "%d-%b-%y", "%B %d, %Y"]
COLUMNS = [
    (date(2021, 2, 20), "14.1", "2.9"),
    (date(2024, 3, 4), "7.2", "6.5"),
    (date(2024, 3, 6), "13.9", "3.0"),
]


@given(
    st.permutations(COLUMNS),
    st.sampled_from(SPELLINGS),
    st.sampled_from([" | ", "\t", "   "]),
    st.booleans(),
)
def test_columns_are_read_by_their_dates(present, columns, spelling, gap, tests_run_down):
    cells = [("Date", "Hb", "K"), *((f"{day:{spelling}}", *values) for day, *values in columns)]
    rows = zip(*cells, strict=True) if tests_run_down else cells
    assert present("\n".join(map(gap.join, rows))) == "hyperkalemia severe-anemia"


@pytest.mark.parametrize(
    ("text", "findings"),
    [
        ("Test  3/1  3/2  3/3\nHgb  14.1  10.2  7.2\nNa  140  139  141", "severe-anemia"),
        ("Time  HR  BP\n08:00  128  84/50\n12:00  52  120/80", "hypotension tachycardia"),
        ("Date\tTemp\tPain\tHR\n2024-03-01\t39.0\t8\t122", "fever tachycardia"),
        ("Date\tTemp\tHR\tRR\n2024-03-01\t\t122\t18", "tachycardia"),
        ("\tAdmission\tDay 3\tDischarge\nK\t6.4\t3.1\t4.0\nGlucose\t100\t\t300", "hyperkalemia"),
        ("Test Discharge Admission\nNa 137 128\nK 2.9 4.0", "hyponatremia"),
        ("Test | Low | High | Result\nNa | 135 | 145 | 128\nK | 3.4 | 5.3 | 4.1", "hyponatremia"),
        ("Test | Result | Units | Previous\nCreatinine | 250 | umol/L | 80", "high-creatinine"),
        ("Test | Day 1 | Day 2\nTroponin | negative | positive", "high-troponin"),
        ("Test | Blood | Urine\nSodium | 128 | 60", "high-urine-sodium hyponatremia"),
        ("Creatinine\n2 May 2019: 0.9\ntoday: 2.4", "high-creatinine"),
    ],
)
def test_a_header_says_what_each_column_holds(present, text, findings):
    assert present(text) == findings
