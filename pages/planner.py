"""The planner: which patterns fit the time, and what the jackpot's odds are."""

from bingo.ui import show_page

show_page("planner")
