"""Draw rules: what happens when the pick is a number that is already out."""

import numpy as np

from bingo._support.arrays import Bytes, Floats
from bingo.compiled.jit import inlined, kernel
from bingo.compiled.rng import Stream, below

DRAWS = {
    "step": "Step to the next undrawn number",
    "skip": "Step, passing over numbers on no card",
    "fair": "Pick again",
}
STEP, SKIP, FAIR = range(3)


def rule_code(draw: str) -> int:
    """The number by which kernels know a rule."""
    return list(DRAWS).index(draw)


@inlined
def draw_balls(state: Stream, rule: int, pool: Bytes, call_of: Bytes) -> None:
    """Draw every ball that can come, and set `call_of[ball]` to each one's call.

    `call_of` has a place for every ball, from 1, and keeps 0 for those not drawn. The pool is
    in ascending order.
    """
    call_of[:] = 0
    size, last = len(pool), len(call_of) - 1
    for call in range(1, (last if rule == STEP else size) + 1):
        if rule == FAIR:
            # Shuffling the call numbers has the odds of picking again, without the retries.
            other = pool[below(state, call)]
            call_of[pool[call - 1]] = call_of[other]
            call_of[other] = call
            continue
        place = below(state, size)
        ball = np.int64(pool[place])
        while call_of[ball]:
            if rule == STEP:
                ball = ball + 1 if ball < last else np.int64(1)
            else:
                place = place + 1 if place < size - 1 else 0
                ball = np.int64(pool[place])
        call_of[ball] = call


@kernel
def _calls(state: Stream, rule: int, pool: Bytes, balls: int) -> Bytes:
    call_of = np.empty(balls + 1, np.uint8)
    draw_balls(state, rule, pool, call_of)
    return call_of


def call_order(state: Stream, draw: str, pool: Bytes, balls: int) -> list[int]:
    """One game's balls, in the order called."""
    call_of = _calls(state, rule_code(draw), np.array(pool, np.uint8), balls)
    return [int(ball) for ball in np.argsort(call_of) if call_of[ball]]


def next_ball_chances(draw: str, pool: Bytes, balls: int, drawn: list[int]) -> Floats:
    """The exact chance that each ball, counted from 1, is the next one called."""
    chances = np.zeros(balls + 1)
    path = list(range(1, balls + 1)) if draw == "step" else pool.tolist()
    undrawn = [ball for ball in path if ball not in drawn]
    for pick in pool.tolist():
        if pick not in drawn or draw != "fair":
            chances[next((ball for ball in undrawn if ball >= pick), undrawn[0])] += 1
    return np.asarray(chances / chances.sum())
