import numba
import numpy as np
import pytest
from scipy import stats

from bingo.compiled.lanes import WIDTH, store
from bingo.compiled.rng import (
    lanes_below,
    next_lanes,
    next_word,
    pair_below,
    seed_wide,
    stream,
    substream,
)


@numba.njit
def words(state, count):
    return [next_word(state) for _ in range(count)]


@numba.njit
def wide_rows(state, limit, count):
    wide, rows = np.empty((4, WIDTH), np.uint8), np.empty((count, WIDTH), np.uint8)
    seed_wide(wide, state)
    start = wide.copy()
    for row in range(count):
        store(rows, row, lanes_below(wide, limit) if limit else next_lanes(wide))
    return start, rows


def test_splitmix64_gives_its_published_output():
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert words(np.array([1234567], np.uint64), 3) == expected


def test_each_word_of_the_wide_stream_is_xoshiro256_plus_plus():
    start, rows = wide_rows(stream(1), 0, 5)
    s = start.view(np.uint64).copy()

    def rotate(word, bits):
        return word << np.uint64(bits) | word >> np.uint64(64 - bits)

    for row in rows.view(np.uint64):
        assert (row == rotate(s[0] + s[3], 23) + s[0]).all()
        shifted = s[1] << np.uint64(17)
        s[2] ^= s[0]
        s[3] ^= s[1]
        s[1] ^= s[2]
        s[0] ^= s[3]
        s[2] ^= shifted
        s[3] = rotate(s[3], 45)


@pytest.mark.parametrize("limit", [8, 11, 15, 19])
def test_wide_picks_are_uniform_and_neighbours_independent(limit):
    picks = wide_rows(stream(limit), limit, 5000)[1].astype(int)
    pairs = np.bincount((picks[:, ::2] * limit + picks[:, 1::2]).ravel())
    assert len(pairs) == limit**2
    assert stats.chisquare(pairs).pvalue > 1e-4


@numba.njit
def children(key, count):
    return [substream(key, index) for index in range(count)]


def test_a_streams_children_start_from_its_own_words():
    state = stream(3)
    assert children(state[0], 6)[1:] == words(state, 5)


@numba.njit
def wide_pairs(state, limit, next_limit, count):
    wide, rows = np.empty((4, WIDTH), np.uint8), np.empty((2, count, WIDTH), np.uint8)
    seed_wide(wide, state)
    for row in range(count):
        first, second = pair_below(wide, limit, next_limit)
        store(rows[0], row, first)
        store(rows[1], row, second)
    return rows


@pytest.mark.parametrize("limits", [(15, 14), (26, 25), (28, 27), (75, 74)])
def test_every_pair_of_picks_is_as_likely(limits):
    first, second = wide_pairs(stream(*limits), *limits, 5000).astype(int)
    pairs = np.bincount((first * limits[1] + second).ravel())
    assert len(pairs) == limits[0] * limits[1]
    assert stats.chisquare(pairs).pvalue > 1e-4
