"""Mentions that came as data, such as FHIR Conditions, under the same policy as a text's."""

from collections.abc import Callable
from dataclasses import replace

from kbtools.model.attributes import Attributes, Statement
from kbtools.model.case import Doubt, KnownDisease, Mention, Status
from kbtools.reading.catalogue import Catalogue, Outcome, Resolve
from kbtools.reading.policy import Kind, select


def status_of(attributes: Attributes) -> Status:
    return "absent" if attributes.assertion == "absent" else "present"


def selected(
    found: Outcome, attributes: Attributes, kind_of: Callable[[str], Kind], catalogue: Catalogue
) -> Outcome:
    """Findings that were known by id or by name, with what the policy makes of each."""
    outcome = replace(found, findings=[])
    for mention in found.findings:
        rule = select(kind_of(mention.finding), attributes)
        if rule.outcome == "review":
            candidates = (catalogue.candidate(mention.finding, 1),)
            outcome.review.append(
                Doubt(text=mention.text, candidates=candidates, reason=rule.reason)
            )
        else:
            mention = replace(mention, attributes=attributes, reason=rule.reason)
            (outcome.left_out if rule.reason else outcome.findings).append(mention)
    return outcome


def _as_history(attributes: Attributes) -> Attributes:
    is_history = attributes.section == "past" and attributes.time != "resolved"
    return replace(attributes, time="remote") if is_history else attributes


def resolved_history(statement: Statement, catalogue: Catalogue, resolve: Resolve) -> Outcome:
    """A statement of history whose code or words are a diagnosis."""
    if select("disease", _as_history(statement.attributes)).outcome == "known":
        for term in filter(None, (statement.code, statement.text)):
            if disease := resolve(term):
                name, text = catalogue.diseases[disease], statement.text or term
                return Outcome(known=[KnownDisease(disease=disease, name=name, text=text)])
    return Outcome()


def coded_disease(statement: Statement, catalogue: Catalogue) -> Outcome:
    """A statement whose code is a disease's is known if it is history, and else left out."""
    disease = catalogue.disease_coded(statement.code or "")
    if disease is None:
        return Outcome()
    attributes, name = _as_history(statement.attributes), catalogue.diseases[disease]
    rule, text = select("disease", attributes), statement.text or name
    if rule.outcome == "known":
        return Outcome(known=[KnownDisease(disease=disease, name=name, text=text)])
    mention = Mention(
        finding=disease,
        name=name,
        status=status_of(attributes),
        text=text,
        method="disease",
        attributes=attributes,
        reason=rule.reason,
    )
    return Outcome(left_out=[mention])
