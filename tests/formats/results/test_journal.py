import pytest

from kbtools.formats.results.journal import Journal
from kbtools.model.errors import InputError


def test_a_journal_resumes_without_the_line_that_was_cut_short(tmp_path):
    path = tmp_path / "out" / "results.jsonl"
    with Journal(path, {"seed": 1}) as journal:
        journal.append({"n": 1})
    with path.open("a") as file:
        file.write('{"n": 2')
    with Journal(path, {"seed": 1}) as journal:
        journal.append({"n": 3})
        assert list(journal.records()) == [{"n": 1}, {"n": 3}]


def test_the_journal_of_another_run_is_refused_and_kept(tmp_path):
    with Journal(tmp_path / "j", {"seed": 1, "top": 5}) as journal:
        journal.append({"n": 1})
    with (
        pytest.raises(InputError, match="differs in: seed"),
        Journal(tmp_path / "j", {"seed": 2, "top": 5}),
    ):
        pass
    assert len((tmp_path / "j").read_text().splitlines()) == 2


def test_a_run_that_finished_nothing_gives_way_to_another(tmp_path):
    with Journal(tmp_path / "j", {"seed": 1}):
        pass
    with Journal(tmp_path / "j", {"seed": 2}) as journal:
        journal.append({"n": 1})
    assert (tmp_path / "j").read_text() == '{"run": {"seed": 2}}\n{"n": 1}\n'
