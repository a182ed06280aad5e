"""The tests for bias. Each looks at one thing in a few ways, and reports the oddest in words."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import special

from bingo._support.arrays import Floats, Ints
from bingo._support.phrases import counted, rough_percent
from bingo.audit.balls import BallCounts
from bingo.audit.chances import (
    most_extreme,
    rare_hits,
    scatter_chance,
    straying_chance,
    unevenness,
)
from bingo.audit.counts import Counts, Tally
from bingo.games import GAMES

QUESTIONS = {
    "position": "Does any ball favour a place in the order?",
    "follower": "Does one ball tend to follow another?",
    "order": "Is every whole order equally common?",
    "ball": "Does any ball come too often or too seldom?",
    "column": "Is a column favoured, or odd or low numbers?",
    "step": "Do balls draw out the next number up?",
    "carry_over": "Does a draw echo the one before?",
}
_BLOCKS = 5
_FEWEST_FOR_SUMS = 8  # balls. With fewer, sums along a table's diagonals are far from Poisson.


class Finding(NamedTuple):
    """One test's result."""

    name: str
    p_value: float
    bias: float  # how far the odds are from fair, as a share of them
    detail: str  # the oddest thing that it saw


class _Look(NamedTuple):
    chance: float
    bias: float
    detail: str


def run_tests(counts: Counts, balls: BallCounts, first: int, noun: str) -> list[Finding]:
    """Every test that suits these counts. `first` is the lowest ball's number."""
    looks = {"ball": list(_each_ball(balls, first, noun))}
    if balls.exact_due and len(counts["lengths"]) > 10:
        looks["column"] = [_columns(balls, first)]
    if "positions" in counts:
        looks = _shuffle_looks(counts, first, noun) | looks
        looks["step"] = [_rises(counts, noun)]
        what = f"A {noun} landed in the same place as in the shuffle before"
        looks["carry_over"] = [_one(rare_hits(*counts["same_place"]), what)]
    elif "step" in counts:
        if "pairs" in counts and counts["pairs"][0].any():
            looks["follower"] = list(_followers(counts["pairs"], first, noun))
        looks["step"] = [_one(counts["step"], "The number just above a ball already out came next")]
        looks["carry_over"] = [
            _one(counts["carried"], "Balls from the draw before came again"),
            _one(counts["same"], "A ball came at the same call as in the draw before"),
        ]
    elif balls.exact_due:
        looks["step"] = [_sum(counts["neighbours"], "Two neighbouring numbers were in one draw")]
        looks["carry_over"] = [_sum(counts["shared"], "Balls from the draw before came again")]
    return [_finding(name, each) for name, each in looks.items()]


def p_text(chance: float) -> str:
    """Such as "= 0.31" or "< 0.000001"."""
    if chance < 1e-6:
        return "< 0.000001"
    return f"= {np.format_float_positional(chance, 2, fractional=False, trim='-')}"


def _finding(name: str, looks: list[_Look]) -> Finding:
    """The looks share the test's chance of a false alarm. The last is the one over everything."""
    oddest = min(looks, key=lambda look: look.chance)
    bias = oddest.bias if name == "carry_over" else looks[-1].bias
    return Finding(name, min(float(oddest.chance) * len(looks), 1.0), bias, oddest.detail)


def _against_due(what: str, tally: Tally, chance: float) -> _Look:
    seen, due = int(tally[0]), float(tally[1])
    if not due:
        return _Look(1.0, 0.0, "The log is too short to show this.")
    ratio = seen / due
    size = f"{rough_percent(abs(ratio - 1))} {'more' if ratio > 1 else 'fewer'}"
    size = f"{ratio:,.1f} times as many" if ratio >= 2 else size
    about = f"{due:,.0f}" if due >= 10 else f"{due:.2g}"
    said = f"{what} {counted(seen, 'time')} where chance would give about {about}"
    return _Look(chance, abs(ratio - 1), f"{said}: {size}." if seen and ratio != 1 else f"{said}.")


def _one(tally: Tally, what: str) -> _Look:
    return _against_due(what, tally, most_extreme(tally)[1])


