"""`kbtools map-case --review`: questions on standard error, answers on standard input."""

from kbtools.model.case import Candidate, Doubt
from kbtools.reports.mapped_case import question
from kbtools.reports.terminal import tell


def ask_about(doubt: Doubt) -> list[Candidate] | None:
    """The candidates that the user accepts, or None if they put the question off."""
    tell(question(doubt))
    numbered = {str(number): c for number, c in enumerate(doubt.candidates, start=1)}
    answers = {**numbered, "y": doubt.candidates[0], "yes": doubt.candidates[0]}
    while True:
        tell("Which does it mean? Numbers, y for the first, n for none, or Enter to decide later:")
        try:
            words = input().lower().replace(",", " ").split()
        except EOFError:
            return None
        if words in (["n"], ["no"], ["none"]):
            return []
        if all(word in answers for word in words):
            return list(dict.fromkeys(answers[word] for word in words)) or None
