"""The signs, boxes and choices of a form, written as the words that they stand for.

A mark before its item becomes "markyes", "markno" or "markblank". One after its item becomes an
answer: ": positive", ": negative" or ": unanswered". cues.csv says what each of those means.
"""

from collections.abc import Container, Mapping

from kbtools.reading.words.lexicon import Written

YES, NO, BLANK = "markyes", "markno", "markblank"
AS_ANSWER = {YES: "positive", NO: "negative", BLANK: "unanswered"}

_ALONE = (
    dict.fromkeys("☑☒✓✔✅⊕●■◉", YES) | dict.fromkeys("✗✘❌⊖∅ø°", NO) | dict.fromkeys("☐□○◯_", BLANK)
)
_ENCLOSED = _ALONE | dict.fromkeys("x+y•✗✘", YES) | dict.fromkeys("-n", NO)
_MARKS = (YES, NO, BLANK)
_BOXES = frozenset([*_ALONE, "("])
_SIGNS = _BOXES | {"+", "-"}
_BOUNDS = ("", ",", ":", "|", ")", "(")
_NEXT_LABEL = 6


class Forms:
    """`choices` gives the mark that each answer of a form amounts to: "yes", "absent".

    `denials` are other words that may answer after a comma: "alcohol, denies".
    """

    def __init__(self, choices: Mapping[str, str], denials: Container[str]) -> None:
        self._denials = denials
        self.choices = choices
        self._offered = {*choices, *_MARKS, *"/()|", "or"}

    def read(self, words: list[Written], *, among_signs: bool) -> list[Written]:
        """A sentence is `among_signs` in a review of systems, or in a list that has a plus."""
        texts = {word.text for word in words}
        has_choice = not self.choices.keys().isdisjoint(texts)
        if "," in texts and (has_choice or "0" in texts or words[-1].text in self._denials):
            words = self._with_coded_answers(words)
        elif not has_choice and _SIGNS.isdisjoint(texts):
            return words
        words = _with_boxes(words) if not _BOXES.isdisjoint(texts) else words
        words = self._with_choices_made(words) if has_choice else words
        words = _with_signs(words, among_signs) if "+" in texts or "-" in texts else words
        return _directed(words) if any(word.text in _MARKS for word in words) else words

    def read_label(self, words: list[Written]) -> list[Written]:
        """A label that is only a sign, as "(-):" is, leads its items."""
        marked = _with_boxes(words[:-1])
        if (
            len(marked) == 1
            and (mark := {"+": YES, "-": NO}.get(marked[0].text, marked[0].text)) in _MARKS
        ):
            return [marked[0]._replace(text=mark), words[-1]]
        return self.read(words, among_signs=False)

    def _with_coded_answers(self, words: list[Written]) -> list[Written]:
        """An answer may follow a comma, "fever,no", or be a digit: "fever 0, cough 1"."""
        texts = [word.text for word in words]
        if "," not in texts or texts[-1] == ",":
            return words
        if texts.count(",") == 1:
            comma = texts.index(",")
            answer = "".join(texts[comma + 1 :])
            if answer == "n/a" or answer in self.choices or answer in self._denials:
                return [*words[:comma], words[comma]._replace(text=":"), *words[comma + 1 :]]
        first = max((at for at, text in enumerate(texts) if text == ")"), default=0)
        last = {at for at, text in enumerate([*texts, ","], start=-1) if text == "," and at > first}
        if {texts[at] for at in last} != {"0", "1"}:
            return words
        marks = {"0": NO, "1": YES}
        return [
            word._replace(text=marks[word.text]) if at in last else word
            for at, word in enumerate(words)
        ]

    def _with_choices_made(self, words: list[Written]) -> list[Written]:
        """Each run of choices as its answer: "Y [ ] N [x]", "Yes / No", "(Y/N): N"."""
        made: list[Written] = []
        at = 0
        while at < len(words):
            stop = at
            while stop < len(words) and words[stop].text in self._offered:
                stop += 1
            if stop == at:
                made.append(words[at])
                at += 1
                continue
            run = words[at:stop]
            is_apart = at > 0 and words[at - 1].end < words[at].start
            is_last = stop == len(words) or words[at - 1].text == "?"
            answer = self._answer_of(run, ends_item=is_last and is_apart)
            if answer is None:
                made += run
            elif not (answer == BLANK and self._is_answered(words[stop : stop + 2])):
                made += answered(made, answer, run[0].start, run[-1].end)
            at = stop
        return made

    def _is_answered(self, following: list[Written]) -> bool:
        return bool(following) and following[0].text in ":?"

    def _answer_of(self, run: list[Written], *, ends_item: bool) -> str | None:
        texts = [word.text for word in run if word.text in self.choices or word.text in _MARKS]
        offered = [self.choices[text] for text in texts if text in self.choices]
        if len(texts) == len(offered) == 1 and ends_item and len(texts[0]) == 1 == len(run):
            return offered[0] if run[0].end - run[0].start == 1 else None
        is_offer = len(run) > len(offered) or all(
            text[0] in "yn" and len(text) < 4 for text in texts
        )
        if len(set(offered)) < 2 or not is_offer:
            return None
        if YES not in texts:
            is_added = len(offered) > len(set(offered)) and BLANK not in texts
            return offered[-1] if is_added else BLANK
        chosen = texts.index(YES) + (1 if texts[0] in _MARKS else -1)
        return self.choices.get(texts[chosen], BLANK) if chosen < len(texts) else BLANK


