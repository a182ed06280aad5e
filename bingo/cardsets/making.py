"""Making a set of different cards."""

from bingo.cards.dealing import Recipe, deal_cards
from bingo.cardsets.cardset import Card, CardSet
from bingo.cardsets.ids import card_id
from bingo.errors import MAX_CARDS, check_count


def make_cards(recipe: Recipe, count: int) -> CardSet:
    """So many cards, or strips. One that repeats an earlier card is skipped, with its index.

    So a longer set begins with the shorter, and every ID still rebuilds its card alone.
    """
    check_count("count", count, 1, MAX_CARDS)
    cards: list[Card] = []
    seen: set[bytes] = set()
    index = 0
    while missing := count - len(cards) // recipe.unit_size:
        dealt = deal_cards(recipe, missing, index + 1)
        for unit in dealt.reshape(missing, recipe.unit_size, *dealt.shape[1:]):
            index += 1
            keys = [card.tobytes() for card in unit]
            if seen.isdisjoint(keys):
                seen.update(keys)
                grids = enumerate(unit.tolist(), 1)
                cards += [Card(card_id(recipe, index, ticket), grid) for ticket, grid in grids]
    return CardSet(recipe.rules, cards)
