"""A seed's first view: the sentence and the table of players."""

from collections.abc import Mapping
from dataclasses import replace

from bingo._support import phrases
from bingo.errors import InputError
from bingo.itadaki.atlas import CARDS, ranks
from bingo.itadaki.deals import PLAYERS
from bingo.itadaki.odds import Odds
from bingo.itadaki.seeds import format_seed
from bingo.itadaki.views import SeedView, atlas_odds, gap, play_view, standings
from bingo.plots import palette
from bingo.ui.shell.caching import cached
from bingo.ui.widgets import tables


def odds_of(view: SeedView) -> Odds:
    """A view's odds, from the atlas if possible."""
    return atlas_odds(view) or cached(play_view, view)


def both_draws(view: SeedView) -> dict[str, Odds]:
    """The odds under a biased draw, and under a fair one."""
    biased = "step" if view.draw == "fair" else view.draw
    return {draw: odds_of(replace(view, draw=draw)) for draw in (biased, "fair")}


def verdict(view: SeedView, odds: Mapping[str, Odds]) -> str:
    """Who is favoured, and by how much."""
    own, seed = odds[view.draw], format_seed(view.seed)
    best, *_, worst = standings(own)
    # The best of four always leads by luck, so the gap must be more than just significant.
    if not gap(own).value > 3 * gap(own).error > 0:
        return f"Seed {seed} favours no one clearly in {phrases.counted(own.games, 'game')}."
    [other] = odds.keys() - {view.draw}
    return (
        f"Seed {seed} favours **{best.title()}**, who wins {own.win_rate(best).value:.1%} of "
        f"games: **{100 * gap(own).value:.1f} points** more than {worst.title()}. With "
        f"{palette.DRAW_NAMES[other].lower()}, the gap would be {100 * gap(odds[other]).value:.1f}."
    )


def rate_notes(odds: Odds) -> dict[str, str]:
    """What each card's frame says."""
    return {player: f"wins {odds.win_rate(player).value:.1%}" for player in PLAYERS}


def players_table(view: SeedView, odds: Odds) -> None:
    """Each player's figures."""
    try:
        places = ranks(view.seed, view.draw) if view.holder == "rotating" else {}
    except InputError:  # the ranks are an extra, and the atlas page tells how to mend its file
        places = {}
    rows = [
        odds.readable(player) | ({f"Rank of {CARDS:,}": f"{places[player]:,}"} if places else {})
        for player in PLAYERS
    ]
    tables.table("players", rows)
