"""The rows of entries that were read before, so that after an edit only that file is parsed."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path

from kbtools.cache import keep, recall
from kbtools.formats.text import read_text
from kbtools.model.errors import InputError
from kbtools.model.limits import MAX_YAML_BYTES

Cells = dict[str, dict[str, list[object]]]
"""One file's rows: by table, each column's values."""

Parse = Callable[[Path, str, list[InputError]], Cells]

FEWEST_KEPT = 50
"""Fewer files than this are parsed sooner than the cache is read."""

_MOST_OTHERS = 2000
"""Files that stay known from other folders and earlier versions."""


class KnownFiles:
    """Rows are found by a file's text, its name and its folder's. A faulty file is never kept."""

    def __init__(self, count: int) -> None:
        self._is_used = count >= FEWEST_KEPT
        self._known: dict[bytes, bytes] = (recall("entries", ()) if self._is_used else None) or {}
        self._met: dict[bytes, bytes] = {}
        self._has_news = False

    def cells_of(self, path: Path, parse: Parse, faults: list[InputError]) -> Cells:
        text = read_text(path, limit=MAX_YAML_BYTES)
        named = repr((parse.__name__, path.parent.name, path.name, text))
        key = hashlib.sha256(named.encode()).digest()
        if key in self._known:
            self._met[key] = self._known.pop(key)
            known: Cells = pickle.loads(self._met[key])
            return known
        earlier = len(faults)
        cells = parse(path, text, faults)
        if self._is_used and len(faults) == earlier:
            self._met[key], self._has_news = pickle.dumps(cells), True
        return cells

    def save(self) -> None:
        if self._has_news:
            keep("entries", (), dict(list(self._known.items())[-_MOST_OTHERS:]) | self._met)
