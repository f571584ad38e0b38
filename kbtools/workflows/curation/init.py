"""Starting a project from an editable copy of the starter."""

import shutil
from pathlib import Path

from kbtools.model.errors import InputError, Place
from kbtools.outputs import replacing
from kbtools.workflows.starter import starter_folder

_TEMPLATES = Path(__file__).with_name("project_files")
_PACKAGES_OWN = ("mappings/hpo", "mappings/language")
"""They serve every project from where they are: a copy would never get a fix."""


def init(folder: Path | str) -> list[Path]:
    """Write kb_sources/, mappings/, cases/ and a CI workflow. Returns the files written.

    If any of them exists already, nothing is written.
    """
    root, starter = Path(folder), starter_folder()
    copies = {
        root / path.relative_to(starter): path
        for name in ("kb_sources", "mappings", "cases")
        for path in sorted((starter / name).rglob("*"))
        if path.is_file() and not any(path.is_relative_to(starter / own) for own in _PACKAGES_OWN)
    }
    copies[root / ".github" / "workflows" / "kb.yml"] = _TEMPLATES / "workflow.yml"
    if existing := [target for target in copies if target.exists() or target.is_symlink()]:
        raise InputError(
            "this exists already, and init never overwrites. Name a new folder.", Place(existing[0])
        )
    if not (root / ".gitignore").exists():
        copies[root / ".gitignore"] = _TEMPLATES / "gitignore"
    for target, source in copies.items():
        with replacing(target) as unfinished:
            shutil.copyfile(source, unfinished)
    return list(copies)
