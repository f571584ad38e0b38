"""Words: how text splits into them, and the one form under which each is matched."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import Stemmer

from kbtools.model.language import Language
from kbtools.model.wordings import expand_wordings
from kbtools.reading.document import Token, tokenise
from kbtools.reading.phrases import Memo, Phrases

Keys = tuple[str, ...]

_MARKS = {mark: mark for mark in (*",;:.?!/&+()-<|_↑↓☐□○◯☑☒✓✔✅⊕●■◉•✗✘❌⊖∅°", "...")} | {
    "[": "(",
    "]": ")",
    "=": ":",
}
"""The marks that are words, and how each is read."""

_BRACES = re.compile(r"[{|}]")
_SLOT = re.compile(r"\{[^{}]*\}|[^{}]+")
_GLUED_BRACE = re.compile(r"\S\{|\}\S")
_ORDINALS = ("st", "nd", "rd", "th")
_SHORTEST_RUN_ON = 4
_ADJECTIVE = re.compile(r"..(?:al|ic|ous|ive|ar|ary|ory|ile|ent|ant|oid|ed|ing|ful|less|ble|ish)$")
_PREDICATE = ("ic", "ed", "ous")
_PUNCTUATION = dict.fromkeys((":", "-", "?", "|", "..."), "colon") | dict.fromkeys("()", "bracket")

DENYING_PREFIX = "non"


@dataclass(frozen=True, slots=True)
class Word:
    """`key` is what is matched, empty for a small word; `denies` holds the keys it negates.

    It `stands_for` other keys where no wording has its own: "defect" for "abnormality".
    """

    text: str
    key: str
    kinds: frozenset[str]
    denies: tuple[str, ...] = ()
    stands_for: tuple[str, ...] = ()


class Written(NamedTuple):
    """A word in its plain form, and where it stands."""

    text: str
    start: int
    end: int


class Lexicon:
    """A language's words. `keys` and `words` take a word in its plain form."""

    def __init__(self, language: Language) -> None:
        self._prefixes = {prefix for (row,) in language["prefixes"] for prefix in row.split()}
        self._kinds: dict[str, set[str]] = defaultdict(set)
        for kind, words in language["words"]:
            for word in words.casefold().split():
                self._kinds[word].add(kind)
        self._clinical = tuple(w for w, kinds in self._kinds.items() if "ending" in kinds)
        self._spellings = [(re.compile(old), new) for old, new in language["spellings"]]
        self._british = re.compile("|".join(old.pattern for old, _ in self._spellings))
        self._endings: dict[str, dict[str, tuple[str, int]]] = {"word": {}, "stem": {}}
        for stage, ending, replacement, shortest in language["endings"]:
            self._endings[stage][ending] = replacement, int(shortest)
        self._ending = {
            stage: re.compile(f"(?:{'|'.join(map(re.escape, endings)) or '(?!)'})$")
            for stage, endings in self._endings.items()
        }
        self._stemmer = Stemmer.Stemmer("english", 0)
        self._equivalents: dict[str, str] = {}
        self._stand_ins: dict[str, list[str]] = defaultdict(list)
        for (row,) in language["equivalents"]:
            group, _, meant = (side.split() for side in row.casefold().partition(">"))
            for word in group:
                if meant:
                    self._stand_ins[word] += meant
                else:
                    self._equivalents[self._stem(word)] = self._stem(group[0])
        self._pieces = Memo(self._split)
        self._slot = Memo(self._slot_of)
        self.keys = Memo(self._key)
        self.words = Memo(self._word)
        self._denials = {
            self.keys[self._plain(word)]: tuple(self.keys[self._plain(w)] for w in denied.split())
            for word, denied in language["denials"]
        }
        self._shared_kinds = {
            kind: {self.keys[word] for word, kinds in self._kinds.items() if kind in kinds}
            for kind in ("site", "head", "direction", "optional", "unspecific", "vague")
        }
        self.opposite_pairs = [
            (self._plain(one), self._plain(other)) for one, other in language["opposites"]
        ]
        self.opposites: dict[str, set[str]] = {}
        for pair in self.opposite_pairs:
            for one, other in (pair, pair[::-1]):
                self.opposites.setdefault(self.keys[one], set()).add(self.keys[other])
        self.rewrites: Phrases[tuple[list[str], bool]] = Phrases()
        for phrases, reading in language["rewrites"]:
            for phrase in expand_wordings(phrases):
                self.rewrites.add(self._split(phrase), (self._split(reading), _capitals(phrase)))

    def __getstate__(self) -> dict[str, Any]:
        """A stemmer cannot be pickled, and the rest that is left out is quicker to make again."""
        forgotten = {"_pieces": Memo(self._split), "_slot": Memo(self._slot_of)}
        return vars(self) | forgotten | {"_stemmer": None, "keys": Memo(self._key)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _stemmer=Stemmer.Stemmer("english", 0))

    def keys_of_kind(self, kind: str) -> set[str]:
        """The keys of a kind that holds for every form of its words, such as site or optional."""
        return self._shared_kinds[kind]

    def words_of_kind(self, kind: str) -> list[str]:
        return [word for word, kinds in self._kinds.items() if kind in kinds]

    def keyed(self, phrase: str) -> list[tuple[str, Keys]]:
        """Each wording of a phrase, with its keys."""
        wordings = expand_wordings(phrase) if "|" in phrase else [phrase]
        return [(wording, self._keys_in(wording)) for wording in wordings]

    def slots(self, phrase: str) -> tuple[tuple[Keys, ...], ...]:
        """The keys of each alternative for each part of a phrase, without combining them.

        A phrase is one slot if a part ends within a word, or if shorthand might span two parts.
        """
        if "|" not in phrase:
            return ((self._keys_in(phrase),),)
        words = set(self._words_in(_BRACES.sub(" ", phrase)))
        if _GLUED_BRACE.search(phrase) or self.rewrites.may_span(words):
            return (tuple(keys for _, keys in self.keyed(phrase)),)
        return tuple(filter(any, map(self._slot.__getitem__, _SLOT.findall(phrase))))

    def _slot_of(self, part: str) -> tuple[Keys, ...]:
        return tuple(map(self._keys_in, part.strip("{}").split("|")))

    def _words_in(self, phrase: str) -> list[str]:
        if phrase.isascii() and phrase.replace(" ", "").isalpha():
            return phrase.lower().split()
        words: list[str] = []
        for piece in phrase.split():
            words += self._pieces[piece]
        return words

    def _keys_in(self, phrase: str) -> tuple[str, ...]:
        return tuple(filter(None, map(self.keys.__getitem__, self.read(phrase))))

    def read(self, phrase: str) -> list[str]:
        """The plain words of a phrase, with its shorthand written out."""
        words = self._words_in(phrase)
        if not self.rewrites.may_be_in(words):
            return words
        return [word.text for word in self.written(phrase, tokenise(phrase))]

    def written(
        self, text: str, tokens: Sequence[Token], *, is_cased: bool = True
    ) -> list[Written]:
        """The words of some tokens, with shorthand written out over the span of the shorthand.

        Shorthand in capitals needs its capitals, if the text `is_cased`.
        """
        joined = self._joined(text, tokens)
        words = [word.text for word in joined]
        if not self.rewrites.may_be_in(words):
            return joined
        read: list[Written] = []
        done = 0
        for at, word in enumerate(joined):
            if at < done:
                continue
            if word.text in self.rewrites.lengths and (found := self.rewrites.at(words, at)):
                stop, (reading, needs_capitals) = found
                _, start, end = joined[stop - 1]
                if not (needs_capitals and is_cased) or text[start:end].isupper():
                    read += [Written(new, word.start, end) for new in reading]
                    done = stop
                    continue
            read.append(word)
        return read

    def _joined(self, text: str, tokens: Sequence[Token]) -> list[Written]:
        """Tokens that are one word: HbA1c, 2nd, 3+, 4/5, non-tender."""
        words: list[Written] = []
        new = tuple.__new__
        for at, (word, kind, start, end, glued) in enumerate(tokens):
            if glued and words and (whole := self._extended(text, tokens, at, words[-1])):
                words[-1] = Written(whole, words[-1].start, end)
            elif kind != "hyphen" and (kind != "mark" or (word := _MARKS.get(word, ""))):
                words.append(new(Written, (word, start, end)))
        return words

    def _extended(self, text: str, tokens: Sequence[Token], at: int, last: Written) -> str:
        """The last word with a glued token as part of it; nothing if the token stands apart."""
        token, before = tokens[at], tokens[at - 1]
        if token.kind == "hyphen":
            return ""
        if before.kind == "hyphen":
            is_prefixed = token.kind == "word" and last.text in self._prefixes
            return last.text + token.text if is_prefixed else ""
        if last.end != token.start or not last.text[0].isalnum():
            return ""
        if last.text[0].isalpha():
            runs_on = len(last.text) >= _SHORTEST_RUN_ON and before.kind == "word" == token.kind
            runs_on = runs_on and text[last.start + 1 : last.end].islower()
            is_apart = token.kind == "mark" or runs_on or last.text == "x"
            return "" if is_apart or "." in token.text else last.text + token.text
        after = tokens[at + 1] if at + 1 < len(tokens) and tokens[at + 1].glued else None
        goes_on = after is not None and after.kind == "number"
        if token.kind == "mark":
            is_grade = token.text == "+" and len(last.text) == 1 and not goes_on
            is_part = is_grade or (token.text in ".,/;" and goes_on)
            # A list of synonyms must write t(9;22) as t(9,22).
            return last.text + token.text.replace(";", ",") if is_part else ""
        is_part = token.text in _ORDINALS or (token.kind == "number" and before.kind == "mark")
        return last.text + token.text if is_part else ""

    def _split(self, phrase: str) -> list[str]:
        if phrase.isalpha() and phrase.isascii():
            return [phrase.lower()]
        return [word.text for word in self._joined(phrase, tokenise(phrase))]

    def _plain(self, word: str) -> str:
        return "".join(self._split(word))

    def _stem(self, word: str) -> str:
        if "distinct" in self._kinds.get(word, ()):
            return f"{word}="
        stem = self._stemmer.stemWord(self._reended(self.american(word), "word"))
        return self._reended(stem, "stem")

    def american(self, word: str) -> str:
        if self._british.search(word):
            for pattern, replacement in self._spellings:
                word = pattern.sub(replacement, word)
        return word

    def _reended(self, word: str, stage: str) -> str:
        if ending := self._ending[stage].search(word):
            replacement, shortest = self._endings[stage][ending[0]]
            if ending.start() >= shortest:
                return word[: ending.start()] + replacement
        return word

    def _key(self, word: str) -> str:
        if not word[:1].isalnum() or "small" in self._kinds.get(word, ()):
            return ""
        stem = self._stem(word)
        return self._equivalents.get(stem, stem)

    def _word(self, word: str) -> Word:
        key = self.keys[word]
        kinds = set(self._kinds.get(word, ()))
        kinds.update(kind for kind, keys in self._shared_kinds.items() if key and key in keys)
        if "head" not in self._kinds.get(word, ()) and (
            "quality" in kinds or _is_adjective(word, kinds)
        ):
            kinds.discard("head")
        if word in _PUNCTUATION:
            kinds.add(_PUNCTUATION[word])
        if word.endswith(self._clinical):
            kinds.add("clinical")
        if key[:1].isdigit():
            kinds |= {"number", "neutral"}
        denies = self._denials.get(key, ())
        if word.startswith(DENYING_PREFIX) and len(word) > len(DENYING_PREFIX) + 3:
            denies = (self.keys[word.removeprefix(DENYING_PREFIX)],)
        if denies or "quality" in kinds or _is_adjective(word, kinds):
            kinds.add("adjective")
        if "adjective" in kinds and word.endswith(_PREDICATE):
            kinds.add("predicate")
        if word.endswith("ly") and not word.endswith(("aly", "yly")) and kinds <= {"distinct"}:
            kinds.add("adverb")
        if key and not kinds & {"neutral", "preposition", "negator", "adverb", "linker"}:
            kinds.add("content")
            if not kinds & {"adjective", "verb", "barrier", "subject"}:
                kinds.add("noun")
        meant = self._stand_ins.get(word) or self._stand_ins.get(word.removesuffix("s"), [])
        stands_for = tuple(sorted({self.keys[other] for other in meant} - {key}))
        return Word(word, key, frozenset(kinds), denies, stands_for)


def _is_adjective(word: str, kinds: set[str]) -> bool:
    listed_noun = "noun" in kinds or ("head" in kinds and word.endswith("ing"))
    return bool(_ADJECTIVE.search(word)) and not listed_noun and not word.endswith("ment")


def _capitals(phrase: str) -> bool:
    return phrase.split()[-1].isupper()
