"""A document's sentences as words, each with the label that it stands under."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from kbtools.reading.document import Cell, Document, Heading, Row, Sentence, Token
from kbtools.reading.words.forms import AS_ANSWER, BLANK, NO, YES, Forms, answered
from kbtools.reading.words.lexicon import Lexicon, Written
from kbtools.reading.words.worded import Worded

_DESCRIBING_SECTIONS = (None, "examination", "results")
"""The title of any other section says nothing but which section it is."""

_TICKS = frozenset(["x", "+", "y", "yes", "1", *"✓✔☑☒✗✘"])
_LEADER = "....."
_LONGEST_BOX = 3
_SHORTEST_SHOUT = 4


def forms_of(lexicon: Lexicon) -> Forms:
    words = lexicon.words_of_kind
    return Forms(
        dict.fromkeys(words("yes"), YES) | dict.fromkeys(words("no"), NO),
        set(words("refusing")) - {"not"},
    )


class Sentences:
    """The sentences of one document."""

    def __init__(self, document: Document, lexicon: Lexicon, forms: Forms) -> None:
        self._text, self._sentences = document.text, document.sentences
        self._lexicon, self._forms = lexicon, forms
        self._has_both_cases = not (document.text.islower() or document.text.isupper())
        self._labels: dict[Heading, tuple[list[Written], Sentence]] = {}
        self._used: set[Heading] = set()
        self._signed = _lines_among_signs(document.sentences)

    def __iter__(self) -> Iterator[Worded]:
        for number, sentence in enumerate(self._sentences):
            is_cased = self._is_cased(sentence)
            if sentence.label:
                words = self._read(sentence.tokens[: sentence.label], is_cased)
                self._labels[sentence.headings[-1]] = words, sentence
            body = self._body(number, is_cased)
            if body or self._stands_alone(number):
                yield self._worded(sentence, body, is_cased)

    def _is_cased(self, sentence: Sentence) -> bool:
        tokens = sentence.tokens
        is_long = len(tokens) >= _SHORTEST_SHOUT
        is_shouted = is_long and self._text[tokens[0].start : tokens[-1].end].isupper()
        return self._has_both_cases and not is_shouted

    def _read(self, tokens: list[Token], is_cased: bool) -> list[Written]:
        words = self._lexicon.written(self._text, tokens, is_cased=is_cased)
        return self._forms.read_label(words)

    def _body(self, number: int, is_cased: bool) -> list[Written]:
        """The words after a sentence's label, with the answer that a form or a reply gives them."""
        sentence = self._sentences[number]
        tokens = sentence.tokens[sentence.label :]
        if sentence.row:
            words = self._row(
                sentence.row, tokens[0].start if tokens else len(self._text), is_cased
            )
        else:
            words = self._lexicon.written(self._text, tokens, is_cased=is_cased)
            is_first = number == 0 or self._sentences[number - 1].line < sentence.line
            is_signed = sentence.line in self._signed
            if is_signed and is_first and sentence.bullet == "-" and words and not sentence.label:
                words.insert(0, Written("-", words[0].start, words[0].start))
            words = _with_first_blank(words) if sentence.label else words
            words = self._forms.read(words, among_signs=is_signed or sentence.section == "systems")
        end = sentence.tokens[-1].end
        if sentence.closer == "?":
            reply = self._reply(number + 1) if words else None
            words += answered(words, reply or BLANK, end, end)
        elif (
            self._ends_in_leader(sentence)
            or self._ends_in_blank_field(words, tokens)
            or (not words and self._is_blank_field(number))
        ):
            words += answered(words, BLANK, end, end)
        while words and words[-1].text in (",", "|"):
            words.pop()
        return words

    def _reply(self, number: int) -> str | None:
        """The yes or no with which a sentence opens, after any label of its speaker."""
        if number >= len(self._sentences):
            return None
        sentence = self._sentences[number]
        texts = [token.text for token in sentence.tokens[sentence.label :][:4]] + ["", "", ""]
        if "interjection" in self._lexicon.words[texts[0]].kinds:
            del texts[: 1 + (texts[1] == ",")]
        first, second, *_ = texts
        kinds = self._lexicon.words[first].kinds
        answer = YES if kinds & {"yes", "agreeing"} else NO if kinds & {"no", "refusing"} else None
        is_denial = (
            answer == NO and "content" in self._lexicon.words[second].kinds and second != "i"
        )
        return None if is_denial else answer

    def _ends_in_leader(self, sentence: Sentence) -> bool:
        """Whether a row of dots leads to where an answer should stand."""
        end = sentence.tokens[-1].end
        return sentence.closer == "..." and self._text[
            end : end + 2 * len(_LEADER)
        ].strip().startswith(_LEADER)

    def _ends_in_blank_field(self, words: list[Written], tokens: list[Token]) -> bool:
        """As "Fever: yes, Cough:" and "Fever (yes/no):" do."""
        is_open = bool(words) and words[-1].text == ":"
        return is_open and any(token.text in self._forms.choices for token in tokens)

    def _is_blank_field(self, number: int) -> bool:
        """Whether a label alone on its line heads nothing, as "Cough:" on a form."""
        sentence = self._sentences[number]
        if not sentence.label or sentence.headings[-1].section or self._is_clause(sentence):
            return False
        following = self._sentences[number + 1 : number + 2]
        if not following or sentence.headings[-1] not in following[0].headings:
            return True
        if len({self._forms.choices.get(token.text) for token in sentence.tokens} - {None}) > 1:
            return True
        is_in_form = self._reply(number + 1) or (number and self._reply(number - 1))
        return bool(following[0].label and not following[0].bullet and is_in_form)

    def _stands_alone(self, number: int) -> bool:
        """Whether a label with nothing after it is a statement too: "She has pain in:"."""
        sentence = self._sentences[number]
        return bool(sentence.label) and self._is_clause(sentence)

    def _has(self, words: list[Written], *kinds: str) -> bool:
        return any(not self._lexicon.words[word.text].kinds.isdisjoint(kinds) for word in words)

    def _is_clause(self, sentence: Sentence) -> bool:
        return any("verb" in self._lexicon.words[token.text].kinds for token in sentence.tokens)

    def _row(self, row: Row, start: int, is_cased: bool) -> list[Written]:
        """A row's cells, or a field with the answer that its column or the next row gives."""
        rows, choices = row.table.rows, self._forms.choices
        cells = [[t for t in cell.tokens if t.start >= start] for cell in row.cells]
        header = [choices.get(_first(cell)) for cell in rows[0].cells]
        words: list[Written] = []
        item = max(cells, key=lambda cell: sum(len(t.text) for t in cell if t.kind == "word"))
        if row is not rows[0] and YES in header and NO in header and item:
            words = self._read(item, is_cased)
            ticked = [at for at, cell in enumerate(cells) if cell is not item and _is_ticked(cell)]
            answer = header[_column(row, ticked[0])] if len(ticked) == 1 else None
            return words + answered(words, answer or BLANK, item[-1].end, item[-1].end)
        if row is not rows[0] and len(rows[0].cells) == 2 and cells[0] and not any(cells[1:]):
            words = self._read(cells[0], is_cased)
            return words + answered(words, BLANK, cells[0][-1].end, cells[0][-1].end)
        below = rows[1].cells if row is rows[0] and len(rows) == 2 else []
        answers = [
            choices.get(_first(cell), {"+": YES, "-": NO}.get(_first(cell))) for cell in below
        ]
        is_across = len(below) == len(cells) and any(answers) and not any(header)
        is_across = is_across and all(
            a or not c.tokens for a, c in zip(answers, below, strict=True)
        )
        for at, cell in enumerate(cells):
            if cell:
                end = cell[-1].end
                words += self._lexicon.written(self._text, cell, is_cased=is_cased)
                if is_across:
                    words += answered(words, answers[at] or BLANK, end, end)
                else:
                    words.append(Written("|", end, end))
        return self._forms.read(words[:-1], among_signs=True)

    def _worded(self, sentence: Sentence, body: list[Written], is_cased: bool) -> Worded:
        label = self._label_of(sentence, body)
        own = sentence.headings[-1] if sentence.label else None
        if own and label and label is not own:
            body = self._labels[own][0] + body
        prefix = self._labels[label][0] if label else []
        texts = [word.text for word in body]
        has_fields = ":" in texts[1:] and texts[0] in (*self._forms.choices, AS_ANSWER[BLANK])
        bar = "," if ":" in texts or (own and not sentence.row) else ":"
        lookup, both = self._lexicon.words, prefix + body
        worded = Worded(
            self._text,
            sentence,
            [lookup[bar if word.text == "|" else word.text] for word in both],
            [word[1:] for word in both],
            label,
            heading=len(prefix) if body and not has_fields else 0,
            repeats=label in self._used,
            is_cased=is_cased,
        )
        if label:
            self._used.add(label)
        return worded

    def _label_of(self, sentence: Sentence, body: list[Written]) -> Heading | None:
        """The heading whose words belong to a sentence: "EARS:" to "small, low set"."""
        headings = [heading for heading in sentence.headings if heading in self._labels]
        if not headings:
            return None
        label = headings[-1]
        words, origin = self._labels[label]
        is_answer = bool(body) and origin is sentence and body[0].text in self._forms.choices
        if origin is sentence and len(headings) > 1 and not (label.section or is_answer):
            outer = headings[-2]
            is_place = bool(words) and "site" in self._lexicon.words[words[0].text].kinds
            if not (outer.section or is_place) and body and _is_alone(self._labels[outer][1]):
                return outer
        if label.section not in _DESCRIBING_SECTIONS:
            return label if is_answer and len(body) == 1 else None
        if origin is sentence or _is_alone(origin):
            return label
        if self._has(self._labels[label][0], "denying") and self._has(body, "verb", "recency"):
            return None  # "Denies: rash. Cough for a week."
        has_subject = bool(body) and "subject" in self._lexicon.words[body[0].text].kinds
        is_over = label.section and origin.line != sentence.line
        return None if is_over or (has_subject and not label.section) else label


