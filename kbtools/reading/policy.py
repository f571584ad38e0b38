"""What each annotated mention counts as. The first row of `POLICY` that fits a mention decides.

The question is what the patient presented with in this illness. A wrong finding costs more than
a missed one.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from kbtools.model.attributes import Assertion, Attributes, Section, Subject, Time

Kind = Literal[
    "symptom",  # or a sign: INTERNIST types 2 and 3
    "value",  # a measurement
    "result",  # of a simple test, in words: type 4
    "lesion",  # on imaging or biopsy: types 5 and 6
    "condition",  # a finding that stands for a diagnosis: "Known asthma"
    "old condition",  # one that holds though it is over: "History of stroke"
    "old event",  # likewise: "Previous cholecystectomy"
    "event",  # a finding that holds only while recent: "Recent surgery"
    "medicine",
    "family",  # a finding worded "family history of"
    "other",  # any other history, such as a habit or an exposure
    "untyped",  # as are all of HPO's findings
    "disease",
]
Outcome = Literal["finding", "known", "review", "left out"]

_PASSING: tuple[Kind, ...] = ("symptom", "value", "result", "event", "medicine")
_CONDITIONS: tuple[Kind, ...] = ("condition", "old condition")
_STANDING: tuple[Kind, ...] = ("condition", "lesion", "other")
_DIAGNOSES: tuple[Kind, ...] = (*_CONDITIONS, "result", "lesion", "disease")
_PRESENT_ILLNESS: tuple[Time, ...] = ("now", "this illness")


class Rule(NamedTuple):
    """A rule fits a mention that has one of its values in each column; an empty one fits all."""

    outcome: Outcome
    reason: str = ""
    kind: tuple[Kind, ...] = ()
    section: tuple[Section, ...] = ()
    subject: tuple[Subject, ...] = ()
    assertion: tuple[Assertion, ...] = ()
    time: tuple[Time, ...] = ()


COUNTS = Rule("finding")

POLICY = (
    Rule("left out", "an allergy, or the reaction to it", section=("allergies",)),
    Rule("left out", "someone else's", subject=("other",)),
    Rule("left out", "only planned, asked about or supposed", assertion=("hypothetical",)),
    Rule("finding", kind=("family",), assertion=("present", "absent")),
    Rule("left out", "a relative's", subject=("relative",)),
    Rule("left out", "what a medicine is for", ("symptom", "result", "untyped"), ("medicines",)),
    Rule(
        "left out", "the note's own diagnosis", _DIAGNOSES, ("assessment",), time=_PRESENT_ILLNESS
    ),
    Rule("left out", "the note's own diagnosis", _CONDITIONS, ("results",), time=("now",)),
    Rule("known", kind=("disease",), assertion=("present",), time=("remote",)),
    Rule("left out", "not a disease that the patient is known to have", kind=("disease",)),
    Rule("left out", "after treatment", _PASSING, time=("after treatment",)),
    Rule("left out", "after treatment", assertion=("absent",), time=("after treatment",)),
    Rule("left out", "before this illness", _PASSING, time=("remote",)),
    Rule(
        "left out", "over before this illness", _PASSING, assertion=("present",), time=("resolved",)
    ),
    Rule("left out", "over before this illness", _STANDING, ("past",), time=("resolved",)),
    Rule("review", "the text is unsure of it", assertion=("uncertain",)),
    COUNTS,
)

DENIED_IN_PART = Rule("left out", "denied only in part")
OUTRANKED = Rule("left out", "the case also states it as present")


@lru_cache(maxsize=4096)
def select(kind: Kind, attributes: Attributes) -> Rule:
    values = kind, attributes.section, attributes.subject, attributes.assertion, attributes.time
    return next(
        rule
        for rule in POLICY
        if all(
            not column or value in column for column, value in zip(rule[2:], values, strict=True)
        )
    )


def presents(attributes: Attributes) -> bool:
    """Whether a measurement with these attributes says what the patient presented with."""
    return select("value", attributes).outcome != "left out"
