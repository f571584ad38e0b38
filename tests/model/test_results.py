import numpy as np

from kbtools.model.results import leaders, ranks_of


def test_ties_share_the_worst_rank_whatever_the_order_of_summation():
    merits = np.array([0.1 + 0.2 + 0.3, 5, 0.3 + 0.2 + 0.1, -np.inf, -np.inf, 0.5999])
    assert merits[0] != merits[2]
    assert ranks_of(merits).tolist() == [3, 1, 3, 6, 6, 4]


def test_unranked_diseases_come_last_and_only_in_the_whole_list():
    ranks = ranks_of(np.array([np.nan, 1, 2, 1]))
    assert ranks.tolist() == [0, 3, 1, 3]
    assert leaders(ranks, 2).tolist() == [2, 1]
    assert leaders(ranks, 10).tolist() == [2, 1, 3]
    assert leaders(ranks, 0).tolist() == [2, 1, 3, 0]
