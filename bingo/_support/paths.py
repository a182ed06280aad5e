"""Where the pages and the data are: in the checkout, or inside the package once installed."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
APP_ROOT = PACKAGE / "_app" if (PACKAGE / "_app").is_dir() else PACKAGE.parent
DATA = APP_ROOT / "data"
