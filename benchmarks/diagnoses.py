"""python -m benchmarks.diagnoses FOLDER

How the `stated` diagnoses of a folder's cases resolve, where the starter has the case's disease.
It prints counts only. A disease is wrong unless it is the reference, or above or below it.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import kbtools
from kbtools.workflows.diagnosis.map_cases import make_mapper, references_of


def main(folder: Path) -> None:
    kb = kbtools.Project.starter().kb
    resolver, index, paths = make_mapper(kb).diagnoses, kb.network.disease_index, kb.lineages.paths
    counts: Counter[str] = Counter()
    for file in sorted(folder.glob("*.jsonl")):
        for record in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            case = kbtools.Case(reference=record["reference"], mondo=record["mondo"])
            rows = [index[d] for d in map(kb.disease_id, references_of(case, kb)) if d]
            counts["cases"] += bool(rows)
            if rows and (found := resolver.resolve(record["stated"])).disease:
                row = index[found.disease]
                counts["resolved"] += 1
                counts["as a narrower form"] += found.is_narrower
                counts["wrong"] += not any(row in paths[r] or r in paths[row] for r in rows)
    for name in ("resolved", "wrong", "as a narrower form"):
        print(f"{name}: {counts[name]} of {counts['cases']} ({counts[name] / counts['cases']:.1%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
