"""`python -m bingo`, which needs no install."""

from bingo.cli import main

raise SystemExit(main())
