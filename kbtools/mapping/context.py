"""What a sentence's cues say of each word: denied, doubted, supposed, past or someone else's.

Scopes follow ConText (Harkema et al., 2009): a cue reaches forward or back to a word that stops it.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from kbtools.mapping.lexicon import Lexicon, Phrases
from kbtools.mapping.sentences import Sentence
from kbtools.model.language import Language
from kbtools.model.wordings import expand_wordings

_CLOSERS = ("linker", "bracket", "preposition", "barrier")


@dataclass(slots=True)
class Cue:
    start: int
    end: int
    kind: str
    scope: str


class Cues:
    """A language's cues."""

    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self._phrases: Phrases[tuple[str, str]] = Phrases()
        for kind, scope, cues in language["cues"]:
            for cue in expand_wordings(cues):
                self._phrases.add(lexicon.read(cue), (kind, scope))

    def contexts(self, sentence: Sentence, taken: Collection[int]) -> list[set[str]]:
        """The kinds of cue that hold for each word. A word that a term has `taken` starts none."""
        return _Scopes(sentence, list(self._find(sentence, taken))).contexts()

    def _find(self, sentence: Sentence, taken: Collection[int]) -> Iterator[Cue]:
        words = [word.text for word in sentence.words]
        done = 0
        for start, word in enumerate(words):
            if start < done or word not in self._phrases.lengths:
                continue
            if found := self._phrases.at(words, start):
                end, (kind, scope) = found
                if start not in taken or kind in ("pseudo", "stop", "past"):
                    yield Cue(start, end, kind, scope)
                    done = end


