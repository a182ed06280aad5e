"""The card check: are the cards that a host already has sound?"""

from bingo.ui import show_page

show_page("card_check")
