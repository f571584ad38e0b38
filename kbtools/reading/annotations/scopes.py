"""How far a cue reaches. As in ConText, it runs forward or back to a word that stops it."""

from collections.abc import Iterable, Iterator

from kbtools.reading.annotations.cued import DENIALS, HISTORIES, STOPS, Cue, Cued
from kbtools.reading.annotations.lists import has_alternative, starts_statement

_CLOSERS = ("linker", "bracket", "preposition", "barrier")
_WITHOUT_SCOPE = (*STOPS, "reporter", "onset", "comparison", "likewise", "reaction")
_EMPTY = ("habit", "neutral", "small", "recency")


class Scopes(Cued):
    """The scopes of one sentence's cues."""

    def of(self, cue: Cue) -> Iterable[int]:
        """The positions of the words that a cue holds for, by its `scope` in cues.csv."""
        if cue.kind in _WITHOUT_SCOPE and not cue.scope:
            return ()
        if cue.kind == "pseudo":
            return self._pseudo(cue)
        if cue.scope == "adjacent" and self.sentence.is_hyphened(cue.start):
            return self._compound(cue)
        if self.text(cue.start) == "?" and (queried := self._queried(cue)):
            return [*queried, *self.forward(cue)]
        match "backward" if self._looks_back(cue) else cue.scope:
            case "forward" | "either" | "verb" | "adjacent":
                return self.forward(cue)
            case "backward" if (
                cue.kind == "hypothetical"
                and self.sentence.source.closer == "?"
                and not self.any_is(range(cue.start), "addressee")
            ):
                # A question takes for granted what it points to: "Is this rash serious?"
                asked = self.backward(cue)
                first = max([asked.start, *(at for at in asked[:-1] if self.text(at) == "-")])
                return [at for at in asked if at >= first and not self._is_pointed_to(at)]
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

    def _queried(self, cue: Cue) -> range:
        """What a question mark follows within brackets: "(gout? sepsis?)"."""
        opener = max((at for at in range(cue.start) if self.text(at) in ("(", ")")), default=0)
        is_open = self.text(opener) == "(" and not self.is_a(cue.end, "answer")
        is_trailing = self.text(cue.end) in (")", ",") or any(
            (self.text(at), self.text(at + 1)) == ("?", ")") for at in range(cue.end, self.size)
        )
        return range(opener + 1, cue.start) if is_open and is_trailing else range(0)

    def _compound(self, cue: Cue) -> range:
        """The words that hyphens join to a cue, and one that shares it: "ER and HER-2-negative"."""
        first = cue.start
        while self.sentence.is_hyphened(first):
            first -= 1
        is_shared = self.text(first - 1) == "and" and len(self.sentence.segment(first - 2)) == 1
        return range(
            first - 2 if is_shared and self.text(cue.end) in ("", ",") else first, cue.start
        )

    def _is_pointed_to(self, position: int) -> bool:
        """Not so in "Is this anemia?", where nothing else is asked."""
        is_all = all(at in self.taken for at in range(position, self.size - 2))
        while position in self.taken or self.is_a(position, "adjective", "modifier"):
            position -= 1
        is_asked = is_all and self.text(position) == "this" and self.is_a(position - 1, "copula")
        return self.is_a(position, "definite") and not is_asked

    def _looks_back(self, cue: Cue) -> bool:
        """Whether a cue is a predicate or an answer: "was not seen", "but cough is not", ": no"."""
        is_predicate = self.is_a(cue.start - 1, "copula")
        if cue.scope == "either" and cue.end > cue.start + 1 and is_predicate:
            return True
        if cue.scope == "verb" and is_predicate:
            return self.text(cue.end) in ("", ",")
        is_answer = (cue.kind in DENIALS or not cue.scope) and self.is_a(cue.start - 1, "colon")
        if self.text(cue.start - 1) == "with" and self.is_a(cue.end, "neutral"):
            return False  # "Fever with negative findings."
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
        item = self.sentence.segment(cue.start)
        first = max([item.start, *(i + 1 for i in range(item.start, cue.start) if self._parts(i))])
        added = cue.end + (self.text(cue.end) == ",")
        if self.sentence.is_hyphened(cue.start) and self.text(added) != "(":
            return range(cue.start - 1, cue.end)
        if self.text(added) == "(":
            closers = (i for i in range(added, self.size) if self.text(i) == ")")
            return range(first, next(closers, self.size))
        if self.is_a(added, "colon") or self.text(added) in ("which", "causing", "due", "because"):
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
        is_list = is_other and self.text(link) == "," and has_alternative(self, link)
        is_finding = any(position in self.taken for position in range(cue.start, cue.end))
        if is_list or (self.is_a(link, "linker") and (is_finding or self.text(link + 1) == "any")):
            yield from self.forward(Cue(cue.start, link + 1, "negation", "either"))

    def forward(self, cue: Cue) -> Iterator[int]:
        depth, is_known, has_object = 0, False, False
        for position in range(cue.end, self.size):
            word = self.sentence.words[position]
            depth += (word.text == "(") - (word.text == ")")
            is_listed = depth > 0 and "linker" in word.kinds
            if depth < 0 or (not is_listed and self._ends_scope(cue, position, has_object)):
                return
            if "linker" in word.kinds:
                is_known = is_known and self.is_a(position + 1, "definite")
            elif cue.kind in ("uncertain", "hypothetical"):
                # "Worried about her cough"; "the causes of his fatigue include".
                is_object = position == cue.end or self.text(position - 1) in ("of", "for")
                is_theirs = "definite" in word.kinds and self.is_a(position, "having")
                is_topic = position > cue.end or self.text(position - 1) == "for"
                is_known = (is_known and "verb" not in word.kinds) or (
                    is_object and is_theirs and (cue.kind == "uncertain" or is_topic)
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
            passes = {"affirm": HISTORIES, "current": ("hypothetical",)}.get(other.kind, ())
            is_denied_verb = position == cue.end and cue.scope == "verb"
            is_doubted_cause = (position, cue.kind, other.kind) == (cue.end, "uncertain", "affirm")
            return not (is_denied_verb or is_doubted_cause or cue.kind in passes)
        if self.is_a(position, "box"):
            return cue.kind not in HISTORIES and position > cue.end
        if self.is_a(position, "linker"):
            return position + 1 < self.size and starts_statement(self, cue, position)
        if cue.kind == "hypothetical" and self.text(position) == ":":
            # "X-ray to rule out pneumonia: consolidation."
            return has_object and self.sentence.source.section == "results"
        if cue.kind == "relative" and self.text(position - 1) == "this":
            return self.is_a(position, "patient", "male", "female")
        if cue.scope == "adjacent" and self.text(cue.end) != ":":
            return self.is_a(position, "preposition", "verb") or (
                cue.kind == "normal" and has_object and not self.is_a(position, "noun", "site")
            )
        return cue.kind in DENIALS and self._ends_denial(cue, position, has_object)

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
            has_alternative(self, position)
        )

    def backward(self, cue: Cue) -> range:
        """The cue's subject: back to the start of its clause, over a list if its verb is plural."""
        is_a = self.is_a
        last = cue.start - 1
        while is_a(last, "verb", "copula", "colon", "bracket", "adverb") or (
            is_a(last, "neutral") and is_a(last - 1, "verb", "copula")
        ):
            last -= 1
        if test := self._test_before(last):
            return test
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

    def _test_before(self, link: int) -> range:
        """The test in "a pregnancy test, which is negative" and "it was done and is negative"."""
        if self.text(link) not in ("which", "that", "and"):
            return range(0)
        last = link - 1 - (self.text(link - 1) == ",")
        if self.text(link) == "and" and not self.is_a(last, "performed"):
            return range(0)
        while self.is_a(last, "performed", "copula"):
            last -= 1
        first = last
        while first and not self.is_a(first - 1, "linker", "verb", "preposition", "colon"):
            first -= 1
        is_test = self.is_a(last, "assay") and self.text(first - 1) != "for"
        return range(first, last + 1) if is_test else range(0)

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
