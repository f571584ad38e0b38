"""Rules about ICD-9-CM codes that have lost a zero, and so name something else.

As a number, 530.0 (achalasia) is 530 (every disease of the esophagus), and 0389 (septicemia) is 389
(hearing loss). Each result is a valid code, so the evidence must come from around it: from the
other codes of its file, from other diseases' claims, and from the counts.
"""

import re
from collections.abc import Iterator

import pandas as pd

from kbtools.checks.rule import Checked, Fault, rows, rule
from kbtools.derive.priors.code_counts import count_codes
from kbtools.model.kb.discharges import icd9_code, keeps_a_zero, shows_lost_zeros
from kbtools.model.kb.knowledge_base import Row

_MATTERS = 2
"""A reading with the zero matters if the code as written has this many times its discharges."""

_REMEDY = (
    "Put the zero back, with the column as text. If the code is right, end it in x (530.x, 250.1x) "
    "or, in an entry, waive this."
)


@rule("lost-zero", "error", _REMEDY)
def lost_zero(project: Checked) -> Iterator[Fault]:
    """The disease would take the discharges of a far wider code, or of an unrelated one."""
    yield from (fault for fault, is_sure in _suspects(project) if is_sure)


@rule("ambiguous-code", "warning", _REMEDY, at_ingest=True)
def ambiguous_code(project: Checked) -> Iterator[Fault]:
    """With one sign of a lost zero and no second, only the curator can say which code is meant."""
    yield from (fault for fault, is_sure in _suspects(project) if not is_sure)


def _suspects(project: Checked) -> Iterator[tuple[Fault, bool]]:
    counts = next((t.counts for t in project.sources.counts if t.counts.system == "icd9"), None)
    if counts is None:
        return
    claims = rows(project.sources["icd9"])
    written: dict[str, list[str]] = {}
    for claim in claims:
        written.setdefault(claim["file"], []).append(claim["written"])
    signs = {file: _signs(codes) for file, codes in written.items()}
    stakes = _whole_claims(claims)
    doubts = []
    for claim in claims:
        trailing, leading, is_stripped = signs[claim["file"]]
        text = claim["written"] or claim["icd9"]
        if not re.fullmatch(r"[1-9]\d\d(\.?\d)?", text):
            continue
        rival = None if claim["share"] < 1 else _rival(claim, stakes)
        if (trailing or rival) and ("." in text or len(text) == 3):
            with_zero = f"{text}0" if "." in text else f"{text}.0"
            is_sure = is_stripped or bool(rival and claim["written"])
            doubts.append((claim, with_zero, "last", rival, is_sure))
        for padded in (f"0{text}", f"00{text}") if leading else ():
            if code := icd9_code(padded):
                doubts.append((claim, code, "first", None, False))
    if not doubts:
        return
    codes = pd.Series([code for claim, other, *_ in doubts for code in (claim["icd9"], other)])
    discharges = count_codes(counts, codes)["discharges"].fillna(0).to_dict()
    claimed = {claim["icd9"] for claim in claims}
    for claim, other, end, rival, is_sure in doubts:
        own, others = discharges[claim["icd9"]], discharges[other]
        if end == "last":
            matters = own >= _MATTERS * others
        else:  # Among bare categories, 540 is far likelier itself than the rarer 054.0.
            matters = others > own or not signs[claim["file"]][0]
        if not (others and matters) or other in claimed:
            continue
        message = (
            f"the code {claim['written'] or claim['icd9']} of {claim['disease']} "
            f"({own:,.0f} discharges) may be {other} ({others:,.0f}), whose {end} zero a "
            "spreadsheet drops"
        )
        if rival:
            message += f": it covers {rival['icd9']} of {rival['disease']}"
        elif is_sure:
            message += ": no code of this file has kept one"
        yield Fault(claim["icd9"], f"{message}.", claim), is_sure or not own


def _signs(written: list[str]) -> tuple[bool, bool, bool]:
    """Whether a file may have lost last zeros; first zeros; and whether it surely has lost some.

    A zero that survives clears it. Entries, whose codes are not `written` in a table, are clear.
    """
    numbers = [code for code in written if re.fullmatch(r"[\d.]+", code)]
    if not numbers or any(map(keeps_a_zero, numbers)):
        return False, False, False
    is_dotted = any("." in code for code in numbers)
    is_undotted = not is_dotted and any(len(code) > 3 for code in numbers)
    return not is_undotted, not is_dotted, shows_lost_zeros(numbers)


def _whole_claims(claims: list[Row]) -> dict[str, list[Row]]:
    """By category, the claims that leave no share of their code to another disease."""
    by_category: dict[str, list[Row]] = {}
    for claim in claims:
        if not claim["share"] < 1:
            by_category.setdefault(claim["icd9"][:3], []).append(claim)
    return by_category


def _rival(claim: Row, stakes: dict[str, list[Row]]) -> Row | None:
    """Another disease's claim to the whole of a code under this one."""
    return next(
        (
            other
            for other in stakes.get(claim["icd9"][:3], ())
            if other["disease"] != claim["disease"]
            and other["icd9"] != claim["icd9"]
            and other["icd9"].startswith(claim["icd9"])
        ),
        None,
    )
