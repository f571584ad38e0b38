"""What to tell of a mapped case that inference cannot take as it stands."""

from collections.abc import Iterator
from typing import Self

from kbtools.model.case import MappedCase
from kbtools.model.errors import CaseError
from kbtools.model.kb.strata import ages_named, sex_named
from kbtools.reading.conclusion import NO_FINDINGS

_PHRASES_SHOWN = 10


class NoFindingsError(CaseError):
    """Nothing that the case says can be used, whatever the algorithm."""

    @classmethod
    def of(cls, case: MappedCase) -> Self:
        details = {
            "Not in the knowledge base": case.unmapped,
            "Doubtful": tuple(doubt.text for doubt in case.review),
        }
        listed = [
            f"{label}: {'; '.join(phrases[:_PHRASES_SHOWN])}."
            for label, phrases in details.items()
            if phrases
        ]
        warnings = [warning for warning in case.warnings if warning != NO_FINDINGS]
        remedy = "Give findings that the knowledge base has: kbtools search looks them up."
        return cls(" ".join(["no usable finding, so no differential.", *listed, *warnings, remedy]))


def demographic_conflicts(case: MappedCase) -> Iterator[str]:
    """Where findings such as SEX MALE and AGE 16 TO 25 contradict each other, or the case."""
    present = [mention.name for mention in case.findings if mention.status == "present"]
    sexes = {name: sex for name in present if (sex := sex_named(name))}
    if len({*sexes.values(), case.sex} - {None}) > 1:
        yield _conflict("sex", list(sexes), case.sex)
    ages = {name: span for name in present if (span := ages_named(name))}
    spans = [*ages.values(), *([] if case.age is None else [(int(case.age), int(case.age) + 1)])]
    if spans and max(low for low, _ in spans) >= min(high for _, high in spans):
        yield _conflict("age", list(ages), None if case.age is None else f"{case.age:.3g}")


def _conflict(field: str, findings: list[str], stated: str | None) -> str:
    given = " and ".join([stated, *findings] if stated else findings)
    used = f"for {stated}" if stated else "for either"
    return f"Contradiction: the {field} is given as {given}. The priors are those {used}."