class _Scopes:
    def __init__(self, sentence: Sentence, cues: list[Cue]) -> None:
        self.sentence = sentence
        self.is_a = sentence.is_a
        self.size = len(sentence.words)
        self.cues = cues
        self.starts = {cue.start: cue for cue in cues}
        self.stops = {i for cue in cues if cue.kind == "stop" for i in range(cue.start, cue.end)}

    def contexts(self) -> list[set[str]]:
        contexts: list[set[str]] = [set() for _ in range(self.size)]
        self._cancel_double_negations()
        for cue in self.cues:
            kind = {"child": "relative", "pseudo": "negation"}.get(cue.kind, cue.kind)
            for position in self._scope(cue):
                contexts[position].add(kind)
            for position in range(cue.start, cue.end):
                contexts[position].add("cue")
        return contexts

    def _cancel_double_negations(self) -> None:
        """ "Never without", "has not resolved", "not true that he has no"."""
        for first, second in zip(self.cues, self.cues[1:], strict=False):
            between = range(first.end, second.start)
            is_denial = first.kind == "negation" and self.sentence.words[first.start].text != "no"
            if (
                is_denial
                and first.scope in ("verb", "forward")
                and second.kind in ("negation", "normal")
                and not any(self.is_a(i, "content", "linker", "colon") for i in between)
                and self.sentence.words[second.start].text != "nor"
            ):
                first.kind, second.kind = "stop", "stop"
                first.scope = second.scope = ""

    def _scope(self, cue: Cue) -> Iterator[int] | range:
        if cue.kind == "pseudo":
            # "Not relieved by" denies the relief, and nothing beyond it.
            return range(cue.start + 1, cue.end) if self.is_a(cue.start, "negator") else range(0)
        if cue.kind == "past":
            return self._past(cue)
        match cue.scope:
            case "either" if self._closes(cue):
                return self._backward(cue)
            case "either" if cue.kind == "normal":
                return range(cue.end, min(cue.end + 1, self.size))
            case "forward" | "either" | "verb":
                return self._forward(cue)
            case "backward":
                return self._backward(cue)
            case "next":
                following = (i for i in range(cue.end, self.size) if self.sentence.words[i].key)
                return range(cue.end, next(following, self.size - 1) + 1)
            case "previous":
                return range(max(0, cue.start - 1), cue.start)
            case "person":
                return self._person(cue)
        return range(0)

    def _closes(self, cue: Cue) -> bool:
        """Whether a cue ends its statement, as in "Fever: no" and "nystagmus absent today"."""
        following = cue.end
        is_determiner = self.is_a(cue.start, "negator")
        while not is_determiner and self.is_a(following, "neutral", "adverb"):
            following += 1
        if following == self.size or self.is_a(following, *_CLOSERS) or following in self.stops:
            return self.is_a(following - 1, "adverb") or following in (cue.end, self.size)
        labels_next = any(
            self.is_a(i, "colon") for i in self.sentence.segment(cue.end)[1:] if i > cue.end
        )
        return self.is_a(cue.start - 1, "colon") and labels_next

    def _forward(self, cue: Cue) -> Iterator[int]:
        depth, is_known = 0, False
        for position in range(cue.end, self.size):
            word = self.sentence.words[position]
            depth += {"(": 1, ")": -1}.get(word.text, 0)
            if depth < 0 or self._ends_scope(cue, position):
                return
            if "linker" in word.kinds:
                is_known = False
            elif cue.kind == "negation" and self._introduces_the_known(position):
                is_known = True
            if not is_known:
                yield position

    def _introduces_the_known(self, position: int) -> bool:
        """ "No treatment for his asthma": what "his" or "the" points to exists."""
        return (
            self.is_a(position, "preposition")
            and self.is_a(position + 1, "definite")
            and self.sentence.words[position].text != "of"
        )

    def _ends_scope(self, cue: Cue, position: int) -> bool:
        word = self.sentence.words[position]
        other = self.starts.get(position)
        if other and other.kind == "stop":
            is_denied_verb = position == cue.end and cue.scope == "verb"
            return not is_denied_verb and not (cue.kind == "relative" and word.text != "but")
        if other and other.kind == "normal" and cue.kind == "negation":
            return True
        if cue.scope == "verb" and word.text in ("and", "for") and position > cue.end:
            return True
        if "linker" not in word.kinds or position + 1 == self.size:
            return False
        return self._starts_statement(cue, position)

    def _starts_statement(self, cue: Cue, link: int) -> bool:
        """Whether what follows a comma or conjunction is no further item of the cue's list."""
        words, is_a = self.sentence.words, self.is_a
        if is_a(link + 1, "linker") or is_a(link, "alternative"):
            return False
        item = self.sentence.segment(link + 1)
        if is_a(link + 1, "subject") or is_a(link + 1, "verb") and not self._has_alternative(link):
            return True
        if cue.kind in ("relative", "past"):
            return False
        if words[link + 1].text == "with" or any(words[i].text == ":" for i in item):
            return True
        if self._has_alternative(link) or cue.kind != "negation":
            return False
        if cue.scope == "verb" or is_a(link + 1, "degree", "number", "definite"):
            return True
        if words[link + 1].text in ("a", "an") and not is_a(cue.end, "small"):
            return True
        if (
            self.sentence.heading > 0
            and cue.start >= self.sentence.heading
            and is_a(link + 1, "quality")
        ):
            return True
        links = sum(is_a(i, "linker") for i in range(cue.end, link))
        if any(is_a(i, "verb") or (is_a(i, "answer") and i == item[-1]) for i in item):
            had_verb = any(is_a(i, "verb") for i in range(link)) or cue.scope == "forward"
            is_plural = any(is_a(i, "plural") for i in item)
            return had_verb or is_a(link - 1, "linker") or (not links and not is_plural)
        return False

    def _has_alternative(self, link: int) -> bool:
        """Whether the list goes on to an "or", which only a denial or a supposition can govern."""
        for position in range(link + 1, self.size):
            if position in self.stops or self.is_a(position, "negator", "subject"):
                return self.sentence.words[position].text == "nor"
            if self.sentence.words[position].text in ("or", "nor"):
                return True
        return False

    def _backward(self, cue: Cue) -> Iterator[int]:
        """The cue's subject: back to the start of its clause, over a list if its verb is plural."""
        words, is_a = self.sentence.words, self.is_a
        position = cue.start - 1
        while is_a(position, "verb", "copula", "colon", "bracket", "adverb") or (
            is_a(position, "neutral") and is_a(position - 1, "verb", "copula")
        ):
            position -= 1
        is_list = any(is_a(i, "plural") for i in range(position + 1, cue.end))
        for position in range(position, -1, -1):  # noqa: B020
            word = words[position]
            if position in self.stops or word.text == ":" or "verb" in word.kinds:
                return
            if "linker" in word.kinds:
                is_list = is_list or word.text != ","
                earlier = self.sentence.segment(position - 1) if position else range(0)
                if not is_list or any(self._is_predicated(i) for i in earlier):
                    return
            yield position

    def _is_predicated(self, position: int) -> bool:
        return self.is_a(position, "verb", "answer", "subject") or (
            position in self.stops or self.sentence.words[position].text == "with"
        )

    def _past(self, cue: Cue) -> Iterator[int] | range:
        """A "3-day history of" is the present illness, as is what "began a week ago"."""
        if cue.scope == "forward":
            return range(0) if self.is_a(cue.start - 1, "unit") else self._forward(cue)
        if any(other.kind == "onset" for other in self.cues):
            return range(0)
        first = max((stop for stop in self.stops if stop < cue.start), default=0)
        return range(
            first, min((stop for stop in self.stops if stop > cue.start), default=self.size)
        )

    def _person(self, cue: Cue) -> Iterator[int]:
        """What is said of another person, unless that person is the one who tells it."""
        words, is_a = self.sentence.words, self.is_a
        told = [other for other in self.cues if other.kind == "reporter"]
        if cue.kind == "child" and any(
            parent.kind == "relative" and parent.end <= report.start < cue.start
            for parent in self.cues
            for report in told
        ):
            return
        opener = cue.start - 1
        while is_a(opener, "definite", "adjective", "number") or (
            opener >= 0 and words[opener].text in ("a", "an")
        ):
            opener -= 1
        if is_a(opener, "accompanying") and not (
            cue.end < self.size and words[cue.end].text in ("who", "with")
        ):
            return
        if opener >= 0 and words[opener].text == "in":
            yield from self._backward(Cue(opener, cue.end, cue.kind, "backward"))
        is_aside = opener >= 0 and words[opener].text in ("whose", "(")
        yield from range(max(0, opener), cue.end)
        for position in range(cue.end, self.size):
            word, other = words[position], self.starts.get(position)
            if other and other.kind == "reporter" and not is_a(position - 1, "copula"):
                return
            if (is_aside and word.text in (",", ")")) or word.text in ("patient", "pt"):
                return
            turns = is_a(position - 1, "linker", "barrier") or position - 1 in self.stops
            if (
                turns
                and "subject" in word.kinds
                and word.text != "who"
                and words[position - 1].text != "which"
            ):
                return
            yield position
