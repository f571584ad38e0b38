import stat

import pandas as pd
import pytest

import kbtools
from kbtools import ConflictError, Draft, InputError, Project
from kbtools.model.kb.knowledge_base import TABLES
from kbtools.workflows.curation.editing import editor
from tests.samples import ENTRIES, NETWORK

FILES = {f"kb_sources/{name}": text for name, text in ENTRIES.items()} | {
    "kb_sources/kb.toml": '[kb]\nalgorithm = "tb"\n',
    "cases/hot.yaml": "id: hot\npositive: [fever]\nreference: flu\n",
}
GOUT, GENERAL = "kb_sources/diseases/joints/gout.yaml", "kb_sources/findings/general.yaml"


@pytest.fixture
def project(write):
    return Project(write(FILES))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def changed(project, kind, id_, **fields):
    draft = project.draft(kind, id_)
    draft.fields.update(fields)
    return draft


def test_a_preview_gives_the_lines_and_the_ranks_that_move_and_writes_nothing(project):
    before = contents(project.folder)
    draft = changed(project, "disease", "gout", prior=0.2)
    draft.fields["findings"]["fever"] = 0.9
    preview = project.preview(draft)
    assert preview.file == GOUT
    assert [line for line in preview.lines if line[0] in "+-"] == [
        *("-prior: 0.02", "+prior: 0.2", "-  fever: 0.2", "+  fever: 0.9")
    ]
    moves = {m.disease: (m.is_reference, m.old_rank, m.new_rank) for m in preview.effects.moves}
    assert moves == {"flu": (True, 1, 2), "gout": (False, 2, 1)}
    (alone,) = preview.effects.alone
    assert (alone.case, alone.old_rank, alone.new_rank) == ("Fever", 2, 1)
    assert contents(project.folder) == before
    project.save(draft)
    first = project.diagnose({"positive": "fever"}).ranking[0]
    assert (first.disease, first.probability) == ("gout", alone.new_probability)


def test_a_case_whose_reference_an_edit_would_no_longer_name_is_shown(project, write):
    write({"cases/hot.yaml": "id: hot\npositive: [fever]\nreference: grippe\n"})
    (move,) = project.preview(changed(project, "disease", "flu", synonyms=[])).effects.moves
    assert (move.case, move.old_rank, move.new_rank) == ("hot", 1, None)


def test_a_new_wording_is_shown_as_it_would_be_read_and_is_read_so_once_saved(project):
    assert not project.map_case("A throbbing hallux.").findings
    draft = changed(project, "finding", "toe", wordings=["podagra", "throbbing hallux"])
    (reading,) = project.preview(draft).effects.readings
    assert (reading.old, reading.new) == ((), ("Painful toe",))
    project.save(draft)
    assert project.map_case("A throbbing hallux.").findings[0].finding == "toe"


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"name": " "}, ("name",), "needed"),
        ({"mondo": "12"}, ("mondo",), "Mondo id"),
        ({"urgensy": "urgent"}, ("urgensy",), "Did you mean urgency"),
        ({"findings": {"toe": ""}}, ("findings", "toe"), "blank"),
        ({"findings": {"toe": "often"}}, ("findings", "toe"), "not a number"),
        ({"findings": {"toe": "90"}}, ("findings", "toe"), "outside 0 to 1"),
        ({"findings": {"toe": {"cases": "3/9"}}}, ("findings", "toe"), "needs its source"),
        ({"findings": {"toe": 1, "fevr": 1}}, ("findings", "fevr"), "Did you mean fever"),
        ({"causes": {"gout": 0.1}}, ("causes", "gout"), "among the diseases that it causes"),
    ],
)
def test_an_error_names_its_field_and_stops_the_save(project, fields, field, words):
    before, draft = contents(project.folder), changed(project, "disease", "gout", **fields)
    problem = project.preview(draft, warnings=False, effects=False).problems[0]
    assert (problem.field[:2], problem.severity) == (field, "error")
    assert words in problem.message
    with pytest.raises(InputError, match=words):
        project.save(draft)
    assert contents(project.folder) == before


def test_a_band_needs_its_test_and_an_end(project):
    draft = changed(project, "finding", "fever", measured={"crp": [{}], "": {"from": 1}})
    assert [problem.message[:19] for problem in project.preview(draft).problems] == [
        *("a band needs an end", "a band has no test.")
    ]


def test_the_last_link_of_a_project_cannot_be_removed(project):
    project.save(changed(project, "disease", "gout", findings={}))
    with pytest.raises(InputError, match="last links"):
        project.save(changed(project, "disease", "flu", findings={}))


def test_a_warning_that_an_edit_brings_elsewhere_is_shown_and_an_old_one_is_not(project):
    with (project.folder / GENERAL).open("a") as file:
        file.write("idle:\n  name: Idle\n  background: 0.1\n")
    preview = project.preview(changed(project, "disease", "gout", risks={}))
    (problem,) = [problem for problem in preview.problems if problem.place]
    assert "no disease causes Beer drinking" in problem.message
    assert preview.is_sound


