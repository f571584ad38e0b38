"""Running the rules, under the severities and waivers of kb.toml."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

import pandas as pd

from kbtools.checks import bands, cases, codes, counts, numbers, profiles, structure, vocabulary
from kbtools.checks.rule import RULES, Checked, Rule
from kbtools.formats.sources.manifest import line_of
from kbtools.formats.text import read_text
from kbtools.model.kb.problems import SEVERITIES, Problem, Severity
from kbtools.model.near_match import did_you_mean

RULE_MODULES = (structure, numbers, counts, codes, vocabulary, bands, profiles, cases)
"""Importing a module registers its rules."""

SETTINGS_RULES: dict[str, tuple[Severity, str]] = {
    "unknown-rule": ("error", "Correct its name: docs/checks.md lists the rules."),
    "unused-waiver": ("warning", "Delete the waiver."),
}
"""The severity and remedy of the two rules about the checks' own settings, which are fixed."""


def run_checks(
    project: Checked, *, for_ingest: bool = False, only: Collection[str] = RULES.keys()
) -> list[Problem]:
    """Every problem that is not waived, gravest first and then by place.

    For an ingest, only the errors and the rules about what the derivation had to assume are run.
    `only` names the rules to choose from.
    """
    settings = project.sources.settings.checks
    rules = {
        name: replace(rule, severity=severity)
        for name, rule in RULES.items()
        if (severity := settings.severity.get(name, rule.severity)) != "off"
        and name in only
        and (not for_ingest or rule.at_ingest or severity == "error")
    }
    found = dict.fromkeys(p for rule in rules.values() for p in _problems(rule, project))
    waived = {(waiver.rule, waiver.subject) for waiver in settings.waivers}
    problems = [problem for problem in found if (problem.rule, problem.subject) not in waived]
    unused = waived - {(problem.rule, problem.subject) for problem in found}
    unused = {(name, subject) for name, subject in unused if name in only}
    # Of an entry that could not be read whole, a warning may be about the part that was left out.
    unread = {fault.place.file for fault in project.sources.faults if fault.place}
    unread &= set(project.sources.tables["classes"]["file"])
    problems = [p for p in problems if p.severity == "error" or p.file not in unread]
    problems += _settings_problems(project, set() if for_ingest else unused)
    return sorted(problems, key=lambda p: (SEVERITIES.index(p.severity), p.file, p.line or 0))


def _problems(rule: Rule, project: Checked) -> Iterator[Problem]:
    for fault in rule.check(project):
        line = fault.origin["line"]
        yield Problem(
            rule=rule.name,
            severity=rule.severity,
            subject=fault.subject,
            file=str(fault.origin["file"]),
            line=None if pd.isna(line) else int(line),
            message=fault.message,
            remedy=rule.remedy,
        )


def _settings_problems(project: Checked, unused: set[tuple[str, str]]) -> Iterator[Problem]:
    settings, file = project.sources.settings.checks, project.sources.settings_file
    text = read_text(Path(file)) if Path(file).is_file() else ""

    def problem(rule: str, subject: str, message: str) -> Problem:
        severity, remedy = SETTINGS_RULES[rule]
        return Problem(
            rule=rule,
            severity=severity,
            subject=subject,
            file=file,
            line=line_of(text, subject),
            message=message,
            remedy=remedy,
        )

    for name in sorted({*settings.severity, *(w.rule for w in settings.waivers)} - set(RULES)):
        message = f"there is no rule {name!r} that can be changed.{did_you_mean(name, RULES)}"
        yield problem("unknown-rule", name, message)
    for name, subject in sorted(unused):
        if name in RULES:
            yield problem("unused-waiver", subject, f"{name} no longer fires for {subject}.")
