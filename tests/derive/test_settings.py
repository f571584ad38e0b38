import numpy as np
import pytest

from kbtools import Case, InputError, Project, aggregate, open_kb
from tests.samples import COUNTED_PROFILES, nhds_record, prior

STRATA = [(sex, band) for sex in ("male", "female") for band in ("<15", "15-44", "45-64", "65+")]


def table(*rows):
    """A million patients, an eighth in each stratum, and these rows."""
    everyone = "".join(f"ALL,{sex},{band},125000,1250\n" for sex, band in STRATA)
    header = "# Source: Our register.\nICD-10 code,sex,age_band,patients,records\n"
    return header + everyone + "\n".join(rows)


def sources(*rows, **diseases):
    entries = {
        f"diseases/{id_}.yaml": f"name: {id_}\nfindings: {{fever: 0.5}}\n{text}"
        for id_, text in diseases.items()
    }
    findings = {"findings/all.yaml": "fever: {name: Fever, background: 0.01}"}
    return entries | findings | {"counts/emergency.csv": table(*rows)}


def rate(kb, disease, *stratum):
    return prior(kb, disease, *stratum)["prior"]


@pytest.mark.parametrize(
    ("records", "basis", "expected"),
    [
        (5, "counted", 1e-3),
        (995, "counted", 1e-2 * 0.01**0.005),
        (1, "estimated", 1e-4 * 100 ** (1 / 6)),
    ],
)
def test_a_count_outweighs_the_estimate_as_its_records_grow(make_kb, records, basis, expected):
    kb = make_kb(sources(f"j189,M,65+,10000,{records}", flu="icd10cm: J18\nexpected: 0.0001"))
    row = prior(kb, "flu")
    assert row["prior"] == pytest.approx(expected)
    assert (row["basis"], row["source"], row["n"]) == (basis, "Our register", records)


def test_with_no_record_the_estimates_give_rate_age_and_sex(make_kb):
    text = "icd10cm: E75.21\nexpected: 1e-6\nages: {under 15: 5, 15-44: 1, 45-64: 1, 65+: 1}\n"
    kb = make_kb(sources(fabry=text + "sexes: {M: 3, F: 1}"))
    assert (rate(kb, "fabry"), prior(kb, "fabry")["basis"]) == (pytest.approx(1e-6), "estimated")
    assert rate(kb, "fabry", "male", "<15") == pytest.approx(1e-6 * (5 / 2) * (3 / 2))


def test_a_shared_code_divides_by_the_estimates_and_moves_no_other_prior(make_kb):
    rows = "H40.2,male,65+,4000,4000", "J18.9,male,65+,500,5"
    entries = {"a": "icd10cm: H40.21\nexpected: 0.003", "other": "icd10cm: J18\nexpected: 0.001"}
    before = make_kb(sources(*rows, **entries))
    after = make_kb(sources(*rows, **entries, b="icd10cm: H40.22\nexpected: 0.001"))
    assert [prior(after, d)["discharges"] for d in "ab"] == pytest.approx([3000, 1000])
    assert prior(before, "a")["discharges"] == 4000
    assert rate(after, "other") == rate(before, "other")


def test_a_few_miscoded_records_do_not_overturn_the_estimated_ages(make_kb):
    ages = "ages: {<15: 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}"
    rows = "R10.4,male,<15,300,3", "R10.4,male,45-64,200,2"
    kb = make_kb(sources(*rows, colic=f"icd10cm: R10.4\nexpected: 0.0005\n{ages}"))
    assert rate(kb, "colic", "all", "45-64") < 0.02 * rate(kb, "colic", "all", "<15")


def test_the_narrowest_claim_takes_a_code(make_kb):
    rows = "J45.2,male,<15,700,7", "J45.5,male,<15,200,2"
    kb = make_kb(sources(*rows, wide="icd10cm: J45", narrow="icd10cm: J45.5"))
    assert [prior(kb, d)["discharges"] for d in ("wide", "narrow")] == [700, 200]


@pytest.mark.parametrize("code", ["I49.8", "I49.81"])
def test_a_rare_disease_takes_neither_the_size_nor_the_ages_of_a_residual_code(make_kb, code):
    kb = make_kb(sources("I49.8,female,65+,20000,200", rare=f"icd10cm: {code}\nexpected: 1e-6"))
    assert rate(kb, "rare") == pytest.approx(1e-6, rel=0.01)
    assert rate(kb, "rare", "male", "<15") == pytest.approx(1e-6, rel=0.01)


def test_a_published_table_may_have_icd10_codes(make_kb):
    published = "ICD-10,total,male,female\nALL,30000000,12000000,18000000\nE26.0,3000,*,3000\n"
    kb = make_kb(sources(conn="icd10cm: E26.0") | {"counts/emergency.csv": published})
    men = prior(kb, "conn", "male")
    assert (men["discharges"], men["method"]) == (1000, "repaired")


TWO_SETTINGS = sources(
    "J10,male,65+,9000,90",
    "J00,male,65+,1000,10",
    flu="icd10cm: J10",
    cold="icd10cm: J00",
    mumps="icd10cm: B26",
) | {
    "counts/Office.csv": table("J10,male,65+,1000,10", "J00,f,<15,9000,90", "B26,m,<15,100,1"),
    "kb.toml": 'priors.setting = "emergency"',
}


