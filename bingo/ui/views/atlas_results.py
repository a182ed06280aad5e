"""The cards that an atlas search finds, as rows and as points. Each is a link to its seed."""

from typing import Any

import polars as pl
import streamlit as st

from bingo.itadaki.atlas import CARDS
from bingo.itadaki.export import with_hex_seeds
from bingo.itadaki.seeds import format_seed
from bingo.plots.palette import PLAYER_COLOURS
from bingo.settings.itadaki import SEED_DRAW
from bingo.ui.plot_frame import Axis, show_plot, tip
from bingo.ui.widgets.downloads import offer_csv

Card = dict[str, Any]  # a row of the atlas's card table

# A plain link would load the whole app again. Streamlit follows the address when it hears Back.
_FOLLOW_IN_PLACE = """<script>
document.onclick = event => {
  const row = getSelection().isCollapsed ? event.target.closest(".linked tr") : null;
  const link = event.target.closest(":is(.linked, .framed) a") ?? row?.querySelector("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  history.pushState({}, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
};
</script>"""
_TITLES = (
    *("Seed", "Player", "Win rate", "Gap", "Free centre", "Gold", "Longest run"),
    *(f"Rank of {CARDS:,}", "Seeds"),
)


def show_rows(cards: pl.DataFrame, draw: str) -> None:
    """The table. Streamlit's own takes longer to redraw than all the rest of the page."""
    head = "".join(f"<th>{title}</th>" for title in _TITLES)
    body = "".join(_row(card, draw) for card in cards.iter_rows(named=True))
    st.html(
        f'<div class="linked"><table class="table"><thead><tr>{head}</tr></thead>'
        f"<tbody>{body}</tbody></table></div>"
    )


def show_points(cards: pl.DataFrame, draw: str) -> None:
    """The cards' win rates against their seeds' gaps."""
    across = Axis.around("The card's win rate", cards["win_rate"].to_numpy())._replace(percent=True)
    up = Axis.around("The seed's gap, points", 100 * cards["gap"].to_numpy())
    points = "".join(_point(card, draw, across, up) for card in cards.iter_rows(named=True))
    players = set(cards["player"])
    key = [(name.title(), own, "dots") for name, own in PLAYER_COLOURS.items() if name in players]
    show_plot(across, up, key, "", f'<div aria-hidden="true">{points}</div>', 280)
    offer_csv("points", lambda: with_hex_seeds(cards), "Chart data")
    st.html(_FOLLOW_IN_PLACE, unsafe_allow_javascript=True)


def _link(card: Card, draw: str) -> str:
    other_draw = "" if draw == SEED_DRAW.default else f"&amp;draw={draw}"
    return f'href="seed_explorer?seed={format_seed(card["seed"])}{other_draw}"'


def _row(card: Card, draw: str) -> str:
    cells = (
        f"<a {_link(card, draw)}>{format_seed(card['seed'])}</a>",
        card["player"].title(),
        f"{card['win_rate']:.2%} <small>± {100 * card['margin']:.2f}</small>",
        f"{100 * card['gap']:.1f}",
        f"{100 * card['free_gain']:+.1f}",
        f"{card['gold']:.1f}",
        card["longest_run"],
        f"{card['rank']:,}",
        card["seeds"],
    )
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _point(card: Card, draw: str, across: Axis, up: Axis) -> str:
    x, y = across.share(card["win_rate"]), up.share(100 * card["gap"])
    lines = (
        f"Seed {format_seed(card['seed'])}, {card['player'].title()}",
        f"Wins {card['win_rate']:.2%}, gap {100 * card['gap']:.1f}",
    )
    style = f"--x:{x:.2%};--y:{y:.2%};--colour:{PLAYER_COLOURS[card['player']]}"
    # The keyboard reaches the same links in the table.
    return f'<a {_link(card, draw)} {tip(lines, x)} style="{style}" tabindex="-1"></a>'
