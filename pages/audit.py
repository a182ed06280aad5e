"""Is the draw fair? Tests of a real log of draws, and the two usual complaints."""

from bingo.ui import show_page

show_page("audit")
