"""From an entry to a draft, and from a draft to its file."""

import hashlib
import os
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from difflib import unified_diff
from pathlib import Path
from threading import Lock

from kbtools.cache import state_of
from kbtools.formats.cases.files import case_files, read_or_fail
from kbtools.formats.sources.entries.forms import (
    MODELS,
    carried_over,
    changed,
    fields_of,
    with_entry,
    written_entry,
)
from kbtools.formats.sources.entries.reader import field_faults
from kbtools.formats.sources.entries.schema import FOLDER, modeline
from kbtools.formats.sources.layout import source_folders
from kbtools.formats.text import check_size, decode, reading
from kbtools.model.case import Case
from kbtools.model.errors import InputError, Place, StoreError
from kbtools.model.kb.drafts import (
    ConflictError,
    Draft,
    Editable,
    FieldProblem,
    Fields,
    Kind,
    Preview,
)
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.limits import MAX_YAML_BYTES
from kbtools.outputs import replacing
from kbtools.store.duckdb_store import save_kb
from kbtools.workflows.curation.build import load_sources
from kbtools.workflows.curation.editing.effects import effects_of
from kbtools.workflows.curation.editing.problems import faults_of_place, problems_of
from kbtools.workflows.curation.editing.shelves import Shelves, slug
from kbtools.workflows.curation.editing.versions import Edit, Version
from kbtools.workflows.curation.source_changes import built_from, is_built_from
from kbtools.workflows.starter import starter_folder

_SAVING = Lock()
"""Held from reading the sources to storing them, whichever project of this process saves."""

_NUMBERS = {"findings", "causes", "risks", "prior", "expected", "ages", "sexes", "background"}
"""The fields that have no bearing on how a case is read."""

_MOST_PROBLEMS = 100
_COPY = "`kbtools init FOLDER` makes a project with a copy of the starter that you can edit."
_EXPORT = "`kbtools export FOLDER --format entries` writes it as entries that you can edit."


@dataclass(eq=False)
class _Disk:
    """The project as it was when `state` was taken."""

    state: object
    shelves: Shelves
    version: Version
    cases: list[Case]


