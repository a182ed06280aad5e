"""The seed atlas: every seed's odds, to sort and filter."""

from bingo.ui import show_page

show_page("atlas")
