"""Text to a document."""

from collections import defaultdict
from collections.abc import Iterator

from kbtools.model.language import Language
from kbtools.reading.document.fields import Fields
from kbtools.reading.document.headings import LONGEST_TITLE, Headings, Title
from kbtools.reading.document.lines import Line, Unwrapper, lines_of
from kbtools.reading.document.outline import Outline
from kbtools.reading.document.parts import Document, Row, Sentence
from kbtools.reading.document.tables import find_tables
from kbtools.reading.document.tokens import Token

_LONGEST_SENTENCE = 250
"""Tokens. A longer run is cut, which keeps the time in proportion to the length of any text."""

_CLOSERS = frozenset([*".;!?•", "..."])
_LONGEST_ASIDE = 40
_LONGEST_PLAIN_LABEL = 4


class Layout:
    """Reads documents by a language's kinds of words and its titles of sections."""

    def __init__(self, language: Language) -> None:
        words: dict[str, set[str]] = defaultdict(set)
        for kind, row in language["words"]:
            words[kind].update(row.casefold().split())
        binding = words["small"] | words["linker"] | words["preposition"] | words["negator"]
        self._binding = binding
        self._abbreviations = words["abbreviation"]
        self._months = words["month"]
        self._answers = words["answer"]
        self._dating = words["dating"]
        self._nothing = words["nothing"]
        self._presenting = words["presenting"] | words["examination"]
        self._persons = words["subject"] - words["anaphor"]
        self._stating = words["stating"]
        self._sites, self._definite = words["site"], words["definite"]
        self._describing = words["stating"] | words["describing"]
        self._shortened = words["shortened"]
        self._reacting = words["reacting"] | words["allergy"]
        self._reacting.update(
            name for names, _, mark in language["drugs"] if not mark for name in names.split("|")
        )
        self._charted = words["charted"]
        self._doses = words["dose"]
        self._headings = Headings(
            language,
            joining=binding | words["verb"] | words["answer"] | words["quality"],
            clausal=words["subject"] | words["verb"],
        )
        self._fields = Fields(
            words["yes"], words["no"], words["subject"] | words["verb"], self._is_topic
        )
        self._unwrapper = Unwrapper(
            unfinished=(binding | words["unfinished"] | {"("}) - words["particle"],
            continuing=(words["linker"] | {")"}) - {"plus"},
            opening=words["subject"] | words["definite"] | words["negator"] | words["presenting"],
            answers=words["answer"],
            is_heading=self._is_heading,
            is_labelled=self._is_labelled,
        )

    def read(self, text: str) -> Document:
        lines = lines_of(text)
        tables = find_tables(lines)
        self._fields.respell(text, lines)
        if len(lines) > 1:
            lines = self._unwrapper.rejoined(lines)
        outline, is_cased = Outline(), not text.isupper()
        sentences = []
        for number, line in enumerate(lines):
            outline.start_line(line)
            for tokens, closer in self._runs(text, line):
                label = self._place(tokens, closer, line, outline, is_cased)
                where = outline.headings, outline.section, number, line.bullet
                sentences.append(Sentence(tokens, label, *where, closer, line.row))
                if 0 < len(tokens) - label <= 2 and tokens[label].text in self._nothing:
                    outline.end_list(is_own=bool(label))
        return Document(text, [token for line in lines for token in line.tokens], sentences, tables)

    def _is_topic(self, label: list[Token]) -> bool:
        return label[-1].text in self._sites or self._headings.alone(label) is not None

    def _is_heading(self, line: Line) -> bool:
        return self._label(line) == len(line.tokens)

    def _is_labelled(self, line: Line) -> bool:
        return self._label(line) > 0

    def _label(self, line: Line) -> int:
        length, _ = self._headings.opening(line.tokens, is_line=True)
        return 0 if any(token.text == "." for token in line.tokens[:length]) else length

    def _place(
        self, tokens: list[Token], closer: str, line: Line, outline: Outline, is_cased: bool
    ) -> int:
        """Enter a sentence's heading in the outline, and give its length."""
        is_last = tokens[-1] is line.tokens[-1]
        is_line = is_last and not closer and tokens[0] is line.tokens[0]
        label, title = self._headings.opening(tokens, is_line=is_line and not line.row)
        if line.row and (listed := self._title_of(line.row)):
            # The first cell names what the table lists, or else what its own row does.
            rows = line.row.table.rows
            is_header = line.row is rows[0] and not self._title_of(rows[1])
            outline.add(line.row.cells[0].tokens, listed, line, is_alone=is_header)
            return 0 if is_header else len(line.row.cells[0].tokens)
        if label:
            is_alone = is_last and label == len(tokens)
            if is_alone and not title and is_cased and line.text.isupper():
                outline.end_peer(line)
            outline.add(tokens[:label], title, line, is_alone=is_alone)
        elif not line.bullet and self._is_about_now(tokens, outline):
            outline.resume()
        return label

    def _is_about_now(self, tokens: list[Token], outline: Outline) -> bool:
        """A sentence that opens as a complaint does, or, outside a history, says since when."""
        return (
            any(token.text in self._presenting for token in tokens[:3])
            or (outline.section != "past" and any(token.text in self._dating for token in tokens))
            or (outline.section in ("medicines", "allergies") and self._says_how_one_is(tokens))
            or self._gives_a_result(tokens, outline)
        )

    def _gives_a_result(self, tokens: list[Token], outline: Outline) -> bool:
        """As "BP 80/40" does, and "K 20 mEq" among medicines does not. A history has old scans."""
        if outline.section == "medicines" and any(token.text in self._doses for token in tokens):
            return False
        if tokens[0].text in self._charted:
            return any(token.kind == "number" for token in tokens[1:3])
        if outline.section not in ("medicines", "allergies") or len(tokens) < 3:
            return False
        title = self._headings.alone(tokens[:1])
        return bool(title and title.section == "results")

    def _says_how_one_is(self, tokens: list[Token]) -> bool:
        """As "She has a cough" and "Lungs clear" do, and "She itches when she takes it" not."""
        words = [token.text for token in tokens]
        if not self._reacting.isdisjoint(words):
            return False
        first = int(len(words) > 1 and words[0] in self._definite)
        title = self._headings.alone(tokens[first : first + 1])
        if words[first] in self._sites or (title and title.section == "examination"):
            return not self._describing.isdisjoint(words[first + 1 : first + 3])
        return not self._stating.isdisjoint(words[1:2] if words[0] in self._persons else words[:1])

    def _title_of(self, row: Row) -> Title | None:
        title = self._headings.alone(row.cells[0].tokens) if row.cells else None
        return (
            title
            if title and title.kind in ("title", "lead") and title.section != "results"
            else None
        )

    def _runs(self, text: str, line: Line) -> Iterator[tuple[list[Token], str]]:
        """The tokens of each sentence of a line, and the mark that closes it."""
        tokens = line.tokens
        start, bracket, item = 0, -_LONGEST_ASIDE, int(line.bullet[:1] == "1")
        leads = self._headings.leads
        for at, token in enumerate(tokens):
            if at - start >= _LONGEST_SENTENCE:
                yield tokens[start:at], ""
                start = at
            if (
                at > start
                and token.text in leads
                and not line.row
                and self._is_shouted_title(text, tokens, at)
            ):
                yield tokens[start:at], ""
                start = at
            if token.kind != "mark" or line.row:
                continue
            mark = token.text
            is_aside = at - bracket < _LONGEST_ASIDE
            if mark in ".)" and not is_aside and _is_item_number(tokens, start, at, item + 1):
                if at - 1 > start:
                    yield tokens[start : at - 1], ""
                start, item = at + 1, item + 1
            elif (
                mark == "["
                and at > start
                and self._headings.enclosed(tokens[at : at + LONGEST_TITLE])
            ):
                yield tokens[start:at], ""
                start = at
            elif mark in "()":
                bracket = at if mark == "(" else -_LONGEST_ASIDE
            elif mark == ":" and (cut := self._inner_heading(text, tokens, start, at)):
                yield tokens[start:cut], ""
                start = cut
            elif mark in _CLOSERS and self._closes(text, tokens, start, at, is_aside):
                if at > start:
                    yield tokens[start:at], mark
                start, bracket = at + 1, -_LONGEST_ASIDE
        if start < len(tokens):
            yield tokens[start:], ""

    def _inner_heading(self, text: str, tokens: list[Token], start: int, colon: int) -> int:
        """Where a title starts within a run, as in "cough x3d PMH: asthma"; 0 if none does."""
        first = max(start, colon - LONGEST_TITLE // 2)
        first = max([first, *(at + 1 for at in range(first, colon) if tokens[at].text == ":")])
        found = self._headings.before(tokens[first:colon])
        if not found or (cut := colon - found[0]) == start:
            return 0
        length, title = self._headings.opening(tokens[start : colon + 1], is_line=False)
        if (
            title
            and length == colon + 1 - start
            and (found[1].kind != "lead" or title is not found[1])
        ):
            return 0
        is_set_off = tokens[cut - 1].text in ",:" or (
            text[tokens[cut].start].isupper() and not text[tokens[cut - 1].start].isupper()
        )
        is_one_label = length == colon + 1 - start and colon - start <= _LONGEST_PLAIN_LABEL
        is_title = found[1].kind == "lead" or (found[1].kind == "title" and not is_one_label)
        return cut if is_set_off or is_title else 0

    def _is_shouted_title(self, text: str, tokens: list[Token], at: int) -> bool:
        """Whether capitals alone set off a title within a line: "cough PMH asthma"."""
        written = [text[token.start : token.end] for token in tokens[at - 1 : at + 2]]
        if not written[1].isupper() or written[0].isupper() or written[-1].isupper():
            return False
        length, title = self._headings.opening(tokens[at : at + 2], is_line=False)
        return length == 1 and title is not None and tokens[at - 1].text not in self._binding

    def _closes(self, text: str, tokens: list[Token], start: int, at: int, is_aside: bool) -> bool:
        mark = tokens[at].text
        if at + 1 == len(tokens):
            return True
        before, after = tokens[at - 1], tokens[at + 1]
        if mark == "?":
            is_query = after.glued and not tokens[at].glued  # "?gallstones"
            choice = (
                tokens[at + 2].text if after.text in "[(" and at + 2 < len(tokens) else after.text
            )
            is_answered = choice in self._answers or not choice[0].isalpha() or choice == "x"
            is_answered = is_answered and not choice[0].isdigit()
            return not (is_query or is_answered or at == start or is_aside or before.text in ":,")
        if at == start:
            return True
        if mark == ".":
            is_initial = len(before.text) == 1 and before.kind == "word"
            is_dotted = after.glued or (at > 1 and tokens[at - 2].text == "." and before.glued)
            goes_on = text[after.start].islower() or (after.glued and len(after.text) == 1)
            if is_initial and is_dotted and after.text in ",)":
                return False
            is_dated = before.text in self._months and after.kind == "number"
            is_dated = is_dated or (text[before.start : before.end] == "c" and after.text.isdigit())
            is_short = is_initial or (before.text in self._shortened and after.kind == "word")
            return not (before.text in self._abbreviations or is_dated or (is_short and goes_on))
        return (
            not is_aside
            if mark in ";•"
            else mark != "..." or not (after.text in self._answers or after.text in "x[(+")
        )


def _is_item_number(tokens: list[Token], start: int, mark: int, expected: int) -> bool:
    """Whether a mark ends the next number of a list within a line: "1. Asthma 2. Gout"."""
    if not 0 < mark < len(tokens) - 1 or tokens[mark + 1].kind != "word":
        return False
    number = tokens[mark - 1]
    if number.text != str(expected) or number.glued:
        return False
    if mark - 1 == start or expected > 1:
        return mark - 1 == start or tokens[mark - 2].text != "type"
    return tokens[mark - 2].text == ":" and any(
        token.text == "2" and after.text == tokens[mark].text
        for token, after in zip(
            tokens[mark : mark + _LONGEST_ASIDE], tokens[mark + 1 :], strict=False
        )
    )
