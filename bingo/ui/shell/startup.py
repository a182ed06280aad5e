"""The one way into a page. The first visitor's thread sets the server up, and the others wait."""

from collections.abc import Callable
from importlib import import_module

from bingo._support.caching import locked_cache


def show_page(name: str) -> None:
    """Draw the view of that name in the page frame."""
    _start_up()(name)


@locked_cache
def _start_up() -> Callable[[str], None]:
    # When two threads enter a package by different modules at once, Python ends the deadlock by
    # handing one of them a half-imported module. So everything is imported here, under one lock.
    import_module("pandas")  # Plotly uses it if it is in `sys.modules`, whole or not
    import_module("scipy.linalg")  # Numba and `scipy.stats` would enter it by different modules
    from bingo.ui.shell import frame, memory

    views = {name: import_module(f"bingo.ui.views.{name}").show for name in frame.PAGES}
    memory.return_freed_memory()
    memory.keep_uploads_off_disk()
    return lambda name: frame.show(name, views[name])
