"""Every page imports this before anything else of the project's, so one thread loads for all.

Each visitor has a thread. When two of them enter a package by different modules at once, Python
ends the deadlock by handing one a half-imported module, and that visitor gets a traceback.
"""

import pandas  # noqa: F401  Plotly uses it if it is in `sys.modules`, whole or not
import scipy.linalg  # noqa: F401  Numba and `scipy.stats` would enter it by different modules

import bingo.ui.frame  # noqa: F401  and with it, every package of the engine
from bingo.ui.memory import return_freed_memory

return_freed_memory()
