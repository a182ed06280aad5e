"""The seed explorer: one seed's four cards, and whom they favour."""

from bingo.ui import show_page

show_page("seed_explorer")
