"""One seed under chosen settings, and what to say about it."""

from dataclasses import dataclass

from bingo.errors import InputError
from bingo.estimates import Estimate
from bingo.itadaki.atlas import load_atlas
from bingo.itadaki.deals import PLAYERS, Deal, deal
from bingo.itadaki.odds import Odds, play
from bingo.itadaki.typed import with_card


@dataclass(frozen=True)
class SeedView:
    """A seed, and how it is played."""

    seed: int
    games: int
    draw: str
    holder: str
    rng: int

    @property
    def cards(self) -> Deal:
        """The four cards."""
        return deal(self.seed)


def play_view(view: SeedView, player: str = "red", card: str = "") -> Odds:
    """Play the view's games, with a player's card replaced if one is given."""
    cards = with_card(view.cards, player, card) if card else view.cards
    return play(cards, view.games, view.draw, view.holder, view.rng)


def atlas_odds(view: SeedView) -> Odds | None:
    """The view's odds, if the atlas holds these very games."""
    try:
        atlas = load_atlas(view.draw)
    except InputError:
        return None
    same = (view.games, view.rng, view.holder) == (atlas.games, atlas.rng, "rotating")
    return atlas.odds(view.seed) if same else None


def standings(odds: Odds) -> list[str]:
    """The players, from the highest win rate to the lowest."""
    return sorted(PLAYERS, key=lambda player: -odds.win_rate(player).value)


def gap(odds: Odds) -> Estimate:
    """The highest win rate less the lowest."""
    best, *_, worst = standings(odds)
    return odds.win_rate(best).minus(odds.win_rate(worst))
