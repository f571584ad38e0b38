"""Words: how text splits into them, and the one form under which each is matched."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import Stemmer

from kbtools.model.language import Language
from kbtools.model.wordings import expand_wordings
from kbtools.reading.phrases import Memo, Phrases

_HYPHENS = "\\-\u2010\u2011"
_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u00ad\u200b-\u200d])"
_MARKS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | {"[": "(", "]": ")", "=": ":", "|": ":"}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d'’ʼ", "")
)
_ADJECTIVE = re.compile(r"..(?:al|ic|ous|ive|ar|ary|ory|ile|ent|ant|oid|ed|ing|ful|less|ble|ish)$")
_PUNCTUATION = dict.fromkeys((":", "-", "?", "..."), "colon") | dict.fromkeys("()", "bracket")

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


def plain(written: str) -> str:
    """A word or mark without case, accents, ligatures, inner hyphens or a possessive ending."""
    if written.isascii() and written.isalnum():
        return written.lower()
    if written[0].isdigit():
        written = written.replace(";", ",")  # t(9;22), which a list of synonyms must write t(9,22)
    text = unicodedata.normalize("NFKD", re.sub(r"(?i)['’ʼ]s$", "", written)).casefold()
    text = "".join(c for c in text if not unicodedata.combining(c)).translate(_MARKS)
    return "..." if text.startswith("...") else text.replace("-", "") or text


class Lexicon:
    """A language's words. `keys` and `words` take a word as `plain` gives it."""

    def __init__(self, language: Language) -> None:
        prefixes = "|".join(re.escape(p) for (row,) in language["prefixes"] for p in row.split())
        self.pattern = re.compile(
            rf"(?i:{prefixes or DENYING_PREFIX})[{_HYPHENS}](?=[^\W\d_]){_LETTER}+"
            rf"|\d+(?i:st|nd|rd|th)\b|\d\+(?!\d)|\d+(?:[.,/;]\d+)*|{_LETTER}+(?:['’ʼ][A-Za-z]{{1,2}}\b)?"
            rf"|(?<![^\W_])[{_HYPHENS}\u2212]|[{_HYPHENS}](?![^\W_])|[\u2013\u2014]"
            r"|\.{3}\.*|[,;:.?!/&+()\[\]=|•…☐☑☒✓✔\n]"
        )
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
        self.plain = Memo(plain)
        self._pieces = Memo(self._split)
        self.keys = Memo(self._key)
        self.words = Memo(self._word)
        self._denials = {
            self.keys[plain(word)]: tuple(self.keys[plain(w)] for w in denied.split())
            for word, denied in language["denials"]
        }
        self._shared_kinds = {
            kind: {self.keys[word] for word, kinds in self._kinds.items() if kind in kinds}
            for kind in ("site", "head", "direction", "optional", "unspecific", "vague")
        }
        self.opposite_pairs = [(plain(one), plain(other)) for one, other in language["opposites"]]
        self.opposites: dict[str, set[str]] = {}
        for pair in self.opposite_pairs:
            for one, other in (pair, pair[::-1]):
                self.opposites.setdefault(self.keys[one], set()).add(self.keys[other])
        self.rewrites: Phrases[tuple[list[str], bool]] = Phrases()
        for phrases, reading in language["rewrites"]:
            for phrase in expand_wordings(phrases):
                self.rewrites.add(self._split(phrase), (self._split(reading), _capitals(phrase)))

    def keys_of_kind(self, kind: str) -> set[str]:
        """The keys of a kind that holds for every form of its words, such as site or optional."""
        return self._shared_kinds[kind]

    def read(self, phrase: str) -> list[str]:
        """The plain words of a phrase, with its shorthand written out."""
        words = [word for piece in phrase.split() for word in self._pieces[piece]]
        if not self.rewrites.may_be_in(words):
            return words
        return [word for word, _, _ in self.rewritten(self.pattern.findall(phrase), words)]

    def rewritten(self, written: Sequence[str], words: list[str]) -> list[tuple[str, int, int]]:
        """Each word as it is read, with the first and last of the words that it stands for."""
        read: list[tuple[str, int, int]] = []
        done = 0
        for start, word in enumerate(words):
            if start < done:
                continue
            found = self.rewrites.at(words, start) if word in self.rewrites.lengths else None
            if found and (not found[1][1] or written[found[0] - 1].isupper()):
                done = found[0]
                read += [(new, start, done - 1) for new in found[1][0]]
            else:
                read.append((word, start, start))
        return read

    def _split(self, phrase: str) -> list[str]:
        if phrase.isalpha() and phrase.isascii():
            return [phrase.lower()]
        return [plain(word) for word in self.pattern.findall(phrase)]

    def _stem(self, word: str) -> str:
        if "distinct" in self._kinds.get(word, ()):
            return f"{word}="
        if self._british.search(word):
            for pattern, replacement in self._spellings:
                word = pattern.sub(replacement, word)
        return self._reended(self._stemmer.stemWord(self._reended(word, "word")), "stem")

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
