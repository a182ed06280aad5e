"""A table of "times fair" ratios as an image, a pixel a cell, on one scale for every shuffle."""

from base64 import b64encode
from html import escape
from io import BytesIO

import numpy as np
import polars as pl
import streamlit as st
from PIL import Image, ImageColor

from bingo._support.arrays import Floats
from bingo.ui.plot_frame import Axis, show_plot
from bingo.ui.widgets.downloads import offer_csv

_SCALE = {0: "#1F5FBF", 1: "#F4F2F9", 2: "#D9480F"}
_KEY = {0: "Never", 0.5: "Half", 1: "Fair", 1.5: "1.5×", 2: "2× or more"}

# An element for each of up to 10,000 cells would be slow, so the cell is found from the pointer.
_TELL_CELL = """<script>
document.onmousemove = ({ target, offsetX, offsetY }) => {
  if (!target.matches?.(".cells")) return;
  const ratios = target.dataset.ratios.split(" "), size = Math.sqrt(ratios.length);
  const cell = share => Math.min(size - 1, Math.max(0, Math.floor(share * size)));
  const column = cell(offsetX / target.clientWidth), row = cell(offsetY / target.clientHeight);
  const ratio = Number(ratios[row * size + column]);
  const odds = isNaN(ratio) ? "No card follows itself" : `${ratio.toFixed(2)} times fair`;
  target.dataset.tip = `Card ${row + 1}\\n${target.dataset.across}: ${column + 1}\\n${odds}`;
  target.classList.toggle("left", size > 2 * column);
};
</script>"""


def show_heat_map(name: str, ratios: Floats, across: str) -> None:
    """Draw a row for each card, and offer the ratios as CSV."""
    first, last = 0.5, len(ratios) + 0.5
    axes = Axis(across, first, last, whole=True), Axis("Card", last, first, whole=True)
    key = [(label, _colour(ratio), "bars") for ratio, label in _KEY.items()]
    listed = pl.Series(ratios.ravel()).round(2).cast(pl.String).str.join(" ").item()
    cells = (
        f'<div class="cells" style="background-image:url({_image(ratios)})" '
        f'data-across="{escape(across)}" data-ratios="{listed}"></div>'
    )
    show_plot(*axes, key, "", cells, 320)
    offer_csv(name, lambda: _table(ratios, across), "Chart data")


def tell_cells_on_hover() -> None:
    """Once on a page with heat maps."""
    st.html(_TELL_CELL, unsafe_allow_javascript=True)


def _channels(ratios: Floats | float) -> Floats:
    stops = np.array([ImageColor.getrgb(colour) for colour in _SCALE.values()])
    return np.stack([np.interp(ratios, list(_SCALE), own) for own in stops.T], axis=-1).round()


def _colour(ratio: float) -> str:
    return "rgb({:.0f},{:.0f},{:.0f})".format(*_channels(ratio))


def _image(ratios: Floats) -> str:
    pixels = np.dstack([_channels(np.nan_to_num(ratios)), 255 * np.isfinite(ratios)])
    file = BytesIO()
    Image.fromarray(pixels.astype(np.uint8)).save(file, "PNG", compress_level=1)
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


def _table(ratios: Floats, across: str) -> pl.DataFrame:
    cards, others = np.indices(ratios.shape).reshape(2, -1) + 1
    columns = {"card": cards, across.lower(): others, "times_fair": ratios.ravel()}
    return pl.DataFrame(columns).drop_nans()
