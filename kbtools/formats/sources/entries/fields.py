"""The kinds of value that entries hold, each read as a curator would type it.

YAML hands over every scalar as text, so `530.0` and `038.9` keep their zeros.
"""

import re
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import Annotated, Any, NoReturn, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from kbtools.model.errors import InputError
from kbtools.model.kb.basis import Basis
from kbtools.model.kb.discharges import icd9_code
from kbtools.model.near_match import did_you_mean
from kbtools.model.typed_values import Sex, parse_number, parse_sex
from kbtools.model.wordings import choices_of

OWN_FAULT = "entry"
"""The type of a validation error whose message is ready for the curator."""

_CASES = r"^\s*(\d{1,9})\s*(?:/|of)\s*(\d{1,9})\s*$"


def refuse(message: str, key: str | None = None) -> NoReturn:
    """Stop with a whole message. `key` is the one to blame within the value being read."""
    raise PydanticCustomError(OWN_FAULT, "{message}", {"message": message, "key": key})


def key_name(typed: str) -> str:
    """A key without its letter case, and with underscores between its words."""
    return re.sub(r"[ -]", "_", typed.strip().lower())


class Part(BaseModel):
    """A mapping whose keys are fixed. One left blank is left out; an unknown one is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def spelling(cls, typed: str) -> str:
        """The key that a typed one stands for."""
        return key_name(typed)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        keys, named = _keys(cls), {}
        for typed, value in given.items():
            key = typed if typed in keys else cls.spelling(typed)
            if key not in keys:
                guess = did_you_mean(key, list(keys)) or f" The keys here are: {', '.join(keys)}."
                refuse(f"there is no key {typed[:60]!r}.{guess}", typed)
            if key in named:
                refuse(f"the key {key} stands twice, so one would be lost. Merge the two.", typed)
            named[key] = value
        return {key: value for key, value in named.items() if value is not None}


@cache
def _keys(part: type[Part]) -> dict[str, None]:
    return dict.fromkeys(field.alias or name for name, field in part.model_fields.items())


def _read_as_text(read: Callable[[str], object], **schema: Any) -> BeforeValidator:
    def validate(value: object) -> object:
        if isinstance(value, dict | list):
            kind = "a list" if isinstance(value, list) else "a mapping"
            refuse(f"this is {kind}, where one value belongs. If it is text, put it in quotes.")
        return read(str(value).strip()) if value not in (None, "") else refuse("this is blank.")

    return BeforeValidator(validate, **schema)


def _number(text: str) -> float:
    try:
        return parse_number(text)
    except ValueError:
        if re.match(_CASES, text):
            refuse(f"a count needs its source. Write {{cases: {text}, source: WHERE IT IS FROM}}.")
        refuse(f"{text[:40]!r} is not a number. Write one such as 0.25 or 25%.")


def _whole(text: str) -> int:
    number = _number(text)
    if not (number.is_integer() and 1 <= number < 2**53):
        refuse(f"{text[:40]} is no number of people. Write a whole number from 1.")
    return int(number)


def _cases(text: str) -> str:
    counts = re.match(_CASES, text)
    if not counts or not 0 <= int(counts[1]) <= int(counts[2]) > 0:
        refuse(f"{text[:40]!r} is not a count. Write how many of how many, as 14/50.")
    return f"{counts[1]}/{counts[2]}"


def _wording(text: str) -> str:
    try:
        choices_of(text)
    except InputError as error:
        refuse(error.message)
    return text


def _icd9(text: str) -> str:
    return icd9_code(text) or refuse(
        f"{text[:40]!r} is not an ICD-9-CM code. Write one such as 038.9, V30 or E849.0, with its "
        "leading zeros."
    )


def _sex(text: str) -> str:
    return parse_sex(text) or refuse(f"{text[:40]!r} is not a sex. Write male or female.")


def one_of(literal: Any) -> BeforeValidator:
    """One of a `Literal`'s words, in any letter case."""
    allowed: Collection[str] = get_args(literal)

    def read(text: str) -> str:
        word = key_name(text).replace("_", "-")
        if word not in allowed:
            guess = did_you_mean(word, allowed)
            refuse(f"{text[:40]!r} is not one of {', '.join(allowed)}.{guess}")
        return word

    return _read_as_text(read)


