"""How far a cue reaches. As in ConText, it runs forward or back to a word that stops it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from kbtools.reading.sentences import Sentence

STOPS = ("stop", "affirm")
"""The first ends every scope; the second lets a history go on: "family history notable for"."""

_CLOSERS = ("linker", "bracket", "preposition", "barrier")
_DESCRIBING_A_PERSON = (
    "definite",
    "indefinite",
    "adjective",
    "adverb",
    "number",
    "aged",
    "quantifier",
)
_HISTORIES = ("relative", "past")


@dataclass(slots=True)
class Cue:
    start: int
    end: int
    kind: str
    scope: str


class Scopes:
    """The scopes of one sentence's cues. `taken` holds the positions of its findings' words."""

    def __init__(self, sentence: Sentence, cues: list[Cue], taken: Collection[int]) -> None:
        self.sentence = sentence
        self.is_a = sentence.is_a
        self.size = len(sentence.words)
        self.cues = cues
        self.taken = taken
        self.starts = {cue.start: cue for cue in cues}
        self.stops = {i for cue in cues if cue.kind in STOPS for i in range(cue.start, cue.end)}

    def of(self, cue: Cue) -> Iterable[int]:
        """The positions of the words that a cue holds for."""
        if cue.kind == "pseudo":
            return self._pseudo(cue)
        if cue.kind == "remote":
            return self._remote(cue)
        if cue.kind == "past":
            # A "3-day history of" is the present illness.
            is_illness = self.is_a(cue.start - 1, "unit")
            return (
                self.around(cue)
                if cue.scope == "around"
                else ()
                if is_illness
                else self._forward(cue)
            )
        if cue.scope == "adjacent" and self.sentence.is_hyphened(cue.start):
            return (cue.start - 1,)
        is_answer = cue.kind == "negation" and self.is_a(cue.start - 1, "colon")
        is_passive = (
            cue.scope == "either" and cue.end > cue.start + 1 and self.is_a(cue.start - 1, "copula")
        )
        is_answer = is_answer or (cue.scope == "verb" and self._is_elliptical(cue))
        is_last = (is_answer or cue.scope in ("either", "adjacent")) and self._closes(cue)
        match "backward" if is_passive or is_last else cue.scope:
            case "forward" | "either" | "verb" | "adjacent":
                return self._forward(cue)
            case "backward":
                return [*self._backward(cue), *self._likewise(cue)]
            case "next":
                following = (i for i in range(cue.end, self.size) if self.sentence.words[i].key)
                return range(cue.end, next(following, self.size - 1) + 1)
            case "box":
                return (
                    self._forward(cue)
                    if self.is_a(self.sentence.heading, "box")
                    else self._backward(cue)
                )
            case "previous":
                return range(max(0, cue.start - 1), cue.start)
            case "person":
                return self._person(cue)
        return ()

    def _text(self, position: int) -> str:
        return self.sentence.words[position].text if 0 <= position < self.size else ""

    def _any(self, positions: Iterable[int], *kinds: str) -> bool:
        return any(self.is_a(position, *kinds) for position in positions)

    def _closes(self, cue: Cue) -> bool:
        """Whether a cue ends its statement, as in "Fever: no" and "nystagmus absent today"."""
        following = cue.end
        while not self.is_a(cue.start, "negator") and self.is_a(following, "neutral", "adverb"):
            following += 1
        if following == self.size or (following == self.size - 1 and self._is_bar(following)):
            return True
        if self.is_a(following, *_CLOSERS) or following in self.stops:
            return (
                following == cue.end
                or not self.is_a(following, "linker")
                or self._text(following - 1).endswith("ly")
            )
        next_label = (i for i in self.sentence.segment(cue.end) if i > cue.end)
        return self._text(cue.start - 1) == ":" and any(self._text(i) == ":" for i in next_label)

    def _is_elliptical(self, cue: Cue) -> bool:
        """As in "cough is present, but hemoptysis is not"."""
        is_last = cue.end == self.size or self._text(cue.end) == ","
        return is_last and self.is_a(cue.start - 1, "copula")

    def _is_bar(self, position: int) -> bool:
        """Whether a colon is the closing bar of a table's row, and not the end of a heading."""
        return self._text(position) == ":" and self.sentence.heading > 0

    def _pseudo(self, cue: Cue) -> Iterator[int]:
        """A seeming denial holds for its own words: "not relieved by" denies only the relief.

        It may open a real list, though: "no change in appetite, fever or chills".
        """
        if not self.is_a(cue.start, "negator"):
            return
        yield from range(cue.start + 1, cue.end)
        link = self.sentence.segment(cue.end - 1).stop
        is_other = not any(position in self.taken for position in range(cue.end, link))
        if is_other and self._text(link) == "," and self._has_alternative(link):
            yield from self._forward(Cue(cue.start, link + 1, "negation", "either"))

    def _forward(self, cue: Cue) -> Iterator[int]:
        depth, is_known, has_object = 0, False, False
        for position in range(cue.end, self.size):
            depth += {"(": 1, ")": -1}.get(self._text(position), 0)
            if depth < 0 or self._ends_scope(cue, position, has_object):
                return
            if self.is_a(position, "linker"):
                is_known = is_known and self.is_a(position + 1, "definite")
            elif cue.kind == "negation" and position > cue.end:
                is_known = is_known or self._is_known(cue, position)
            has_object = has_object or self.is_a(
                position, "content" if position in self.taken else "noun"
            )
            if not is_known:
                yield position

    def _is_known(self, cue: Cue, position: int) -> bool:
        """What "his" or "the" points to exists: "no treatment for his asthma".

        So does what dates a denial: "no aura before the seizure".
        """
        is_date = self.is_a(position - 1, "temporal") and not self.is_a(position - 2, "definite")
        if is_date or not self.is_a(position, "definite"):
            return is_date
        if self._text(position - 1) != "of":
            return self.is_a(position - 1, "preposition", "content")
        owner = position - 2
        return (
            owner >= cue.end
            and owner not in self.taken
            and self.is_a(owner, "content")
            and not self.is_a(owner, "head", "site", "returning")
        )

    def _ends_scope(self, cue: Cue, position: int, has_object: bool) -> bool:
        other = self.starts.get(position)
        if other and other.kind in STOPS:
            is_denied_verb = position == cue.end and cue.scope == "verb"
            return not is_denied_verb and (other.kind == "stop" or cue.kind not in _HISTORIES)
        if self.is_a(position, "linker"):
            return position + 1 < self.size and self._starts_statement(cue, position)
        if cue.kind == "relative" and self._text(position - 1) == "this":
            return self._turns_to_patient(position)
        if cue.scope == "adjacent" and self._text(cue.end) != ":":
            return self.is_a(position, "preposition", "verb") or (
                cue.kind == "normal" and has_object and not self.is_a(position, "noun", "site")
            )
        return cue.kind == "negation" and self._ends_denial(cue, position, has_object)

    def _ends_denial(self, cue: Cue, position: int, has_object: bool) -> bool:
        """Whether a new clause opens with no comma: "a man who never smoked has a cough"."""
        is_a, text = self.is_a, self._text(position)
        has_verb = cue.scope == "verb" and self._text(position - 1).endswith("ed")
        if not (has_object or (has_verb and position > cue.end)):
            return False
        opens_clause = is_a(position, "verb") and not is_a(position - 1, "subject")
        is_aside = text == "(" and is_a(position + 1, "subject")
        is_reason = cue.scope == "verb" and text == "for" and has_object
        is_addition = text == "with" and is_a(position + 1, "degree", "number")
        return (opens_clause or is_aside or is_reason or is_addition or text == "-") and not (
            self._has_alternative(position)
        )

    def _starts_statement(self, cue: Cue, link: int) -> bool:
        """Whether what follows a comma or conjunction is no further item of the cue's list."""
        is_a = self.is_a
        if cue.scope == "adjacent" and cue.kind != "negation":
            return True
        if is_a(link + 1, "linker") or is_a(link, "alternative"):
            return False
        goes_on = self._has_alternative(link) and not (
            cue.scope == "verb" and self._text(link) == "and"
        )
        if (
            is_a(link + 1, "subject")
            or is_a(link + 2, "patient")
            or (is_a(link + 1, "verb") and not goes_on)
        ):
            return True
        if cue.kind in _HISTORIES:
            return False
        item = self.sentence.segment(link + 1)
        if self._text(link + 1) == "with" or any(self._text(i) == ":" for i in item):
            return True
        if cue.kind == "negation" and self._text(link + 1) == "no" and link + 1 in self.starts:
            return True
        if goes_on:
            return False
        if cue.kind != "negation":
            # "Despite the risk of bleeding, examination shows..."
            is_fronted = is_a(0, "preposition", "barrier") and self._text(0) != "if"
            return is_fronted and self._text(link) == "," and self._any(item, "verb")
        if is_a(link - 1, "perceived") and link > cue.end:
            return True  # "No masses noted, full range of motion."
        is_second = not self._any(range(cue.end, link - 1), "linker")
        if is_second and self._text(link - 1) == "," and self._text(link) == "and":
            return True  # A list of two has no comma.
        is_short = cue.scope in ("verb", "adjacent") and self._text(cue.end) != ":"
        if is_short and is_a(item[-1], "assay") and not self._any(item, "quality", "verb"):
            return False  # "A negative rheumatoid factor and ANA."
        return is_short or self._is_affirmed(cue, link + 1) or self._has_own_verb(cue, link, item)

    def _is_affirmed(self, cue: Cue, first: int) -> bool:
        """Whether an item opens as denied ones do not: "no jaundice, mild pallor"."""
        is_a, other = self.is_a, self.starts.get(first)
        is_in_notes = self._any(range(min(self.sentence.heading, cue.start)), "site")
        return (
            is_a(first, "degree", "number", "definite", "lasting")
            or self._is_bare_adjective(cue, first)
            or (other is not None and other.kind in ("normal", "uncertain"))
            or (is_a(first, "indefinite") and not is_a(cue.end, "indefinite"))
            or (
                is_in_notes
                and is_a(first, "site")
                and is_a(first + 1, "quality")
                and not is_a(first + 2, "noun")
            )
            or (is_in_notes and is_a(first, "quality") and self._text(first - 1) == ",")
        )

    def _is_bare_adjective(self, cue: Cue, first: int) -> bool:
        """Whether an item is one that "no" cannot govern: "no murmurs, tachycardic"."""
        return (
            self._text(cue.start) == "no"
            and self.is_a(first - 2, "noun")
            and self.is_a(first, "adjective")
            and self._text(first).endswith(("ic", "ed"))
            and len(self.sentence.segment(first)) == 1
        )

    def _has_own_verb(self, cue: Cue, link: int, item: range) -> bool:
        """Tells "no fever, and cough is present" from "no rubs and gallops are heard"."""
        if not (self._any(item, "verb") or self.is_a(item[-1], "answer")):
            return False
        had_verb = self._any(range(link), "verb") or cue.scope == "forward"
        is_second = not self._any(range(cue.end, link), "linker") and not self._any(item, "plural")
        return had_verb or self.is_a(link - 1, "linker") or is_second

    def _has_alternative(self, link: int) -> bool:
        """Whether a list goes on to an "or", which only a denial or a supposition can govern."""
        for position in range(link + 1, self.size):
            if self._text(position) in ("or", "nor"):
                return True
            if position in self.stops or (
                self.is_a(position, "negator", "subject", "verb")
                and not self.is_a(position - 1, "linker")
            ):
                break
        return False

    def _backward(self, cue: Cue) -> range:
        """The cue's subject: back to the start of its clause, over a list if its verb is plural."""
        is_a = self.is_a
        last = cue.start - 1
        while is_a(last, "verb", "copula", "colon", "bracket", "adverb") or (
            is_a(last, "neutral") and is_a(last - 1, "verb", "copula")
        ):
            last -= 1
        if self._text(last) == "," and last > 0:
            aside = self.sentence.segment(last - 1).start
            if self._text(aside - 1) == "," and (aside in self.stops or is_a(last + 1, "verb")):
                last = aside - 2  # "Ascites, which we had feared, was not seen."
        is_list = (
            self._any(range(last + 1, cue.end), "plural") or cue.start == self.sentence.heading
        )
        first, crossed = last + 1, None
        while first and not (
            first - 1 in self.stops
            or self._text(first - 1) in (":", "that")
            or is_a(first - 1, "verb")
        ):
            first -= 1
            if is_a(first, "definite") and is_a(first - 1, "noun"):
                break  # "Apart from icterus the examination is normal."
            if is_a(first, "linker"):
                is_list = is_list or self._text(first) != ","
                if not is_list:
                    return range(first + 1, last + 1)
                crossed = first if crossed is None else crossed
        opening = self.sentence.segment(first)
        if self._text(first - 1) == "that":
            opening = range(first, opening.stop)
        if crossed is not None and (is_a(first - 1, "verb") or self._is_statement(opening)):
            # "He has fever, and cough is absent": the list belongs to the earlier verb.
            first = crossed + 1
        return range(first, last + 1)

    def _likewise(self, cue: Cue) -> Iterable[int]:
        """The second subject of "dysuria was denied, as was hematuria"."""
        following = cue.end + (self._text(cue.end) == ",")
        if self._text(following) != "as" or not self.is_a(following + 1, "copula"):
            return ()
        return self._forward(Cue(following, following + 2, cue.kind, "forward"))

    def _is_statement(self, item: range) -> bool:
        return self._any(item, "verb", "answer", "subject") or any(
            position in self.stops or self._text(position) in ("with", ":") for position in item
        )

    def around(self, cue: Cue) -> range:
        """The clause that "ago" dates, unless that is when the present illness began."""
        if any(other.kind == "onset" for other in self.cues):
            return range(0)
        first = max((stop for stop in self.stops if stop < cue.start), default=0)
        return range(first, min((s for s in self.stops if s > cue.start), default=self.size))

    def _remote(self, cue: Cue) -> range:
        """What one "had" years ago: the words of that verb alone, since they will be set aside."""
        clause = self.around(cue)
        verbs = [i for i in clause if self.is_a(i, "verb") or self._text(i) == "history"]
        verb = max((i for i in verbs if i < cue.start), default=verbs[0] if verbs else -1)
        if not self.is_a(verb, "bygone") or self.is_a(verb - 1, "verb"):
            return range(0)
        return range(verb, cue.start if verb < cue.start else min([clause.stop, *verbs[1:]]))

    def _person(self, cue: Cue) -> Iterator[int]:
        """What is said of another person, unless they only tell it or stand by."""
        is_a = self.is_a
        opener = cue.start - 1
        while is_a(opener, *_DESCRIBING_A_PERSON) and not is_a(opener, "afflicting"):
            opener -= 1
        if self._text(opener) == "of" and is_a(opener - 1, "quantifier", "number"):
            opener -= 2
        following = cue.end + (self._text(cue.end) == ",")
        is_described = self._text(following) == "who" and self._text(opener) != "by"
        if self._is_the_patient(cue):
            return
        yield from range(opener + 1, cue.end)
        is_with_patient = is_a(opener, "linker") and is_a(opener - 1, "subject")
        if is_with_patient or (is_a(opener, "accompanying") and not is_described):
            return
        if is_a(opener, "afflicting"):
            yield from self._backward(Cue(opener, cue.end, cue.kind, "backward"))
        is_aside = self._text(opener) in ("whose", "(")
        is_object = self._any(range(opener), "subject") and not self._any(range(opener), "linker")
        for position in range(cue.end, self.size):
            ends_aside = self._text(position) in (",", ")") or is_a(position, "barrier")
            # "He has an affected sister and presented with ataxia."
            resumes = self._text(position - 1) == "and" and is_a(position, "verb", "barrier")
            if (
                self._turns_to_patient(position)
                or (is_aside and ends_aside)
                or (is_object and resumes and (not is_described or self._text(position - 2) == ","))
            ):
                return
            yield position

    def _is_the_patient(self, cue: Cue) -> bool:
        """So is the son in "the mother says her son coughs" and "the son of healthy parents"."""
        if cue.kind != "child":
            return False
        return self._text(cue.end) == "of" or any(
            parent.kind == "relative" and parent.end <= told.start < cue.start
            for told in self.cues
            if told.kind == "reporter" or self.is_a(told.start, "telling")
            for parent in self.cues
        )

    def _turns_to_patient(self, position: int) -> bool:
        is_a, other = self.is_a, self.starts.get(position)
        tells = is_a(position, "telling") or (other is not None and other.kind == "reporter")
        follows_link = (
            is_a(position - 1, "linker", "barrier", "frequency") or position - 1 in self.stops
        )
        is_subject = is_a(position, "subject") and self._text(position) != "who"
        return (
            (tells and not is_a(position - 1, "copula"))
            or is_a(position, "patient")
            or (self._text(position - 1) == "this" and is_a(position, "male", "female"))
            or (self._text(position - 1) == "the" and is_a(position, "young"))
            or (is_subject and follows_link and self._text(position - 1) != "which")
        )
