"""Writing numbers into entries a line at a time, in a way that can be taken back.

A replaced line keeps its old value in a comment, and an added line says that it was added.
"""

import re
from collections import defaultdict
from pathlib import Path

from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place

_LINE = re.compile(r"( +)([\w-]+): +(\{.*?\}|[^\s{}#]+)( *(?:#.*)?)")
_REPLACED = re.compile(r"^( +[\w-]+: )\{.*?\}  # written as ", re.MULTILINE)
_ADDED = "  # added by counting"


def as_written(text: str) -> str:
    """An entry without what was counted into it."""
    return _REPLACED.sub(r"\1", re.sub(rf"\n.*{_ADDED}$", "", text, flags=re.MULTILINE))


def number(**keys: object) -> str:
    """A number with what it rests on, to three digits."""
    cells = (f"{k}: {v:.3g}" if isinstance(v, float) else f"{k}: {v}" for k, v in keys.items())
    return f"{{{', '.join(cells)}}}"


class Entries:
    """Changes to files, by the line numbers that they had at first."""

    def __init__(self) -> None:
        self._replaced: dict[Path, dict[int, str]] = defaultdict(dict)
        self._added: dict[Path, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))

    def replace(self, file: str, line: int, value: str) -> None:
        self._replaced[Path(file)][line] = value

    def add_after(self, file: str, line: int, key: str, value: str) -> None:
        self._added[Path(file)][line].append(f"{key}: {value}{_ADDED}")

    def save(self) -> None:
        for path in {*self._replaced, *self._added}:
            lines = read_text(path).split("\n")
            for line in sorted({*self._replaced[path], *self._added[path]}, reverse=True):
                if not (parts := _LINE.fullmatch(lines[line - 1])):
                    message = "write this number on a line of its own, as `key: value`."
                    raise InputError(message, Place(path.name, line))
                indent, key, old, comment = parts.groups()
                if value := self._replaced[path].get(line):
                    lines[line - 1] = f"{indent}{key}: {value}  # written as {old}{comment}"
                lines[line:line] = [indent + added for added in self._added[path][line]]
            path.write_text("\n".join(lines), encoding="utf-8")
