"""Slow, obvious versions of the kernels, and ways to compare with them."""

import math
import statistics

LINES = {
    "row": [[(r, c) for c in range(5)] for r in range(5)],
    "column": [[(r, c) for r in range(5)] for c in range(5)],
    "diagonal": [[(i, i) for i in range(5)], [(i, 4 - i) for i in range(5)]],
}


def assert_within(value, expected, error):
    """Within four and a half standard errors. The test works `error` out for itself."""
    assert abs(value - expected) <= 4.5 * error + 1e-9, (value, expected, error)


def assert_mean(estimate, mean, sd, trials, error=0.0):
    """A mean of so many trials is right, and so is its own error. `error` is that of `mean`."""
    expected = sd / math.sqrt(trials)
    assert_within(estimate.value, mean, math.hypot(expected, error))
    assert abs(estimate.error - expected) <= 0.25 * expected + 3 / trials, (estimate, expected)


def assert_rate(estimate, rate, trials, error=0.0):
    """The same for the share of trials in which something happens."""
    assert_mean(estimate, rate, math.sqrt(rate * (1 - rate)), trials, error)


def assert_matches_sample(estimate, sample):
    """An estimate agrees with a twin's sample, which must be much the smaller of the two."""
    sample = [float(each) for each in sample]
    # The floor keeps a rare event that the sample missed from having no error at all.
    error = max(statistics.stdev(sample) / math.sqrt(len(sample)), 1 / len(sample))
    assert_within(estimate.value, statistics.fmean(sample), 1.1 * error)
    assert estimate.error <= 1.5 * error, (estimate, error)


def next_ball(rng, rule, pool, drawn, last):
    ball = rng.choice(pool)
    while ball in drawn or (rule == "skip" and ball not in pool):
        ball = rng.choice(pool) if rule == "fair" else ball % last + 1
    return ball


def itadaki_game(rng, cards, rule, holder):
    """The calls, and the kinds of line that each player completed."""
    pool = sorted({number for card in cards for row in card for number in row})
    lines = [
        (seat, kind, {card[r][c] for r, c in line if (seat, r, c) != (holder, 2, 2)})
        for seat, card in enumerate(cards)
        for kind, group in LINES.items()
        for line in group
    ]
    drawn = set()
    while not any(numbers <= drawn for _, _, numbers in lines):
        drawn.add(next_ball(rng, rule, pool, drawn, 50))
    won = [[kind for who, kind, ns in lines if who == seat and ns <= drawn] for seat in range(4)]
    return len(drawn), won


def grid_card(rng, game, free=False):
    """A card's cells, row by row. A free centre holds 0."""
    if game.shared_pool:
        cells = rng.sample(range(1, game.balls + 1), game.cells - free)
        return [0 if free and cell == game.centre else cells.pop() for cell in range(game.cells)]
    columns = [rng.sample(numbers, game.rows) for numbers in game.column_ranges]
    columns = [sorted(column) for column in columns] if game.ascending else columns
    return [column[row] for row in range(game.rows) for column in columns]


def winning_call(card, shapes, order):
    call_of = {ball: call for call, ball in enumerate(order, 1)}
    return min(max(call_of[card[cell]] for cell in shape) for shape in shapes)


def room_game(rng, game, cards, shapes, rule):
    """The calls, and the places of the winning cards."""
    order, pool = {}, list(range(1, game.balls + 1))
    while len(order) < game.balls:
        order[next_ball(rng, rule, pool, order, game.balls)] = None
    calls = [winning_call(card, shapes, order) for card in cards]
    return min(calls), [place for place, call in enumerate(calls) if call == min(calls)]