def test_one_store_serves_every_setting(write):
    project = Project(write(TWO_SETTINGS))
    project.ingest()
    project = Project.of(open_kb(project.store))
    case = Case(text="Fever.", reference=("cold",))
    leaders = [project.diagnose(case, setting=s).ranking[0].disease for s in (None, "Office")]
    assert leaders == ["flu", "cold"]
    assert (
        project.evaluate([case], setting="office").as_dict() != project.evaluate([case]).as_dict()
    )
    assert project.kb.in_setting("office").in_setting("emergency").priors.equals(project.kb.priors)
    with pytest.raises(InputError, match="Use one of: emergency, office"):
        project.diagnose(case, setting="hospital")


def test_no_setting_leaves_a_zero_and_an_uncounted_disease_borrows(make_kb):
    kb = make_kb(TWO_SETTINGS)
    assert (kb.all_priors["prior"] > 0).all()
    assert (prior(kb, "mumps")["method"], rate(kb, "mumps")) == ("borrowed", pytest.approx(1e-4))


def test_a_default_setting_must_have_counts(make_kb):
    with pytest.raises(InputError, match="one of: emergency, office"):
        make_kb(TWO_SETTINGS | {"kb.toml": ""})


def test_one_table_of_discharges_is_the_hospital_alone(make_kb):
    kb = make_kb(COUNTED_PROFILES)
    assert kb.in_setting("hospital") is kb
    with pytest.raises(InputError, match="no counts for the setting 'office'"):
        kb.in_setting("office")


def test_exported_entries_keep_the_estimates_and_every_setting(write, tmp_path):
    rare = sources(rare="expected: 1e-5\nsexes: {male: 2, female: 1}")["diseases/rare.yaml"]
    project = Project(write(TWO_SETTINGS | {"diseases/rare.yaml": rare}))
    project.export(tmp_path / "out", format="entries")
    again = Project(tmp_path / "out").kb
    for setting in ("emergency", "office"):
        np.testing.assert_allclose(
            *(kb.in_setting(setting).network.priors for kb in (again, project.kb))
        )


def test_a_count_above_all_patients_is_an_error(write):
    problems = Project(write(sources("J10,male,65+,900000,9", flu="icd10cm: J10"))).validate()
    assert "count-exceeds-total" in [problem.rule for problem in problems]


def test_visits_count_once_under_their_first_code(tmp_path):
    (tmp_path / "visits.csv").write_text(
        "Year;Age;Gender;Diagnosis;Other diagnoses\n2018;70;F;J18.9;J18.1|I10\n"
        "2018;80;F;j189;\n2018;3;M;;\n2019;70;F;J18.9;\n"
    )
    counts = aggregate(tmp_path / "visits.csv", out=tmp_path / "out.csv", without=["year=2019"])
    assert counts.everyone == 3
    assert counts.rows.to_numpy().tolist()[2:] == [["J18.9", "female", "65+", 2, 2]]
    with pytest.raises(InputError, match="no visit has year '219'"):
        aggregate(tmp_path / "visits.csv", out=tmp_path / "out.csv", without=["year=219"])


def test_mapping_to_icd10_counts_no_record_twice_and_omits_the_codes_of_newborns(tmp_path):
    (tmp_path / "gems.csv").write_text(
        "icd9cm,icd10cm,choice_list\n493.90,J45.909,0\n493.90,J45.998,0\n042,B20,0\n042,Z21,0\n"
        "995.92,R65.20,1\n995.92,A41.9,2\n769,P22.0,0\n"
    )
    births = [nhds_record("male", 0, 9, "V3000", "769", newborn=True, age_unit=3)] * 2
    others = [nhds_record("male", 1, 100, code) for code in ("49390", "042", "99592", "769")]
    (tmp_path / "nhds.txt").write_text("".join(births + others))
    rows = aggregate(
        tmp_path / "nhds.txt", out=tmp_path / "out.csv", gems=tmp_path / "gems.csv"
    ).rows
    expected = {"ALL": 400, "J45.9": 100, "B20": 50, "Z21": 50, "R65.20": 100}
    assert dict(zip(rows["icd10"], rows["patients"], strict=True)) == expected


def test_show_gives_the_priors_of_the_setting_that_is_asked_for(write, cli):
    more = {
        "counts/office.csv": table("J18,F,<15,700,7"),
        "kb.toml": 'priors.setting = "emergency"',
    }
    write(sources("J18,M,65+,10000,995", flu="icd10cm: J18") | more)
    cli("ingest")
    assert "10,000" in cli("show", "flu").out
    shown = cli("show", "flu", "--setting", "office").out
    assert "Priors (office)" in shown
    assert "10,000" not in shown


def test_a_condition_meets_a_whole_number_that_was_exported_with_a_point(tmp_path):
    (tmp_path / "v.csv").write_text("year,age,sex,diagnosis\n2019.0,70,F,J18\n2018.0,3,M,J18\n")
    assert aggregate(tmp_path / "v.csv", out=tmp_path / "o.csv", only=["year=2019"]).everyone == 1


def test_mappings_that_map_nothing_are_refused(tmp_path):
    (tmp_path / "v.csv").write_text("age,sex,diagnosis\n70,F,486\n")
    (tmp_path / "gems.csv").write_text("icd9cm,icd10cm\n")
    with pytest.raises(InputError, match=r"gems\.csv: no row maps"):
        aggregate(tmp_path / "v.csv", out=tmp_path / "o.csv", gems=tmp_path / "gems.csv")


def test_an_age_that_is_no_number_is_not_told_to_be_left_blank(tmp_path):
    (tmp_path / "v.csv").write_text("age,sex,diagnosis\nold,F,J10.1\n")
    with pytest.raises(InputError, match=r"v\.csv:2: age 'old' .* Correct it\.$"):
        aggregate(tmp_path / "v.csv", out=tmp_path / "o.csv")
