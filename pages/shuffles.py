"""The shuffle lab: which shuffle is fast, and which is fair."""

from bingo.ui import show_page

show_page("shuffles")
