"""The game loop for any game and patterns, with a lane for each of `WIDTH` games."""

import numpy as np

from bingo._support.arrays import Bytes, Floats, Ints
from bingo.cards.dealer import SHARED_POOL, Dealer
from bingo.compiled.draws import FAIR, draw_balls
from bingo.compiled.jit import inlined, kernel
from bingo.compiled.lanes import WIDTH, any_set, equal, filled, load, minimum, store
from bingo.compiled.rng import Stream, seed_wide
from bingo.simulation.fresh_cards import WORKSPACE, deal_lanes, sample_calls
from bingo.simulation.scorer import MAX_NEED, NEVER, Shapes, part_time


@kernel
def play_games(
    state: Stream,
    games: int,
    cards: int,
    same_cards: Bytes,
    dealer: Dealer,
    cells: int,
    rule: int,
    shapes: Shapes,
    prizes: Floats,
) -> tuple[Bytes, Ints, Ints]:
    """Play games for several patterns at once, with `same_cards` or, if it is empty, fresh ones.

    Returns calls[pattern, game], winners[pattern, game] and the games won by each part. If
    `prizes` has a row for each card, its share of the first pattern's prize, and the square of
    that share, are added there.
    """
    balls, patterns = int(dealer.sizes.sum()), len(shapes.first_part) - 1
    calls = np.empty((patterns, games), np.uint8)
    winners = np.empty((patterns, games), np.int64)
    won_by = np.zeros(len(shapes.need), np.int64)

    times = np.zeros((1 + balls, WIDTH), np.uint8)
    dealt_times = np.zeros((cells, WIDTH), np.uint8)  # a fresh card's times, cell by cell
    fresh_card = np.arange(cells).astype(np.uint8)
    finish = np.empty((patterns * cards, WIDTH), np.uint8)
    part_finish = np.empty((len(shapes.need), WIDTH), np.uint8)
    end = np.empty((1, WIDTH), np.uint8)
    ranked = np.empty((MAX_NEED, WIDTH), np.uint8)
    work = np.empty(WORKSPACE, np.uint8)
    pool = np.arange(1, balls + 1).astype(np.uint8)
    call_of = np.empty(balls + 1, np.uint8)
    wide = np.empty((4, WIDTH), np.uint8)
    seed_wide(wide, state)

    for start in range(0, games, WIDTH):
        lanes = min(WIDTH, games - start)
        if dealer.method == SHARED_POOL and not len(same_cards):
            pass  # such cards are dealt their times directly
        elif rule == FAIR:
            sample_calls(times, 1, balls, balls, wide)
        else:
            for lane in range(lanes):
                draw_balls(state, rule, pool, call_of)
                for ball in range(1, balls + 1):
                    times[ball, lane] = call_of[ball]

        part_finish[:] = NEVER
        for card in range(cards):
            if len(same_cards):
                _score(times, same_cards[card], shapes, ranked, part_finish, finish, card)
                continue
            deal_lanes(times, dealt_times, lanes, dealer, state, wide, work)
            _score(dealt_times, fresh_card, shapes, ranked, part_finish, finish, card)

        for pattern in range(patterns):
            parts = slice(shapes.first_part[pattern], shapes.first_part[pattern + 1])
            _find_end(part_finish[parts], lanes, end, won_by[parts])
            own = finish[pattern * cards : (pattern + 1) * cards]
            counts = _count_winners(own, end)
            calls[pattern, start : start + lanes] = end[0, :lanes]
            winners[pattern, start : start + lanes] = counts[:lanes]
            if pattern == 0:
                _share_prizes(own, end, counts[:lanes], prizes)
    return calls, winners, won_by


@inlined
def _score(
    times: Bytes,
    card: Bytes,
    shapes: Shapes,
    ranked: Bytes,
    part_finish: Bytes,
    finish: Bytes,
    index: int,
) -> None:
    patterns = len(shapes.first_part) - 1
    cards = len(finish) // patterns
    for pattern in range(patterns):
        earliest = filled(NEVER)
        for part in range(shapes.first_part[pattern], shapes.first_part[pattern + 1]):
            time = part_time(times, card, shapes, part, ranked)
            store(part_finish, part, minimum(load(part_finish, part), time))
            earliest = minimum(earliest, time)
        store(finish, pattern * cards + index, earliest)


@inlined
def _find_end(part_finish: Bytes, lanes: int, end: Bytes, won_by: Ints) -> None:
    earliest = filled(NEVER)
    for part in range(len(part_finish)):
        earliest = minimum(earliest, load(part_finish, part))
    store(end, 0, earliest)
    for part in range(len(part_finish)):
        for lane in range(lanes):
            won_by[part] += part_finish[part, lane] == end[0, lane]


@kernel
def _count_winners(finish: Bytes, end: Bytes) -> Ints:
    counts = np.zeros(WIDTH, np.int64)
    for card in range(len(finish)):
        if any_set(equal(load(finish, card), load(end, 0))):
            for lane in range(WIDTH):
                counts[lane] += finish[card, lane] == end[0, lane]
    return counts


@inlined
def _share_prizes(finish: Bytes, end: Bytes, winners: Ints, prizes: Floats) -> None:
    for card in range(len(prizes)):
        if any_set(equal(load(finish, card), load(end, 0))):
            for lane in range(len(winners)):
                if finish[card, lane] == end[0, lane]:
                    prizes[card, 0] += 1 / winners[lane]
                    prizes[card, 1] += 1 / winners[lane] ** 2
