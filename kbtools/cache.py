"""What is costly to build, kept in the user's cache folder under all that it was built from.

Loading a pickle can run code, so none is read from a folder that anyone else could write to.
"""

import hashlib
import os
import pickle
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

Built = TypeVar("Built")

MOST_KEPT = 12
"""Files of each kind. Those that have gone unused for longest make way."""

_LIBRARIES = ("numpy", "pandas", "scipy", "pydantic", "duckdb", "yaml", "Stemmer", "spellchecker")
_CHECKSUM_BYTES = 4


def kept(kind: str, inputs: object, build: Callable[[], Built]) -> Built:
    """What `build` gives, which must depend only on the installation and the repr of `inputs`."""
    built: Built | None = recall(kind, inputs)
    if built is None:
        built = build()
        keep(kind, inputs, built)
    return built


def recall(kind: str, inputs: object) -> Any:
    """What was kept; None if there is nothing, or it is damaged."""
    with suppress(OSError):
        path = _path(kind, inputs)
        content = memoryview(path.read_bytes())
        checksum, pickled = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if checksum == _checksum(path, pickled):
            with suppress(OSError):
                path.touch()
            with suppress(Exception):  # A library that it names may have changed.
                return pickle.loads(pickled)
    return None


def keep(kind: str, inputs: object, built: object) -> None:
    """Write it whole or not at all. If it cannot be written, the next run builds it again."""
    with suppress(OSError):
        path = _path(kind, inputs)
        pickled = pickle.dumps(built, pickle.HIGHEST_PROTOCOL)
        handle, unfinished = tempfile.mkstemp(prefix=f"{kind}-", dir=path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                file.writelines((_checksum(path, pickled), pickled))
            Path(unfinished).replace(path)
        finally:
            Path(unfinished).unlink(missing_ok=True)
        by_use = sorted(path.parent.glob(f"{kind}-*"), key=lambda each: each.stat().st_mtime_ns)
        for unused in by_use[:-MOST_KEPT]:
            unused.unlink()


def state_of(*folders: Path) -> str:
    """A digest that changes whenever a file in or under the folders does."""
    return digest(sorted(file for folder in folders if folder.is_dir() for file in _files(folder)))


def _files(folder: Path | str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.is_file():
            status = entry.stat()
            yield entry.path, status.st_size, status.st_mtime_ns
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _files(entry.path)


@cache
def _installation() -> str:
    """The code that is running: Python, kbtools, and the libraries."""
    origins = [spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin]
    libraries = [(origin, Path(origin).stat().st_mtime_ns) for origin in origins]
    return digest((sys.version, state_of(Path(__file__).resolve().parent), libraries))


def _path(kind: str, inputs: object) -> Path:
    """Raises OSError unless the folder is this user's alone."""
    folder = user_cache_path("kbtools") / "built"
    if not folder.is_absolute():
        raise PermissionError(f"{folder} would lie in the current folder")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    status = folder.lstat()
    if sys.platform != "win32" and (status.st_uid != os.getuid() or status.st_mode & 0o022):
        raise PermissionError(f"others can write to {folder}")
    return folder / f"{kind}-{digest((_installation(), inputs))}"


def _checksum(path: Path, pickled: bytes | memoryview) -> bytes:
    return zlib.crc32(pickled, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM_BYTES)


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:32]
