"""An edit's problems, each with the field that it belongs beside."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from kbtools.checks import vocabulary
from kbtools.checks.rule import RULES
from kbtools.checks.run import run_checks
from kbtools.formats.sources.entries.edits import Route, routes_by_line
from kbtools.formats.sources.entries.fields import key_name
from kbtools.model.kb.drafts import Draft, FieldProblem
from kbtools.model.kb.problems import Problem
from kbtools.model.kb.sources import Sources
from kbtools.workflows.curation.editing.shelves import slug
from kbtools.workflows.curation.editing.versions import Edit, Version


def faults_of_place(
    draft: Draft, id_: str, path: Path | None, sources: Sources
) -> Iterator[tuple[Route, str]]:
    """What is wrong with a new entry's id and group."""
    is_taken = (sources[f"{draft.kind}s"]["id"].str.lower() == id_.lower()).any()
    if id_ != slug(id_) or (not id_ and draft.fields.get("name")):
        example = slug(id_) or "chest-pain"
        yield ("id",), f"give an id of small letters, digits and hyphens, such as {example}."
    elif is_taken or (id_ and draft.kind == "disease" and path and os.path.lexists(path)):
        yield ("id",), f"there is already a {draft.kind} {id_}. Edit it, or give another id."
    if path is None and slug(draft.group):
        yield ("group",), "the [files] of kb.toml would leave it out. Choose another."
    elif path is None:
        yield ("group",), "choose one of the project's, or name a new one."


def problems_of(edit: Edit, before: Version, is_thorough: bool) -> Iterator[FieldProblem]:
    """Every error; and of lesser problems the entry's own, and those that it brings elsewhere."""
    after = edit.version
    if after.sources["links"].empty:  # Such sources could not be opened again.
        yield FieldProblem(field=("findings",), message="these are the last links. Keep one.")
        return
    found = run_checks(after.checked, for_ingest=not is_thorough, only=_rules_for(after))
    under = () if edit.kind == "disease" else (edit.id,)
    routes = routes_by_line(edit.contents[1].decode(), under)

    def is_own(problem: Problem) -> bool:
        return problem.file == str(edit.path) and (not under or problem.line in routes)

    lesser = {p.rule for p in found if p.severity != "error" and not is_own(p)}
    known = run_checks(before.checked, only=lesser) if lesser and after is not before else found
    familiar = {(p.rule, p.subject) for p in known if p.severity != "error"}
    for problem in found:
        if is_own(problem) or (problem.rule, problem.subject) not in familiar:
            key, *rest = (is_own(problem) and routes.get(problem.line or 0)) or ("",)
            field = key_name(str(key))
            # A disease's own row has the line of its prior, if it gives one.
            if field == "prior" and problem.severity != "error":
                field, rest = "name", []
            yield FieldProblem(
                field=(field, *rest[:1]) if field in edit.fields[1] else (),
                severity=problem.severity,
                message=f"{problem.message} {problem.remedy}".strip(),
                place="" if is_own(problem) else str(problem.place),
            )


def _rules_for(version: Version) -> Collection[str]:
    """Where no word has changed, the slow warnings about words have nothing new to say."""
    severities = version.sources.settings.checks.severity
    return {
        name
        for name, rule in RULES.items()
        if not version.reads_as
        or rule.check.__module__ != vocabulary.__name__
        or severities.get(name, rule.severity) == "error"
    }
