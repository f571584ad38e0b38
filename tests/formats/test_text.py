from kbtools.formats.text import write_text


def test_a_rewritten_file_keeps_its_mode(write):
    page = write({"page.html": "old"}) / "page.html"
    page.chmod(0o640)
    write_text(page, "new")
    assert (page.read_text(), page.stat().st_mode & 0o777) == ("new", 0o640)
