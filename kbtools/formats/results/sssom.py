"""Reviewed decisions as an SSSOM mapping set (https://w3id.org/sssom): TSV under YAML comments.

A phrase is a literal subject. A refusal has the modifier Not, and "none of the findings" has the
object sssom:NoTermFound.
"""

import csv
import io
import re
from datetime import date
from pathlib import Path
from urllib.parse import quote, unquote

from kbtools.formats.delimited import to_cell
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
# No line may start with a phrase, which could start with # and pass for a comment.
_HEADER = "\t".join(sorted(_COLUMNS, key=lambda column: column != "subject_type"))
_HEAD = """\
#curie_map:
#  HP: http://purl.obolibrary.org/obo/HP_
#  finding: "urn:kbtools:finding:"
#license: https://w3id.org/sssom/license/unspecified
#mapping_set_id: urn:kbtools:reviewed
"""


def read_decisions(path: Path) -> list[Decision]:
    """The decisions of a mapping set; none if there is no such file."""
    if not path.is_file():
        return []
    table = read_table(
        path, dict.fromkeys(_COLUMNS[:5], "str"), optional=("predicate_modifier", "object_label")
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
    """Add a row, in the order of the file's own columns, and leave the rest as it is."""
    text = read_text(path) if path.is_file() else _HEAD + _HEADER
    header = next((line for line in text.splitlines() if "subject_label" in line.lower()), "")
    columns = [cell.strip().lower() for cell in header.split("\t")]
    if not set(_COLUMNS[:4]).issubset(columns):
        raise InputError(
            f"decisions cannot be added. Save it with tabs between {', '.join(_COLUMNS[:4])}.",
            Place(path),
        )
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
    row = dict(zip(_COLUMNS, map(to_cell, cells), strict=True))
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerow(row.get(c, "") for c in columns)
    write_text(path, f"{text.rstrip(chr(10))}\n{out.getvalue()}")


def _curie(finding: str | None) -> str:
    if finding is None:
        return _NOTHING
    return finding if re.fullmatch(r"HP:\d+", finding) else _LOCAL + quote(finding, safe="")
