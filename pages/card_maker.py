"""The card maker: fair cards to print, and a check of any claim."""

from bingo.ui import show_page

show_page("card_maker")
