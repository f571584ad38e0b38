"""How far a cue reaches. As in ConText, it runs forward or back to a word that stops it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from kbtools.reading.words.worded import Worded

STOPS = ("stop", "affirm", "current")
"""The first ends every scope, the second all but a history's, the third all but a supposition's."""

_CLOSERS = ("linker", "bracket", "preposition", "barrier")
_HISTORIES = ("relative", "past", "remote", "background", "allergy", "current")
_WITHOUT_SCOPE = (*STOPS, "reporter", "onset", "comparison", "likewise", "reaction")
_EMPTY = ("habit", "neutral", "small", "recency")
_DENIALS = ("negation", "resolved")


@dataclass(slots=True)
class Cue:
    start: int
    end: int
    kind: str
    scope: str


class Scopes:
    """The scopes of one sentence's cues. `taken` holds the positions of its findings' words."""

    def __init__(self, sentence: Worded, cues: list[Cue], taken: Collection[int]) -> None:
        self.sentence = sentence
        self.is_a, self.any_is, self.text = sentence.is_a, sentence.any_is, sentence.text_at
        self.size = len(sentence.words)
        self.cues = cues
        self.taken = taken
        self.starts = {cue.start: cue for cue in cues}
        self.stops = {i for cue in cues if cue.kind in STOPS for i in range(cue.start, cue.end)}

    def of(self, cue: Cue) -> Iterable[int]:
        """The positions of the words that a cue holds for, by its `scope` in cues.csv."""
        if cue.kind in _WITHOUT_SCOPE and not cue.scope:
            return ()
        if cue.kind == "pseudo":
            return self._pseudo(cue)
        if cue.scope == "adjacent" and self.sentence.is_hyphened(cue.start):
            return (cue.start - 1,)
        match "backward" if self._looks_back(cue) else cue.scope:
            case "forward" | "either" | "verb" | "adjacent":
                return self.forward(cue)
            case "backward" if (
                cue.kind == "hypothetical"
                and self.sentence.source.closer == "?"
                and not self.any_is(range(cue.start), "addressee")
            ):
                # A question takes for granted what it points to: "Is this rash serious?"
                return [at for at in self.backward(cue) if not self._is_pointed_to(at)]
            case "backward":
                return [*self.backward(cue), *self._likewise(cue)]
            case "next":
                following = (i for i in range(cue.end, self.size) if self.sentence.words[i].key)
                return range(cue.end, next(following, self.size - 1) + 1)
            case "box":
                is_first = self.is_a(self.sentence.heading, "box")
                return self.forward(cue) if is_first else self.backward(cue)
            case "previous":
                return range(max(0, cue.start - 1), cue.start)
            case "item":
                return self._item(cue)
            case "both":
                before, after = map(self.sentence.segment, (cue.start - 1, cue.end))
                first = max([before.start, *(i + 1 for i in before if self._parts(i))])
                return range(first, after.stop)
        return ()

    def _is_pointed_to(self, position: int) -> bool:
        while position in self.taken or self.is_a(position, "adjective", "modifier"):
            position -= 1
        return self.is_a(position, "definite")

    def _looks_back(self, cue: Cue) -> bool:
        """Whether a cue is a predicate or an answer: "was not seen", "but cough is not", ": no"."""
        is_predicate = self.is_a(cue.start - 1, "copula")
        if cue.scope == "either" and cue.end > cue.start + 1 and is_predicate:
            return True
        if cue.scope == "verb" and is_predicate:
            return self.text(cue.end) in ("", ",")
        is_answer = (cue.kind in _DENIALS or not cue.scope) and self.is_a(cue.start - 1, "colon")
        if self.is_a(cue.start - 1, "subject") and not is_answer:
            return False
        if is_answer and cue.kind == "hypothetical":
            return True
        return (is_answer or cue.scope in ("either", "adjacent")) and self._closes(cue)

    def _closes(self, cue: Cue) -> bool:
        """Whether a cue ends its statement, as in "Fever: no" and "nystagmus absent today"."""
        following = cue.end
        while not self.is_a(cue.start, "negator") and self.is_a(following, "neutral", "adverb"):
            following += 1
        if following == self.size:
            return True
        rest = range(cue.end, self.sentence.segment(cue.end).stop)
        if self.text(cue.start - 1) == ":" and all(self.is_a(at, *_EMPTY) for at in rest):
            return True  # "Alcohol: denies any use."
        if self.is_a(following, *_CLOSERS) or following in self.stops:
            if following == cue.end or self.text(following - 1).endswith("ly"):
                return True
            return not self.is_a(following, "linker") and self.text(following) != "of"
        next_label = (i for i in self.sentence.segment(cue.end) if i >= cue.end)
        return self.text(cue.start - 1) == ":" and any(self.text(i) == ":" for i in next_label)

    def _item(self, cue: Cue) -> range:
        """The cue's own item of a list, with what a bracket, dash or "which" adds to it."""
        if self.sentence.is_hyphened(cue.start):
            return range(cue.start - 1, cue.end)
        item = self.sentence.segment(cue.start)
        first = max([item.start, *(i + 1 for i in range(item.start, cue.start) if self._parts(i))])
        added = cue.end + (self.text(cue.end) == ",")
        if self.text(added) == "(":
            closers = (i for i in range(added, self.size) if self.text(i) == ")")
            return range(first, next(closers, self.size))
        if self.is_a(added, "colon") or self.text(added) in ("which", "causing"):
            return range(first, self.size)
        return range(first, next((i for i in item if i > cue.end and i in self.stops), item.stop))

    def _parts(self, position: int) -> bool:
        return position in self.stops or self.is_a(position, "verb", "preposition")

    def _pseudo(self, cue: Cue) -> Iterator[int]:
        """A seeming denial holds for its own words: "not relieved by" denies only the relief.

        It may open a real list, though: "no change in appetite, fever or chills".
        """
        if not self.is_a(cue.start, "negator"):
            return
        yield from range(cue.start + 1, cue.end)
        link = self.sentence.segment(cue.end - 1).stop
        is_other = not any(position in self.taken for position in range(cue.end, link))
        is_list = is_other and self.text(link) == "," and self._has_alternative(link)
        is_finding = any(position in self.taken for position in range(cue.start, cue.end))
        if is_list or (self.is_a(link, "linker") and (is_finding or self.text(link + 1) == "any")):
            yield from self.forward(Cue(cue.start, link + 1, "negation", "either"))

    def forward(self, cue: Cue) -> Iterator[int]:
        depth, is_known, has_object = 0, False, False
        for position in range(cue.end, self.size):
            word = self.sentence.words[position]
            depth += (word.text == "(") - (word.text == ")")
            if depth < 0 or self._ends_scope(cue, position, has_object):
                return
            if "linker" in word.kinds:
                is_known = is_known and self.is_a(position + 1, "definite")
            elif cue.kind in ("uncertain", "hypothetical"):
                # "Worried about her cough"; "the causes of his fatigue include".
                is_object = position == cue.end or self.text(position - 1) in ("of", "for")
                is_theirs = "definite" in word.kinds and self.is_a(position, "having")
                is_known = (is_known and "verb" not in word.kinds) or (
                    is_object and is_theirs and (cue.kind == "uncertain" or position > cue.end)
                )
            elif cue.kind == "negation" and position > cue.end:
                is_known = is_known or self._is_known(cue, position)
            has_object = (
                has_object or ("content" if position in self.taken else "noun") in word.kinds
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
        if self.text(position - 1) != "of":
            is_place = self.is_a(position - 1, "locative") and self.text(position) == "the"
            is_place = is_place and self.any_is(range(position, position + 3), "site", "predicate")
            is_object = self.is_a(position - 1, "preposition", "content") and not is_place
            return is_object or self.text(position - 1) == "that"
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
            passes = {"affirm": _HISTORIES, "current": ("hypothetical",)}.get(other.kind, ())
            is_denied_verb = position == cue.end and cue.scope == "verb"
            return not (is_denied_verb or cue.kind in passes)
        if self.is_a(position, "box"):
            return cue.kind not in _HISTORIES and position > cue.end
        if self.is_a(position, "linker"):
            return position + 1 < self.size and self._starts_statement(cue, position)
        if cue.kind == "relative" and self.text(position - 1) == "this":
            return self.is_a(position, "patient", "male", "female")
        if cue.scope == "adjacent" and self.text(cue.end) != ":":
            return self.is_a(position, "preposition", "verb") or (
                cue.kind == "normal" and has_object and not self.is_a(position, "noun", "site")
            )
        return cue.kind in _DENIALS and self._ends_denial(cue, position, has_object)

    def _ends_denial(self, cue: Cue, position: int, has_object: bool) -> bool:
        """Whether a new clause opens with no comma: "a man who never smoked has a cough"."""
        is_a, text = self.is_a, self.text(position)
        has_verb = cue.scope == "verb" and self.text(position - 1).endswith("ed")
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
            cue.scope == "verb" and self.text(link) == "and"
        )
        if (
            is_a(link + 1, "subject")
            or is_a(link + 2, "patient")
            or (is_a(link + 1, "verb") and not goes_on)
            or (is_a(link + 1, "telling") and cue.kind == "hypothetical")
        ):
            return True
        if cue.kind in _HISTORIES:
            return False
        item = self.sentence.segment(link + 1)
        if self.text(link + 1) == "with" or any(self.text(i) == ":" for i in item):
            return True
        if cue.kind in _DENIALS and self.text(link + 1) == "no" and link + 1 in self.starts:
            return True
        if goes_on:
            return False
        if cue.kind not in _DENIALS:
            # "Despite the risk of bleeding, examination shows..."
            is_fronted = is_a(0, "preposition", "barrier") and self.text(0) != "if"
            return is_fronted and self.text(link) == "," and self.any_is(item, "verb")
        return self._ends_denied_list(cue, link, item)

    def _ends_denied_list(self, cue: Cue, link: int, item: range) -> bool:
        is_a = self.is_a
        if is_a(link - 1, "perceived") and link > cue.end:
            return True  # "No masses noted, full range of motion."
        is_second = not self.any_is(range(cue.end, link - 1), "linker")
        if is_second and self.text(link - 1) == "," and self.text(link) == "and":
            return True  # A list of two has no comma.
        is_short = cue.scope in ("verb", "adjacent") and self.text(cue.end) != ":"
        if is_short and is_a(item[-1], "assay") and not self.any_is(item, "quality", "verb"):
            return False  # "A negative rheumatoid factor and ANA."
        # "No fever or chills, cough": the "or" has marked the last item.
        before = self.sentence.segment(link - 1).start - 1
        is_after_last = before >= cue.end and self.text(before) in ("or", "nor")
        is_last = not is_a(item.stop, "linker")
        if is_after_last and is_last and self.text(link) == "," and cue.scope == "either":
            return True
        return is_short or self._is_affirmed(cue, item) or self._has_own_verb(cue, link, item)

    def _is_affirmed(self, cue: Cue, item: range) -> bool:
        """Whether an item is worded as denied ones are not: "no jaundice, mild pallor"."""
        is_a, first, other = self.is_a, item.start, self.starts.get(item.start)
        after_comma = self.text(first - 1) == ","
        is_in_notes = self.any_is(range(min(self.sentence.heading, cue.start)), "site")
        # "No" governs nouns, and so neither "no murmurs, tachycardic" nor "ear: no pit, small".
        is_predicate = (
            is_a(first - 2, "noun") and self.text(cue.start) == "no" and is_a(first, "predicate")
        ) and len(item) == 1
        if is_in_notes:
            at = first + is_a(first, "site")
            is_predicate = is_predicate or (
                is_a(at, "quality") and (after_comma if at == first else not is_a(at + 1, "noun"))
            )
        return (
            is_predicate
            or is_a(first, "degree", "number", "definite", "lasting")
            or (other is not None and other.kind in ("normal", "uncertain"))
            or (is_a(first, "indefinite") and not is_a(cue.end, "indefinite"))
            or (after_comma and (self._has_course(item) or is_a(first, "taking")))
        )

    def _has_course(self, item: range) -> bool:
        """Only what is there has a duration, a start or a trend: "no fever, cough for 3 days"."""
        for at in item[1:]:
            is_count = self.is_a(at + 1, "number", "indefinite") or self.is_a(at + 2, "unit")
            if self.text(at) in ("for", "x") and is_count:
                return True
        is_cut = self.text(item.stop) == "since"
        return is_cut or self.is_a(item[-1], "trend") or self.is_a(item.start, "trend")

    def _has_own_verb(self, cue: Cue, link: int, item: range) -> bool:
        """Tells "no fever, and cough is present" from "no rubs and gallops are heard"."""
        if not (self.any_is(item, "verb") or self.is_a(item[-1], "answer")):
            return False
        had_verb = self.any_is(range(link), "verb") or cue.scope == "forward"
        is_second = not (self.any_is(range(cue.end, link), "linker") or self.any_is(item, "plural"))
        return had_verb or self.is_a(link - 1, "linker") or is_second

    def _has_alternative(self, link: int) -> bool:
        """Whether a list goes on to an "or", which only a denial or a supposition can govern."""
        for position in range(link + 1, self.size):
            if self.text(position) in ("or", "nor"):
                return True
            if position in self.stops or self.is_a(position, "box"):
                break
            if self.is_a(position, "negator", "subject", "verb") and (
                not self.is_a(position - 1, "linker") or self.text(position) == "no"
            ):
                break
        return False

    def backward(self, cue: Cue) -> range:
        """The cue's subject: back to the start of its clause, over a list if its verb is plural."""
        is_a = self.is_a
        last = cue.start - 1
        while is_a(last, "verb", "copula", "colon", "bracket", "adverb") or (
            is_a(last, "neutral") and is_a(last - 1, "verb", "copula")
        ):
            last -= 1
        if self.text(last) == "," and last > 0:
            aside = self.sentence.segment(last - 1).start
            if self.text(aside - 1) == "," and (aside in self.stops or is_a(last + 1, "verb")):
                last = aside - 2  # "Ascites, which we had feared, was not seen."
        is_list = self.any_is(range(last + 1, cue.end), "plural") or (
            cue.start == self.sentence.heading or self.text(cue.start - 1) == "?"
        )
        first, crossed = last + 1, None
        while first and not (
            first - 1 in self.stops
            or self.text(first - 1) in (":", "?", "that")
            or is_a(first - 1, "verb")
        ):
            first -= 1
            if is_a(first, "definite") and is_a(first - 1, "noun"):
                break  # "Apart from icterus the examination is normal."
            if is_a(first, "linker"):
                is_list = is_list or self.text(first) != ","
                if not is_list:
                    return range(first + 1, last + 1)
                crossed = first if crossed is None else crossed
        opening = self.sentence.segment(first)
        if self.text(first - 1) == "that":
            opening = range(first, opening.stop)
        if crossed is not None and (is_a(first - 1, "verb") or self._is_statement(opening)):
            # "He has fever, and cough is absent": the list belongs to the earlier verb.
            first = crossed + 1
        return range(first, last + 1)

    def _likewise(self, cue: Cue) -> Iterable[int]:
        """What a cue of the kind `likewise` adds to the subject: "was denied, as was hematuria"."""
        other = self.starts.get(cue.end + (self.text(cue.end) == ","))
        if other is None or other.kind != "likewise":
            return ()
        return self.forward(Cue(other.start, other.end, cue.kind, "forward"))

    def _is_statement(self, item: range) -> bool:
        return self.any_is(item, "verb", "answer", "subject") or any(
            position in self.stops or self.text(position) in ("with", ":") for position in item
        )
