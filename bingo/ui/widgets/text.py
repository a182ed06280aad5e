"""Words on a page. Streamlit renders Markdown nearly everywhere, so what is echoed is escaped."""

import re

import streamlit as st


def plain(message: str) -> str:
    """A message as Markdown that shows just as written.

    What stands in double quotes may be a visitor's own text. It becomes code, because escaping
    alone does not stop Streamlit from making links and emoji of it.
    """
    parts = re.split(r'"([^"]*)"', message)
    parts[::2] = [re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", part) for part in parts[::2]]
    parts[1::2] = [
        f"`{part.replace('`', chr(39))}`" if part.strip() else '""' for part in parts[1::2]
    ]
    return "".join(parts)


def answer(sentence: str, key: str = "") -> None:
    """The sentence that answers a page's question."""
    st.container(key=f"answer{key}").markdown(sentence)


def problem(error: Exception) -> None:
    """Say why some input cannot be used."""
    st.error(plain(str(error)))


def how_it_works(markdown: str) -> None:
    """The method, folded away."""
    st.expander("How this works").markdown(markdown)
