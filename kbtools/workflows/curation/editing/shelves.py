"""Where a project's entries lie. An id is looked up among their files, and never made a path."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from kbtools.formats.sources.entries.forms import written_entry
from kbtools.formats.sources.files import find_files
from kbtools.formats.sources.fitted import manifests_in
from kbtools.formats.sources.layout import source_folders
from kbtools.formats.sources.manifest import read_settings
from kbtools.formats.text import read_text
from kbtools.model.kb.drafts import Kind
from kbtools.model.limits import MAX_YAML_BYTES

_LONGEST_ID = 80


def slug(name: str) -> str:
    """A name as an id: small letters and digits, with hyphens between its words."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))[:_LONGEST_ID].rstrip("-")


@dataclass(frozen=True)
class Shelves:
    """The files of each kind of entry, and the patterns by which kb.toml names them, if it does."""

    sources: Path
    files: dict[Kind, list[Path]]
    patterns: dict[Kind, list[str]]
    has_others: bool

    @classmethod
    def of(cls, folder: Path) -> Self:
        folders = source_folders(folder)
        settings = read_settings(manifests_in(folders[0]))
        found = find_files(folders, settings)
        kinds: tuple[Kind, Kind] = ("finding", "disease")
        named: dict[Kind, str | Sequence[str]] = {
            kind: settings.files.get(f"{kind}_entries", []) for kind in kinds
        }
        return cls(
            folders[0],
            {kind: found[f"{kind}_entries"] for kind in kinds},
            {kind: [own] if isinstance(own, str) else list(own) for kind, own in named.items()},
            any(found[kind] for kind in ("profiles", "diseases", "annotations")),
        )

    def file_of(self, kind: Kind, id_: str) -> Path | None:
        if kind == "disease":
            return next((path for path in self.files[kind] if unquote(path.stem) == id_), None)
        for path in self.files[kind]:
            text = read_text(path, limit=MAX_YAML_BYTES)
            is_named = re.search(rf"{re.escape(id_)}[\"']?\s*:", text)
            if is_named and written_entry(text, str(path), kind, id_) is not None:
                return path
        return None

    def groups(self, kind: Kind) -> dict[str, Path]:
        """The folder of each system, or the file of each topic."""
        if kind == "finding":
            return {path.stem: path for path in self.files[kind]}
        folders = {path.parent for path in self.files[kind]} - {self.sources / "diseases"}
        return {unquote(folder.name): folder for folder in sorted(folders)}

    def group_of(self, kind: Kind, path: Path) -> str:
        own = path if kind == "finding" else path.parent
        return next((name for name, shelf in self.groups(kind).items() if shelf == own), "")

    def new_file(self, kind: Kind, id_: str, group: str) -> Path | None:
        """Where a new entry goes. None if its group is no name, or the file would not be read."""
        groups = self.groups(kind)
        known = groups.get(group) or groups.get(slug(group))
        if not (known or slug(group) or (kind == "disease" and not group)):
            return None
        if kind == "finding":
            path = known or self.sources / "findings" / f"{slug(group)}.yaml"
        else:
            path = (known or self.sources / "diseases" / slug(group)) / f"{slug(id_)}.yaml"
        patterns = [str(self.sources / each).replace("**/", "") for each in self.patterns[kind]]
        is_read = not patterns or any(fnmatch(str(path).lower(), each.lower()) for each in patterns)
        return path if is_read else None
