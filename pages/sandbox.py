"""The sandbox: any game and pattern, with exact odds beside the simulation."""

from bingo.ui import show_page

show_page("sandbox")
