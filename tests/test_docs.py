"""The manual's console blocks run and print what it shows, and its links lead somewhere.

Each page starts in an empty folder. In what a command is shown to print, … stands for anything.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
NEXT = "--- next command ---"


def steps(page):
    """Each command after a `$ ` prompt, continued by `> ` prompts, with the lines under it."""
    found = []
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for line in block.splitlines():
            if line.startswith("$ "):
                found.append(([line[2:]], []))
            elif not found[-1][1] and (line.startswith(">") or found[-1][0][-1].endswith("\\")):
                found[-1][0].append(line[2:] if line.startswith(">") else line)
            else:
                found[-1][1].append(line)
    return [("\n".join(command), "\n".join(shown)) for command, shown in found]


def is_shown_by(shown, printed):
    """Whether the output is that of the page, spacing aside."""
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("…"))
    return bool(re.fullmatch(pattern, " ".join(printed.split())))


def test_a_wrong_figure_in_a_shown_output_is_noticed():
    assert is_shown_by("…\n1  Gout  0.63\n…", "Rank\n 1 Gout 0.63\n 2 Flu 0.1")
    assert not is_shown_by("…\n1  Gout  0.63\n…", "Rank\n 1 Gout 0.64\n 2 Flu 0.1")


@pytest.mark.parametrize("page", [p for p in PAGES if steps(p)], ids=lambda page: page.name)
@pytest.mark.usefixtures("starter")  # Or the first page would also say that it is being built.
def test_a_pages_commands_succeed_and_print_what_it_shows(page, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = "".join(f"{command}\necho {NEXT}\n" for command, _ in steps(page))
    result = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert result.returncode == 0, result.stdout[-3000:]
    for (command, shown), printed in zip(steps(page), result.stdout.split(NEXT), strict=False):
        assert not shown.strip() or is_shown_by(shown, printed), f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
            slugs = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
            assert anchor in slugs, f"{target}#{anchor}"