def answered(before: list[Written], mark: str, start: int, end: int) -> list[Written]:
    """The words that answer those `before` them."""
    colon = [] if not before or before[-1].text in (*":?|-", "...") else [":"]
    return [Written(text, start, end) for text in (*colon, AS_ANSWER[mark], ",")]


def _with_boxes(words: list[Written]) -> list[Written]:
    """Each box, tick or bracketed sign as one mark."""
    texts = [word.text for word in words] + ["", ""]
    marked, at = [], 0
    while at < len(words):
        if texts[at] not in _BOXES:
            marked.append(words[at])
            at += 1
            continue
        first, second, third = texts[at : at + 3]
        if (first, third) in (("(", ")"), ("_", "_")) and second in _ENCLOSED:
            length, mark = 3, _ENCLOSED[second]
        elif (first, second) == ("(", ")"):
            length, mark = 2, BLANK
        elif first == "°" and not _is_prefix(words, at):
            at += 1  # Degrees.
            continue
        else:
            length, mark = 1, _ALONE.get(first, first)
        marked.append(Written(mark, words[at].start, words[at + length - 1].end))
        at += length
    return marked


def _is_prefix(words: list[Written], at: int) -> bool:
    is_glued = at + 1 < len(words) and words[at].end == words[at + 1].start
    is_glued = is_glued and not (at and words[at - 1].end == words[at].start)
    return is_glued and len(words[at + 1].text) > 1 and not (at and words[at - 1].text[0].isdigit())


def _with_signs(words: list[Written], among_signs: bool) -> list[Written]:
    """Plus and minus as marks, where they are not "and" and a dash."""
    texts = ["", *(word.text for word in words), ""]

    def leads(at: int) -> bool:
        is_glued = at + 1 < len(words) and words[at].end == words[at + 1].start
        is_free = at == 0 or words[at - 1].end < words[at].start or texts[at] in _BOUNDS
        return texts[at + 2][:1].isalpha() and is_free and (is_glued or texts[at] in _BOUNDS)

    def trails(at: int) -> bool:
        is_glued = at > 0 and words[at - 1].end == words[at].start
        is_free = at + 1 == len(words) or words[at].end < words[at + 1].start
        return texts[at + 2] in (*_BOUNDS, "+") or (is_glued and is_free)

    pluses, dashes = ([at for at, word in enumerate(words) if word.text == s] for s in "+-")
    signs = {at for at in pluses if leads(at) or trails(at)}
    leading = [at for at in dashes if leads(at)]
    if signs or among_signs or len(leading) > 1:
        signs.update(at for at in dashes if at in leading or trails(at))
    signs.update(at for at in dashes if texts[at] in ("", ":") and texts[at + 2] in ("", ","))
    if pluses and {0, len(words) - 1} & signs and len(pluses) + len(dashes) > 1:
        signs.update(dashes, pluses)  # "+ cough - fever"
    return [
        word._replace(text=YES if word.text == "+" else NO) if at in signs else word
        for at, word in enumerate(words)
        if not (word.text == "+" == texts[at] and at in signs)
    ]


def _directed(words: list[Written]) -> list[Written]:
    """A mark belongs to what follows it, unless it ends an item or the sentence has them last."""
    places = [at for at, word in enumerate(words) if word.text in _MARKS]
    are_last = bool(places) and places[-1] == len(words) - 1 and places[0] > 0
    directed: list[Written] = []
    for at, word in enumerate(words):
        following = words[at + 1].text if at + 1 < len(words) else ""
        opens_item = not directed or words[at - 1].text == "," or _is_prefix(words, at)
        is_label = following == ":" and bool(directed)
        # A blank between two labels is the first one's: "Fever: __ Cough: yes".
        is_field = word.text == BLANK and at > 0 and words[at - 1].text == ":"
        is_field = is_field and ":" in (later.text for later in words[at + 1 : at + _NEXT_LABEL])
        if (
            word.text in _MARKS
            and not is_label
            and (following in _BOUNDS[:-1] or is_field or (are_last and not opens_item))
        ):
            directed += answered(directed, word.text, word.start, word.end)
        else:
            directed.append(word)
    return directed
