"""The one tokeniser: words, numbers, dates and marks, each with its place in the text."""

import re
import unicodedata
from typing import Literal, NamedTuple

from kbtools.reading.phrases import Memo

Kind = Literal["word", "number", "date", "time", "hyphen", "mark"]

_DATE = r"""
    [0-9]{1,2}[-/.][0-9]{1,2}[-/.](?:19|20)[0-9]{2} | [0-9]{2}\.[0-9]{2}\.[0-9]{2}
  | (?:19|20)[0-9]{2}[-/.][0-9]{1,2}[-/.][0-9]{1,2}
  | [0-3]?[0-9](?:/[0-3]?[0-9]/|-[0-3]?[0-9]-)[0-9]{2}(?!/)
"""
_TIME = r"[0-2]?[0-9]:[0-5][0-9]"
_NUMBER = r"""
    [1-9][0-9]{0,2}(?:[,'’][0-9]{3}){1,3}(?![0-9])(?:\.[0-9]{1,9})?
  | [1-9][0-9]{0,2}(?:\ [0-9]{3}){1,2}(?=\ ?(?:/|cells|per)|(?<=00)(?![0-9.]))
  | [1-9][0-9]{0,2}(?:\.[0-9]{3}){2}(?![0-9])
  | 0,[0-9]{1,9} | [0-9]{1,12}(?:\.[0-9]{1,9}|,[0-9]{1,2}(?![0-9]))?
  | (?<![\w.])\.[0-9]{1,9}
"""
_UNSEEN = "\u00ad\u200b\u200c\u200d\ufeff"
_LETTER = rf"(?:[^\W\d_]|[\u0300-\u036f{_UNSEEN}])"
_TOKEN = re.compile(
    rf"""
    (?P<word>(?:
        [A-Z]?[a-z]++(?!{_LETTER})
        # Pasted text may have lost the space before a capital.
      | [^\W\d_]{_LETTER}*?(?=[A-Z][a-z]{{3}}|(?<=[a-z]{{4}})[A-Z]|(?!{_LETTER}))
    )(?:['’ʼ][A-Za-z]{{1,2}}\b)?)
  | (?=[0-9.])(?:
        (?<![\w/.])(?:(?P<date>{_DATE})|(?P<time>{_TIME}))(?![0-9]|[.,][0-9])
      | (?P<number>{_NUMBER})
    )
  | (?P<hyphen>(?<=[^\W_])[-\u2010\u2011](?=[^\W_]))
    # Asterisks are Markdown's emphasis, or mark a result.
  | (?P<mark>\.{{2,}} | [-=]{{1,3}}> | [<>]= | _+ | \?+ | [^\s*{_UNSEEN}])
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-") | dict.fromkeys(f"{_UNSEEN}'’ʼ", "")
)


class Token(NamedTuple):
    """`text` is as `plain` gives it. A token is `glued` if no space parts it from the last."""

    text: str
    kind: Kind
    start: int
    end: int
    glued: bool


def plain(written: str) -> str:
    """A word or mark without case, accents, ligatures, apostrophes or a possessive ending."""
    if written.isascii() and written.isalnum():
        return written.lower()
    if written.startswith(("..", "…", "_")):
        return "_" if written[0] == "_" else "..."
    if written.startswith("?"):
        return "?"
    if not written[:1].isalpha():
        return written.translate(_PLAIN) or written
    text = unicodedata.normalize("NFKD", re.sub(r"(?i)['’ʼ]s$", "", written)).casefold()
    return "".join(c for c in text if not unicodedata.combining(c)).translate(_PLAIN) or written


_plain = Memo(plain)


def tokenise(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """The tokens of a text, or of a stretch of it."""
    tokens: list[Token] = []
    new, stop = tuple.__new__, -1
    for match in _TOKEN.finditer(text, start, len(text) if end is None else end):
        last, (start, stop) = stop, match.span()
        tokens.append(new(Token, (_plain[match[0]], match.lastgroup, start, stop, start == last)))
    return tokens
