import os
import shutil
import stat
import threading
from pathlib import Path

import pytest

from kbtools.model.errors import InputError
from kbtools.outputs import PAGE, Output, replacing, rewriting
from tests.samples import NETWORK

VISITS = "age,sex,diagnosis\n30,male,J18.9\n70,female,I50.9\n"
COMMANDS = {
    "page.html": ("diagnose", "--present", "fever", "--html"),
    "example.bif": ("net", "example", "--out"),
    "sample.csv": ("net", "sample", "n.bif", "--rows", "50", "--out"),
    "tiled.bif": ("net", "tile", "n.bif", "--copies", "2", "--out"),
    "learned.bif": ("net", "learn", "past.csv", "--out"),
    "counts.csv": ("aggregate", "visits.csv", "--out"),
}


@pytest.fixture(params=COMMANDS)
def command(request, cli, write):
    write({f"kb_sources/{name}": text for name, text in NETWORK.items()} | {"visits.csv": VISITS})
    cli("net", "example", "--out", "n.bif")
    cli("net", "sample", "n.bif", "--rows", "60", "--out", "past.csv")
    return Path(request.param), lambda: cli(*COMMANDS[request.param], request.param)


def test_a_command_replaces_its_own_output_but_no_file_of_the_users(command):
    out, run = command
    out.write_text("mine\n")
    refused = run()
    assert (refused.status, refused.out, out.read_text()) == (2, "", "mine\n")
    assert f"{out}: this file exists" in refused.err
    assert "delete this one first" in refused.err

    out.unlink()
    assert run().status == 0
    out.chmod(0o600)
    assert run().status == 0
    assert stat.S_IMODE(out.stat().st_mode) == 0o600

    out.write_text(edited := out.read_text() + "my remark\n")
    assert (run().status, out.read_text()) == (2, edited)


@pytest.mark.parametrize("output", [PAGE, Output()])
def test_an_output_is_still_ours_when_moved_or_given_other_line_ends(output, tmp_path):
    output.write(tmp_path / "a", "one\ntwo\n")
    (tmp_path / "b").write_bytes((tmp_path / "a").read_bytes().replace(b"\n", b"\r\n"))
    output.write(tmp_path / "b", "three\n")
    assert (tmp_path / "b").read_text().startswith("three\n")


def test_a_page_is_known_on_another_machine_but_not_as_another_kind(tmp_path, monkeypatch):
    PAGE.write(page := tmp_path / "page.html", "one\n")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "elsewhere"))
    PAGE.write(page, "two\n")
    for other in (Output(comment="// {}"), Output()):
        with pytest.raises(InputError, match="cannot tell"):
            other.write(page, "three\n")


def test_a_page_without_a_digest_as_the_first_release_wrote_them_is_replaced(cli, write):
    write({f"kb_sources/{name}": text for name, text in NETWORK.items()})
    cli("diagnose", "--present", "fever", "--html", page := Path("page.html"))
    first, _, *rest = page.read_text().splitlines(keepends=True)
    page.write_text("".join([first, *rest]))
    assert cli("diagnose", "--present", "toe", "--html", page).status == 0
    assert "Painful toe" in page.read_text()


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as unfinished:
        unfinished.write_text("half")
        assert stat.S_IMODE(unfinished.parent.stat().st_mode) == 0o700
        raise KeyboardInterrupt
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("a", "old")]


def test_a_symbolic_link_goes_on_leading_to_the_file(tmp_path):
    (link := tmp_path / "link").symlink_to("real/page.html")
    for text in ("one\n", "two\n"):
        PAGE.write(link, text)
        assert link.is_symlink()
        assert (tmp_path / "real" / "page.html").read_text().startswith(text)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=Output().write, args=(pipe, "a,b\n"), daemon=True)
    writer.start()
    assert pipe.read_text() == "a,b\n"
    writer.join()
    assert pipe.is_fifo()


def test_a_folders_files_are_made_again_unless_one_was_edited(tmp_path):
    def run(folder, text, *, is_ours=True):
        with rewriting(folder, ["report.html"], is_ours=is_ours):
            (folder / "report.html").write_text(text)

    (study := tmp_path / "study").mkdir()
    (study / "report.html").write_text("of a release that kept no record")
    with pytest.raises(InputError, match="cannot tell"):
        run(study, "one", is_ours=False)
    run(study, "one")
    run(copy := shutil.copytree(study, tmp_path / "copy"), "two")
    (copy / "report.html").write_text("two, with my remark")
    for _ in range(2):
        with pytest.raises(InputError, match=r"report\.html: this file has been edited"):
            run(copy, "three")
