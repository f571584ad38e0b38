"""A project that the first release made, and its curator then edited.

The curator added Ludwig angina with a new finding and synonyms, the cue "kein", the shorthand
"PYX", a name for potassium, a review and a table in the store, and deleted the cue "sans".
posteriors.json holds what that release gave for mapped.jsonl, at a temperature of 1.
"""

import json
import shutil
import tarfile
from pathlib import Path

import duckdb
import pytest

from kbtools import Case, Project, compare

pytestmark = pytest.mark.xdist_group("released")


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(Path(__file__).parent / "released" / "format-1.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="module")
def upgraded(released, tmp_path_factory):
    project = Project(shutil.copytree(released, tmp_path_factory.mktemp("upgraded") / "kb"))
    return project, project.upgrade()


@pytest.fixture(scope="module")
def converted(released, tmp_path_factory):
    folder = tmp_path_factory.mktemp("converted")
    Project(released).export(folder, format="entries")
    return Project(folder)


def assert_the_releases_posteriors(project, released):
    expected = json.loads((released / "posteriors.json").read_text())
    results = list(project.diagnose_each(released / "mapped.jsonl", "tb,exact", top=0))
    assert len(results) == 2 * len(expected) == 26
    for result in results:
        ours = {line.disease: line.probability for line in result.ranking}
        theirs = expected[result.case.id][result.algorithm]
        assert {disease: ours[disease] for disease in theirs} == pytest.approx(theirs, abs=1e-9)


def assert_every_edit_is_kept(project):
    text = "She has PYX and a brawny sublingual space. Kalium is 2.9. Kein cough. Sans stridor."
    mapped = project.map_case(Case(text=text, positive="hepatosplenomegally of sorts"))
    statuses = {mention.finding: mention.status for mention in mapped.findings}
    present = ["fever", "woody-mouth-floor", "hypokalemia", "stridor", "hepatomegaly"]
    assert statuses.items() >= {*((finding, "present") for finding in present), ("cough", "absent")}
    assert project.diagnose(project.folder / "cases" / "mine.yaml")[0].reference_rank == 1


def test_its_store_gives_the_releases_posteriors_and_keeps_every_edit(released):
    project = Project(released)
    assert_the_releases_posteriors(project, released)
    assert_every_edit_is_kept(project)


def test_its_sources_validate_and_ingest_with_every_edit_before_any_upgrade(released, tmp_path):
    project = Project(released, db=tmp_path / "new.duckdb")
    assert {problem.severity for problem in project.validate()} == {"note"}
    project.ingest()
    assert_every_edit_is_kept(project)


def test_as_entries_it_gives_the_releases_posteriors_from_the_same_counts(converted, released):
    assert_the_releases_posteriors(converted, released)
    assert "counted" in set(converted.kb.priors["basis"])


def test_as_entries_it_ranks_the_tune_vignettes_within_two_cases_of_the_release(
    converted, reference_data
):
    results = converted.diagnose(reference_data / "vignettes" / "tune.jsonl", "tb", top=1)
    assert sum(result.reference_rank == 1 for result in results) >= 164 - 2
    assert sum(result.reference_rank <= 5 for result in results) >= 182 - 2


def test_every_released_id_is_still_the_starters(converted, starter):
    assert set(converted.kb.diseases["id"]) - set(starter.diseases["id"]) <= {"ludwig-angina"}
    assert set(converted.kb.findings["id"]) - set(starter.findings["id"]) <= {"woody-mouth-floor"}


def test_an_upgrade_leaves_only_the_curators_own_language_rows(upgraded):
    project, _ = upgraded
    language = project.folder / "mappings" / "language"
    rows = {path.name: path.read_text().splitlines()[2:] for path in language.iterdir()}
    assert rows.keys() == {"cues.csv", "rewrites.csv", "measurements.csv"}
    assert rows["cues.csv"] == ["negation,forward,kein,", "negation,forward,sans,yes"]
    assert rows["rewrites.csv"] == ["PYX,fever"]
    assert len(rows["measurements.csv"]) == 1


def test_an_upgrade_keeps_every_edit_and_every_original(upgraded, released):
    project, done = upgraded
    assert_every_edit_is_kept(project)
    assert_the_releases_posteriors(project, released)
    for path in filter(Path.is_file, released.rglob("*")):
        name = path.relative_to(released)
        now = done.originals if project.folder / name in done.changes else project.folder
        assert (now / name).read_bytes() == path.read_bytes()
    with duckdb.connect(project.store, read_only=True) as store:
        assert store.sql("FROM my_notes").fetchall() == [("gout", "check the links")]
    assert "\n# temperature = 1.75" in (project.folder / "kb_sources" / "kb.toml").read_text()


def test_a_second_upgrade_changes_nothing(upgraded, cli):
    assert cli("upgrade", upgraded[0].folder).out == "It is up to date.\n"


def test_a_folder_that_is_no_project_is_refused(cli):
    result = cli("upgrade")
    assert (result.status, "there is no project here" in result.err) == (2, True)


def test_its_study_can_be_compared_and_is_kept_whole_beside_a_new_run(released, tmp_path):
    assert compare(released / "study" / "ranks.csv").systems["tb"].unranked == 0
    study, told = shutil.copytree(released / "study", tmp_path / "study"), []
    Project(released).evaluate(released / "cases", out=study, notify=told.append)
    assert "kbtools-0.1.0" in told[0]
    for path in (released / "study").iterdir():
        assert (study / "kbtools-0.1.0" / path.name).read_bytes() == path.read_bytes()
        assert (study / path.name).exists()