def _sum(moments: Floats, what: str) -> _Look:
    return _against_due(what, moments, float(straying_chance(*moments)))


def _timing(who: str, tally: Tally, look: _Look) -> _Look:
    """Every ball comes once in a whole shuffle, so a count says only how soon."""
    ratio = tally[0] / tally[1]
    way = "early" if ratio > 1 else "late"
    return look._replace(detail=f"{who} came {way}, at {ratio:.2f} times the due odds a call.")


def _overall(what: str, chance: float, bias: float) -> _Look:
    return _Look(chance, bias, f"{what} typically off by {rough_percent(bias)}.")


def _each_ball(balls: BallCounts, first: int, noun: str) -> Iterator[_Look]:
    ball, chance = balls.oddest
    name, (seen, due, tries) = f"{noun.title()} {ball + first}", balls.tally
    look = _against_due(f"{name} came", balls.tally[:, ball], chance)
    yield _timing(name, balls.tally[:, ball], look) if balls.whole else look
    if balls.exact_due:
        excess = ((seen - due) ** 2 / due - (1 - due / tries)).sum()
        bias = unevenness(excess, due.sum())
        yield _overall(f"The {noun}s' odds are", balls.scatter_chance(), bias)


def _groups(balls: int, first: int) -> dict[str, Ints]:
    """The columns of the game with that many balls, or else fifths; then odd and low numbers."""
    game = next((game for game in GAMES.values() if game.balls == balls), None)
    every = np.arange(balls)
    columns = np.split(every, np.cumsum(game.column_sizes)[:-1]) if game else None
    parts = [*(columns or np.array_split(every, _BLOCKS)), every[: balls // 2]]
    groups = {f"Numbers {part[0] + first} to {part[-1] + first}": part for part in parts}
    return groups | {"Odd numbers": every[1 - first :: 2]}


def _columns(balls: BallCounts, first: int) -> _Look:
    size = len(balls.lengths) - 1
    groups = _groups(size, first)
    seen, due = np.array([balls.tally[:2, group].sum(axis=1) for group in groups.values()]).T
    tally = np.array(np.broadcast_arrays(seen, due, balls.tally[0].sum()))
    if balls.rates:
        calls, share = np.arange(size + 1), due / tally[2]
        spread = balls.lengths @ (calls * (size - calls)) / (size - 1)
        chances = straying_chance(seen, due, spread * share * (1 - share))
        at, chance = int(chances.argmin()), min(float(chances.min()) * len(groups), 1)
    else:
        at, chance = most_extreme(tally)
    look = _against_due(f"{list(groups)[at]} came", tally[:, at], chance)
    return _timing(list(groups)[at], tally[:, at], look) if balls.whole else look


def _diagonals(table: Floats) -> Floats:
    """The sums of the cells that are 1, 2, 3... to the right of the main diagonal, wrapping."""
    rows = np.arange(table.shape[-1])
    return np.asarray(table[..., rows, (rows + rows[1:, None]) % len(rows)].sum(axis=-1))


def _oddest_gap(tally: Tally, noun: str) -> _Look:
    at, chance = most_extreme(tally)
    up, down = at + 1, tally.shape[1] - at
    gap = f"{up} higher" if up <= down else f"{down} lower"
    return _against_due(f"A {noun} was followed by the number {gap}", tally[:, at], chance)


def _oddest_pair(pairs: Tally, first: int, noun: str) -> _Look:
    at, chance = most_extreme(pairs)
    one, other = divmod(at, pairs.shape[1])
    what = f"{noun.title()} {one + first} was followed by {other + first}"
    return _against_due(what, pairs[:, one, other], chance)


def _followers(pairs: Tally, first: int, noun: str) -> Iterator[_Look]:
    yield _oddest_gap(_diagonals(pairs), noun)
    yield _oddest_pair(pairs, first, noun)
    seen, due, tries = pairs[:, pairs[2] > 0]
    rate = due / tries
    # Less each try's own square, a cell's squared error has mean zero however few its tries.
    excess = ((seen - due) ** 2 - seen * (1 - 2 * rate) - due * rate).sum()
    squares, cubes = (due**2).sum(), (due**3).sum()
    typical = cubes / squares
    chance = scatter_chance(excess / typical, squares / typical**2, typical)
    yield _overall(f"The odds of which {noun} comes next are", chance, unevenness(excess, squares))


def _shuffle_looks(counts: Counts, first: int, noun: str) -> dict[str, list[_Look]]:
    games = int(counts["lengths"].sum())
    looks = {
        "position": list(_positions(counts["positions"], games, first, noun)),
        "follower": list(_shuffle_followers(counts["follows"], games, first, noun)),
    }
    if "orders" in counts and (due := games / len(counts["orders"])) >= 5:
        freedom = len(counts["orders"]) - 1
        excess = ((counts["orders"] - due) ** 2).sum() / due - freedom
        chance, bias = scatter_chance(excess, freedom, due), unevenness(excess, games)
        looks["order"] = [_overall("The odds of a whole order are", chance, bias)]
    return looks


def _positions(table: Ints, games: int, first: int, noun: str) -> Iterator[_Look]:
    size = len(table)
    due = games / size
    cells = np.array(np.broadcast_arrays(table, due, games), float)
    at, chance = most_extreme(cells)
    ball, place = divmod(at, size)
    what = f"{noun.title()} {ball + first} landed in place {place + 1}"
    yield _against_due(what, cells[:, ball, place], chance)
    if size >= _FEWEST_FOR_SUMS:
        what = f"A {noun} stayed where a sorted deck has it"
        yield _one(rare_hits(np.trace(table), games), what)
    # A smooth bias shows sooner in a few large blocks than in all the cells.
    for blocks in [_BLOCKS] * (size >= 3 * _BLOCKS) + [size]:
        edges = np.arange(blocks) * size // blocks
        seen = np.add.reduceat(np.add.reduceat(table, edges, axis=0), edges, axis=1)
        widths = np.diff(edges, append=size)
        fair, freedom = np.outer(widths, widths) * due, (blocks - 1) ** 2
        # Rows and columns each have a fixed sum, which takes away freedom and widens the rest.
        excess = ((seen - fair) ** 2 / fair).sum() * (size - 1) / size - freedom
        chance = scatter_chance(excess, freedom, fair.min())
        bias = unevenness(excess, games * (size - 1))
        yield _overall(f"The odds of where a {noun} lands are", chance, bias)


def _shuffle_followers(table: Ints, games: int, first: int, noun: str) -> Iterator[_Look]:
    size = len(table)
    due, others = games / size, 1 - np.eye(size)
    if size >= _FEWEST_FOR_SUMS:
        yield _oddest_gap(rare_hits(_diagonals(table.astype(float)), games), noun)
    yield _oddest_pair(np.array([table, due * others, games * others]), first, noun)
    # Less its row and column sums, the table splits into a symmetric and a skew part. Under a
    # uniform shuffle each has one variance, so scaling by those gives a true chi-square.
    error = (table - due) * others
    even, skew = (error + error.T) / 2, (error - error.T) / 2
    even -= np.add.outer(even.sum(1), even.sum(1)) * others / (size - 2)
    skew -= np.subtract.outer(skew.sum(1), skew.sum(1)) / size
    freedom = size**2 - 3 * size + 1
    excess = ((even**2).sum() + (skew**2).sum() * (size - 1) / (size + 1)) / due - freedom
    chance, bias = scatter_chance(excess, freedom, due), unevenness(excess, games * (size - 1))
    yield _overall(f"The odds of which {noun} comes next are", chance, bias)


def _rises(counts: Counts, noun: str) -> _Look:
    """Round the ring of numbers, half come after the one below, with a variance of a twelfth."""
    seen, calls = int(counts["rises"]), int(counts["positions"].sum())
    score = max(abs(seen - calls / 2) - 0.5, 0) / math.sqrt(calls / 12)
    what = f"A {noun} came later than the number just below it"
    return _against_due(what, np.array([seen, calls / 2]), float(2 * special.ndtr(-score)))
