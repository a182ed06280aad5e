"""The dashboard. Only this package knows Streamlit."""

from bingo.ui.shell.startup import show_page

__all__ = ["show_page"]
