from collections import Counter

import numpy as np
import pytest
from scipy import stats

from bingo.compiled.draws import DRAWS, call_order, next_ball_chances
from bingo.compiled.rng import stream

POOL = np.array([1, 2, 4, 6], np.uint8)


@pytest.mark.parametrize(
    ("draw", "quarters"),
    [
        ("step", [0, 0, 2, 0, 0, 1, 1]),
        ("skip", [0, 0, 2, 0, 0, 0, 2]),
        ("fair", [0, 0, 2, 0, 0, 0, 2]),
    ],
)
def test_a_drawn_number_hands_on_its_chance(draw, quarters):
    assert next_ball_chances(draw, POOL, 6, [1, 4]) * 4 == pytest.approx(quarters)


def test_after_the_last_ball_comes_the_first():
    assert next_ball_chances("skip", POOL, 6, [4, 6]) * 4 == pytest.approx([0, 3, 1, 0, 0, 0, 0])


@pytest.mark.parametrize("draw", DRAWS)
def test_the_first_three_balls_come_with_their_exact_chances(draw):
    state, games = stream("test", draw), 12_000
    seen = Counter(tuple(call_order(state, draw, POOL, 6)[:3]) for _ in range(games))
    exact = [
        np.prod([next_ball_chances(draw, POOL, 6, list(balls[:at]))[balls[at]] for at in range(3)])
        for balls in seen
    ]
    assert stats.chisquare(list(seen.values()), np.array(exact) * games).pvalue > 1e-4