class Editor:
    """Edits one project's entries. It keeps the sources, and the last edit that it has tried."""

    def __init__(
        self,
        folder: Path,
        mappings: Path | None,
        discharges: Path | None,
        store: Path | None,
        builtin: str | None,
    ) -> None:
        self._folder, self._mappings, self._discharges = folder, mappings, discharges
        self._store, self._builtin = store, builtin
        self._lock = Lock()
        self._disk: _Disk | None = None
        self._last: Edit | None = None

    def editable(self) -> Editable:
        try:
            shelves = self._shelves()
        except InputError as error:
            return Editable(reason=str(error))
        return Editable(
            systems=tuple(shelves.groups("disease")), topics=tuple(shelves.groups("finding"))
        )

    def draft(self, kind: Kind, id_: str) -> Draft:
        shelves = self._shelves()
        path = self._file_of(shelves, kind, id_)
        content = _content(path) or b""
        fields = _fields_in(content, path, kind, id_)
        return Draft(
            kind=kind,
            id=id_,
            group=shelves.group_of(kind, path),
            fields=deepcopy(fields),
            original=fields,
            version=_digest(content),
        )

    def redraft(self, draft: Draft) -> Draft:
        if not draft.version:
            return draft
        now = self.draft(draft.kind, draft.id)
        original, mine = fields_of(draft.original), fields_of(draft.fields)
        fields, clashes = carried_over(original, mine, now.fields)
        return replace(now, fields=fields, clashes=tuple(clashes))

    def preview(self, draft: Draft, *, warnings: bool, effects: bool) -> Preview:
        with self._lock:
            disk = self._read()
            edit = self._tried(draft, disk)
            if isinstance(edit, Preview):
                return edit
            preview = self._preview(edit, disk, is_thorough=warnings)
            if not (effects and preview.is_sound):
                return preview
            versions = disk.version, edit.version
            found = effects_of(versions, edit.kind, edit.id, edit.fields, disk.cases)
            return replace(preview, effects=found)

    def save(self, draft: Draft, adopt: Callable[[KnowledgeBase], None]) -> Preview:
        """`adopt` is given the new knowledge base, before another save can begin."""
        with _SAVING, self._lock:
            disk = self._read()
            edit = self._tried(draft, disk)
            preview = edit if isinstance(edit, Preview) else self._preview(edit, disk)
            if isinstance(edit, Preview) or not preview.is_sound:
                errors = [_worded(p) for p in preview.problems if p.severity == "error"]
                raise InputError("\n".join(["the entry was not saved:", *errors]))
            old, new = edit.contents
            if new != old:
                with replacing(edit.path) as unfinished:
                    unfinished.write_bytes(new)
                    if _content(edit.path) != old:  # The checks took time.
                        raise _conflict(edit.path)
            adopt(edit.version.kb)
            self._rebuild(edit.version.kb)
            return preview

    def _rebuild(self, kb: KnowledgeBase) -> None:
        try:
            if self._store and self._store.exists():
                record = built_from(kb, self._folder, self._discharges, self._store)
                save_kb(kb, self._store, record)
        except StoreError as error:
            raise StoreError(f"the entry was saved, but {error.message}", error.place) from None

    def _shelves(self) -> Shelves:
        """Raises InputError, which says what to do, unless there are entries to edit."""
        if self._builtin:
            remedy = _COPY if self._builtin == "starter" else _EXPORT
            raise InputError(f"the built-in {self._builtin} cannot be changed. {remedy}")
        shelves = Shelves.of(self._folder)
        if any(shelves.files.values()):
            self._check_store()
            return shelves
        if shelves.has_others:
            raise InputError(
                "these sources are not entries, so they are edited in their own files, and then "
                f"ingested. {_EXPORT}"
            )
        raise InputError(
            "this is a store without its sources. Work in the folder that has them, or write it "
            "as entries with `kbtools export FOLDER --format entries --db STORE`."
        )

    def _file_of(self, shelves: Shelves, kind: Kind, id_: str) -> Path:
        if kind not in MODELS:
            raise InputError(f"there is no kind of entry {kind[:40]!r}. Use disease or finding.")
        if path := shelves.file_of(kind, id_):
            return path
        remedy = "Edit it in the file that defines it." if shelves.has_others else "Check its id."
        raise InputError(f"the {kind} {id_[:80]!r} has no entry in this project. {remedy}")

    def _read(self) -> _Disk:
        shelves = self._disk.shelves if self._disk else self._shelves()
        folders = [*source_folders(self._folder), self._folder / "cases", self._mappings]
        files = [path for path in (self._store, self._discharges) if path and path.exists()]
        state = state_of(*{*filter(None, folders)}), [path.stat().st_mtime_ns for path in files]
        if self._disk is None or self._disk.state != state:
            shelves = self._shelves() if self._disk else shelves
            # Named by its root, the starter of a checkout would not give its files' paths.
            folder = shelves.sources if self._folder == starter_folder() else self._folder
            sources = load_sources(folder, discharges=self._discharges)
            read = (
                case for path in case_files(self._folder / "cases") for case in read_or_fail(path)
            )
            cases = [case for case in read if isinstance(case, Case)]
            self._disk = _Disk(state, shelves, Version(sources, self._mappings), cases)
            self._last = None
        return self._disk

    def _check_store(self) -> None:
        """A save rebuilds the store, so that must have been built from this folder."""
        store = self._store
        if store and store.exists() and not is_built_from(store, self._folder, self._discharges):
            raise InputError(
                "a save would replace this store, which was built from other sources or counts, or "
                "by an older kbtools. To build it from this folder, run `kbtools ingest`.",
                Place(store),
            )

    def _tried(self, draft: Draft, disk: _Disk) -> Edit | Preview:
        """The edit that a draft makes, or else the problems that keep it from being one."""
        kind, fields, shelves = draft.kind, fields_of(draft.fields), disk.shelves
        id_ = draft.id or slug(str(fields.get("name", "")))
        if draft.version or kind not in MODELS:
            path: Path | None = self._file_of(shelves, kind, id_)
            faults = []
        else:
            path = shelves.new_file(kind, id_, draft.group)
            faults = list(faults_of_place(draft, id_, path, disk.version.sources))
        old = _content(path) if path else None
        if path and draft.version and _digest(old or b"") != draft.version:
            raise _conflict(path)
        faults += field_faults(MODELS[kind], fields)
        if "" in [*fields.get("measured", ())]:
            faults.append((("measured",), "a band has no test. Name one."))
        if faults or path is None:
            problems = [FieldProblem(field=route, message=message) for route, message in faults]
            return Preview(id=id_, problems=tuple(problems))
        last = self._last
        wanted = id_, path, old, fields
        if last and (last.id, last.path, last.contents[0], last.fields[1]) == wanted:
            return last
        was = _fields_in(old or b"", path, kind, id_)
        text = _opening(shelves, kind, path) if old is None else old.decode()
        new = with_entry(text, str(path), kind, id_, fields).encode()
        check_size(len(new), MAX_YAML_BYTES, Place(path))
        version = disk.version
        if new != old:
            text = decode(new, Place(path))
            version = version.with_file(kind, path, text, _digest(new), shelves.files)
            if {route[0] for route in changed(was, fields)} <= _NUMBERS:
                version.reads_as = disk.version
        self._last = Edit(kind, id_, path, (old, new), (was, fields), version)
        return self._last

    def _preview(self, edit: Edit, disk: _Disk, *, is_thorough: bool = False) -> Preview:
        if is_thorough not in edit.problems:
            edit.problems[is_thorough] = tuple(problems_of(edit, disk.version, is_thorough))
        old, new = (decode(each or b"", Place(edit.path)).split("\n") for each in edit.contents)
        return Preview(
            id=edit.id,
            file=Path(os.path.relpath(edit.path, self._folder)).as_posix(),
            problems=edit.problems[is_thorough][:_MOST_PROBLEMS],
            lines=tuple(unified_diff(old, new, n=1, lineterm=""))[2:],
        )


def _opening(shelves: Shelves, kind: Kind, path: Path) -> str:
    """What a new file starts with."""
    if not (shelves.sources / FOLDER).is_dir() or not path.is_relative_to(shelves.sources):
        return ""
    depth = len(path.relative_to(shelves.sources).parts) - 1
    schema, gap = ("disease", "\n") if kind == "disease" else ("findings", "\n\n")
    return modeline(schema, depth) + gap


def _fields_in(content: bytes, path: Path, kind: Kind, id_: str) -> Fields:
    return fields_of(written_entry(decode(content, Place(path)), str(path), kind, id_))


def _content(path: Path) -> bytes | None:
    if not path.exists():
        return None
    with reading(path):
        check_size(path.stat().st_size, MAX_YAML_BYTES, Place(path))
        return path.read_bytes()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _conflict(path: Path) -> ConflictError:
    return ConflictError(
        "this file has changed on disk since the edit began, so nothing was saved. Make the "
        "changes again on the file as it is now.",
        Place(path),
    )


def _worded(problem: FieldProblem) -> str:
    where = problem.place or " > ".join(map(str, problem.field))
    return f"{where}: {problem.message}" if where else problem.message
