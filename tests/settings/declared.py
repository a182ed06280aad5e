import pkgutil
from importlib import import_module

from bingo import settings
from bingo.settings.kinds import Setting

_MODULES = [
    import_module(each.name) for each in pkgutil.iter_modules(settings.__path__, "bingo.settings.")
]
SETTINGS = list(
    {id(s): s for m in _MODULES for s in vars(m).values() if isinstance(s, Setting)}.values()
)
