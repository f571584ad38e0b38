import json
from dataclasses import replace

import duckdb
import pytest

import kbtools
from kbtools.model.errors import InputError
from kbtools.workflows.curation.build import build_kb
from kbtools.workflows.curation.export import export_kb
from kbtools.workflows.curation.losses import losses
from tests.samples import NETWORK, PROFILES, prior

HEADER = "icd10,sex,age_band,patients,records\n"
SETTINGS = PROFILES | {
    "icd10.csv": "disease,icd10\n1,E26.0\n2,I10\n",
    "kb.toml": "[priors]\nsetting = 'office'\n",
    "counts/office.csv": HEADER + "ALL,male,65+,90000,900\nALL,female,<15,50000,500\n"
    "E26.0,male,65+,100,1\nI10,male,65+,9000,90\n",
    "counts/emergency.csv": HEADER + "ALL,male,65+,2000,200\nALL,female,<15,7000,700\n"
    "E26.0,female,<15,30,3\nI10,male,65+,50,5\n",
}
SOURCED = NETWORK | {
    "links.csv": "disease,finding,probability,Source,n,note,page\n"
    "flu,fever,0.8,Our clinic,50,ask Ann,7\ngout,toe,0.9,,,,\n"
}


@pytest.mark.parametrize("form", ["tables", "entries", "internist"])
def test_every_settings_priors_come_back_though_the_counts_are_not_at_hand(
    make_kb, tmp_path_factory, caplog, form
):
    kb, out = make_kb(SETTINGS), tmp_path_factory.mktemp("out")
    kbtools.export(kb, out, format=form)
    again = build_kb(out)
    assert prior(kb, "2")["prior"] > 5 * prior(kb.in_setting("emergency"), "2")["prior"]
    for setting in (None, "office", "emergency"):
        ours, theirs = (each.in_setting(setting) for each in (kb, again))
        assert theirs.network.priors == pytest.approx(ours.network.priors, rel=1e-12)
        assert theirs.strata.equals(ours.strata)
    assert prior(again, "2")["source"] == "office.csv"
    (warning,) = caplog.messages
    assert "does not hold all of" in warning
    assert "other_priors (discharges, records, method" in warning


def test_a_links_source_is_kept_and_what_is_not_read_is_named(make_kb, caplog):
    link = make_kb(SOURCED).links.iloc[0]
    assert (link["source"], link["n"]) == ("Our clinic", 50)
    assert ["'note' is not read" in m for m in caplog.messages] == [True, False]
    assert "'page' is not read" in caplog.messages[1]


def test_an_export_that_holds_everything_warns_of_nothing(make_kb, tmp_path_factory, caplog):
    kb = make_kb(SOURCED)
    caplog.clear()
    kbtools.export(kb, out := tmp_path_factory.mktemp("out"))
    assert "Our clinic,50" in (out / "links.csv").read_text()
    assert not caplog.messages


def test_a_lost_row_and_a_changed_number_are_both_seen(make_kb):
    kb = make_kb(NETWORK)
    again = replace(kb, links=kb.links[1:], findings=kb.findings.assign(leak=0.3))
    assert losses(kb, again) == {"findings": ["leak"], "links": ["rows"]}


def test_parquet_holds_the_settings_too(make_kb, tmp_path_factory):
    kbtools.export(make_kb(SETTINGS), out := tmp_path_factory.mktemp("out"), format="parquet")
    ((settings,),) = duckdb.read_parquet(str(out / "kbtools.parquet"))["settings"].fetchall()
    assert json.loads(settings)["priors"]["setting"] == "office"


def test_a_given_prior_holds_in_its_own_setting_or_else_in_all(make_kb):
    given = "disease,sex,age_band,prior,setting\n1,all,all,0.3,Emergency\n1,all,all,0.2,\n"
    kb = make_kb(SETTINGS | {"priors.csv": given})
    assert [prior(kb.in_setting(s), "1")["prior"] for s in ("office", "emergency")] == [0.2, 0.3]
    with pytest.raises(InputError, match=r"priors\.csv:2: there are no counts for .*'emergncy'"):
        make_kb({"priors.csv": given.replace("Emergency", "emergncy")})


@pytest.mark.parametrize(("ages", "back"), [(",60", []), ("60,30", [[30, 60]])])
def test_usual_ages_are_exported_as_the_ranking_takes_them(make_kb, tmp_path_factory, ages, back):
    kb = make_kb(NETWORK | {"estimates.csv": f"disease,youngest,oldest\ngout,{ages}\n"})
    export_kb(kb, out := tmp_path_factory.mktemp("out"), "entries", [])
    assert build_kb(out).estimates[["youngest", "oldest"]].dropna().to_numpy().tolist() == back
