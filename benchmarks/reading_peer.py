"""medspaCy with sections and ConText. It needs NumPy 1, so it runs in an environment of its own.

Reads `terms`, `warm_up`, `timed` and `passages` from a JSON file, and prints JSON.
"""

import json
import sys
import time
from pathlib import Path

import medspacy
from loguru import logger
from medspacy.ner import TargetRule

FLAGS = ("is_negated", "is_historical", "is_hypothetical", "is_family", "is_uncertain")


def main() -> None:
    logger.remove()  # Its sentence splitter would otherwise spend time on a log of every token.
    job = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    nlp = medspacy.load()
    nlp.add_pipe("medspacy_sectionizer")
    rules = [TargetRule(wording, "|".join(ids)) for wording, ids in job["terms"].items()]
    nlp.get_pipe("medspacy_target_matcher").add(rules)
    list(nlp.pipe(job["warm_up"]))
    start = time.process_time()
    for _ in nlp.pipe(job["timed"]):
        pass
    seconds = time.process_time() - start
    mentions = [
        [
            {"finding": finding, "section": entity._.section_category}
            | {flag: getattr(entity._, flag) for flag in FLAGS}
            for entity in document.ents
            for finding in entity.label_.split("|")
        ]
        for document in nlp.pipe(job["passages"])
    ]
    print(json.dumps({"version": medspacy.__version__, "seconds": seconds, "mentions": mentions}))


if __name__ == "__main__":
    main()
