"""Reviewed decisions as an SSSOM mapping set (https://w3id.org/sssom): TSV under YAML comments.

A phrase is a literal subject. A refusal has the modifier Not, and "none of the findings" has the
object sssom:NoTermFound.
"""

import io
import re
from datetime import date
from pathlib import Path
from urllib.parse import quote, unquote
from uuid import uuid4

from kbtools.formats.column_names import column_name
from kbtools.formats.delimited import Sheet, read_sheet, write_rows
from kbtools.formats.tables import read_table
from kbtools.formats.text import read_text, write_text
from kbtools.model.errors import InputError, Place
from kbtools.model.language import Decision, Polarity

_PREDICATES: dict[Polarity, str] = {
    "both": "skos:exactMatch",
    "present": "skos:broadMatch",
    "absent": "skos:narrowMatch",
}
_POLARITIES: dict[str, Polarity] = {
    "skos:closematch": "both",
    **{predicate.lower(): polarity for polarity, predicate in _PREDICATES.items()},
}
_NOTHING = "sssom:NoTermFound"
_LOCAL = "finding:"
_COLUMNS = (
    "subject_label",
    "predicate_id",
    "predicate_modifier",
    "object_id",
    "object_label",
    "mapping_justification",
    "subject_type",
    "mapping_date",
)
_REQUIRED = ("subject_label", "predicate_id", "object_id")
# No line may start with a phrase, which could start with # and pass for a comment.
_HEADER = "\t".join(sorted(_COLUMNS, key=lambda column: column != "subject_type"))
_PREFIXES = {"HP": "http://purl.obolibrary.org/obo/HP_", "finding": "urn:kbtools:finding:"}
_CURIE_MAP = re.compile(r"^# *curie_map: *\n(?=(# +))", re.MULTILINE)
_UNREADABLE_ID = re.compile(r"^(# *mapping_set_id: *)urn:kbtools:reviewed$", re.MULTILINE)
"""Release 0.1.0 wrote this id, which SSSOM's parser takes for a CURIE of an undeclared prefix."""
_OTHER_SLOTS = """
    author_id author_label comment confidence creator_id creator_label curation_rule
    curation_rule_text issue_tracker_item license mapping_cardinality mapping_provider
    mapping_source mapping_tool mapping_tool_version match_string object_category
    object_match_field object_preprocessing object_source object_source_version object_type other
    predicate_label publication_date reviewer_id reviewer_label see_also similarity_measure
    similarity_score subject_category subject_id subject_match_field subject_preprocessing
    subject_source subject_source_version
"""


def read_decisions(path: Path) -> list[Decision]:
    """The decisions of a mapping set; none if there is no such file."""
    if not path.is_file():
        return []
    table = read_table(
        path,
        dict.fromkeys(_COLUMNS[:5], "str"),
        optional=("predicate_modifier", "object_label"),
        unread=(*_COLUMNS, *_OTHER_SLOTS.split()),
    )
    decisions = []
    for phrase, predicate, modifier, target, name, _, line in table.itertuples(index=False):
        if predicate.lower() not in _POLARITIES or modifier.lower() not in ("", "not"):
            raise InputError(
                f"the predicate {f'{modifier} {predicate}'.strip()!r} is unknown. Use one of "
                f"{', '.join(_PREDICATES.values())}, with Not or nothing as its modifier.",
                Place(path, line),
            )
        if not phrase or not target:
            raise InputError("give this row a subject_label and an object_id.", Place(path, line))
        finding = unquote(target.removeprefix(_LOCAL)) if target != _NOTHING else None
        decisions.append(
            Decision(
                phrase=phrase,
                finding=finding,
                accepted=not modifier and finding is not None,
                polarity=_POLARITIES[predicate.lower()],
                name=name,
                place=Place(path, int(line)),
            )
        )
    return decisions


def append_decision(path: Path, decision: Decision) -> None:
    """Add a row, in the order of the file's own columns, with any column or prefix it needs."""
    is_refusal = not decision.accepted and decision.finding is not None
    cells = (
        " ".join(decision.phrase.split()),
        _PREDICATES[decision.polarity],
        "Not" if is_refusal else "",
        _curie(decision.finding),
        decision.name,
        "semapv:ManualMappingCuration",
        "rdfs literal",
        date.today().isoformat(),
    )
    row = dict(zip(_COLUMNS, cells, strict=True))
    if not path.is_file():
        write_text(path, _empty_set())
    sheet = _sheet(path)
    columns, lines = list(map(column_name, sheet.header)), read_text(path).rstrip("\n").split("\n")
    if is_refusal and "predicate_modifier" not in columns:
        columns.insert(0, "predicate_modifier")
        first_cells = {line: "" for line, filled in sheet.body if any(filled)}
        for line, cell in {**first_cells, sheet.place.line or 1: columns[0]}.items():
            lines[line - 1] = cell + sheet.separator + lines[line - 1]
    out = io.StringIO()
    write_rows(out, [[row.get(column, "") for column in columns]], sheet.separator)
    text = _UNREADABLE_ID.sub(rf"\g<1>{_new_id()}", "\n".join([*lines, out.getvalue()]))
    write_text(path, _declaring(row["object_id"], text))


def drop_decisions(path: Path, decisions: list[Decision]) -> None:
    """Take out the rows that these were read from. A quoted cell may run over several lines."""
    if not (rows := {decision.place.line for decision in decisions if decision.place}):
        return
    starts, kept, is_dropped = {line for line, _ in _sheet(path).body}, [], False
    for number, line in enumerate(read_text(path).removesuffix("\n").split("\n"), start=1):
        is_dropped = number in rows if number in starts else is_dropped
        if not is_dropped or line.startswith("#"):
            kept.append(f"{line}\n")
    write_text(path, "".join(kept))


def _sheet(path: Path) -> Sheet:
    return read_sheet(
        path,
        lambda header: set(_REQUIRED).issubset(map(column_name, header)),
        expected=f"the columns {', '.join(_REQUIRED)}",
        comments=True,
    )


def _empty_set() -> str:
    head = [
        "curie_map:",
        *(f'  {prefix}: "{expansion}"' for prefix, expansion in _PREFIXES.items()),
        "license: https://w3id.org/sssom/license/unspecified",
        f"mapping_set_id: {_new_id()}",
    ]
    return "".join(f"#{line}\n" for line in head) + f"{_HEADER}\n"


def _new_id() -> str:
    return f"https://w3id.org/sssom/mappings/{uuid4()}"


def _declaring(curie: str, text: str) -> str:
    """A mapping set with a CURIE's prefix in its map. Other tools prune those that go unused."""
    prefix = curie.partition(":")[0]
    if prefix not in _PREFIXES or re.search(rf"^# +{prefix}:", text, re.MULTILINE):
        return text
    return _CURIE_MAP.sub(rf'\g<0>\1{prefix}: "{_PREFIXES[prefix]}"\n', text, count=1)


def _curie(finding: str | None) -> str:
    if finding is None:
        return _NOTHING
    return finding if re.fullmatch(r"HP:\d+", finding) else _LOCAL + quote(finding, safe="")
