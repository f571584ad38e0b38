"""Files that are held in memory, so that a patient's text need not touch the disk."""

import io
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import BinaryIO

from kbtools.model.errors import Place


@dataclass(frozen=True)
class Upload:
    """A file's name and bytes, which `read_cases` takes in place of a path. It opens no path."""

    name: str
    content: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.name

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix


Source = Path | Upload


def opened(source: Source) -> BinaryIO:
    return io.BytesIO(source.content) if isinstance(source, Upload) else source.open("rb")


def size_of(source: Source) -> int:
    return len(source.content) if isinstance(source, Upload) else source.stat().st_size


def place_in(source: Source, line: int | None = None) -> Place:
    return Place(source.name if isinstance(source, Upload) else source, line)
