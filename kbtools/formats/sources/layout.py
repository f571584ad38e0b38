"""The folders of a project."""

from pathlib import Path

from kbtools.model.errors import InputError, Place

SOURCES = "kb_sources"


def project_root(folder: Path) -> Path:
    """The project that a kb_sources folder belongs to; any other folder stands for itself."""
    if folder.is_file():
        raise InputError("this is a file. Give the folder that holds it.", Place(folder))
    if not folder.is_dir():
        raise InputError("no such folder. Check the path.", Place(folder))
    if folder.resolve().name != SOURCES or (folder / SOURCES).is_dir():
        return folder
    return folder.parent if folder.name == SOURCES else folder / ".."


def source_folders(folder: Path) -> list[Path]:
    """Where a project or a bare source folder keeps its files; the first holds kb.toml."""
    root = project_root(folder)
    return [root / SOURCES, root / "mappings"] if (root / SOURCES).is_dir() else [root]
