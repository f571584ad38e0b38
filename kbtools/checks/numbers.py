"""Rules about priors, leaks and link probabilities."""

from collections.abc import Iterator

from kbtools.checks.rule import Checked, Fault, at, label, link_id, rows, rule, with_diseases
from kbtools.model.kb.knowledge_base import ORIGIN, Row
from kbtools.model.kb.sources import KEYS, RANGES

_IMPLAUSIBLE_LEAK = 0.5


@rule("out-of-range", "error", "Correct the number.")
def out_of_range(project: Checked) -> Iterator[Fault]:
    """A probability lies between 0 and 1, and INTERNIST's scales have fixed ends."""
    sources = project.sources
    for (table, column), (least, greatest) in RANGES.items():
        for row in rows(sources[table], sources.out_of_range(table, column)):
            subject = "/".join(filter(None, map(row.get, KEYS[table])))
            number = f"{column.replace('_', ' ')} {row[column]:g}"
            origin = row | {"line": row.get("leak_line") or row["line"]}
            yield Fault(subject, f"{number} of {subject} is outside {least} to {greatest}.", origin)


@rule("zero-prior", "error", "Give a count or a prior, or restrict the disease to one sex.")
def zero_prior(project: Checked) -> Iterator[Fault]:
    """No evidence can raise a prior of zero: the disease could never be diagnosed."""
    priors = project.kb.all_priors
    zeros = priors[(priors["prior"] == 0) & (priors["method"] != "restricted")]
    given = project.sources["priors"]
    listed = {row["disease"]: row for row in rows(given, given["prior"] == 0)}
    for row in with_diseases(zeros.drop_duplicates("disease"), project):
        stratum = f"sex {row['sex']}, age {row['age_band']}"
        yield Fault(
            row["id"], f"{label(row)} has a prior of zero ({stratum}).", listed.get(row["id"], row)
        )


@rule("zero-leak", "warning", "Give a small leak, or leave it blank to derive one.", at_ingest=True)
def zero_leak(project: Checked) -> Iterator[Fault]:
    """With no leak, one false positive forces a diagnosis, or makes the case impossible."""
    findings = project.kb.findings
    for row in rows(findings, findings["leak"] == 0):
        yield Fault(row["id"], f"{label(row)} has a leak of zero.", _leak_origin(row))


@rule("zero-link", "warning", "Give a probability, or delete the link.")
def zero_link(project: Checked) -> Iterator[Fault]:
    """A link of probability zero is no link."""
    links = project.kb.links
    for row in rows(links, links["probability"] == 0):
        subject = link_id(row)
        is_seen = row["rate"] is not None and row["rate"] > 0
        why = ", as its rate is no more than the finding's background" if is_seen else ""
        yield Fault(subject, f"the link {subject} has a probability of zero{why}.", row)


@rule("implausible-leak", "warning", "Give a leak that says how common the finding is unexplained.")
def implausible_leak(project: Checked) -> Iterator[Fault]:
    """Leaks matter more than priors (Middleton et al., section 4.2).

    A leak above one half says that most patients have the finding for no reason. A finding cannot
    be commoner than its parent.
    """
    findings = project.kb.findings
    for row in rows(
        findings, (findings["leak"] > _IMPLAUSIBLE_LEAK) | (findings["method"] == "maximum")
    ):
        cause = "was derived above the maximum of" if row["method"] == "maximum" else "is"
        yield Fault(
            row["id"], f"the leak of {label(row)} {cause} {row['leak']:g}.", _leak_origin(row)
        )
    given = findings[(findings["method"] == "given") & (findings["basis"] != "derived")]
    pairs = project.kb.parents[["finding", "parent"]].merge(given, left_on="finding", right_on="id")
    pairs["parent_leak"] = pairs["parent"].map(given.set_index("id")["leak"])
    for row in rows(pairs, pairs["leak"] > pairs["parent_leak"]):
        message = (
            f"the leak of {label(row)}, {row['leak']:g}, exceeds that of its parent "
            f"{row['parent']}, {row['parent_leak']:g}."
        )
        yield Fault(row["id"], message, _leak_origin(row))


@rule("clamped-leak", "note", "Give it a leak if that is not right.", at_ingest=True)
def clamped_leak(project: Checked) -> Iterator[Fault]:
    """The leak formula vanishes for findings of rare diseases, and passes 1 for common ones."""
    findings = project.kb.findings
    caused = project.kb.network.links.sum(axis=1) > 0
    for row in rows(findings, findings["method"].isin(["minimum", "maximum"]) & caused):
        message = f"the leak of {label(row)} was held at the {row['method']}, {row['leak']:g}."
        yield Fault(row["id"], message, row)


@rule("default-link", "warning", "Give a probability or a frequency.", at_ingest=True)
def default_link(project: Checked) -> Iterator[Fault]:
    """A link with no number gets the default frequency, which is only a guess."""
    links, written = project.kb.links, project.sources["links"]
    blank = written.loc[written[["probability", "rate", "frequency"]].isna().all(axis=1), [*ORIGIN]]
    for row in rows(links[links["method"] == "default"].merge(blank)):
        subject = link_id(row)
        yield Fault(subject, f"the link {subject} has the default {row['probability']:g}.", row)


@rule("default-leak", "note", "Give its background rate.", at_ingest=True)
def default_leak(project: Checked) -> Iterator[Fault]:
    """How much a finding says depends on how rare it is among people without its causes."""
    findings = project.kb.findings
    for row in rows(findings, findings["method"] == "default"):
        yield Fault(row["id"], f"{label(row)} has the default leak, {row['leak']:g}.", row)


def _leak_origin(finding: Row) -> Row:
    return at(finding["detail"]) if finding["method"] == "given" else finding
