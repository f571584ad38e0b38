"""Whom a mention is about: the patient, a relative or someone else."""

from collections.abc import Iterator, Sequence, Set

from kbtools.model.attributes import Subject
from kbtools.reading.annotations.cued import Cue
from kbtools.reading.annotations.scopes import Scopes
from kbtools.reading.words.worded import Worded

_DESCRIBING = ("definite", "indefinite", "adjective", "adverb", "number", "aged", "quantifier")
_LONGEST_DESCRIPTION = 5
_OTHER_SEX = {"masculine": "feminine", "feminine": "masculine"}


def subject_of(marks: Set[str]) -> Subject:
    return "other" if "other" in marks else "relative" if "relative" in marks else "patient"


def said_of_person(scopes: Scopes, cue: Cue) -> Iterator[int]:
    """What is said of another person, unless they only tell it or stand by."""
    is_a, text, any_is = scopes.is_a, scopes.text, scopes.any_is
    opener = cue.start - 1
    while is_a(opener, *_DESCRIBING) and not is_a(opener, "afflicting", "accompanying"):
        opener -= 1
    if text(opener) == "of" and is_a(opener - 1, "quantifier", "number"):
        opener -= 2
    companion = next((c for c in scopes.cues if c.end == opener and c.scope == "person"), None)
    if companion and is_a(opener, "linker") and is_a(companion.start - 1, "accompanying"):
        opener = companion.start - 1  # "With mother and father."
    teller = scopes.starts.get(cue.end)
    if is_a(cue.end, "telling") or (teller and teller.kind == "reporter"):
        opener = cue.start - 1 if is_a(opener + 1, "adjective", "adverb") else opener
    following = cue.end + (text(cue.end) == ",")
    is_described = text(following) == "who" and text(opener) != "by"
    if _is_the_patient(scopes, cue) or _introduces_the_patient(scopes, cue, opener):
        return
    yield from range(opener + 1, cue.end)
    is_with_patient = is_a(opener, "linker") and is_a(opener - 1, "subject")
    if is_with_patient or (is_a(opener, "accompanying") and not is_described):
        return
    names_the_sufferer = text(opener) in ("(", "-", ":") and text(cue.end) in ("", ")", ",")
    if is_a(opener, "afflicting") or names_the_sufferer:
        yield from scopes.backward(Cue(opener, cue.end, cue.kind, "backward"))
    is_aside = text(opener) in ("whose", "(")
    is_object = any_is(range(opener), "subject") and not any_is(range(opener), "linker")
    for position in range(cue.end, scopes.size):
        ends_aside = text(position) in (",", ")") or is_a(position, "barrier")
        # "He has an affected sister and presented with ataxia."
        resumes = text(position - 1) == "and" and is_a(position, "verb", "barrier")
        if (
            _turns_to_patient(scopes, position)
            or (is_aside and ends_aside)
            or (is_object and text(position - 1) == "and" and _tells_of_self(scopes, position))
            or (is_object and resumes and (not is_described or text(position - 2) == ","))
        ):
            return
        yield position


def _introduces_the_patient(scopes: Scopes, cue: Cue, opener: int) -> bool:
    """As in "A 58-year-old teacher has", "this retired teacher" and "she is a mother of two"."""
    described = range(opener + 1, cue.start)
    if any(scopes.is_a(at, "having", "speaker") for at in described):
        return False
    if any(scopes.text(at) == "this" for at in described):
        return True
    is_first = opener < scopes.sentence.heading and scopes.sentence.source.section != "family"
    opens_text = not scopes.sentence.text[: scopes.sentence.spans[0][0]].strip()
    is_introduced = scopes.is_a(opener + 1, "indefinite") and scopes.is_a(cue.start, "occupation")
    if is_first and opens_text and is_introduced and not scopes.is_a(cue.end, "locative"):
        return True
    is_predicate = scopes.is_a(opener, "copula") and scopes.is_a(opener - 1, "subject")
    return (is_predicate and scopes.text(opener - 1) != "there") or (
        is_first and scopes.any_is(described, "aged")
    )


def _is_the_patient(scopes: Scopes, cue: Cue) -> bool:
    """So is the son in "the mother says her son coughs" or "the son of", and the reverse."""
    if cue.kind == "child" and scopes.text(cue.end) == "of":
        return True
    return any(
        {teller.kind, cue.kind} == {"relative", "child"} and teller.end <= told.start < cue.start
        for told in scopes.cues
        if told.kind == "reporter" or scopes.is_a(told.start, "telling")
        for teller in scopes.cues
    )


def _turns_to_patient(scopes: Scopes, position: int) -> bool:
    is_a, text, other = scopes.is_a, scopes.text, scopes.starts.get(position)
    tells = is_a(position, "telling") or (other is not None and other.kind == "reporter")
    follows_link = (
        is_a(position - 1, "linker", "barrier", "frequency", "colon")
        or position - 1 in scopes.stops
        or text(position - 1) in ("that", "when", "after")
    )
    is_subject = is_a(position, "subject") and text(position) != "who"
    return (
        (tells and not is_a(position - 1, "copula") and not _tells_of_self(scopes, position))
        or is_a(position, "patient")
        or text(position) == "i"
        or (text(position) == "my" and is_a(position + 1, "site"))
        or (text(position - 1) == "this" and is_a(position, "male", "female"))
        or (text(position - 1) == "the" and is_a(position, "young"))
        or (is_subject and follows_link and text(position - 1) != "which")
    )


def _tells_of_self(scopes: Scopes, position: int) -> bool:
    """As in "his wife reports that she has a rash herself"."""
    return scopes.any_is(range(position, scopes.size), "reflexive")


class Pronouns:
    """After "His mother had a stroke", a sentence that opens with "she" is still about her."""

    def __init__(self) -> None:
        self._others = ""
        self._mark = ""

    def carried(self, sentence: Worded, marks: list[frozenset[str]]) -> str:
        """The mark that a sentence takes over from the last, if any."""
        first = sentence.words[0].kinds
        if "subject" in first and self._others in first:
            return self._mark
        self._mark = next((m for m in ("other", "relative") if m in marks[0] & marks[-1]), "")
        self._others = ""
        if "definite" in first and self._mark:
            self._others = next((other for sex, other in _OTHER_SEX.items() if sex in first), "")
        return ""


def speaks_for_child(sentences: Sequence[Worded]) -> bool:
    """Whether a text opens with "my son" or the like, and its author is not ill."""
    if not sentences or not sentences[0].is_a(0, "speaker"):
        return False
    is_child = sentences[0].any_is(range(1, _LONGEST_DESCRIPTION), "offspring")
    return is_child and not any(
        (sentence.text_at(at) == "i" and sentence.is_a(at + 1, "bodily", "frequency", "adverb"))
        or (sentence.text_at(at) == "my" and sentence.is_a(at + 1, "site"))
        for sentence in sentences
        for at in range(len(sentence.words))
    )
