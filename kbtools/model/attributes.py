"""What a chart says about a mention, apart from what the mention names."""

from dataclasses import dataclass
from typing import Literal

Section = Literal[
    "complaint",
    "present illness",
    "past",
    "medicines",
    "allergies",
    "family",
    "social",
    "systems",
    "examination",
    "results",
    "assessment",
    "plan",
    "course",
    "advice",
]
Subject = Literal["patient", "relative", "other"]
Assertion = Literal["present", "absent", "uncertain", "hypothetical"]
Time = Literal["now", "this illness", "resolved", "remote", "after treatment"]
Specimen = Literal["blood", "urine", "spinal", "pleural", "ascitic", "joint", "unknown"]


@dataclass(frozen=True, kw_only=True)
class Attributes:
    """`date` is ISO 8601, as far as it is known. Only a result has a `specimen`."""

    section: Section | None = None
    subject: Subject = "patient"
    assertion: Assertion = "present"
    time: Time = "now"
    date: str | None = None
    specimen: Specimen | None = None


@dataclass(frozen=True, kw_only=True)
class Statement:
    """A mention that came as data with its attributes, such as a FHIR Condition.

    It is known by its `code` where the knowledge base has that, and else by its `text`.
    """

    text: str
    code: str | None = None
    attributes: Attributes = Attributes()
