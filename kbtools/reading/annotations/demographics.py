"""The patient's age and sex, as a text gives them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from kbtools.model.kb.strata import SEXES
from kbtools.model.typed_values import Sex
from kbtools.reading.words.worded import Worded

_OLDEST = 120
_INITIALS: dict[str, Sex] = {"m": "male", "f": "female"}
_PRONOUNS: dict[str, Sex] = {"masculine": "male", "feminine": "female"}
_TELLING = frozenset({"number", "colon", *SEXES, *_PRONOUNS})
_OTHERS = frozenset({"relative", "other"})


@dataclass
class Demographics:
    """The first age and sex that are the patient's; pronouns decide only when nothing else does."""

    years_in: Mapping[str, float]
    age: float | None = None
    _stated: Sex | None = None
    _pronouns: Counter[Sex] = field(default_factory=Counter)

    @property
    def sex(self) -> Sex | None:
        men, women = (self._pronouns[sex] for sex in SEXES)
        return self._stated or (None if men == women else "male" if men > women else "female")

    def read(self, sentence: Worded, contexts: list[set[str]]) -> None:
        if (self.age is not None and self._stated) or sentence.kinds.isdisjoint(_TELLING):
            return
        for position, word in enumerate(sentence.words):
            if word.kinds.isdisjoint(_TELLING) or not _OTHERS.isdisjoint(contexts[position]):
                continue
            if "number" in word.kinds and self.age is None:
                self._read_age(sentence, position, contexts)
            for sex in word.kinds.intersection(SEXES):
                if not self._stated and _names_the_patient(sentence, position):
                    self._stated = "male" if sex == "male" else "female"
            self._pronouns.update(_PRONOUNS[kind] for kind in word.kinds & _PRONOUNS.keys())
        if [word.text for word in sentence.words[:2]] in (["sex", ":"], ["gender", ":"]):
            self._stated = self._stated or _INITIALS.get(sentence.words[-1].text)

    def _read_age(self, sentence: Worded, position: int, contexts: list[set[str]]) -> None:
        words, is_a = sentence.words, sentence.is_a
        number, after = _number_at(sentence, position)
        unit, noun = ([word.text for word in words[after : after + 2]] + ["", ""])[:2]
        label = position - 1 - is_a(position - 1, "colon")
        if unit in self.years_in:
            subject = range(after, min(after + 2, len(words)))
            is_then = is_a(position - 1, "preposition") or any(
                word.text in ("when", "since") for word in words[max(0, position - 3) : position]
            )
            if is_then or any(not _OTHERS.isdisjoint(contexts[i]) for i in subject):
                return
            age, initial = number * self.years_in[unit], noun
        elif unit in _INITIALS and all(
            "small" in word.kinds or "subject" in word.kinds for word in words[:position]
        ):
            age, initial = number, unit
        elif is_a(label, "age") and not any(is_a(label - back, "preposition") for back in (1, 2)):
            age, initial = number * self.years_in.get(f"{unit}old", 1), ""
        else:
            return
        if age <= _OLDEST:
            self.age = age
            self._stated = self._stated or _INITIALS.get(initial)


def _number_at(sentence: Worded, position: int) -> tuple[float, int]:
    """The number that starts here, "sixty-six" being one, and the position after it."""
    words = sentence.words
    try:
        number = float(words[position].key.replace(",", "."))
    except ValueError:
        return float("inf"), position + 1
    is_compound = words[position].text.isalpha() and sentence.is_a(position + 1, "number")
    if is_compound and words[position + 1].text.isalpha() and words[position + 1].key.isdecimal():
        return number + int(words[position + 1].key), position + 2
    return number, position + 1


def _names_the_patient(sentence: Worded, position: int) -> bool:
    """A noun for a person names the patient as a subject, but not in "sex with men"."""
    before = sentence.words[:position]
    described = takewhile(lambda word: not word.kinds & {"verb", "preposition"}, reversed(before))
    has_age = any("aged" in word.kinds for word in described)
    is_object = any(
        word.kinds & {"preposition", "verb"} and "copula" not in word.kinds for word in before
    )
    return has_age or not (is_object or sentence.is_a(position + 1, "noun"))
