"""A knowledge base taught by cases, and what that is worth on cases that it has not seen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import bdtr

from kbtools.derive.fitted import with_fitted
from kbtools.fit.examples import Labelled, examples_of
from kbtools.fit.new_links import new_links
from kbtools.fit.numbers import counted, merged
from kbtools.fit.sharpening import sharpened
from kbtools.fit.weights import FittedWeights, fit_weights
from kbtools.inference.differential.model import Model
from kbtools.model.arrays import Floats
from kbtools.model.errors import CaseError
from kbtools.model.fitting import HeldOut, Suggested
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.workflows.diagnosis.diagnose import Diagnoser

FOLDS = 3
_MOST_SCORED, _MOST_WEIGHED, _MOST_WEIGHED_IN_A_FOLD = 600, 2000, 200
"""Larger collections are sampled, as each of these cases takes a whole differential."""

_SLIP = 1e-5
_CHANCE = 0.05


@dataclass(frozen=True, eq=False)
class Taught:
    """The knowledge base after a fit, with the numbers and the constants that made it."""

    kb: KnowledgeBase
    numbers: pd.DataFrame
    suggested: tuple[Suggested, ...]
    weights: FittedWeights | None
    examples: int


def taught(
    kb: KnowledgeBase,
    cases: Sequence[Labelled],
    learn: Collection[str],
    *,
    fixed: Collection[str] = (),
    most_weighed: int = _MOST_WEIGHED,
) -> Taught:
    """Links are added, numbers counted, the constants suited to them, and numbers sharpened."""
    order = _shuffled(len(cases))
    added = new_links(kb, cases if "links" in learn else ())
    parts = [added, *counted(with_fitted(kb, merged([added]), ""), cases, learn)]
    weights, examples = None, []
    if "weights" in learn:
        model = Model.of(with_fitted(kb, merged(parts), ""))
        sample = [cases[place] for place in np.sort(order[:most_weighed])]
        examples = [each for each in examples_of(sample, model) if not each.evidence.is_empty]
        weights = fit_weights(examples, model, fixed=fixed)
        constants = kb.settings.differential.model_copy(update=weights.weights)
        kb = replace(kb, settings=kb.settings.model_copy(update={"differential": constants}))
    parts += sharpened(with_fitted(kb, merged(parts), ""), [cases[at] for at in order], learn)
    numbers = merged(parts)
    suggested = tuple(
        Suggested(row["disease"], row["finding"], int(row["having"]), int(row["n"]))
        for row in added.to_dict("records")
    )
    return Taught(with_fitted(kb, numbers, ""), numbers, suggested, weights, len(examples))


def cross_validated(
    kb: KnowledgeBase, cases: Sequence[Labelled], learn: Collection[str], fixed: Collection[str]
) -> tuple[HeldOut, HeldOut, bool] | None:
    """Before and after on the same cases, and whether after is worse. None if too few rank."""
    order = _shuffled(len(cases)).tolist()
    scored = [place for place in order if cases[place].diseases][:_MOST_SCORED]
    if len(scored) < FOLDS:
        return None
    dealt = [*scored, *sorted(set(order) - set(scored))]
    folds = {place: turn % FOLDS for turn, place in enumerate(dealt)}
    algorithm = "differential" if "weights" in learn else None
    after = []
    for fold in range(FOLDS):
        rest = [case for place, case in enumerate(cases) if folds[place] != fold]
        fitted = taught(kb, rest, learn, fixed=fixed, most_weighed=_MOST_WEIGHED_IN_A_FOLD).kb
        after.append(scores(fitted, [cases[place] for place in scored[fold::FOLDS]], algorithm))
    by_fold = [cases[place] for fold in range(FOLDS) for place in scored[fold::FOLDS]]
    old, new = scores(kb, by_fold, algorithm), np.vstack(after)
    return _held_out(old), _held_out(new), ranks_worse(old[:, 0], new[:, 0])


def ranks_worse(before: Floats, after: Floats) -> bool:
    """The mean reciprocal rank fell, and more cases fell than chance allows, by a sign test."""
    fell, rose = int((after > before).sum()), int((after < before).sum())
    return bool((1 / after).sum() < (1 / before).sum() and bdtr(rose, fell + rose, 0.5) < _CHANCE)


def scores(kb: KnowledgeBase, cases: Sequence[Labelled], algorithm: str | None) -> Floats:
    """Each case's best rank, infinite if none, and its diagnoses' mean log loss, NaN for scores."""
    diagnoser = Diagnoser(kb, algorithms=algorithm, top=1)
    results = np.tile([np.inf, -np.log(_SLIP)], (len(cases), 1))
    for result, each in zip(results, cases, strict=True):
        try:
            found = diagnoser.rank(replace(each.case, reference=()), diagnoser.algorithms[0])
        except CaseError:
            continue
        families = [kb.lineages.family(disease) for disease in each.diseases]
        ranks = found.ranks[np.concatenate(families)]
        chances = [np.nan_to_num(found.posterior.values[family]).max() for family in families]
        result[0] = min(ranks[ranks > 0], default=np.inf)
        is_score = found.posterior.kind == "score"
        result[1] = np.nan if is_score else -np.log(np.clip(chances, _SLIP, 1)).mean()
    return results


def _held_out(results: Floats) -> HeldOut:
    ranks, loss = results[:, 0], float(results[:, 1].mean())
    return HeldOut(
        cases=len(ranks),
        top={cutoff: int((ranks <= cutoff).sum()) for cutoff in (1, 5)},
        mrr=float((1 / ranks).mean()),
        log_loss=None if np.isnan(loss) else loss,
    )


def _shuffled(count: int) -> np.ndarray:
    return np.random.default_rng(0).permutation(count)
