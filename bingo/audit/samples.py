"""Made-up logs to try the tests on: honest ones, and ones with a known flaw."""

from datetime import date, timedelta

import numpy as np

from bingo._support.arrays import Ints
from bingo.errors import check_choice

SAMPLES = {
    "honest": "An honest hall",
    "heavy": "One heavy ball",
    "missing": "A ball left in the box",
    "step": "The Itadaki Street flaw",
    "keno": "Honest keno, sorted",
    "shuffle": "A programmer's faulty shuffle",
}
_GAMES, _CARDS = 200, 30


def sample_log(name: str) -> str:
    """A log's text, as its keeper might write it."""
    rng = np.random.default_rng(list(SAMPLES).index(check_choice("sample", name, SAMPLES)))
    if name == "keno":
        rows = ["date,draw," + ",".join(f"ball {at}" for at in range(1, 21))]
        for at in range(_GAMES):
            balls = ",".join(map(str, np.sort(rng.permutation(80)[:20]) + 1))
            rows.append(f"{date(2025, 1, 1) + timedelta(at)},{at + 1},{balls}")
    elif name == "shuffle":
        rows = [str(_naive_shuffle(rng, 20)) for _ in range(1000)]
    else:
        columns = np.arange(75).reshape(5, 15)
        cards = np.array([rng.permuted(columns, axis=1)[:, :5] for _ in range(_CARDS)])
        games = (_until_a_line(_call_order(name, rng), cards) for _ in range(_GAMES))
        rows = [
            f"Game {at}: " + ", ".join(f"{'BINGO'[ball // 15]}{ball + 1}" for ball in game)
            for at, game in enumerate(games, 1)
        ]
    return "\n".join(rows) + "\n"


def _naive_shuffle(rng: np.random.Generator, size: int) -> list[int]:
    deck = list(range(size))
    for place, other in enumerate(rng.integers(size, size=size).tolist()):
        deck[place], deck[other] = deck[other], deck[place]
    return deck


def _call_order(name: str, rng: np.random.Generator) -> Ints:
    if name == "step":
        called: dict[int, None] = {}
        for ball in rng.integers(75, size=75).tolist():
            while ball in called:
                ball = (ball + 1) % 75
            called[ball] = None
        return np.array(list(called))
    waits = rng.exponential(size=75)
    waits[6] *= {"heavy": 0.5, "missing": np.inf}.get(name, 1)
    return np.argsort(waits)


def _until_a_line(order: Ints, cards: Ints) -> Ints:
    when = np.argsort(order)[cards]
    when[:, 2, 2] = 0
    diagonals = [np.diagonal(each, axis1=1, axis2=2)[:, None] for each in (when, when[:, ::-1])]
    lines = np.concatenate([when, when.swapaxes(1, 2), *diagonals], axis=1)
    return order[: lines.max(axis=2).min() + 1]
