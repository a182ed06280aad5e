"""Findings: the study's open questions, answered from the atlas."""

from bingo.ui import show_page

show_page("findings")
