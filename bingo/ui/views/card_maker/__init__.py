"""The card maker: fair cards to print, and a check of any claim."""

from dataclasses import replace

import streamlit as st

from bingo import cardsets
from bingo.cards import Recipe
from bingo.cardsets import CardSet, make_cards
from bingo.cardsets.printing import check_title
from bingo.errors import InputError
from bingo.games import Game
from bingo.settings.card_maker import CARDS_A_PAGE, COLUMNS, COUNT, METHOD, PAPER, STRIPS, TITLE
from bingo.settings.common import RNG
from bingo.ui.shell import link
from bingo.ui.views.card_maker.claim import show_claim
from bingo.ui.views.card_maker.generator import show_generator
from bingo.ui.widgets import cards, controls, layout
from bingo.ui.widgets.downloads import download
from bingo.ui.widgets.game_controls import free_switch, pick_game, read_free
from bingo.ui.widgets.text import answer, how_it_works, problem

SHOWN = 12
HOW = """
A card depends only on its game, method, columns, random seed and place in the set, and its ID
holds all of those. So the same settings always give the same cards, a longer set begins with the
shorter one, and an ID is enough to check a claim. The last letter catches typing mistakes.

A card that would repeat an earlier one is skipped. For a different set, change the random seed.
"""


def read_recipe(game: Game) -> Recipe:
    """The recipe in the address."""
    plain = Recipe(game.name, free=read_free(game), rng=link.read(RNG))
    method, columns, strips = link.read(METHOD), link.read(COLUMNS), link.read(STRIPS)
    try:
        return replace(plain, method=method, columns=columns, strips=strips)
    except InputError as error:
        link.notice(f"{error} The defaults are used instead.")
        return plain


def show_options(game: Game) -> None:
    """The controls that most hosts leave alone."""
    with layout.more_options(), layout.grid("options"):
        controls.number(RNG)
        controls.select(PAPER)
        if game.is_ticket:
            controls.select(METHOD, drop=(STRIPS.name,))
            controls.select(COLUMNS)
        else:
            controls.select(CARDS_A_PAGE)
            free_switch(game)


def show_set(recipe: Recipe, count: int, first: CardSet) -> None:
    """The downloads, which make the whole set only when clicked, and its first cards."""
    paper, per_page, title = link.read(PAPER), int(link.read(CARDS_A_PAGE)), link.read(TITLE)

    def pdf() -> bytes:
        return cardsets.cards_pdf(make_cards(recipe, count), title, paper, per_page)

    with layout.row():
        try:
            title = check_title(title)
            download("PDF to print", "bingo-cards.pdf", pdf, "primary")
        except InputError as error:
            problem(error)
        download("CSV", "bingo-cards.csv", lambda: cardsets.cards_csv(make_cards(recipe, count)))
        download("JSON", "bingo-cards.json", lambda: cardsets.cards_json(make_cards(recipe, count)))
        st.button("Different cards", on_click=link.writer(RNG, (recipe.rng + 1) % (RNG.high + 1)))
    if title:
        st.text(title)
    cards.show_cards([cards.card_html(c.grid, first.game, c.id) for c in first.cards], first.game)
    if count * recipe.unit_size > SHOWN:
        st.caption(f"These are the first {SHOWN}. The downloads hold them all.")


def show() -> None:
    """Draw the page."""
    top = st.container()
    with layout.grid("set"):
        game = pick_game()
        recipe = read_recipe(game)
        count = controls.number(replace(COUNT, page_high=COUNT.top // recipe.unit_size))
        controls.text(TITLE, "School fair bingo")
        if game.is_ticket:
            controls.switch(STRIPS, drop=(METHOD.name,))
    show_options(game)
    first = make_cards(recipe, min(count, SHOWN // recipe.unit_size))
    with top:
        made = game.cards_text(count, "strip" * recipe.strips)
        chance = (
            "by the cover method, which misses many"
            if recipe.method == "cover"
            else "with every valid one equally likely"
        )
        answer(f"**{made}**, dealt {chance}.")

    labels = {"cards": "Cards", "claim": "Check a claim", "generator": "Is the generator fair?"}
    opened, tab = layout.tabs(labels)
    with tab:
        if opened == "cards":
            show_set(recipe, count, first)
        elif opened == "claim":
            show_claim(first.cards[0].id)
        else:
            show_generator(recipe.columns, recipe.rng)
    how_it_works(HOW)
