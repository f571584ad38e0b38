"""The few values that describe a disease or a finding, and the forms of outside ids."""

from typing import Literal, get_args

Urgency = Literal["routine", "urgent", "emergency"]
Course = Literal["acute", "relapsing", "chronic"]
FindingKind = Literal["history", "symptom", "sign", "routine-test", "costly-test", "invasive"]

FINDING_KINDS: tuple[FindingKind, ...] = get_args(FindingKind)
"""INTERNIST's types 1 to 6, in the order of what they cost to learn."""

MONDO_ID = r"^MONDO:\d{7}$"
HPO_ID = r"^HP:\d{7}$"
ICD10_CODE = r"^[A-Z]\d[0-9A-Z](\.[0-9A-Z]{1,4})?$"

SERIES, GENE = "series", "gene"
"""Kinds of disease link whose target is no disease, but what several diseases have in common."""
