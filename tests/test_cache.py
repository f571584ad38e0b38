import os
import sys

import pytest

from kbtools import cache
from kbtools.cache import MOST_KEPT, kept, state_of


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / name)
    return tmp_path / "kbtools" / "built"


def test_a_thing_is_built_once_for_each_input(folder):
    answers = [kept("thing", key, lambda n=n: [n]) for n, key in enumerate("aab")]
    assert answers == [[0], [0], [2]]


def test_another_installation_builds_afresh(folder, monkeypatch):
    kept("thing", "a", lambda: "old")
    monkeypatch.setattr(cache, "_installation", lambda: "upgraded")
    assert kept("thing", "a", lambda: "new") == "new"


@pytest.mark.parametrize(
    "damage",
    [lambda whole: b"", lambda whole: whole[:-3], lambda whole: whole.replace(b"old", b"odd")],
)
def test_a_damaged_file_is_replaced(folder, damage):
    kept("thing", "a", lambda: "old")
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [kept("thing", "a", lambda w=w: w) for w in ("new", "newer")] == ["new", "new"]


def test_without_a_place_to_write_it_is_built_each_time(folder):
    folder.parent.write_text("a file where the folder belongs")
    assert [kept("thing", "a", lambda n=n: n) for n in (1, 2)] == [1, 2]


def test_the_longest_unused_make_way(folder):
    for key in range(MOST_KEPT):
        kept("thing", key, lambda: "first")
    for file in folder.iterdir():
        os.utime(file, (0, 0))
    kept("thing", 0, lambda: "second")
    kept("thing", "one more", lambda: "first")
    assert len(list(folder.iterdir())) == MOST_KEPT
    assert kept("thing", 0, lambda: "second") == "first"


@pytest.mark.skipif(sys.platform == "win32", reason="no such modes")
def test_it_is_private_and_not_read_once_others_can_write_to_it(folder):
    kept("thing", "a", lambda: "old")
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())} == {0}
    folder.chmod(0o777)
    assert kept("thing", "a", lambda: "new") == "new"


def test_a_folders_state_follows_its_files(write):
    states = [state_of(write(files)) for files in ({"a/b": "1"}, {}, {"a/b": "12"}, {"a/c": ""})]
    assert states[0] == states[1]
    assert len(set(states)) == 3
