"""The contents of kb.toml: which files make a knowledge base, and every constant that shapes it."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

Probability = Annotated[float, Field(ge=0, le=1)]
Share = Annotated[float, Field(gt=0, le=1)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Weight = Annotated[float, Field(ge=0, le=20)]
Cost = Annotated[float, Field(ge=-20, le=20)]


def _rising(values: tuple[float, ...]) -> tuple[float, ...]:
    if list(values) != sorted(values):
        raise ValueError("give the five numbers in rising order")
    return values


Scale = Annotated[tuple[Share, ...], Field(min_length=5, max_length=5), AfterValidator(_rising)]
"""A number for each of INTERNIST's grades 1 to 5."""


RETIRED = (
    ("evidence", "temperature"),
    ("evidence", "unreported_weight"),
    ("hpo", "synonym_scopes"),
    ("hpo", "counterpart_likeness"),
)
"""Keys that projects and stores of format 1 may hold, and that have no effect."""


class Section(BaseModel):
    """A table of kb.toml. An unknown key is an error, so that a typo never passes in silence."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class About(Section):
    """`standing` says how far the knowledge base can be trusted; every report repeats it."""

    name: str = "knowledge base"
    version: str = ""
    standing: str = ""
    algorithm: str = "auto"


class LinkSettings(Section):
    """P(finding | only the disease) for INTERNIST frequencies 1 to 5."""

    frequency_probability: Scale = (0.025, 0.2, 0.5, 0.8, 0.985)
    default_frequency: Annotated[int, Field(ge=1, le=5)] = 3


class PriorSettings(Section):
    """How counts become priors. `setting` is the one used where none is asked for.

    `flatten` moves priors toward `typical`, a constant, so that no disease's depends on another's.
    It is the geometric mean of the rates of 227 diseases of internal medicine in NHDS 2010.
    """

    setting: str = "hospital"
    source: str = ""
    uniform: bool = False
    listing: Literal["any", "first"] = "any"
    default: Share = 1e-3
    unit: Positive = 1
    threshold: Positive = 2000
    shrinkage: Positive = 5
    flatten: Probability = 0
    typical: Share = 0.001443363012560393
    floor: Probability = 0


class LeakSettings(Section):
    """A leak comes from a finding's import, 1 to 5, or from its mean probability over diseases.

    That of an entry with no background rate is `default`, which depends on no disease.
    """

    method: Literal["import", "mean"] = "import"
    explained_share: Scale = (0.39, 0.52, 0.65, 0.79, 0.92)
    default_import: Annotated[int, Field(ge=1, le=5)] = 3
    default: Share = 0.002
    minimum: Probability = 1e-7
    maximum: Probability = 0.5

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.minimum > self.maximum:
            raise ValueError("the minimum exceeds the maximum")
        return self


class EvidenceSettings(Section):
    """How a case's findings are weighed. The defaults leave the noisy-OR network as it is.

    `reporting` is the chance that a case report names a finding that a disease has caused; it
    scales the links of present findings. `absent_weight` is the power to which the likelihood
    of an absent finding is raised. `specific_weight` scales the match of a finding that is more
    specific than a profile's, and `near_weight` that of one which shares an ancestor with it.

    A profile's size is the sum of its links. The chance of a report falls with it, as
    (1 + size) ** -crowding.
    `redundancy` softens findings that lie close together in the hierarchy. `neighbour_weight`
    scales the links that a disease takes from the `neighbours` diseases most like it, whose
    likeness comes from their names for a `name_share` and from their findings for the rest.

    Under `tb`, an `unknown_share` of patients have a disease that the knowledge base lacks.
    """

    reporting: Share = 1
    absent_weight: Probability = 1
    specific_weight: Probability = 0.2
    near_weight: Probability = 0
    crowding: Probability = 0
    redundancy: Probability = 0
    neighbour_weight: Probability = 0
    neighbours: Annotated[int, Field(ge=1, le=200)] = 30
    name_share: Probability = 0.4
    unknown_share: Annotated[float, Field(ge=0, lt=1)] = 0


class DifferentialSettings(Section):
    """The constants of the `differential` algorithm, which `kbtools fit` learns.

    A weight multiplies a sum of log ratios, and a cost is in nats. docs/differential.md has each.
    """

    present_weight: Probability = 0.95
    other_weight: Probability = 0.8
    absent_weight: Weight = 1
    hallmark_weight: Weight = 2
    match_weight: Weight = 1.5
    clue_weight: Weight = 1
    cause_weight: Weight = 1
    disease_cost: Cost = 0.5
    silence_cost: Weight = 2
    narrow_cost: Weight = 0
    untested_weight: Weight = 1
    workup_cost: Cost = 0.5
    further_cost: Weight = 2
    known_cost: Cost = -0.5
    other_cost: Cost = 1
    lookalike_cost: Cost = 2.5
    normal_weight: Weight = 1
    finding_cost: Weight = 0.5
    alarm_cost: Weight = 1.5
    unread_cost: Weight = 1


class Fitted(Section):
    """How `kbtools fit` made fitted.toml: from `n` cases, in the files that `cases` names."""

    command: str = ""
    cases: tuple[str, ...] = ()
    n: int = 0


class HpoSettings(Section):
    """Which of the Human Phenotype Ontology's annotations are used, and how.

    `databases` are ranked. Those in `borrow_from` only add their rows to the same diseases. A group
    lends its members the terms that they have no row for, at `borrowed_weight` * its probability.
    """

    databases: tuple[str, ...] = ("OMIM", "ORPHA")
    blank_frequency: Share = 0.5
    borrow_from: tuple[str, ...] = ("ORPHA",)
    borrowed_weight: Share = 0.7


class Waiver(Section):
    """Accepts one rule's problem with one subject."""

    rule: str
    subject: str
    reason: str = ""

    @model_validator(mode="after")
    def _has_reason(self) -> Self:
        if not self.reason.strip():
            raise ValueError(f"the waiver of {self.rule} for {self.subject} needs a reason")
        return self


class CheckSettings(Section):
    """Severities that differ from a rule's own, and problems that the curator accepts."""

    severity: dict[str, Literal["error", "warning", "note", "off"]] = {}
    waivers: tuple[Waiver, ...] = ()


class Settings(Section):
    """All of kb.toml. `files` maps a kind of source to paths or globs, relative to kb.toml."""

    kb: About = Field(default_factory=About)
    files: dict[str, str | tuple[str, ...]] = {}
    links: LinkSettings = Field(default_factory=LinkSettings)
    priors: PriorSettings = Field(default_factory=PriorSettings)
    leaks: LeakSettings = Field(default_factory=LeakSettings)
    evidence: EvidenceSettings = Field(default_factory=EvidenceSettings)
    differential: DifferentialSettings = Field(default_factory=DifferentialSettings)
    fitted: Fitted = Field(default_factory=Fitted)
    hpo: HpoSettings = Field(default_factory=HpoSettings)
    checks: CheckSettings = Field(default_factory=CheckSettings)

    @model_validator(mode="before")
    @classmethod
    def _without_retired(cls, given: Any) -> Any:
        for section, key in RETIRED:
            if isinstance(given, dict) and isinstance(keys := given.get(section), dict):
                given = given | {section: {k: value for k, value in keys.items() if k != key}}
        return given
