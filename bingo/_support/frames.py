"""Result tables. pandas is loaded with the first one, since most commands never need it."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

Frame: TypeAlias = Any  # a pandas DataFrame: pandas has no type annotations
Figure: TypeAlias = Any  # nor has Plotly


def frame(data: Mapping[str, Any] | Sequence[Mapping[str, Any]]) -> Frame:
    """A table from its columns, or from its rows."""
    import pandas as pd

    return pd.DataFrame(data)
