"""The home page."""

from bingo.ui import show_page

show_page("home")
