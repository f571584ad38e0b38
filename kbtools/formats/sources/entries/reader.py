"""Files of entries, read into the source tables that every format fills."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote

import pandas as pd
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kbtools.formats.sources.entries.fields import OWN_FAULT, Part, key_name
from kbtools.formats.sources.entries.known_files import Cells, KnownFiles
from kbtools.formats.sources.entries.models import Disease, Finding
from kbtools.formats.yaml_documents import YamlList, YamlMapping, line_at, yaml_stream
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.classes import FINDING_KINDS
from kbtools.model.kb.knowledge_base import Tables

Entry = TypeVar("Entry", bound=Part)

Watch = Callable[[Sequence[Path]], Iterable[Path]]
"""Passes on the files of diseases as they are read, so that it can show the progress."""

DISEASES = "diseases"
_MOST_PASSES = 20
_NO_MAPPING = "this should be keys, each with a colon, a space and its value."


def read_entries(
    diseases: Sequence[Path],
    findings: Sequence[Path],
    faults: list[InputError],
    watch: Watch = iter,
) -> Tables:
    """The source tables. A faulty part of an entry goes to `faults`, and the rest is kept.

    A file of findings that is no YAML raises: every link to them would be reported otherwise.
    """
    known = KnownFiles(len(diseases) + len(findings))
    files = [(path, known.cells_of(path, _topic_cells, faults)) for path in findings]
    for path in watch(diseases):
        try:
            cells = known.cells_of(path, _disease_cells, faults)
        except InputError as fault:
            faults.append(fault)
            cells = _cells_as_written(path, {"name": unquote(path.stem)}, faults)
        files.append((path, cells))
    known.save()
    names = dict.fromkeys(name for _, cells in files for name in cells)
    return {
        name: _table([(path, cells[name]) for path, cells in files if name in cells])
        for name in names
    }


def read_entry_text(kind: str, path: Path, text: str, faults: list[InputError]) -> Tables:
    """The rows that one file, of a `disease` or of findings, would give if it held this text."""
    cells = (_disease_cells if kind == "disease" else _topic_cells)(path, text, faults)
    return {name: _table([(path, part)]) for name, part in cells.items()}


def field_faults(model: type[Part], fields: Any) -> list[tuple[tuple[str | int, ...], str]]:
    """The keys that lead to each value that cannot be read, and a message to stand beside it."""
    try:
        model.model_validate(fields)
    except ValidationError as invalid:
        general = {"missing": "this is needed. Fill it in."}
        return [
            (_path(e), e["msg"] if e["type"] == OWN_FAULT else general.get(e["type"], _NO_MAPPING))
            for e in invalid.errors(include_url=False, include_input=False)
        ]
    return []


def _table(parts: list[tuple[Path, dict[str, list[object]]]]) -> pd.DataFrame:
    columns: dict[str, list[object]] = {name: [] for _, part in parts for name in part}
    files: list[object] = []
    for path, part in parts:
        count = len(part["line"])
        files += [str(path)] * count
        for name, values in columns.items():
            values += part.get(name) or [None] * count
    return pd.DataFrame(columns | {"file": files}, dtype=object)


def _topic_cells(path: Path, text: str, faults: list[InputError]) -> Cells:
    rows, topic = _Rows(), mapping_in(path, text)
    for id_, written in topic.items():
        place = Place(str(path), topic.lines[id_])
        _add_finding(rows, id_, *_checked(Finding, id_, written, place, faults), place)
    return rows.cells()


def _disease_cells(path: Path, text: str, faults: list[InputError]) -> Cells:
    return _cells_as_written(path, mapping_in(path, text), faults)


def _cells_as_written(path: Path, written: Any, faults: list[InputError]) -> Cells:
    rows, id_, place = _Rows(), unquote(path.stem), Place(str(path), 1)
    _add_disease(rows, id_, *_checked(Disease, id_, written, place, faults), place)
    return rows.cells()


class _Rows:
    def __init__(self) -> None:
        self._tables: dict[str, list[dict[str, object]]] = defaultdict(list)

    def add(
        self, place: Place, written: Any, table: str, path: Sequence[str | int], **cells: object
    ) -> None:
        """A row, with the line that `path` leads to in the entry as it was written."""
        cells["line"] = line_at(written, path, place.line or 1)
        self._tables[table].append(cells)

    def cells(self) -> Cells:
        return {
            table: {name: [row.get(name) for row in rows] for name in sorted(set().union(*rows))}
            for table, rows in self._tables.items()
        }


def _add_disease(rows: _Rows, id_: str, disease: Disease, written: Any, place: Place) -> None:
    add, prior = partial(rows.add, place, written), disease.prior
    given = {"prior": prior.value, **prior.provenance} if prior else {}
    add("diseases", ["prior" if prior else "name"], id=id_, name=disease.name, **given)
    folder = Path(place.file).parent.name
    add(
        "classes",
        ["broader" if disease.broader else "mondo"],
        disease=id_,
        system="" if folder.lower() == DISEASES else unquote(folder),
        **disease.model_dump(include={"broader", "mondo", "urgency", "course"}),
    )
    keys = ("expected", "ages", "sexes", "usual_ages")
    if stated := [key for key in keys if getattr(disease, key) is not None]:
        relative = [
            part.model_dump(by_alias=True) for part in (disease.ages, disease.sexes) if part
        ]
        rates = {key: rate for part in relative for key, rate in part.items()}
        rates |= disease.usual_ages.model_dump() if disease.usual_ages else {}
        add("estimates", stated[:1], disease=id_, expected=disease.expected, **rates)
    if disease.sex:
        add("restrictions", ["sex"], kind="disease", id=id_, sex=disease.sex)
    for number, synonym in enumerate(disease.synonyms):
        add("disease_synonyms", ["synonyms", number], disease=id_, synonym=synonym)
    for number, code in enumerate(disease.icd10cm):
        add("icd10", ["icd10cm", number], disease=id_, icd10=code)
    for number, claim in enumerate(disease.icd9cm):
        add("icd9", ["icd9cm", number], disease=id_, icd9=claim.code, share=claim.share)
    for effect, share in disease.causes.items():
        cells = {"effect": effect, "share": share.value, **share.provenance}
        add("causes", ["causes", effect], disease=id_, **cells)
    for finding, risk in disease.risks.items():
        cells = {"finding": finding, "ratio": risk.ratio, **risk.provenance}
        add("risks", ["risks", finding], disease=id_, **cells)
    for finding, link in disease.findings.items():
        add(
            "links",
            ("findings", finding),
            disease=id_,
            finding=finding,
            probability=link.probability,
            rate=link.observed,
            publications=";".join(link.publications),
            **link.provenance,
        )


def _add_finding(rows: _Rows, id_: str, finding: Finding, written: Any, place: Place) -> None:
    add, rate = partial(rows.add, place, written), finding.background
    add(
        "findings",
        [],
        id=id_,
        name=finding.name,
        hpo=finding.hpo,
        type=FINDING_KINDS.index(finding.kind) + 1 if finding.kind else None,
        **({"leak": rate.value, **rate.provenance} if rate else {"method": "default"}),
        leak_line=line_at(written, ["background"], place.line or 1),
    )
    if finding.sex:
        add("restrictions", ["sex"], kind="finding", id=id_, sex=finding.sex)
    for number, parent in enumerate(finding.is_a):
        add("parents", ["is_a", number], finding=id_, parent=parent)
    for number, group in enumerate(finding.exclusive):
        add("exclusions", ["exclusive", number], finding=id_, group=group)
    for number, wording in enumerate(finding.wordings):
        add("synonyms", ("wordings", number), finding=id_, synonym=wording)
    for test, bands in finding.measured.items():
        for number, band in enumerate(bands):
            add("bands", ["measured", test, number], finding=id_, measurement=test, **vars(band))


def mapping_in(path: Path | str, text: str) -> Any:
    """The one mapping that a file of entries holds."""
    documents = yaml_stream(text, str(path))
    if len(documents) > 1:
        message = "a second document starts here. Delete the line of dashes, or split the file."
        raise InputError(message, Place(path, documents[1][0]))
    if documents and not isinstance(documents[0][1], dict):
        raise InputError(_NO_MAPPING, Place(path, documents[0][0]))
    return documents[0][1] if documents else YamlMapping()


def _checked(
    model: type[Entry], id_: str, written: Any, place: Place, faults: list[InputError]
) -> tuple[Entry, Any]:
    """The entry less its faulty parts, so that one slip hides no other and causes no more."""
    if not isinstance(written, dict):
        message = f"{id_}: {_NO_MAPPING} Indent name: and the rest under the id."
        faults.append(InputError(message, place))
        written = {"name": id_}
    _respell_keys(written)
    for _ in range(_MOST_PASSES):
        try:
            return model.model_validate(written), written
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False, include_input=False)
        paths = [_path(error) for error in errors]
        for error, path in zip(errors, paths, strict=True):
            line = line_at(written, path, place.line or 1)
            faults.append(InputError(_message(error, id_), Place(place.file, line)))
        for path in reversed(dict.fromkeys(path[:2] for path in paths)):
            _drop(written, path)
        if not written.get("name"):
            written["name"] = id_
    return model.model_validate({"name": id_}), written


def _respell_keys(written: Any) -> None:
    """Give an entry's own keys the spelling by which their lines are looked up."""
    for typed in [key for key in written if not key.islower() or "-" in key or " " in key]:
        if (key := key_name(typed)) not in written:
            written[key], written.lines[key] = written.pop(typed), written.lines[typed]


def _path(error: ErrorDetails) -> tuple[str | int, ...]:
    key = error.get("ctx", {}).get("key")
    return (*error["loc"], key) if key is not None else error["loc"]


def _message(error: ErrorDetails, id_: str) -> str:
    keys = [str(key)[:60] for key in error["loc"] if isinstance(key, str)]
    if error["type"] == "missing":
        return f"{' > '.join(keys[:-1]) or id_} has no {keys[-1]}. Add it."
    subject = " > ".join(keys[:2]) or id_
    return f"{subject}: {error['msg'] if error['type'] == OWN_FAULT else _NO_MAPPING}"


def _drop(written: Any, path: Sequence[str | int]) -> None:
    """Take out the item of a list or a mapping that is at fault, or else the whole key."""
    holder, item = written.get(path[0]), path[-1]
    if isinstance(holder, YamlList) and isinstance(item, int):
        del holder[item], holder.lines[item]
    elif len(path) > 1 and path[0] in ("findings", "risks", "causes", "measured"):
        holder.pop(item, None)
    else:
        written.pop(path[0], None)