def _with_first_blank(words: list[Written]) -> list[Written]:
    """A line to write on answers the label before it, if another follows: "Fever: __ Cough: no"."""
    texts = [word.text for word in words]
    length = next((at for at, text in enumerate(texts) if text != "_"), 0)
    if not length or ":" not in texts:
        return words
    return answered([], BLANK, words[0].start, words[length - 1].end) + words[length:]


def _is_alone(sentence: Sentence) -> bool:
    return sentence.label == len(sentence.tokens)


def _first(cell: Cell) -> str:
    return cell.tokens[0].text if len(cell.tokens) == 1 else ""


def _is_ticked(tokens: list[Token]) -> bool:
    return len(tokens) <= _LONGEST_BOX and any(token.text in _TICKS for token in tokens)


def _column(row: Row, at: int) -> int:
    """The column of a cell: by its count if the row has them all, and else by its place."""
    header = row.table.rows[0].cells
    if len(row.cells) == len(header) or (at < len(header) and not row.cells[at - 1].tokens):
        return min(at, len(header) - 1)
    return min(range(len(header)), key=lambda i: abs(header[i].column - row.cells[at].column))


def _lines_among_signs(sentences: list[Sentence]) -> set[int]:
    """The lines of each list in which a dash is a minus, since another line has a plus."""
    lines: set[int] = set()

    def is_item(sentence: Sentence) -> bool:
        return sentence.bullet == "-" or sentence.tokens[0].text == "+"

    for are_items, group in groupby(sentences, key=is_item):
        items = list(group) if are_items else []
        if any(each.tokens[0].text == "+" and not each.bullet for each in items):
            lines.update(each.line for each in items)
        lines.update(each.line for each in items if _has_leading_sign(each.tokens))
    for are_items, group in groupby(sentences, key=lambda each: each.tokens[-1].text in ("+", "-")):
        items = list(group) if are_items else []
        if any(each.tokens[-1].text == "+" for each in items):
            lines.update(each.line for each in items if not each.bullet)
    return lines


def _has_leading_sign(tokens: list[Token]) -> bool:
    return any(
        token.kind == "mark" and token.text in "+-" and not token.glued and after.glued
        for token, after in pairwise(tokens)
        if after.kind == "word" and after.text != "ve"
    )
