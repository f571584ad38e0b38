import bz2

import numpy as np
import pytest

from kbtools.derive.priors.beliefs import shrink
from kbtools.derive.priors.published_counts import complete_margin
from kbtools.model.kb.discharges import icd9_code
from kbtools.workflows.curation.aggregate import aggregate
from kbtools.workflows.curation.build import build_kb
from kbtools.workflows.starter import starter_folder
from tests.samples import COUNTED_PROFILES, COUNTS_HEADER, PAPERS_BUG, PROFILES, nhds_record, prior

RECORDS = "".join(
    [
        nhds_record("female", 50, 100, "25510", "25512", "4019"),
        nhds_record("female", 70, 300, "4019", "25511"),
        nhds_record("male", 11, 200, "0389", age_unit=2),
        nhds_record("male", 30, 400, "389", "E8490"),
        nhds_record("male", 0, 900, "V3000", "25510", newborn=True, age_unit=3),
    ]
)
SURVEYED = COUNTED_PROFILES | {"discharges.csv": RECORDS}


def test_an_unreported_cell_with_nothing_left_gets_half_the_threshold():
    cells, _ = complete_margin(3000, np.array([np.nan, 3000]), np.ones(2), threshold=2000)
    assert cells.tolist() == [1000, 3000]  # Middleton et al., footnote 2


def test_unreported_cells_divide_what_is_left_by_population():
    cells, _ = complete_margin(7000, np.array([4000, np.nan, np.nan]), np.array([5, 1, 2]), 2000)
    assert cells.tolist() == [4000, 1000, 2000]


def test_the_papers_aldosteronism_row_gives_a_thousand_men(make_kb):
    men = prior(make_kb(PAPERS_BUG), "1", "male")
    assert (men["discharges"], men["method"], men["prior"]) == (1000, "repaired", 1000 / 12e6)


def test_only_a_restriction_gives_a_zero(make_kb):
    kb = make_kb(PAPERS_BUG | {"restrictions.csv": "kind,id,sex\nDisease,1,F\n"})
    assert not kb.network.priors[0, :, 0].any()
    assert kb.network.priors[1:, :, 0].all()
    assert "repaired" not in kb.priors["method"].tolist()


def test_published_margins_combine_as_independent(make_kb):
    expected = (4000 / 12e6) * (4000 / 7e6) / (12000 / 30e6)
    assert prior(make_kb(COUNTED_PROFILES), "1", "male", "45-64")["prior"] == pytest.approx(
        expected
    )


def test_a_published_category_counts_once_and_otherwise_sums_its_subcodes(make_kb):
    rows = "250,9000\n250.0,5000\n250.00,4000\n401.0,2000\n401.9,6000\n"
    kb = make_kb(
        PROFILES
        | {
            "discharges.csv": COUNTS_HEADER + rows,
            "icd9.csv": "disease,icd9,share\n1,250,\n1,250.0,\n2,401,0.5\n",
        }
    )
    assert [prior(kb, disease)["discharges"] for disease in "12"] == [9000, 4000]


@pytest.mark.parametrize(
    ("spellings", "code"),
    [
        (["038.9", "0389"], "038.9"),
        (["389"], "389"),
        (["428.0", "4280", "4280-", "4280 "], "428.0"),
        (["V3000", "v30.00"], "V30.00"),
        (["E8490"], "E849.0"),
        (["255.1x"], "255.1"),
        (["I50.9", "38.9", "42", "250.000"], None),
    ],
)
def test_an_icd9_code_has_one_form(spellings, code):
    assert {icd9_code(spelling) for spelling in spellings} == {code}


def test_a_record_counts_once_for_a_disease_and_newborns_not_at_all(make_kb):
    row = prior(make_kb(SURVEYED), "1")
    assert (row["discharges"], row["records"], row["prior"]) == (400, 2, pytest.approx(0.4))


def test_first_listed_counts_only_the_first_diagnosis(make_kb):
    kb = make_kb(SURVEYED | {"kb.toml": 'priors.listing = "first"'})
    assert [prior(kb, disease)["discharges"] for disease in "12"] == [100, 300]


def test_a_stratum_with_no_record_keeps_a_prior_above_zero(make_kb):
    men = prior(make_kb(SURVEYED), "1", "male", "15-44")
    assert men["records"] == 0
    assert 0 < men["prior"] < 0.4


