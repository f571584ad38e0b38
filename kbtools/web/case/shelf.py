"""Saved cases: a file each, in a folder that only its owner can read and that git passes over."""

import re
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Lock
from typing import Any, NamedTuple

import platformdirs
from fastapi import HTTPException
from pydantic import BaseModel, Field, ValidationError

import kbtools
from kbtools.web.case.working import WorkingCase

_KEY = re.compile(r"[\w-]{1,100}")
_WRITING = Lock()


class Receipt(NamedTuple):
    """`version` stands for the file's content. A later save must give it."""

    key: str
    version: str


class Titled(BaseModel):
    title: str = Field("", max_length=200)
    workbench: WorkingCase

    def document(self, project: kbtools.Project) -> dict[str, Any]:
        """map-case's line, which the commands read, with all that the page needs to reopen it."""
        own = {"title": self.title, "workbench": self.workbench.as_json()}
        return self.workbench.mapped(project).to_dict() | own


class Shelf:
    """A project's own, or the user's where the knowledge base is a packaged one."""

    def __init__(self, project: kbtools.Project) -> None:
        is_packaged = project.origin == "starter" or project.mappings is None
        home = platformdirs.user_data_path("kbtools") if is_packaged else project.folder
        self.folder = home.absolute() / "saved-cases"

    def listed(self) -> list[dict[str, str]]:
        """The newest first. A file that cannot be read is listed by its name."""
        found = []
        for file in self.folder.glob("*.json"):
            if _KEY.fullmatch(file.stem):
                title = file.name
                with suppress(kbtools.InputError):
                    title = self.read(file.stem)[0].title or title
                saved = datetime.fromtimestamp(file.stat().st_mtime, UTC).isoformat()
                found.append({"key": file.stem, "title": title, "saved": saved})
        return sorted(found, key=lambda entry: entry["saved"], reverse=True)

    def read(self, key: str) -> tuple[Titled, str]:
        """The case and its version."""
        file = self._existing(key)
        content = file.read_bytes()
        try:
            return Titled.model_validate_json(content), _version(content)
        except ValidationError:
            raise kbtools.InputError(f"{file} is not a saved case. Upload it instead.") from None

    def write(self, content: bytes, key: str | None, version: str | None) -> Receipt:
        """Replaces only the `version` that the writer read. A new key says nothing of the case."""
        file = self._file(key or f"{datetime.now():%Y-%m-%d}-{secrets.token_hex(4)}")
        with _WRITING:
            if file.exists() and _version(file.read_bytes()) != version:
                raise kbtools.ConflictError(
                    "this case has been saved elsewhere since you opened it, and nothing was "
                    "overwritten. Save yours as a new case, to keep both."
                )
            self._replace(file, content)
        return Receipt(file.stem, _version(content))

    def delete(self, key: str) -> None:
        self._existing(key).unlink()

    def _replace(self, file: Path, content: bytes) -> None:
        """Whole or not at all."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (self.folder / ".gitignore").write_text("*\n", encoding="utf-8")
        with NamedTemporaryFile(dir=self.folder, prefix=".", delete=False) as private:
            try:
                private.write(content)
                private.close()
                Path(private.name).replace(file)
            finally:
                Path(private.name).unlink(missing_ok=True)

    def _file(self, key: str) -> Path:
        if not _KEY.fullmatch(key):
            raise HTTPException(404, "there is no such saved case.")
        return self.folder / f"{key}.json"

    def _existing(self, key: str) -> Path:
        if not self._file(key).is_file():
            raise HTTPException(404, "there is no such saved case. It may have been deleted.")
        return self._file(key)


def _version(content: bytes) -> str:
    return sha256(content).hexdigest()
