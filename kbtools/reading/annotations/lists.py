"""Where a cue's list ends: "no fever, chills or cough", but "no fever, mild cough"."""

from kbtools.reading.annotations.cued import DENIALS, HISTORIES, Cue, Cued


def starts_statement(cued: Cued, cue: Cue, link: int) -> bool:
    """Whether what follows a comma or conjunction is no further item of the cue's list."""
    is_a = cued.is_a
    if cue.scope == "adjacent" and cue.kind != "negation":
        return True
    if is_a(link + 1, "linker") or is_a(link, "alternative"):
        return False
    goes_on = has_alternative(cued, link) and not (cue.scope == "verb" and cued.text(link) == "and")
    if (
        is_a(link + 1, "subject")
        or is_a(link + 2, "patient")
        or (is_a(link + 1, "verb") and not goes_on)
        or (is_a(link + 1, "telling") and cue.kind == "hypothetical")
    ):
        return True
    if cue.kind in HISTORIES:
        return cued.text(cue.start - 1) == "no" == cued.text(link + 1)
    item = cued.sentence.segment(link + 1)
    if cued.text(link + 1) == "with" or any(cued.text(i) == ":" for i in item):
        return True
    if cue.kind in DENIALS and cued.text(link + 1) == "no" and link + 1 in cued.starts:
        return True
    if goes_on:
        return False
    if cue.kind not in DENIALS:
        # "Despite the risk of bleeding, examination shows..."
        is_fronted = is_a(0, "preposition", "barrier") and cued.text(0) != "if"
        return is_fronted and cued.text(link) == "," and cued.any_is(item, "verb")
    return _ends_denied_list(cued, cue, link, item)


def _ends_denied_list(cued: Cued, cue: Cue, link: int, item: range) -> bool:
    is_a = cued.is_a
    if is_a(link - 1, "perceived") and link > cue.end:
        return True  # "No masses noted, full range of motion."
    is_second = not cued.any_is(range(cue.end, link - 1), "linker")
    if is_second and cued.text(link - 1) == "," and cued.text(link) == "and":
        return True  # A list of two has no comma.
    is_short = cue.scope in ("verb", "adjacent") and cued.text(cue.end) != ":"
    if is_short and is_a(item[-1], "assay") and not cued.any_is(item, "quality", "verb"):
        return False  # "A negative rheumatoid factor and ANA."
    # "No fever or chills, cough": the "or" has marked the last item.
    before = cued.sentence.segment(link - 1).start - 1
    is_after_last = before >= cue.end and cued.text(before) in ("or", "nor")
    is_last = not is_a(item.stop, "linker")
    if is_after_last and is_last and cued.text(link) == "," and cue.scope == "either":
        return True
    if is_second and cued.text(link) == "," and cue.scope == "either" and _is_detailed(cued, item):
        return True
    return is_short or _is_affirmed(cued, cue, item) or _has_own_verb(cued, cue, link, item)


def _is_affirmed(cued: Cued, cue: Cue, item: range) -> bool:
    """Whether an item is worded as denied ones are not: "no jaundice, mild pallor"."""
    is_a, first, other = cued.is_a, item.start, cued.starts.get(item.start)
    after_comma = cued.text(first - 1) == ","
    is_in_notes = cued.any_is(range(min(cued.sentence.heading, cue.start)), "site")
    # "No" governs nouns, and so neither "no murmurs, tachycardic" nor "ear: no pit, small".
    is_predicate = (
        is_a(first - 2, "noun") and cued.text(cue.start) == "no" and is_a(first, "predicate")
    ) and len(item) == 1
    if is_in_notes:
        at = first + is_a(first, "site")
        is_predicate = is_predicate or (
            is_a(at, "quality") and (after_comma if at == first else not is_a(at + 1, "noun"))
        )
    return (
        is_predicate
        or (cued.text(first) == "positive" and after_comma)
        or is_a(first, "degree", "number", "definite", "lasting")
        or (other is not None and other.kind in ("normal", "uncertain"))
        or (is_a(first, "indefinite") and not is_a(cue.end, "indefinite"))
        or (after_comma and cue.scope == "either" and is_a(first, "befalling"))
        or (after_comma and cued.any_is((first, item[-1]), "insisting"))
        or (after_comma and cued.text(item.stop) == "though" and item.stop + 1 == cued.size)
        or (after_comma and (_has_course(cued, cue, item) or is_a(first, "taking")))
    )


def _is_detailed(cued: Cued, item: range) -> bool:
    """Whether an item says more than a denial would: "no syncope, palpitations most evenings"."""
    is_a, text, first, last = cued.is_a, cued.text, item.start, item[-1]
    is_counted = text(last).endswith("/10") or any(
        is_a(at, "number") and (text(at - 1) == "to" or text(at + 1) == "times") for at in item
    )
    is_predicate = (
        len(item) == 2
        and is_a(first, "noun", "site")
        and not is_a(last, "head")
        and (is_a(last, "quality") or (is_a(first, "site") and text(last).endswith("ed")))
    )
    is_predicate = is_predicate or (
        is_a(first, "quality") and is_a(first + 1, "preposition") and not is_a(first, "head")
    )
    is_spanned = any(is_a(at, "spanning") and not text(at + 1).endswith("ly") for at in item[1:-1])
    return is_counted or is_predicate or is_spanned or cued.any_is(item[1:], "detailing")


def _has_course(cued: Cued, cue: Cue, item: range) -> bool:
    """Only what is there has a duration, a start or a trend: "no fever, cough for 3 days"."""
    for at in item[1:]:
        is_count = cued.is_a(at + 1, "number", "indefinite") or cued.is_a(at + 2, "unit")
        if cued.text(at) in ("for", "x") and is_count:
            return True
    # In "denies fever, chills, cough since discharge" the date is the whole list's.
    is_shared = cue.scope == "forward" and cued.any_is(range(cue.end, item.start - 1), "linker")
    is_cut = cued.text(item.stop) == "since" and not is_shared
    return is_cut or cued.is_a(item[-1], "trend") or cued.is_a(item.start, "trend")


def _has_own_verb(cued: Cued, cue: Cue, link: int, item: range) -> bool:
    """Tells "no fever, and cough is present" from "no rubs and gallops are heard"."""
    if not (cued.any_is(item, "verb") or cued.is_a(item[-1], "answer")):
        return False
    had_verb = cued.any_is(range(link), "verb") or cue.scope == "forward"
    is_second = not (cued.any_is(range(cue.end, link), "linker") or cued.any_is(item, "plural"))
    return had_verb or cued.is_a(link - 1, "linker") or is_second


def has_alternative(cued: Cued, link: int) -> bool:
    """Whether a list goes on to an "or", which only a denial or a supposition can govern."""
    for position in range(link + 1, cued.size):
        if cued.text(position) in ("or", "nor"):
            return True
        if position in cued.stops or cued.is_a(position, "box"):
            break
        if cued.is_a(position, "negator", "subject", "verb") and (
            not cued.is_a(position - 1, "linker") or cued.text(position) == "no"
        ):
            break
    return False