def test_a_save_keeps_the_mode_the_line_ends_and_a_link_to_the_file(project, tmp_path):
    real, text = tmp_path / "real.txt", FILES[GOUT].replace("0.9", "0.9  # sure")
    real.write_bytes(text.replace("\n", "\r\n").encode())
    real.chmod(0o640)
    (project.folder / GOUT).unlink()
    (project.folder / GOUT).symlink_to(real)
    project.save(changed(project, "disease", "gout", findings={"toe": 0.8, "fever": 0.2}))
    assert real.read_bytes() == text.replace("0.9", "0.8").replace("\n", "\r\n").encode()
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


def test_a_change_on_disk_is_never_overwritten_and_the_edit_can_be_made_again(project):
    draft, path = changed(project, "disease", "gout", prior=0.03), project.folder / GOUT
    project.preview(draft)
    path.write_text(theirs := FILES[GOUT].replace("0.9", "0.7  # theirs"))
    with pytest.raises(ConflictError):
        project.save(draft)
    assert path.read_text() == theirs
    project.save(project.redraft(draft))
    assert path.read_text() == theirs.replace("0.02", "0.03")


def test_a_change_on_disk_while_the_checks_run_is_not_overwritten(project, monkeypatch):
    path = project.folder / GOUT

    def checks(*_):
        path.write_text("name: Z")
        return []

    monkeypatch.setattr(editor, "problems_of", checks)
    with pytest.raises(ConflictError):
        project.save(changed(project, "disease", "gout", prior=0.03))
    assert path.read_text() == "name: Z"


def test_after_each_save_the_store_is_what_an_ingest_would_build(project, tmp_path):
    project.ingest()
    nodule = {"name": "Weeping nodule", "background": 0.001, "measured": {"crp": {"from": 90}}}
    orf = {"name": "Órf's pox", "prior": 0.01, "findings": {"weeping-nodule": 0.9, "fever": 0.1}}
    for draft in (
        Draft(kind="finding", group="Derm", fields=nodule),
        Draft(kind="disease", group="infectious", fields=orf),
        changed(project, "disease", "flu", risks={"beer": 2}, synonyms=[]),
    ):
        project.save(draft)
        assert project.stale() == {}
        saved = Project(project.folder).kb
        fresh = Project(project.folder, db=tmp_path / "fresh.duckdb")
        fresh.ingest()
        for table in TABLES:
            pd.testing.assert_frame_equal(
                getattr(saved, table), getattr(kbtools.open_kb(fresh.store), table)
            )
    assert (project.folder / "kb_sources/diseases/infectious/orfs-pox.yaml").is_file()
    assert project.diagnose("A weeping nodule.").ranking[0].disease == "orfs-pox"


@pytest.mark.parametrize("name", ["../../escape", "/tmp/escape", "a/b", "..", "GOUT", "gout"])
def test_no_id_or_group_leads_out_of_the_sources_or_over_a_file(project, name):
    before, fields = contents(project.folder), {"name": "New", "findings": {"toe": 0.5}}
    with pytest.raises(InputError, match="id: "):
        project.save(Draft(kind="disease", id=name, fields=fields))
    with pytest.raises(InputError, match="has no entry"):
        project.draft("finding", name)
    assert contents(project.folder) == before
    file = project.preview(Draft(kind="disease", group=name, fields=fields)).file
    assert file in (
        "",
        *(f"kb_sources/diseases/{g}/new.yaml" for g in ("escape", "tmp-escape", "a-b", "gout")),
    )


def test_a_store_of_other_sources_is_not_replaced(project, write, tmp_path):
    draft = changed(project, "disease", "gout", prior=0.03)
    write({f"other/{name}": text for name, text in NETWORK.items()})
    Project(tmp_path / "other", db=project.store).ingest()
    before = contents(project.folder)
    with pytest.raises(InputError, match="built from other sources"):
        project.save(draft)
    assert contents(project.folder) == before


def test_what_cannot_be_edited_says_how_to_get_something_that_can(write, tmp_path):
    tables = Project(write({f"tables/{name}": text for name, text in NETWORK.items()}) / "tables")
    Project(tables.folder, db=tmp_path / "alone" / "kb.duckdb").ingest()
    assert "kbtools init" in Project.starter().editable().reason
    assert "not entries" in tables.editable().reason
    assert "without its sources" in Project(db=tmp_path / "alone" / "kb.duckdb").editable().reason
    with pytest.raises(InputError, match="kbtools init"):
        Project.starter().save(Draft(kind="disease", fields={"name": "X"}))


def test_two_diseases_findings_come_by_how_far_apart_their_chances_are(project):
    both = project.side_by_side("Influenza", "gout")
    assert [each.finding for each in both.findings] == ["toe", "fever", "cough"]
    toe, fever, cough = both.findings
    assert fever.chances == pytest.approx((1 - 0.99 * 0.2, 1 - 0.99 * 0.8))
    assert cough.chances == pytest.approx((14 / 50, 0.04))
    assert (toe.links[0], cough.links[0]["source"], cough.links[0]["n"]) == (None, "our clinic", 50)


def test_links_that_were_typed_as_a_list_clash_with_a_draft_and_can_be_mended(project, write):
    earlier = changed(project, "disease", "gout", findings={"toe": 0.5})
    write({GOUT: "name: Gout\nprior: 0.02\nfindings: [toe, fever]\n"})
    assert set(project.redraft(earlier).clashes) == {("findings", "toe"), ("findings", "fever")}
    mended = project.preview(changed(project, "disease", "gout", findings={"toe": 0.5}))
    assert mended.effects.presentation == ("Painful toe",)
