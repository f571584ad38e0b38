"""A disease's or a finding's entry, and search results, for the terminal."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import PurePath

from rich.console import Group, RenderableType
from rich.text import Text

from kbtools.model.kb.basis import basis_text
from kbtools.model.kb.classes import FINDING_KINDS, GENE, SERIES
from kbtools.model.kb.knowledge_base import Row, place
from kbtools.model.kb.lookup import DiseaseEntry, FindingEntry, Hit
from kbtools.model.kb.settings import Settings
from kbtools.reports.terminal import console, plain_table, printable, tell

_PRIOR_METHODS = {
    "fitted": "the curated prior, moved toward the cases of `kbtools fit`",
    "survey": "patients over all patients, shrunk toward the disease's estimates and margins",
    "updated": "the entry's estimates, moved a little by the few records that there are",
    "expected": "no record: the entry's estimates",
    "borrowed": "no record and no estimate: the rates of another setting",
    "published": "the published count over all discharges",
    "subtracted": "unreported: what the other cells leave of the total",
    "repaired": "unreported, and nothing was left of the total: half the reporting threshold",
    "combined": "the margins for sex and for age, taken as independent",
    "restricted": "the disease is restricted to the other sex",
    "default": "no count: priors.default",
    "uniform": "the same for every disease: priors.default",
    "given": "as given in the sources",
}
_FROM_COUNTS = ("survey", "published", "updated", "borrowed")
_LEAK_METHODS = {
    "given": "given at",
    "default": "leaks.default, as none is given at",
    "import": "from its import:",
    "mean": "its mean probability over diseases, from",
    "minimum": "held at leaks.minimum:",
    "maximum": "held at leaks.maximum:",
}


def print_entries(
    entries: Sequence[DiseaseEntry | FindingEntry],
    settings: Settings,
    output: str = "table",
    *,
    top: int = 0,
) -> None:
    """As a `table` or as `json`."""
    if output == "json":
        print(json.dumps([asdict(entry) for entry in entries], indent=1))
        return
    for entry in entries:
        console().print(Group(*entry_report(entry, settings, top=top), ""))


def print_hits(hits: Sequence[Hit], output: str = "table") -> None:
    """As a `table` or as `json`."""
    if output == "json":
        print(json.dumps([asdict(hit) for hit in hits], indent=1))
    elif hits:
        console().print(hits_table(hits))
    else:
        tell("Nothing matches all of those words. Try fewer.")


def entry_report(
    entry: DiseaseEntry | FindingEntry, settings: Settings, *, top: int
) -> Iterator[RenderableType]:
    """The lines and tables of an entry, with at most `top` links (0 for all)."""
    if isinstance(entry, DiseaseEntry):
        return _disease(entry, settings, top)
    return _finding(entry, top)


def hits_table(hits: Sequence[Hit]) -> RenderableType:
    rows = [(h.kind, h.id, h.name, "" if h.matched in (h.name, h.id) else h.matched) for h in hits]
    return plain_table(("Kind", "Id", "Name", "Matched"), rows)


def _disease(entry: DiseaseEntry, settings: Settings, top: int) -> Iterator[RenderableType]:
    disease, ages = entry.disease, entry.usual_ages
    yield _heading("Disease", disease)
    yield from _facts(
        {
            "System": disease["system"],
            "Mondo": disease["mondo"],
            "ICD-10-CM": ", ".join(row["icd10"] for row in entry.icd10),
            "Urgency": disease["urgency"],
            "Course": disease["course"],
            "Broader diagnosis": disease["broader"],
            "Only in": disease["sex"],
            "Usual ages": "{:g} to {:g} years, estimated".format(*ages) if ages else "",
            "Synonyms": "; ".join(entry.synonyms),
        }
    )
    yield from _priors(entry.priors, settings)
    if entry.codes:
        yield ""
        columns = ("ICD-9-CM", "Share", "Any-listed", "Claimed at", "Counted at")
        codes = [
            (c["icd9"], f"{c['share']:g}", _count(c["discharges"]), place(c), c["counted_at"])
            for c in entry.codes
        ]
        yield plain_table(columns, codes, numbers=columns[1:3])
    yield from _numbers("Risks", entry.risks, "finding", "ratio")
    yield from _numbers("Brings on", entry.causes, "effect", "share")
    yield from _numbers("Brought on by", entry.caused_by, "disease", "share")
    yield from _links("Findings", entry.links, "finding", top)
    if entry.disease_links:
        is_used = any(link["kind"] in (SERIES, GENE) for link in entry.disease_links)
        title = "Series and genes" if is_used else "Links to other diseases (not used in inference)"
        yield Text(f"\n{title}", style="bold")
        others = [(o["kind"], o["target"], o["name"], place(o)) for o in entry.disease_links]
        yield plain_table(("Kind", "Id", "Name", "Source"), others)


def _priors(priors: list[Row], settings: Settings) -> Iterator[RenderableType]:
    has_counts = any(p["everyone"] for p in priors)
    yield Text("\nPriors" + f" ({settings.priors.setting})" * has_counts, style="bold")
    is_moved = any(p["rate"] not in (None, p["prior"]) for p in priors)
    headers = ("Sex", "Age", "Prior", "Rate", "Patients", "Of all", "Records", "Basis", "Method")
    rows = [
        (
            *(p["sex"], p["age_band"], f"{p['prior']:.3g}"),
            f"{p['rate']:.3g}" if is_moved and p["rate"] is not None else "",
            *_counts(p),
            _basis(p) if p["method"] in ("given", "fitted") else p["basis"],
            p["method"],
        )
        for p in priors
    ]
    yield plain_table(headers, rows, numbers=headers[2:-2])
    methods = {p["method"]: _PRIOR_METHODS[p["method"]] for p in priors}
    yield from _facts(methods)
    if counted := next((p for p in priors if p["method"] in _FROM_COUNTS), None):
        listing = f"{settings.priors.listing}-listed" if "survey" in methods else ""
        yield from _facts({"Source": counted["source"], "Diagnoses counted": listing})
        if floor := settings.priors.floor:
            yield f"No stratum's rate is below {floor:g} of the overall one: priors.floor."
    if settings.priors.flatten and (counted or is_moved):
        yield (
            f"A prior is the rate among patients, moved {settings.priors.flatten:.0%} of the way "
            f"to {settings.priors.typical:.3g} on a log scale: priors.flatten."
        )


def _finding(entry: FindingEntry, top: int) -> Iterator[RenderableType]:
    finding = entry.finding
    yield _heading("Finding", finding)
    yield from _facts(
        {
            "Leak": f"{finding['leak']:.3g}, {_basis(finding)}, "
            f"{_LEAK_METHODS[finding['method']]} {finding['detail']}",
            "HPO": finding["hpo"],
            "Kind": finding["type"]
            and f"{FINDING_KINDS[finding['type'] - 1]} (type {finding['type']})",
            "Import": finding["import"],
            "Excludes": "; ".join(row["name"] for row in entry.excludes),
            "Only in": finding["sex"],
            "Is a": "; ".join(row["name"] for row in entry.parents),
            "More specific": "; ".join(row["name"] for row in entry.children),
            "Synonyms": "; ".join(entry.synonyms),
            "Bands": "; ".join(map(_band, entry.bands)),
            "Rules": "; ".join(
                f'"{r["phrase"]}" ({r["kind"]}, {r["polarity"]}, {place(r)})' for r in entry.rules
            ),
        }
    )
    causes = [
        cause | {"through": "" if cause["finding"] == finding["id"] else cause["finding"]}
        for cause in entry.causes
    ]
    yield from _numbers("A risk for", entry.risk_for, "disease", "ratio")
    yield from _links("Causes", causes, "disease", top)


def _numbers(title: str, rows: list[Row], id_column: str, number: str) -> Iterator[RenderableType]:
    if rows:
        yield Text(f"\n{title}", style="bold")
        cells = [(f"{r[number]:.3g}", r["name"], r[id_column], _basis(r), place(r)) for r in rows]
        headers = (number.title(), "Name", "Id", "Basis", "Line")
        yield plain_table(headers, cells, numbers=headers[:1])


def _basis(row: Row) -> str:
    return basis_text(row["basis"], row["source"], row["n"])


def _link_method(link: Row) -> str:
    if link["rate"] is None:
        methods = {"given": "", "frequency": f"frequency {link['frequency']}"}
        return methods.get(link["method"], str(link["method"]))
    seen = f"{link['rate'] * link['n']:.0f}/{link['n']}" if link["n"] else f"{link['rate']:.3g}"
    return f"seen in {seen}, less the leak"


def _links(title: str, links: list[Row], id_column: str, top: int) -> Iterator[RenderableType]:
    shown = links[: top or None]
    cut = f", of which {len(shown):,} are shown; --top 0 shows all" if shown != links else ""
    files = {link["file"] for link in links}
    folders = {PurePath(file).parent for file in files}
    shared = files.pop() if len(files) == 1 else str(folders.pop()) if len(folders) == 1 else ""
    where = printable(f" in {shared}") if shared else ""
    yield Text(f"\n{title} ({len(links):,}{cut}){where}", style="bold")
    rows = [
        (
            f"{link['probability']:.3g}",
            link["name"],
            link[id_column],
            link.get("through"),
            link["evoking_strength"],
            _basis(link),
            _link_method(link),
            place(link).removeprefix(shared).lstrip("/\\:" if shared else ""),
            link["publications"].replace(";", " "),
        )
        for link in shown
    ]
    headers = ("P", "Name", "Id", "Through", "Evokes", "Basis", "Method", "Line", "Publications")
    yield plain_table(headers, rows, numbers=("P", "Evokes"))


def _heading(kind: str, row: Row) -> Text:
    return Text(printable(f"{kind}: {row['name']} ({row['id']}), {place(row)}"), style="bold")


def _facts(facts: Mapping[str, object]) -> Iterator[str]:
    return (printable(f"{name}: {value}") for name, value in facts.items() if value)


def _band(band: Row) -> str:
    limits = [
        f"{word} {band[end]:g}"
        for word, end in [("from", "low"), ("below", "high")]
        if band[end] is not None
    ]
    return " ".join(filter(None, [band["measurement"], *limits, band["sex"], f"({place(band)})"]))


def _counts(prior: Row) -> list[str]:
    if prior["discharges"] is None:
        return ["", "", ""]
    return [_count(prior[column]) for column in ("discharges", "everyone", "records")]


def _count(count: float | None) -> str:
    return "" if count is None else f"{count:,.0f}"
