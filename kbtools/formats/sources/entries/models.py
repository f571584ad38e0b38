"""What an entry may say. These models are the format: reading, checks and the schema use them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from kbtools.formats.column_names import column_name
from kbtools.formats.sources.entries.fields import (
    AnyChance,
    AnyRatio,
    Icd9,
    Number,
    OneSex,
    Part,
    Share,
    Text,
    Wording,
    bare_or_whole,
    one_of,
    one_or_more,
    refuse,
    shaped,
)
from kbtools.model.kb.classes import HPO_ID, ICD10_CODE, MONDO_ID, Course, FindingKind, Urgency
from kbtools.model.typed_values import parse_sex


class Claim(Part):
    """An ICD-9-CM code, and the share of its discharges that are this disease's."""

    code: Icd9
    share: Share = 1


class Band(Part):
    """The values of a test that are this finding, in the unit of the catalogue of tests."""

    low: Number | None = Field(None, alias="from", description="The least value in the band.")
    high: Number | None = Field(None, alias="below", description="The least value above it.")
    sex: OneSex | None = Field(None, description="The band holds for this sex only.")

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if self.low is None and self.high is None:
            refuse("a band needs an end. Give from, below or both.")
        return self


class Ages(Part):
    """A disease's relative rate among the patients of each age band, on any scale."""

    children: Number = Field(alias="<15")
    young: Number = Field(alias="15-44")
    middle: Number = Field(alias="45-64")
    old: Number = Field(alias="65+")

    @classmethod
    def spelling(cls, typed: str) -> str:
        return column_name(typed)


class UsualAges(Part):
    """The ages in years between which nine in ten of a disease's patients present."""

    youngest: Number = Field(alias="from")
    oldest: Number = Field(alias="to")

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.youngest >= self.oldest:
            refuse("from is not below to. Give the youngest usual age first.")
        return self


class Sexes(Part):
    """A disease's relative rate among the patients of each sex, on any scale."""

    male: Number
    female: Number

    @classmethod
    def spelling(cls, typed: str) -> str:
        return parse_sex(typed) or typed


_AnyClaim = Annotated[Claim, bare_or_whole(Claim, "code", Icd9)]
_Icd10 = Annotated[str, shaped(ICD10_CODE, "an ICD-10-CM code. Write one such as E26.01")]
_Mondo = Annotated[str, shaped(MONDO_ID, "a Mondo id. Write MONDO: and seven digits")]
_Hpo = Annotated[str, shaped(HPO_ID, "an HPO id. Write HP: and seven digits")]
_Texts = Annotated[list[Text], one_or_more(Text)]


class Disease(Part):
    """All that the knowledge base says of one disease. The file's name is its id."""

    name: Text
    synonyms: _Texts = Field([], description="Other names, lay ones and abbreviations too.")
    mondo: _Mondo | None = Field(None, description="Its term in the Mondo Disease Ontology.")
    icd10cm: Annotated[list[_Icd10], one_or_more(_Icd10)] = Field(
        [], description="Its ICD-10-CM codes, whose counts make its priors."
    )
    icd9cm: Annotated[list[_AnyClaim], one_or_more(_AnyClaim)] = Field(
        [], description="The ICD-9-CM codes whose discharges make its prior."
    )
    prior: AnyChance | None = Field(
        None, description="The share of all patients who have it, in place of a count of codes."
    )
    expected: Share | None = Field(
        None, description="An estimate of the share of patients who come with it. Counts update it."
    )
    ages: Ages | None = Field(None, description="Its relative rate by age. Counts update it.")
    usual_ages: UsualAges | None = Field(
        None, description="They spread its prior within each age band."
    )
    sexes: Sexes | None = Field(None, description="Its relative rate by sex. Counts update it.")
    urgency: Annotated[Urgency, one_of(Urgency)] | None = Field(
        None, description="An emergency needs treatment within hours."
    )
    course: Annotated[Course, one_of(Course)] | None = Field(
        None, description="Whether it passes, comes back in attacks, or lasts."
    )
    sex: OneSex | None = Field(None, description="The only sex that it occurs in.")
    broader: Text | None = Field(None, description="The id of the disease that it is a kind of.")
    causes: dict[str, AnyChance] = Field(
        {}, description="Diseases that it brings on, and in what share of its patients."
    )
    risks: dict[str, AnyRatio] = Field(
        {}, description="Findings that precede it, and how many times likelier each makes it."
    )
    findings: dict[str, AnyChance] = Field(
        {}, description="Findings that it causes, and in what share of its patients."
    )


class Finding(Part):
    """All that the knowledge base says of one finding. Its key in the file is its id."""

    name: Text
    hpo: _Hpo | None = Field(None, description="Its term in the Human Phenotype Ontology.")
    is_a: _Texts = Field([], description="The ids of the findings that it is a kind of.")
    kind: Annotated[FindingKind, one_of(FindingKind)] | None = Field(
        None, description="What it takes to learn of it."
    )
    sex: OneSex | None = Field(None, description="The only sex that it occurs in.")
    background: AnyChance | None = Field(
        None, description="Its rate among people who have none of its causes: the leak."
    )
    exclusive: _Texts = Field([], description="A name shared by findings that exclude each other.")
    measured: dict[str, Annotated[list[Band], one_or_more(Band)]] = Field(
        {}, description="Tests, and the values of each that are this finding."
    )
    wordings: Annotated[list[Wording], one_or_more(Wording)] = Field(
        [], description='Other ways to say it. Braces list alternatives: "{big|large} spleen".'
    )