def shaped(pattern: str, form: str) -> BeforeValidator:
    """An outside id or code, in any letter case."""

    def read(text: str) -> str:
        code = text.upper().replace("_", ":")
        return code if re.match(pattern, code) else refuse(f"{text[:40]!r} is not {form}.")

    return _read_as_text(read, json_schema_input_type=Annotated[str, Field(pattern=pattern)])


def one_or_more(item: Any) -> BeforeValidator:
    """A list, whose brackets may be left off a single item."""
    return BeforeValidator(
        lambda value: value if isinstance(value, list) else [value],
        json_schema_input_type=list[item] | item,
    )


def bare_or_whole(part: type[Part], key: str, bare: Any) -> BeforeValidator:
    """A mapping, or just the value of its one needed key."""

    # A few probabilities make most of the links.
    @lru_cache(maxsize=1024)
    def from_text(text: str) -> Part:
        return part.model_validate({key: text})

    def read(value: object) -> object:
        if value is None or isinstance(value, list):
            refuse(f"this is {'a list' if value else 'blank'}. Give one {key}.")
        return value if isinstance(value, dict) else from_text(str(value))

    return BeforeValidator(read, json_schema_input_type=bare | part)


# The ranges guide an editor. Reading leaves them to the rule `out-of-range`, as for any source.
_SHARE = Annotated[float, Field(ge=0, le=1)] | Annotated[str, Field(pattern=r"^[\d.,]+ ?%$")]

Text = Annotated[str, _read_as_text(str, json_schema_input_type=str | float)]
Wording = Annotated[str, _read_as_text(_wording, json_schema_input_type=str | float)]
Number = Annotated[float, _read_as_text(_number)]
Share = Annotated[float, _read_as_text(_number, json_schema_input_type=_SHARE)]
People = Annotated[int, _read_as_text(_whole)]
Cases = Annotated[
    str, _read_as_text(_cases, json_schema_input_type=Annotated[str, Field(pattern=_CASES)])
]
Icd9 = Annotated[str, _read_as_text(_icd9, json_schema_input_type=str | float)]
OneSex = Annotated[Sex, _read_as_text(_sex)]


class Sourced(Part):
    """What a number rests on."""

    source: Text = Field("", description="The data or the text that the number was taken from.")
    n: People | None = Field(None, description="How many people it was counted among.")
    basis: Annotated[Basis, one_of(Basis)] | None = Field(
        None, description="By default counted if there is a source, and otherwise estimated."
    )

    @model_validator(mode="after")
    def _count_has_source(self) -> Self:
        if not self.source and (self.people or self.basis == "counted"):
            refuse("a count needs its source. Add source: WHERE IT IS FROM.")
        return self

    @property
    def people(self) -> int | None:
        return self.n

    @property
    def provenance(self) -> dict[str, object]:
        """The columns basis, source and n."""
        basis = self.basis or ("counted" if self.source else "estimated")
        return {"basis": basis, "source": self.source, "n": self.people}


class Chance(Sourced):
    """A probability that is used as it is, or a share that was observed."""

    probability: Share | None = Field(None, description="Used as it is.")
    cases: Cases | None = Field(None, description="How many of how many had it, as 14/50.")
    rate: Share | None = Field(None, description="The share of people who were seen to have it.")
    publications: Annotated[list[Text], one_or_more(Text)] = Field(
        [], description="Papers behind a link, as PMID:9651244."
    )

    @model_validator(mode="after")
    def _one_number(self) -> Self:
        if [self.probability, self.cases, self.rate].count(None) != 2:
            refuse("give just one of probability, cases and rate.")
        if self.cases and self.n:
            refuse("cases says how many people there were. Leave n out.", "n")
        return self

    @property
    def people(self) -> int | None:
        return int(self.cases.partition("/")[2]) if self.cases else self.n

    @property
    def observed(self) -> float | None:
        """The share that was seen, if that is what is given."""
        if self.cases:
            having, among = map(int, self.cases.split("/"))
            return having / among
        return self.rate

    @property
    def value(self) -> float | None:
        return self.observed if self.probability is None else self.probability


class Ratio(Sourced):
    """How many times likelier a disease is with a risk than without."""

    ratio: Number = Field(description="Above 1 for a risk, and below 1 for a protection.")


AnyChance = Annotated[Chance, bare_or_whole(Chance, "probability", Share)]
AnyRatio = Annotated[Ratio, bare_or_whole(Ratio, "ratio", Number)]
