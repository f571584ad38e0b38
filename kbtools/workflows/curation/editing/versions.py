"""The sources as they are on disk, and as they would be with one file changed."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from kbtools.checks.rule import Checked
from kbtools.derive.knowledge_base import derive_kb
from kbtools.formats.sources.entries.reader import read_entry_text
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import InputError
from kbtools.model.kb.drafts import FieldProblem, Fields, Kind
from kbtools.model.kb.knowledge_base import KnowledgeBase, conform
from kbtools.model.kb.sources import SOURCE_TABLES, Sources
from kbtools.reading.mapper import Mapper
from kbtools.workflows.diagnosis.diagnose import Diagnoser
from kbtools.workflows.diagnosis.map_cases import (
    known_tests,
    language_folders,
    make_mapper,
    map_or_fail,
)


@dataclass(eq=False)
class Version:
    """One state of the sources. What is derived from it is built when first needed, and kept.

    `reads_as` is an earlier version with the same words, whose reading of cases serves for both.
    """

    sources: Sources
    mappings: Path | None
    reads_as: "Version | None" = None

    @cached_property
    def kb(self) -> KnowledgeBase:
        return derive_kb(self.sources)

    @cached_property
    def mapper(self) -> Mapper:
        if self.reads_as:
            return self.reads_as.mapper
        return make_mapper(self.kb, mappings=self.mappings)

    @cached_property
    def diagnoser(self) -> Diagnoser:
        return Diagnoser(self.kb, self.mapper, top=5)

    @property
    def checked(self) -> Checked:
        return Checked(
            sources=self.sources,
            kb=self.kb,
            mapper=lambda: self.mapper,
            tests=lambda: known_tests(language_folders(self.mappings)).tables.measurements,
        )

    def mapped(self, case: Case) -> MappedCase | CaseFailure:
        if self.reads_as:
            return self.reads_as.mapped(case)
        if (key := repr(case)) not in self._mapped:
            self._mapped[key] = map_or_fail(self.mapper, case)
        return self._mapped[key]

    @cached_property
    def _mapped(self) -> dict[str, MappedCase | CaseFailure]:
        return {}

    def with_file(
        self, kind: Kind, path: Path, text: str, digest: str, files: dict[Kind, list[Path]]
    ) -> Self:
        """The sources as they would be read if a file held this text. Only that file is parsed.

        Its rows go where they would among those of `files`, the entries on disk.
        """
        faults: list[InputError] = []
        rows, name = read_entry_text(kind, path, text, faults), str(path)
        earlier = {str(file) for file in files[kind] if file < path}
        others = set(map(str, files["finding" if kind == "disease" else "disease"]))
        # Findings are read first, and diseases are listed first.
        orders = (earlier | others, earlier)
        before, listed_before = orders if kind == "disease" else reversed(orders)
        tables = dict(self.sources.tables)
        for table, columns in SOURCE_TABLES.items():
            if table != "sources":
                own = conform(rows.get(table), columns)
                tables[table] = _with_rows(tables[table], own, "file", name, before)
        listed = pd.DataFrame({"name": [name], "hash": [digest], "version": [""]}, dtype=object)
        tables["sources"] = _with_rows(tables["sources"], listed, "name", name, listed_before)
        faults += [f for f in self.sources.faults if not (f.place and str(f.place.file) == name)]
        sources = replace(self.sources, tables=tables, faults=tuple(faults))
        return type(self)(sources, self.mappings)


@dataclass(eq=False)
class Edit:
    """An entry's `fields` and its file's `contents`, before and after, and the `version` after.

    `problems` are kept by whether every rule was applied.
    """

    kind: Kind
    id: str
    path: Path
    contents: tuple[bytes | None, bytes]
    fields: tuple[Fields, Fields]
    version: Version
    problems: dict[bool, tuple[FieldProblem, ...]] = field(default_factory=dict)


def _with_rows(
    table: pd.DataFrame, rows: pd.DataFrame, column: str, file: str, earlier: set[str]
) -> pd.DataFrame:
    """The table with these rows in the place of the file's own."""
    is_own = (table[column] == file).to_numpy()
    if not is_own.any() and rows.empty:
        return table
    if is_own.any():
        at = int(is_own.argmax())
    else:
        at = int(np.flatnonzero(table[column].isin(earlier)).max(initial=-1)) + 1
    rest = table[~is_own]
    return pd.concat([rest[:at], rows, rest[at:]], ignore_index=True)
