"""The numbers or words of a custom game, from the cards that were dealt from them."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bingo.cards.rules import Cell, Grid
from bingo.cardsets.cardset import Card, CardSet, centres
from bingo.cardsets.reading.cells import is_mark, tidy
from bingo.cardsets.reading.layouts import WRITTEN_ZERO, Known
from bingo.cardsets.reading.limits import UnreadableError
from bingo.games import MAX_BALLS, Game

_OUTLIER_BITS = 25  # a high number is a mistake only if chance would hardly ever leave such a gap


def make_set(cards: list[Card], game: Game, known: Known) -> CardSet:
    """The cards as a set. From one pool, their words and zeros become numbers."""
    if not game.shared_pool:
        return CardSet(game, cards)
    counts = Counter(cell for card in cards for row in card.grid for cell in row)
    middles = centres(cards, game)
    [(usual, times)] = Counter(middles).most_common(1)
    if usual and _means_free(usual, times, counts[usual], len(cards), known):
        pairs = zip(cards, middles, strict=True)
        cards = [_freed(card, game) if middle == usual else card for card, middle in pairs]
        counts[usual] -= times
    fewest = game.cells - (usual is not None and (usual == 0 or counts[usual] == 0))
    if known.worded:
        seen = [str(word) for word, count in counts.most_common() if word and count]
        return _with_words(cards, game, known, seen, fewest)

    size, notes = game.balls, []
    from_zero = counts[WRITTEN_ZERO] > 0 and (known.is_open or not counts[size])
    if known.is_open:
        size = _pool_size({n: c for n, c in counts.items() if isinstance(n, int) and n}, from_zero)
        size = min(max(size, fewest), MAX_BALLS)
        span = f"0 to {size - 1}" if from_zero else f"1 to {size}"
        notes.append(f"The numbers are taken to run from {span}, in any column.")
    game = Game.custom(game.rows, game.columns, pool=size)
    labels = (*map(str, range(1, size)), "0") if from_zero else ()
    cards = _mapped(cards, {WRITTEN_ZERO: size * from_zero}) if WRITTEN_ZERO in counts else cards
    return CardSet(game, cards, tuple(notes), labels, from_zero=from_zero)


def game_with_ranges(grids: Iterable[Grid], game: Game) -> Game | None:
    """The game on this grid whose column ranges fit most of these cards' numbers, if one does."""
    cells = Counter(pair for grid in grids for row in grid for pair in enumerate(row))
    numbers = [(at, n, count) for (at, n), count in cells.items() if isinstance(n, int) and n]
    sizes = sorted(range(game.rows, MAX_BALLS // game.columns + 1), key=lambda size: size % 5 > 0)
    fits = {size: sum(c for at, n, c in numbers if (n - 1) // size == at) for size in sizes}
    best = max(fits, key=fits.__getitem__)  # of equals, the roundest
    fits_most = not game.is_list and fits[best] > 0.7 * sum(count for *_, count in numbers)
    return Game.custom(game.rows, game.columns, per_column=best) if fits_most else None


def _pool_size(counts: Mapping[int, int], from_zero: bool) -> int:
    """The highest number that is no outlier, rounded up if higher ones could have gone unseen."""
    total = sum(counts.values())

    def bits(size: int) -> float:
        return total * math.log2(size) + _OUTLIER_BITS * sum(counts[n] for n in counts if n > size)

    size = min((n for n in counts if n <= MAX_BALLS), key=bits, default=1) + from_zero
    return size if total > 5 * size else math.ceil(size / 5) * 5


def _with_words(
    cards: list[Card], game: Game, known: Known, seen: Sequence[str], fewest: int
) -> CardSet:
    first_seen: dict[str, str] = {}
    for word in seen:
        first_seen.setdefault(_key(word), word)
    words = known.words or tuple(first_seen.values())
    if known.is_open and len(words) > MAX_BALLS:
        raise UnreadableError(
            f"No cards were found: the cells hold {len(words):,} different words, and a game has "
            f"at most {MAX_BALLS}."
        )
    words = words[: game.balls]  # any more are the rarest, and are told as mistakes
    if known.is_open:
        game = Game.custom(game.rows, game.columns, pool=max(len(words), fewest))
    numbers = {_key(word): number for number, word in enumerate(words, 1)}
    cards = _mapped(cards, {word: numbers.get(_key(word), word) for word in seen})
    notes = () if known.words else (f"The cards show {len(words)} different words.",)
    return CardSet(game, cards, notes, words, known.questions)


def _key(word: str) -> str:
    """What makes two cells the same word. As in word lists, A and a, or Co and CO, differ."""
    plain = unicodedata.normalize("NFC", tidy(word))
    return plain.lower() if len(plain) > 2 else plain


def _means_free(centre: Cell, as_centre: int, anywhere: int, cards: int, known: Known) -> bool:
    """Whether the usual centre stands for a free cell, by how often it is there and elsewhere."""
    if not known.worded:
        return centre == WRITTEN_ZERO and (as_centre > 1 or cards < 3)
    is_sign = is_mark(text := str(centre)) and not (text.isalpha() and len(text) < 3)
    only_there = as_centre == anywhere > cards / 2
    return only_there and (is_sign or as_centre > 2) and centre not in known.words


def _freed(card: Card, game: Game) -> Card:
    grid = [list(row) for row in card.grid]
    grid[game.rows // 2][game.columns // 2] = 0
    return Card(card.id, grid)


def _mapped(cards: list[Card], new: Mapping[Cell, Cell]) -> list[Card]:
    return [Card(name, [[new.get(c, c) for c in row] for row in grid]) for name, grid in cards]