def test_shrinkage_equals_a_hand_calculation():
    discharges = np.array([[[10.0], [0.0]], [[0.0], [0.0]]])
    shrunk = shrink(discharges, np.array([1.0]), np.full((2, 2, 1), 0.25), strength=1)
    # Each margin becomes (3/4, 1/4); their product is then mixed half and half with the cells.
    assert shrunk.ravel().tolist() == pytest.approx([25 / 32, 3 / 32, 3 / 32, 1 / 32])


@pytest.mark.parametrize("listing", ["any", "first"])
def test_the_aggregated_table_gives_the_priors_of_its_records(write, listing):
    folder = write(SURVEYED | {"kb.toml": f'priors.listing = "{listing}"'})
    (folder / "nhds.bz2").write_bytes(bz2.compress(RECORDS.encode()))
    aggregate(folder / "nhds.bz2", out=folder / "table.csv")
    np.testing.assert_allclose(
        build_kb(folder, discharges=folder / "table.csv").network.priors,
        build_kb(folder).network.priors,
    )


def test_flattening_evens_out_diseases_and_keeps_their_pattern_of_sex(make_kb):
    kb = make_kb(COUNTED_PROFILES | {"kb.toml": "priors.flatten = 1\npriors.typical = 0.002"})
    assert kb.network.population_priors == pytest.approx([0.002] * 2)
    assert prior(kb, "1", "male")["prior"] / prior(kb, "1", "female")["prior"] == pytest.approx(
        0.75
    )


def test_a_given_margin_holds_for_the_strata_under_it(make_kb):
    kb = make_kb(COUNTED_PROFILES | {"priors.csv": "disease,sex,age_band,prior\n1,male,all,0.2\n"})
    assert kb.network.priors[0, :, 0].tolist() == [0.2] * 5
    assert prior(kb, "1", "female")["prior"] == pytest.approx(8000 / 18e6)


def test_a_floor_lifts_rare_strata_but_no_restriction(make_kb):
    settings = {"kb.toml": "priors.floor = 0.5", "restrictions.csv": "kind,id,sex\ndisease,1,f\n"}
    kb = make_kb(COUNTED_PROFILES | settings)
    assert prior(kb, "2", "all", "<15")["prior"] == pytest.approx(0.5 * 1e-2)
    assert prior(kb, "1", "male")["prior"] == 0


def test_nhds_2010_gives_the_known_values_and_the_starters_table(reference_data, tmp_path):
    source = "National Hospital Discharge Survey 2010, NCHS"
    records = reference_data / "NHDS10.PU.txt.bz2"
    counts = aggregate(records, out=tmp_path / "discharges.csv", source=source)
    rows, written = counts.rows, (tmp_path / "discharges.csv").read_text()
    family = rows[rows["icd9"] == "255.1"]
    primary = rows[rows["icd9"].isin(["255.10", "255.11", "255.12"])]
    assert "151551 records" in written
    assert counts.everyone == 35_078_560
    assert family[["any_discharges", "any_records"]].sum().tolist() == [8635, 23]
    assert family[(family["sex"] == "male") & (family["age_band"] == "<15")].empty
    assert primary[["any_discharges", "any_records"]].sum().tolist() == [5771, 18]
    assert written == (starter_folder() / "kb_sources" / "discharges.csv").read_text()


FLATTENED = COUNTED_PROFILES | {"kb.toml": "priors.flatten = 0.75\npriors.typical = 1e-4"}


def test_adding_a_disease_moves_no_other_prior(make_kb):
    before = make_kb(FLATTENED).network.priors
    more = {
        "diseases.txt": FLATTENED["diseases.txt"] + "DX 3 MIGRAINE\nMX 25 12\n",
        "icd9.csv": FLATTENED["icd9.csv"] + "3,346\n",
        "discharges.csv": FLATTENED["discharges.csv"] + "346,900000\n",
    }
    np.testing.assert_array_equal(make_kb(more).network.priors[..., :2], before)


def test_a_given_prior_is_on_the_scale_of_the_counted_ones(make_kb):
    entry = "name: Twin\nprior: 0.01\nfindings: {'12': 0.5}"  # Disease 2's count is 1% too.
    kb = make_kb(FLATTENED | {"diseases/any/twin.yaml": entry})
    assert prior(kb, "twin")["prior"] == pytest.approx(0.01**0.25 * 1e-4**0.75)
    assert prior(kb, "twin")["prior"] == pytest.approx(prior(kb, "2")["prior"])
    assert prior(kb, "twin")["rate"] == 0.01
