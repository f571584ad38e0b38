import pytest

import kbtools
from kbtools.model.errors import InputError
from tests.samples import NETWORK

DISCHARGES = {"ALL": 9e6, "530": 4e6, "530.0": 16e3, "530.8": 3e6, "038.9": 8e5, "389": 2e5}
DISCHARGES |= {"428": 1e6, "428.0": 9e5, "250.1": 1e5, "250.10": 2e4, "384.2": 9e3, "038.42": 5e3}
COUNTED = NETWORK | {
    "diseases.csv": "id,name\nflu,Influenza\ngout,Gout\n",
    "discharges.csv": "icd9,total\n" + "".join(f"{c},{n:.0f}\n" for c, n in DISCHARGES.items()),
}
NO_ZEROS = [f"{category}.1" for category in range(701, 721)]


def caught(write, codes, others=()):
    claims = [*(f"flu,{code}" for code in codes), *(f"gout,{code}" for code in others)]
    problems = kbtools.validate(write(COUNTED | {"icd9.csv": "\n".join(["disease,icd9", *claims])}))
    return [p for p in problems if p.rule in ("lost-zero", "ambiguous-code")]


@pytest.mark.parametrize(
    ("codes", "others", "severity", "meant"),
    [
        (["530", *NO_ZEROS], [], "error", "530.0 (16,000), whose last zero"),
        (["250.1", *NO_ZEROS], [], "error", "250.10 (20,000), whose last zero"),
        (["530", "428.0"], ["530.8"], "error", "it covers 530.8 of gout"),
        (["530"], [], "warning", "530.0 (16,000), whose last zero"),
        (["389"], [], "warning", "038.9 (800,000), whose first zero"),
        (["3842", "4280"], [], "warning", "038.42 (5,000), whose first zero"),
    ],
)
def test_a_code_that_lost_a_zero_is_named_with_the_cause(write, codes, others, severity, meant):
    (problem,) = caught(write, codes, others)
    assert (problem.severity, problem.line) == (severity, 2)
    assert meant in problem.message
    assert "spreadsheet" in problem.message


@pytest.mark.parametrize(
    "codes",
    [["530.0"], ["530.x", *NO_ZEROS], ["530", "428.0"], ["389", "0389"], ["530", "4280"], ["428"]],
)
def test_a_code_stands_if_it_is_marked_or_zeros_survive_beside_it_or_little_hangs_on_it(
    write, codes
):
    assert caught(write, codes) == []


def test_a_lost_zero_stops_an_ingest(cli, write):
    write(COUNTED | {"icd9.csv": "disease,icd9\nflu,530\ngout,530.8\n"})
    assert cli("ingest").status == 1


def test_visits_and_mappings_that_went_through_a_spreadsheet_are_not_counted(write):
    def visits(codes):
        return "age,sex,diagnosis\n" + "".join(f"30,male,{code}\n" for code in codes)

    gems = "icd9,icd10\n4280,I509\n10,A000\n"
    folder = write({"lost.csv": visits(NO_ZEROS), "v.csv": visits(["428.0"]), "gems.csv": gems})
    with pytest.raises(InputError, match=r"lost\.csv: its ICD-9 codes have lost their zeros"):
        kbtools.aggregate(folder / "lost.csv", out=folder / "out.csv")
    with pytest.raises(InputError, match=r"gems\.csv:3: its ICD-9 codes have lost their zeros"):
        kbtools.aggregate(folder / "v.csv", out=folder / "out.csv", gems=folder / "gems.csv")
