"""`kbtools map-case --review`: questions on standard error, answers on standard input."""

import kbtools


def ask_about(doubt: "kbtools.Doubt") -> "list[kbtools.Candidate] | None":
    """The candidates that the user accepts, or None if they put the question off."""
    kbtools.reports.tell(kbtools.reports.describe_doubt(doubt))
    numbered = {str(number): c for number, c in enumerate(doubt.candidates, start=1)}
    answers = {**numbered, "y": doubt.candidates[0], "yes": doubt.candidates[0]}
    while True:
        kbtools.reports.tell(
            "Which does it mean? Numbers, y for the first, n for none, or Enter to decide later:"
        )
        try:
            words = input().lower().replace(",", " ").split()
        except EOFError:
            return None
        if words in (["n"], ["no"], ["none"]):
            return []
        if all(word in answers for word in words):
            return list(dict.fromkeys(answers[word] for word in words)) or None
