"""Any knowledge base, written as entries that ingest back to the same posteriors."""

import re
import shutil
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

import pandas as pd
import yaml

from kbtools.formats.sources.entries.schema import modeline, write_schemas
from kbtools.formats.sources.exported import by_setting, chosen_priors, split_priors, write_beside
from kbtools.formats.sources.manifest import MANIFEST, settings_text
from kbtools.formats.text import write_text
from kbtools.model.errors import InputError
from kbtools.model.kb.classes import FINDING_KINDS
from kbtools.model.kb.knowledge_base import USUAL_AGES, KnowledgeBase, Row, rows_of
from kbtools.model.kb.strata import AGE_BANDS, SEXES

_FINDINGS_A_FILE = 500
_WIDTH = 100


class _Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class _Items(list[Any]):
    """A list that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # Other readers take 038.9 for a number.
        style = '"' if re.fullmatch(r"[\d.]+|[{\[].*", text) else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)

    def represent_number(self, number: float) -> yaml.ScalarNode:
        whole = number.is_integer()
        return self.represent_int(int(number)) if whole else self.represent_float(number)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(float, _Dumper.represent_number)
_Dumper.add_representer(
    _Inline, lambda to, data: to.represent_mapping("tag:yaml.org,2002:map", data.items(), True)
)
_Dumper.add_representer(
    _Items, lambda to, data: to.represent_sequence("tag:yaml.org,2002:seq", data, True)
)


def write_entries(
    kb: KnowledgeBase, folder: Path, counts: Mapping[str, Path] | None = None
) -> None:
    """Entries, and beside them what belongs to no one entry.

    `counts` are the tables that the priors came from, by where each belongs. With them, priors
    are counted again at each ingest; without, they are written out.
    """
    priors = chosen_priors(kb)
    if counts:
        priors = priors[priors["method"] == "given"].assign(prior=lambda rows: rows["rate"])
        for name, table in counts.items():
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(table, folder / name)
    overall, by_stratum = split_priors(kb, priors)
    # A default that stands alone is a setting, and no statement about the disease.
    stated = ~overall["method"].isin(["default", "uniform"])

    _write_diseases(kb, overall[stated], folder / "diseases")
    _write_findings(kb, folder / "findings")
    tables = {"priors": by_stratum, "disease_links": kb.disease_links}
    write_beside(kb, tables | ({} if counts else {"strata": by_setting(kb, kb.all_strata)}), folder)
    write_text(folder / MANIFEST, settings_text(kb.settings, changed_only=True))
    write_schemas(folder)


def _write_diseases(kb: KnowledgeBase, priors: pd.DataFrame, folder: Path) -> None:
    synonyms, icd10, icd9, given, causes, risks, links = (
        _by(table, "disease")
        for table in (kb.disease_synonyms, kb.icd10, kb.icd9, priors, kb.causes, kb.risks, kb.links)
    )
    estimates = {row["disease"]: _estimates(row) for row in rows_of(kb.estimates)}
    for disease in rows_of(kb.diseases):
        id_ = disease["id"]
        entry = {
            "name": disease["name"],
            "synonyms": _list([row["synonym"] for row in synonyms[id_]]),
            "mondo": disease["mondo"],
            "icd10cm": _list([row["icd10"] for row in icd10[id_]]),
            "icd9cm": _list([_claim(row) for row in icd9[id_]]),
            "prior": next((_number(row, "prior", "rate") for row in given[id_]), None),
            **estimates.get(id_, {}),
            **{key: disease[key] for key in ("urgency", "course", "sex", "broader")},
            "causes": {row["effect"]: _number(row, "share", "rate") for row in causes[id_]},
            "risks": {row["finding"]: _number(row, "ratio", "ratio") for row in risks[id_]},
            "findings": {row["finding"]: _link(row) for row in links[id_]},
        }
        path = folder / _file_name(disease["system"]) / f"{_file_name(id_)}.yaml"
        if path.exists():
            raise InputError(f"the id {id_} and another differ only in letter case. Rename one.")
        depth = len(path.relative_to(folder).parts)
        write_text(path, f"{modeline('disease', depth)}\n{_text(_filled(entry))}")


def _write_findings(kb: KnowledgeBase, folder: Path) -> None:
    parents, groups, bands, wordings = (
        _by(table, "finding") for table in (kb.parents, kb.exclusions, kb.bands, kb.synonyms)
    )
    topics = defaultdict(list)
    for finding in rows_of(kb.findings):
        id_ = finding["id"]
        entry = {
            "name": finding["name"],
            "hpo": finding["hpo"],
            "is_a": _list([row["parent"] for row in parents[id_]]),
            "kind": FINDING_KINDS[finding["type"] - 1] if finding["type"] else None,
            "sex": finding["sex"],
            "background": None
            if finding["method"] == "default"
            else _number(finding, "leak", "rate"),
            "exclusive": _list([row["group"] for row in groups[id_]]),
            "measured": _measured(bands[id_]),
            "wordings": [row["synonym"] for row in wordings[id_]],
        }
        topics[PurePath(finding["file"]).stem].append(_text({id_: _filled(entry)}))
    for topic, entries in topics.items():
        for part, start in enumerate(range(0, len(entries), _FINDINGS_A_FILE), start=1):
            name = topic if len(entries) <= _FINDINGS_A_FILE else f"{topic}-{part:03}"
            texts = [modeline("findings", 1) + "\n", *entries[start : start + _FINDINGS_A_FILE]]
            write_text(folder / f"{name}.yaml", "\n".join(texts))


def _estimates(row: Row) -> dict[str, object]:
    ages = sorted(row[end] for end in USUAL_AGES if row[end] is not None)
    usual = _Inline({"from": ages[0], "to": ages[1]}) if len(set(ages)) == 2 else None
    return {"expected": row["expected"], "usual_ages": usual} | {
        key: _Inline({level: row[level] or 1 for level in levels})
        for key, levels in (("ages", AGE_BANDS), ("sexes", SEXES))
        if any(row[level] for level in levels)
    }


def _link(link: Row) -> object:
    if link["rate"] is None:
        return _number(link, "probability", "probability")
    having = link["rate"] * (link["n"] or 0)
    if link["n"] and abs(having - round(having)) < 1e-9:
        return _number(link | {"rate": f"{round(having)}/{link['n']}", "n": None}, "rate", "cases")
    return _number(link, "rate", "rate", bare=False)


def _number(row: Row, column: str, key: str, *, bare: bool = True) -> object:
    """The number alone if it is an estimate, and otherwise under `key`, with what it rests on."""
    source = row["source"] or ("not recorded" if row["basis"] == "counted" or row["n"] else "")
    about = {
        "source": source,
        "n": row["n"],
        "basis": None if row["basis"] == ("counted" if source else "estimated") else row["basis"],
        "publications": _Items(filter(None, row.get("publications", "").split(";"))),
    }
    whole = _Inline({key: row[column], **_filled(about)})
    return row[column] if bare and len(whole) == 1 else whole


def _claim(claim: Row) -> object:
    whole = claim["share"] == 1
    return claim["icd9"] if whole else _Inline(code=claim["icd9"], share=claim["share"])


def _measured(bands: list[Row]) -> dict[str, object]:
    tests = defaultdict(list)
    for band in bands:
        ends = {"from": band["low"], "below": band["high"], "sex": band["sex"]}
        tests[band["measurement"]].append(_Inline(_filled(ends)))
    return {test: own[0] if len(own) == 1 else _Items(own) for test, own in tests.items()}


def _by(table: pd.DataFrame, column: str) -> dict[str, list[Row]]:
    grouped = defaultdict(list)
    for row in rows_of(table):
        grouped[row[column]].append(row)
    return grouped


def _list(items: list[Any]) -> list[Any]:
    """On one line if it fits."""
    return _Items(items) if len(str(items)) < _WIDTH - 10 else items


def _filled(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value not in (None, "", [], {})}


def _file_name(name: str) -> str:
    """A name that any system allows, from which `unquote` gives this one back."""
    return re.sub(r"^\.", "%2E", quote(name, safe=" ,()+"))


def _text(entry: dict[str, Any]) -> str:
    return yaml.dump(entry, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1_000_000)
